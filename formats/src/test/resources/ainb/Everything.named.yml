format: ainb
named: 1
name: Everything.root
category: Sequence
blackboard-id: 0xfedcba98
parent-blackboard-id: 7
description: {text: 説明, unknown: [1, 2, 3]}
commands:
  Root: {node: All, secondary: Idle}
  Branch: Fork
blackboard:
  Mode: {value: Walk, notes: メモ}
  Count: {value: -3, file: Work/Table.gyml}
  Verb: {value: 2, enum-class: game::Verb, enum-value: Wait}
  Speed: {value: 1.5, inherit: parent}
  Ready: true
  Home: [1, 2, 3]
  Target: {type: pointer}
modules:
  Helper.module: {category: AI, instances: 3}
  Spare.module: {instances: 1}
nodes:
  All:
    kind: Simultaneous
    children: [ByInt, ByFloat, ByText, ByChance, ByTruth, ByVerb, Timing, {node: Warn, removed: true}, Call]
  Sense:
    class: QuerySense
    outputs: {I: int, B: bool, C: bool, F: float, S: string, V: vector, P: {class: 'game::Thing'}}
  Sum:
    kind: Expression
    expression: |
      Total = V.y + A * Speed
      Far = V * 2
    inputs: {A: {from: Sense, output: F}, V: {from: Sense, output: V}, string S: {value: x, from: Sense}}
    outputs: {Total: float, Far: vector}
  Act:
    class: ExecuteAct
    flag-bits: 0x18
    properties:
      Whole: -5
      Result: {value: 2, enum-class: '::ai::Element::Result', enum-value: Success}
      Flag: {blackboard: Ready}
      Height: {blackboard: Home, component: y}
      float Half: {expression: Speed * 0.5, flag-bits: 0x10000}
      Text: 日本語
      Place: [1, -0.0, 0.5]
      Thing: {class: 'game::Thing', blackboard: Target}
    inputs:
      int Fixed: {value: 9, is-output: true}
      bool Any: {sources: [{from: Sense, output: B}, {from: Sense, output: C, expression: not in}]}
      float Length: {from: Sum, output: Far, expression: in.Length()}
      pointer P: {from: Sense, class: 'game::Thing'}
    attachments:
      - {class: Glow, properties: {float Rate: {expression: Speed * 0.5}}}
      - {class: DebugDraw, debug: 1, removed: true}
    actions: [{slot: Main, action: Wait}, {slot: Sub, action: Run}]
    other-plugs: [{group: '7', name: Odd, node: Idle, extra: 0102}]
  Idle: {class: ExecuteGenericDummyAction, state: {desired: Calm, unknown: [1, 2, 3, 4]}}
  ByInt:
    kind: S32Selector
    inputs: {Input: {value: 4, from: Sense}}
    children:
      - {when: -1, node: Act}
      - {when: {value: 3, enum-class: game::Verb, enum-value: Run}, node: Idle}
      - {when: {blackboard: Count, value: 2}, node: Idle}
      - {default: true, node: null}
  ByFloat:
    kind: F32Selector
    inputs: {Input: {from: Sum}}
    children: [{min: -1.5, max: {blackboard: Speed}, node: Act}, {default: true, node: Idle}]
  ByText:
    kind: StringSelector
    inputs: {Input: {blackboard: Mode}}
    children: [{when: Run, node: Idle}, {default: true, node: Idle}]
  ByChance:
    kind: RandomSelector
    children: [{weight: 3, node: Idle}, {weight: {blackboard: Speed, value: 1}, node: Idle}]
  ByTruth:
    kind: BoolSelector
    inputs: {Input: {expression: Ready and Count < 0}}
    children: [Idle, Warn]
  ByVerb:
    class: SelectorBSABrainVerbUpdater
    children: [{name: A, when: 4, node: Idle}, {name: B, when: {blackboard: Verb}, node: Idle, extra: ff}]
  Timing:
    kind: SplitTiming
    children: [Warn, Idle, {node: Warn, replaced-by: Idle}]
  Warn:
    kind: Alert
    inputs: {Message: {value: hello, from: Sense}}
  Call:
    module: Helper.module
    inputs: {float Scale: {value: 2, sets-blackboard: true}}
    children: [{name: Body, node: Idle}]
    updates: [{state-end: Done, node: Fork, post-calc: true}]
  Fork: {kind: Fork, updates: [Steps, Once]}
  Steps: {kind: Sequential, children: [Once], updates: [Join]}
  Once: {class: OneShotPing, updates: [Join]}
  Join: {kind: Join, updates: [{node: End, post-calc: true}]}
  End: {kind: StateEnd, properties: {TransitionCommand: Over}}
unused-expressions:
  - {expression: in + 1, takes: int, gives: int}
