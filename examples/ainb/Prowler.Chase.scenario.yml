# The module on its own. With no caller, the scenario gives its input.
file: Prowler.Chase.module.ainb
ticks: 10
answers:
  - {name: Distance, value: 4}
  - {name: ExecuteMoveToTarget, args: [3], values: [running, running, success]}
  - {name: ExecuteMoveToTarget, value: failure}
expect:
  - {at: 1, active: [ExecuteMoveToTarget_5250]}
  - {outcome: success}
