# The tanker runs into the ambush, both raiders are shot, and it reaches the depot.
file: convoy.msn.yml
ticks: 200
seconds-per-tick: 0.5
answers:
  - {name: isWithin, args: [player, tanker], from: 2, value: true}
  - {name: isWithinSqNav, args: [narrows, tanker], from: 10, value: true}
  - {name: hpLesser, args: [raider2], from: 20, value: true}
  - {name: isDead, args: [raider1], from: 24, value: true}
  - {name: isDead, args: [raider2], from: 36, value: true}
  - {name: isWithinNav, args: [yard], from: 40, value: true}
  - {name: isArrived, from: 46, value: true}
expect:
  - {at: 5, active: [convoy.driving, raider.hiding]}
  - {calls: reveal, from: 10, to: 10}
  - {calls: evade, from: 30, to: 35}
  - {calls: triggerGate, from: 40, to: 40}
  - {never: failAllObj}
  - {outcome: won}
