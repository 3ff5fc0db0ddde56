# Opens an arena: the stage loads while the title card plays, and the match starts when both are done.
format: ainb
named: 1
name: Arena.root
category: Sequence

commands:
  Start: FadeOut

nodes:
  FadeOut:
    class: SeqFadeOut
    properties: {float Seconds: 0.5}
    updates: [Both]

  Both:
    kind: Fork
    resident: true
    updates:
      - {node: Load, post-calc: true}
      - {node: Title, post-calc: true}

  Load:
    class: SeqLoadStage
    resident: true
    properties: {string Stage: Colosseum}
    updates: [Ready]

  Title:
    class: SeqShowTitle
    resident: true
    properties: {string Text: Round 1}
    updates: [Ready]

  Ready:
    kind: Join
    resident: true
    properties: {InFlowNum: 2}
    updates: [{node: Match, post-calc: true}]

  Match:
    class: SeqStartMatch
    resident: true
