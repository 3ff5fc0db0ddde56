# The weapon is raised, then swung.
file: Sentry_Attack.bas
clips:
  Raise: {frames: 8}
  Swing: {frames: 14}
expect:
  - {at: 4, active: [Raise]}
  - {at: 12, active: [Swing]}
  - {outcome: finished}
