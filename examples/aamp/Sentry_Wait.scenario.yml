# One clip that loops.
file: Sentry_Wait.bas
clips:
  Wait: {frames: 45, loop: true}
expect:
  - {at: 99, active: [Wait]}
