format: ainb
named: 1
name: Everything.root
version: 0x407
category: Sequence
blackboard-id: 0xfedcba98
parent-blackboard-id: 0x7
description:
  text: 説明
  unknown: [1, 2, 3]
commands:
  Root:
    node: Simultaneous_0ee2
    secondary: ExecuteGenericDummyAction_f398
    guid: '52090696-ffaf-333d-8b40-5f5e56699a72'
  Branch:
    node: Fork_2914
    guid: '7726bf4a-755e-36d5-a892-7af3526a8fd7'
blackboard:
  Mode:
    value: Walk
    notes: メモ
  Count:
    value: -3
    file: Work/Table.gyml
  Verb:
    value: 2
    enum-class: game::Verb
    enum-value: Wait
  Speed:
    value: 1.5
    inherit: parent
  Ready: true
  Home: [1.0, 2.0, 3.0]
  Target:
    type: pointer
modules:
  Helper.module:
    category: AI
    instances: 3
  Spare.module:
    instances: 1
nodes:
  Simultaneous_0ee2:
    kind: Simultaneous
    guid: '0ee2d226-d83d-320d-809f-23f6433c5a34'
    children:
      - S32Selector_07bb
      - F32Selector_2ece
      - StringSelector_9aa7
      - RandomSelector_261d
      - BoolSelector_46cb
      - SelectorBSABrainVerbUpdater_6525
      - SplitTiming_0c93
      - {node: Alert_6459, removed: true}
      - Helper.module_d030
  QuerySense_8379:
    class: QuerySense
    guid: '8379cce6-79ee-3c16-9ab5-0c1f47192964'
    outputs: {I: int, B: bool, C: bool, F: float, S: string, V: vector, P: {class: 'game::Thing'}}
  Expression_c2ff:
    kind: Expression
    guid: c2ff499f-2d33-3fde-8a69-1a9296507a34
    expression: |-
      Total = V.y + A * Speed
      Far = V * 2.0
    inputs:
      float A: {from: QuerySense_8379, output: F}
      string S: {value: x, from: QuerySense_8379, output: S}
      vector V: {from: QuerySense_8379, output: V}
    outputs: {Total: float, Far: vector}
  ExecuteAct_7feb:
    class: ExecuteAct
    guid: '7feba774-0526-33b8-97b8-7a5ffcee4d5f'
    flag-bits: 0x18
    properties:
      int Result: {value: 2, enum-class: '::ai::Element::Result', enum-value: Success}
      int Whole: -5
      bool Flag: {blackboard: Ready}
      float Half: {expression: Speed * 0.5, flag-bits: 0x10000}
      float Height: {blackboard: Home, component: 'y'}
      string Text: 日本語
      vector Place: [1.0, -0.0, 0.5]
      pointer Thing: {blackboard: Target, class: 'game::Thing'}
    inputs:
      int Fixed: {value: 9, is-output: true}
      bool Any: {sources: [{from: QuerySense_8379, output: B}, {from: QuerySense_8379, output: C, expression: not in}]}
      float Length: {from: Expression_c2ff, output: Far, expression: in.Length()}
      pointer P: {from: QuerySense_8379, output: P, class: 'game::Thing'}
    other-plugs: [{group: '7', name: Odd, node: ExecuteGenericDummyAction_f398, extra: '0102'}]
    attachments:
      - {class: Glow, properties: {float Rate: {expression: Speed * 0.5}}}
      - {class: DebugDraw, debug: 1, removed: true}
    actions: [{slot: Main, action: Wait}, {slot: Sub, action: Run}]
  ExecuteGenericDummyAction_f398:
    class: ExecuteGenericDummyAction
    guid: f3989579-8d89-341d-b375-420fc5e9624e
    state: {desired: Calm, unknown: [1, 2, 3, 4]}
  S32Selector_07bb:
    kind: S32Selector
    guid: '07bbb540-b85a-3f0d-b377-7751329ef6cf'
    inputs: {Input: {value: 4, from: QuerySense_8379, output: I}}
    children:
      - {when: -1, node: ExecuteAct_7feb}
      - {when: {value: 3, enum-class: 'game::Verb', enum-value: Run}, node: ExecuteGenericDummyAction_f398}
      - {when: {blackboard: Count, value: 2}, node: ExecuteGenericDummyAction_f398}
      - {default: true, node: null}
  F32Selector_2ece:
    kind: F32Selector
    guid: '2ece888e-7f31-3667-a50f-2d18b05f79d4'
    inputs: {Input: {from: Expression_c2ff, output: Total}}
    children:
      - {min: -1.5, max: {blackboard: Speed}, node: ExecuteAct_7feb}
      - {default: true, node: ExecuteGenericDummyAction_f398}
  StringSelector_9aa7:
    kind: StringSelector
    guid: '9aa7f475-0965-38bb-8cf5-6a9f76b29680'
    inputs: {Input: {blackboard: Mode}}
    children: [{when: Run, node: ExecuteGenericDummyAction_f398}, {default: true, node: ExecuteGenericDummyAction_f398}]
  RandomSelector_261d:
    kind: RandomSelector
    guid: '261d18f1-9519-38a7-b429-14a34eef2466'
    children:
      - {weight: 3.0, node: ExecuteGenericDummyAction_f398}
      - {weight: {blackboard: Speed, value: 1.0}, node: ExecuteGenericDummyAction_f398}
  BoolSelector_46cb:
    kind: BoolSelector
    guid: '46cb33e9-505c-3942-818a-5c7ddd84053e'
    inputs: {Input: {expression: Ready and Count < 0}}
    children: [{name: 'True', node: ExecuteGenericDummyAction_f398}, {name: 'False', node: Alert_6459}]
  SelectorBSABrainVerbUpdater_6525:
    class: SelectorBSABrainVerbUpdater
    guid: '6525b1b4-5b9f-3d91-ade7-e8f0dbc3d14a'
    children:
      - {name: A, when: 4, node: ExecuteGenericDummyAction_f398}
      - {name: B, when: {blackboard: Verb}, node: ExecuteGenericDummyAction_f398, extra: ff}
  SplitTiming_0c93:
    kind: SplitTiming
    guid: '0c93e4cb-c5b7-3c4f-8574-4541ca26f9d1'
    children:
      - {name: Enter, node: Alert_6459}
      - {name: Update, node: ExecuteGenericDummyAction_f398}
      - {name: Leave, node: Alert_6459, replaced-by: ExecuteGenericDummyAction_f398}
  Alert_6459:
    kind: Alert
    guid: '6459677f-aba2-3592-bb7e-2ea9522233d2'
    inputs: {Message: {value: hello, from: QuerySense_8379, output: S}}
  Helper.module_d030:
    module: Helper.module
    guid: d030a412-4f54-3ff9-b6d8-20a6a81eca6b
    inputs: {float Scale: {value: 2.0, sets-blackboard: true}}
    children: [{name: Body, node: ExecuteGenericDummyAction_f398}]
    updates: [{state-end: Done, node: Fork_2914, post-calc: true}]
  Fork_2914:
    kind: Fork
    guid: '29142a5f-8a43-31cd-ad00-07e2a130b769'
    updates: [Sequential_d510, OneShotPing_c1bc]
  Sequential_d510:
    kind: Sequential
    guid: d510b371-4549-3fc4-be5d-f3993838d860
    children: [OneShotPing_c1bc]
    updates: [Join_c1d9]
  OneShotPing_c1bc:
    class: OneShotPing
    guid: c1bc339c-d489-3f4f-9d60-9fd71376fd97
    updates: [Join_c1d9]
  Join_c1d9:
    kind: Join
    guid: c1d94630-68d2-32bb-b436-57888061a802
    updates: [{node: StateEnd_8ff4, post-calc: true}]
  StateEnd_8ff4:
    kind: StateEnd
    guid: '8ff4848a-f3dc-3b02-8886-b715a865d032'
    properties: {TransitionCommand: Over}
unused-expressions:
  - {expression: in + 1, takes: int, gives: int}
# ganglion: {"v":1,"strings":{"9":"game::Verb","30":"Unused"},"spare attachments":{"1":{"Name":"Spare","Debug":0,"Properties":{"Float":[{"Name":"A","Default Value":1.0,"Flags":[]}]}}},"node order":true,"category":["Sequence",5],"replaced":[19,3,12,2],"fillers":[0,-1,-1],"unused":[[5,{}]],"replacements":[2,0,1]}
# ganglion: {"v":1,"node":"QuerySense_8379","plugs":[["0 V","Expression_c2ff"],["0 P","ExecuteAct_7feb"]],"no plugs":["0 I"]}
# ganglion: {"v":1,"node":"ExecuteAct_7feb","queries":["QuerySense_8379","Expression_c2ff","QuerySense_8379","QuerySense_8379"],"multi":2,"entries":[2,0],"properties":[1,0,2,3,4,5,6,7]}
# ganglion: {"v":1,"node":"Alert_6459","short plugs":true}
