format: aamp
named: 1
kind: ai-program
demos: [Demo_Salute]
nodes:
  Root:
    kind: ai
    class: SentryRoot
    name: Root
    children: [Alert, Patrol, Sleep]
    settings: {667485285: 18.0, 3033471781: 70.0}
  Alert:
    kind: ai
    class: SentryBattle
    name: Alert
    group: Root
    children: [Attack, Chase, Flee]
    behaviors: [DrawWeapon]
    settings: {2128890732: 2.5, 1854299818: 0.25}
  Patrol:
    kind: ai
    class: RoutePatrol
    name: Patrol
    group: Root
    children: [LookAround, Walk]
    behaviors: [CarryLantern]
    settings: {1826161319: 90}
  Attack:
    kind: action
    class: SwingWeapon
    name: Attack
    group: Alert
    settings: {3575694165: Attack, 1783312036: 12}
  Chase:
    kind: action
    class: MoveToTarget
    name: Chase
    group: Alert
    settings: {3575694165: Move, 3471299058: 0.2}
  Flee:
    kind: action
    class: MoveAway
    name: Flee
    group: Alert
    settings: {3575694165: Move, 3471299058: 0.25}
  LookAround:
    kind: action
    class: PlaySequence
    name: LookAround
    group: Patrol
    settings: {3575694165: Wait}
  Walk:
    kind: action
    class: MoveOnRoute
    name: Walk
    group: Patrol
    settings: {3575694165: Move, 3471299058: 0.05}
  Sleep:
    kind: action
    class: PlaySequence
    name: Sleep
    group: Root
    settings: {3575694165: Wait, 2839221502: true}
  Demo_Salute:
    kind: action
    class: PlaySequence
    name: Demo_Salute
    settings: {3575694165: Wait}
  DrawWeapon:
    kind: behavior
    class: DrawWeapon
  CarryLantern:
    kind: behavior
    class: CarryLantern
    settings: {1449711712: !vec3 [0.3, 1.1, 0.0]}
  IsOnDuty:
    kind: query
    class: IsOnDuty
