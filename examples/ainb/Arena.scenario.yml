# The title card is done first, and waits at the Join until the stage has loaded.
file: Arena.root.ainb
answers:
  - {name: SeqLoadStage, to: 9, value: running}
  - {name: SeqLoadStage, value: success}
expect:
  - {at: 2, active: [SeqLoadStage_c48f, SeqShowTitle_5854]}
  - {at: 6, active: [SeqLoadStage_c48f, Join_648a]}
  - {calls: SeqStartMatch, from: 11, to: 11}
  - {outcome: success}
