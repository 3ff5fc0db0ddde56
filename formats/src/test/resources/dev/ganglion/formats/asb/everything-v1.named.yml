# Version 1 of the named form, with every node type and section. It must open for ever.
format: asb
named: 1
name: Everything.root
version: 0x417
blackboard:
  Weapon: {value: Sword, file: Work/Hero.gyml}
  Step: {value: 1, enum-class: game::Step, enum-value: First}
  Speed: 0.25
  IsWet: false
  Stick: [0.0, -1.0, 0.5]
commands:
  All: {node: All, tags: [Ground], fade: 4.0, interpolation: 1}
  Machine: {node: Machine, ignore-same: {var: IsWet}}
nodes:
  All: {type: Simultaneous, finish-with-first: true, children: [Steps, Layers, Minus, Odd]}
  Steps: {type: Sequential, loop: true, pass-count: 2, children: [ByFloat, ByString, ByInt, ByBool, ByLuck, ByTag, ByBone]}
  ByFloat:
    type: FloatSelector
    input: {var: Stick, axis: y, select: every-tick}
    children: [{from: -1.0, to: {var: Speed}, node: Walk}]
    otherwise: Warn
  ByString: {type: StringSelector, input: {var: Weapon}, children: [{when: Sword, node: Glow}], otherwise: Warn}
  ByInt:
    type: IntSelector
    input: {expr: in + Step, in: 2}
    children: [{when: {value: 3, enum-class: game::Step, enum-value: Third}, node: Hide}, {when: 4, node: Walk}]
    otherwise: Smile
  ByBool: {type: BoolSelector, input: {var: IsWet}, force-run: 2, if-true: Pause, if-false: Mix}
  ByLuck: {type: RandomSelector, barred: 1, children: [{weight: 3.0, node: Walk}, {node: Pause}]}
  ByTag: {type: PreviousTagSelector, children: [{tags: [Air, Ground], node: Walk}, {node: Pause}]}
  ByBone: {type: BonePositionSelector, bone-1: L, bone-2: R, axis: z, children: [{from: 0.0, to: 9.0, node: Walk}], otherwise: Pause}
  Mix:
    type: OneDimensionalBlender
    input: {var: Speed, calc: {max-step: 0.125, initial: 0.0}}
    lerp: smooth
    children: [{from: 0.0, to: 1.0, node: Walk}, {from: 0.0, to: 1.0, node: Pause}]
    sync-data: [{fade-in: {data: fade}}, {start-frame: 2.0}, {tolerant: true}]
  Layers: {type: BoneBlender, bone-group: Upper, amount: 0.5, children: [Walk, Smile]}
  Minus: {type: SubtractAnimation, children: [Pause]}
  Odd: {type: Unknown25, children: [Pause]}
  Walk: {type: SkeletalAnimation, clip: 歩く, events: [Cues], frame-controls: [Fast, Anywhere], tags: [Ground], marking: Heavy}
  Glow: {type: MaterialAnimation, blend: {name: Eye, start: 0.5}, clip: {var: Weapon}}
  Hide: {type: BoneVisibilityAnimation, clip: Hide}
  Smile: {type: ShapeAnimation, clip: Smile}
  Pause: {type: DummyAnimation, frames: 5.0}
  Warn: {type: Alert, message: not expected}
  Fast: {type: FrameController, rate: {expr: Speed * 2.0 + in, in: 1.0}, start: {data: random, calc: {scale: 4.0}}}
  Anywhere: {type: InitialFrame, mode: progress, previous-tags: [Air]}
  Cues:
    type: Event
    stored:
      triggers: [{name: Flap, at: 6.0, values: [2, 0.5, Wing, true, {var: Step}], hash: 0xbd6b884c}]
      holds: [{name: Guard, from: 0.0, to: 5.0}]
  Machine: {type: State, states: [Charge]}
  Charge:
    type: SkeletalAnimation
    clip: Charge
    exits:
      - {node: End, when: [{left: {var: Speed}, is: ">=", right: 1.0}, {left: {var: Weapon}, is: "!=", right: Spear}]}
      - End2
  End: {type: StateEnd}
  End2: {type: StateEnd2}
transitions:
  - unknown: -1
    rules:
      - {from: All, to: Machine, set: Stick, value: [1.0, 0.0, -1.0]}
      - {from-group: [All, Machine], to: All, set: Step, value: 2, multiple-matches: true}
partials:
  Main: {bones: {Root: {descendants: true}, Spine: {bind: 1}}}
bone-groups:
  Upper: {bones: {Spine: {weight: 0.5}, Neck: {}}}
valid-tags: [Ground, Air]
