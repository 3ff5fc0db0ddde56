# A beast that roams, chases what it sees, fights up close, and runs when it is badly hurt.
# The classes are made up; in a game they would be the game's own.
format: ainb
named: 1
name: Prowler.root
category: AI
blackboard-id: 0x50524f57

commands:
  Root: Nerve

blackboard:
  SightRange: 12.0
  Courage: {value: 0.3, notes: The share of its life below which it flees}

nodes:
  Nerve:
    kind: BoolSelector
    inputs:
      Input: {from: Fear, output: IsScared}
    children:
      - {name: 'True', node: Flee}
      - {name: 'False', node: Approach}

  Fear:
    kind: Expression
    expression: IsScared = Life < Courage and Distance < SightRange
    inputs:
      float Life: {from: Health}
      float Distance: {from: Target}
    outputs: {IsScared: bool}

  Health:
    class: QueryLifeRate
    outputs: {Life: float}

  Target:
    class: QueryTargetDistance
    outputs: {Distance: float}

  Flee:
    class: ExecuteRunAway
    properties: {float Speed: 7.5}
    actions: [{slot: Voice, action: Whimper}]

  Approach:
    kind: F32Selector
    inputs:
      Input: {from: Target}
    children:
      - {min: 0, max: 2.5, node: Fight}
      - {min: 2.5, max: {blackboard: SightRange}, node: Hunt}
      - {default: true, node: Roam}

  Fight:
    kind: Sequential
    properties: {IsLoop: true}
    children: [Attack, Recover]

  Attack:
    kind: RandomSelector
    children:
      - {weight: 3, node: Bite}
      - {weight: 1, node: Pounce}

  Bite:
    class: ExecuteBite
    properties: {int Damage: 4}

  Pounce:
    class: ExecutePounce
    properties: {int Damage: 10}

  Recover:
    class: ExecuteWait
    properties: {float Seconds: 0.5}

  Hunt:
    kind: Simultaneous
    children: [Chase, Stride]

  # The module takes the distance and gives back how fast it moves. A property sets its blackboard.
  Chase:
    module: Prowler.Chase.module
    properties: {float TopSpeed: 6}
    inputs:
      float Distance: {from: Target}
    outputs: {Speed: float}

  Stride:
    class: ExecuteASPlay
    properties: {string ASCommand: Run}
    inputs:
      float PlayRate: {from: Chase, output: Speed, expression: in / 4}

  Roam:
    class: ExecuteWander
    properties: {float Radius: 20}
