# The hero breaks from a walk into a run, thrusts with a spear, jumps, and looses an arrow.
file: Hero.root.asb
start: Move
ticks: 200
set: {Speed: 1.5, Weapon: Spear}
clips:
  Stand: {frames: 60, loop: true}
  Walk: {frames: 32, loop: true}
  Run: {frames: 20, loop: true}
  SpearThrust: {frames: 24}
  JumpStart: {frames: 10}
  JumpLand: {frames: 15}
  BowDraw: {frames: 12}
  BowAim: {frames: 20, loop: true}
  BowRelease: {frames: 8}
changes:
  - {at: 30, set: {Speed: 6}}
  - {at: 70, start: Attack}
  - {at: 95, start: Jump}
  - {at: 115, start: Shoot}
  - {at: 150, set: {Trigger: 0}}
expect:
  - {at: 20, active: [Walk]}
  - {at: 37, active: [Walk, Run]}
  - {at: 60, active: [Run]}
  - {calls: FloorContact, to: 69}
  - {calls: Voice, from: 73, to: 73}
  - {calls: AtCollision, from: 77, to: 77}
  - {never: SwordSlash}
  - {at: 108, active: [JumpLand]}
  - {at: 149, active: [BowAim]}
  - {at: 152, active: [BowRelease]}
  - {outcome: finished}
