# Sneak when crouching; otherwise blend from a walk to a run by speed.
format: aamp
named: 1
kind: sequence
nodes:
  posture:
    class: PostureSelector
    parameters: {JudgeOnce: false}
    branches:
      - {node: sneak, case: Crouch}
      - {node: upright, case: default}
  sneak: {clip: Sneak, frames: {Rate: 0.5}}
  upright:
    class: SpeedBlender
    branches:
      - {node: walk, range: [0, 0.2]}
      - {node: run, range: [0.1, 1]}
  walk: {clip: Walk}
  run: {clip: Run, parameters: {Morph: 3}}
