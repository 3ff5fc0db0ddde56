# A gate guard. The same program as Sentry.baiprog, with no index in sight.
format: aamp
named: 1
kind: ai-program
demos: [Demo_Salute]
nodes:
  Root:
    class: SentryRoot
    children: [Patrol, Alert, Sleep]
    settings: {SightRange: 18.0, SightAngle: 70.0}

  Alert:
    class: SentryBattle
    group: Root
    children: [Chase, Attack, Flee]
    behaviors: [sword]
    settings: {AttackRange: 2.5, FleeLifeRate: 0.25}
  Attack: {class: SwingWeapon, group: Alert, settings: {ASName: Attack, Power: 12}}
  Chase: {class: MoveToTarget, group: Alert, settings: {ASName: Move, Speed: 0.2}}
  Flee: {class: MoveAway, group: Alert, settings: {ASName: Move, Speed: 0.25}}

  Patrol:
    class: RoutePatrol
    group: Root
    children: [Walk, LookAround]
    behaviors: [lantern]
    settings: {WaitFrames: 90}
  LookAround: {class: PlaySequence, group: Patrol, settings: {ASName: Wait}}
  Walk: {class: MoveOnRoute, group: Patrol, settings: {ASName: Move, Speed: 0.05}}

  Sleep: {class: PlaySequence, group: Root, settings: {ASName: Wait, CanWake: true}}
  Demo_Salute: {class: PlaySequence, settings: {ASName: Wait}}

  sword: {kind: behavior, class: DrawWeapon}
  lantern: {kind: behavior, class: CarryLantern, settings: {LightOffset: !vec3 [0.3, 1.1, 0]}}
  on duty: {kind: query, class: IsOnDuty}
