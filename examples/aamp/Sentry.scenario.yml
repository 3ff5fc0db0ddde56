# The sentry walks its route until it is alerted, chases, and in the end runs away.
file: Sentry.baiprog
ticks: 60
answers:
  - {name: SentryRoot, to: 19, value: Patrol}
  - {name: SentryRoot, from: 20, value: Alert}
  - {name: RoutePatrol, value: Walk}
  - {name: SentryBattle, to: 44, value: Chase}
  - {name: SentryBattle, from: 45, value: Flee}
  - {name: MoveOnRoute, value: running}
  - {name: MoveToTarget, value: running}
  - {name: MoveAway, value: running}
expect:
  - {at: 10, active: [Patrol, Walk, CarryLantern]}
  - {at: 30, active: [Alert, Chase, DrawWeapon]}
  - {calls: MoveAway, from: 45, to: 45}
  - {never: SwingWeapon}
