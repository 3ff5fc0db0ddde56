format: asb
named: 1
name: Everything.root
version: 0x417
blackboard:
  Weapon:
    value: Sword
    file: Work/Hero.gyml
  Step:
    value: 1
    enum-class: game::Step
    enum-value: First
  Speed: 0.25
  IsWet: false
  Stick: [0.0, -1.0, 0.5]
commands:
  All:
    node: Simultaneous_0ee2
    fade: 4.0
    interpolation: 1
    tags: [Ground]
    guid: '2d94bb0c-ceb4-3b87-8ac1-91a98d360030'
  Machine:
    node: State_3514
    ignore-same: {var: IsWet}
    guid: df38c3bc-0c3d-3eba-bb4b-e3951a689896
nodes:
  Simultaneous_0ee2:
    type: Simultaneous
    finish-with-first: true
    children: [Sequential_d510, BoneBlender_9f87, SubtractAnimation_0359, Unknown25_0826]
    guid: '0ee2d226-d83d-320d-809f-23f6433c5a34'
  Sequential_d510:
    type: Sequential
    loop: true
    pass-count: 2
    children:
      - FloatSelector_2ece
      - StringSelector_1bae
      - IntSelector_07bb
      - BoolSelector_722f
      - RandomSelector_cbf7
      - PreviousTagSelector_96b7
      - BonePositionSelector_0a59
    guid: d510b371-4549-3fc4-be5d-f3993838d860
  FloatSelector_2ece:
    type: FloatSelector
    input: {var: Stick, axis: 'y', select: every-tick}
    children: [{from: -1.0, to: {var: Speed}, node: SkeletalAnimation_7ccb}]
    otherwise: Alert_6459
    guid: '2ece888e-7f31-3667-a50f-2d18b05f79d4'
  StringSelector_1bae:
    type: StringSelector
    input: {var: Weapon}
    children: [{when: Sword, node: MaterialAnimation_3a6c}]
    otherwise: Alert_6459
    guid: '1baef369-8fd3-3022-99cc-8d2cc01be117'
  IntSelector_07bb:
    type: IntSelector
    input: {expr: in + Step, in: 2}
    children:
      - {when: {value: 3, enum-class: 'game::Step', enum-value: Third}, node: BoneVisibilityAnimation_17f0}
      - {when: 4, node: SkeletalAnimation_7ccb}
    otherwise: ShapeAnimation_46f6
    guid: '07bbb540-b85a-3f0d-b377-7751329ef6cf'
  BoolSelector_722f:
    type: BoolSelector
    input: {var: IsWet}
    force-run: 2
    if-true: DummyAnimation_18a7
    if-false: OneDimensionalBlender_d0fe
    guid: '722f9f76-b00d-3881-b3ad-457145ffd288'
  RandomSelector_cbf7:
    type: RandomSelector
    barred: 1
    children: [{weight: 3.0, node: SkeletalAnimation_7ccb}, {node: DummyAnimation_18a7}]
    guid: cbf77bfc-afc3-3e26-a763-b30368faa585
  PreviousTagSelector_96b7:
    type: PreviousTagSelector
    children: [{tags: [Air, Ground], node: SkeletalAnimation_7ccb}, {node: DummyAnimation_18a7}]
    guid: '96b75273-ebc8-38f3-bc96-7ebea8b8d4ac'
  BonePositionSelector_0a59:
    type: BonePositionSelector
    bone-1: L
    bone-2: R
    axis: z
    children: [{from: 0.0, to: 9.0, node: SkeletalAnimation_7ccb}]
    otherwise: DummyAnimation_18a7
    guid: '0a5951f2-2d03-3d55-97b6-19a49a093a18'
  OneDimensionalBlender_d0fe:
    type: OneDimensionalBlender
    input: {var: Speed, calc: {max-step: 0.125, initial: 0.0}}
    lerp: smooth
    children: [{from: 0.0, to: 1.0, node: SkeletalAnimation_7ccb}, {from: 0.0, to: 1.0, node: DummyAnimation_18a7}]
    sync-data:
      - {tolerant: true, guid: '60b02a62-e9aa-3577-8dc4-f00507dcbde7'}
      - {start-frame: 2.0, guid: d80dcd34-2a4b-3727-bf9c-074ff44b3ecb}
      - {fade-in: {data: fade}, guid: e11fb52b-fccc-32f2-8365-5a67e8619622}
    guid: d0fe2c9a-e493-3309-a04c-44c1436dc1d1
  BoneBlender_9f87:
    type: BoneBlender
    bone-group: Upper
    amount: 0.5
    children: [SkeletalAnimation_7ccb, ShapeAnimation_46f6]
    guid: '9f878a5d-5f22-36a6-9df6-d2685b661015'
  SubtractAnimation_0359:
    type: SubtractAnimation
    children: [DummyAnimation_18a7]
    guid: '0359f969-253a-3966-9c92-9b23d7e7a48c'
  Unknown25_0826:
    type: Unknown25
    children: [DummyAnimation_18a7]
    guid: '08261e2a-988d-391f-b552-05c5fb3c6200'
  SkeletalAnimation_7ccb:
    type: SkeletalAnimation
    clip: 歩く
    events: [Event_f834]
    frame-controls: [FrameController_7c24, InitialFrame_fd80]
    tags: [Ground]
    marking: Heavy
    guid: '7ccbf808-5dbf-3eee-81bf-8bd22ff0f70a'
  MaterialAnimation_3a6c:
    type: MaterialAnimation
    blend: {name: Eye, start: 0.5}
    clip: {var: Weapon}
    guid: '3a6cc38f-c857-3e8e-b3b3-07984319f130'
  BoneVisibilityAnimation_17f0:
    type: BoneVisibilityAnimation
    clip: Hide
    guid: '17f0db4f-d60b-3c5e-a8f7-6e9d4be8246f'
  ShapeAnimation_46f6:
    type: ShapeAnimation
    clip: Smile
    guid: '46f62901-414e-32f0-aad2-4c8b495ec0c9'
  DummyAnimation_18a7:
    type: DummyAnimation
    frames: 5.0
    guid: '18a7bef3-8073-3eef-81c8-02c7c3084634'
  Alert_6459:
    type: Alert
    message: not expected
    guid: '6459677f-aba2-3592-bb7e-2ea9522233d2'
  FrameController_7c24:
    type: FrameController
    rate: {expr: Speed * 2.0 + in, in: 1.0}
    start: {data: random, calc: {scale: 4.0}}
    guid: '7c248a4a-feeb-35dc-a2bb-18263ab67554'
  InitialFrame_fd80:
    type: InitialFrame
    mode: progress
    previous-tags: [Air]
    guid: fd804ce4-bfd0-34dd-9d72-6c9b94a2917a
  Event_f834:
    type: Event
    stored:
      triggers: [{name: Flap, at: 6.0, values: [2, 0.5, Wing, true, {var: Step}], hash: 0xbd6b884c}]
      holds: [{name: Guard, from: 0.0, to: 5.0}]
    guid: f834a030-49ba-3de8-999f-9d80096ca056
  State_3514:
    type: State
    states: [SkeletalAnimation_3617]
    guid: '3514f6f8-ca8e-3fca-bace-7d68180edd35'
  SkeletalAnimation_3617:
    type: SkeletalAnimation
    clip: Charge
    exits:
      - node: StateEnd_8ff4
        when: [{left: {var: Speed}, is: '>=', right: 1.0}, {left: {var: Weapon}, is: '!=', right: Spear}]
      - StateEnd2_6b22
    guid: '3617b4dd-3420-3fda-9dcc-fc999f0dca55'
  StateEnd_8ff4:
    type: StateEnd
    guid: '8ff4848a-f3dc-3b02-8886-b715a865d032'
  StateEnd2_6b22:
    type: StateEnd2
    guid: '6b226e04-4c58-307c-b521-a8bf15551804'
transitions:
  - unknown: -1
    rules:
      - {from: All, to: Machine, set: Stick, value: [1.0, 0.0, -1.0]}
      - {from-group: [All, Machine], to: All, set: Step, value: 2, multiple-matches: true}
partials:
  Main:
    bones: {Root: {descendants: true}, Spine: {bind: 1}}
bone-groups:
  Upper:
    bones: {Spine: {weight: 0.5}, Neck: {}}
valid-tags: [Ground, Air]
# ganglion: {"v":1,"Expression Slots":{"IntSelector_07bb/input":0,"FrameController_7c24/rate":1},"Expression Code":{},"Expression Block":{},"Strings":[{"After":"\u305d\u306e\u4ed6","Unused":["game::Unused"]},{"After":"L","Moved":["Smile"]},{"After":"Hide","Moved":["R"]}],"Sync Data":{"Users":"0x00009748","Slots":"2 1 0"},"Calculation Count":{"Header":9,"Records":2}}
