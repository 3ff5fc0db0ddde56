format: aamp
named: 1
kind: sequence
root: PostureSelector
nodes:
  PostureSelector:
    class: PostureSelector
    parameters: {JudgeOnce: false}
    branches: [{node: Sneak, case: Crouch}, {node: SpeedBlender, case: default}]
  Sneak:
    class: SkeltalAsset
    clip: Sneak
    frames: {Rate: 0.5}
  SpeedBlender:
    class: SpeedBlender
    branches: [{node: Walk, range: [0.0, 0.2]}, {node: Run, range: [0.1, 1.0]}]
  Walk:
    class: SkeltalAsset
    clip: Walk
  Run:
    class: SkeltalAsset
    clip: Run
    parameters: {Morph: 3.0}
