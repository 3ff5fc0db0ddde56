# From a walk through a blend into a run, and then down into a crouch.
file: Sentry_Move.bas
ticks: 80
set: {Speed: 0.05, Posture: Stand}
clips:
  Walk: {frames: 32, loop: true}
  Run: {frames: 20, loop: true}
  Sneak: {frames: 40, loop: true}
changes:
  - {at: 20, set: {Speed: 0.15}}
  - {at: 40, set: {Speed: 0.8}}
  - {at: 60, set: {Posture: Crouch}}
expect:
  - {at: 10, active: [Walk]}
  - {at: 30, active: [Walk, Run]}
  - {at: 50, active: [Run]}
  - {at: 70, active: [Sneak]}
