# A thief shows himself for six seconds. The guard runs for four, gives up, and goes back to his round.
file: guard.debt
ticks: 16
seconds-per-tick: 1
answers:
  - {name: seesThief, from: 3, to: 8, value: true}
  - {name: seesThief, value: false}
  - {name: shout, value: success}
  - {name: runAtThief, value: running}
  - {name: walkTo, value: running}
expect:
  - {at: 1, active: [patrol.toGate]}
  - {calls: shout, from: 4, to: 4}
  - {at: 6, active: [chase.run]}
  - {at: 8, active: [giveUp.rest]}
  - {at: 12, active: [patrol.toGate]}
