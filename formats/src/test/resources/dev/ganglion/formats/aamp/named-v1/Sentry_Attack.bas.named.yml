format: aamp
named: 1
kind: sequence
root: SequencePlayContainer
nodes:
  SequencePlayContainer:
    class: SequencePlayContainer
    parameters: {SequenceLoop: false}
    branches: [Raise, Swing]
  Raise:
    class: SkeltalAsset
    clip: Raise
  Swing:
    class: SkeltalAsset
    clip: Swing
    parameters: {Morph: 0.0}
    triggers: [{TypeIndex: 1, Frame: 4.0, Value: Whoosh}]
    holds: [{TypeIndex: 3, StartFrame: 5.0, EndFrame: 9.0, Value: Blade}]
