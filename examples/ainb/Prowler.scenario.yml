# A traveller comes closer and fights, and the prowler runs when it is nearly beaten.
file: Prowler.root.ainb
ticks: 80
seed: 1
answers:
  - {name: QueryTargetDistance, to: 9, outputs: {Distance: 30}}
  - {name: QueryTargetDistance, to: 19, outputs: {Distance: 11}}
  - {name: QueryTargetDistance, to: 29, outputs: {Distance: 4}}
  - {name: QueryTargetDistance, outputs: {Distance: 1.5}}
  - {name: QueryLifeRate, to: 59, outputs: {Life: 1}}
  - {name: QueryLifeRate, outputs: {Life: 0.2}}
  - {name: ExecuteWander, value: running}
  - {name: ExecuteMoveToTarget, value: running}
  - {name: ExecuteASPlay, value: running}
  - {name: ExecuteRunAway, value: running}
expect:
  - {at: 5, active: [ExecuteWander_fc4d]}
  - {at: 15, active: [Prowler.Chase.module_2975>ExecuteMoveToTarget_5250, ExecuteASPlay_650b]}
  - {calls: ExecuteBite, from: 30, to: 59}
  - {calls: ExecutePounce, from: 30, to: 59}
  - {at: 60, active: [ExecuteRunAway_caf8]}
