# Closes in on the target: the further away it is, the faster.
format: ainb
named: 1
name: Prowler.Chase.module
category: AI
blackboard-id: 0x43484153

commands:
  Root: Move

blackboard:
  TopSpeed: 5.0

nodes:
  Move:
    class: ExecuteMoveToTarget
    inputs:
      float Speed: {from: Pace}

  Pace:
    kind: Expression
    expression: Speed = Min(1 + Distance * 0.5, TopSpeed)
    inputs:
      float Distance: {from: Distance}
    outputs: {Speed: float}

  Distance:
    kind: ModuleIF_Input_F32
    properties: {Name: Distance}
    outputs: {Distance: float}

  Speed:
    kind: ModuleIF_Output_F32
    properties: {Name: Speed}
    inputs:
      float Speed: {from: Pace}
