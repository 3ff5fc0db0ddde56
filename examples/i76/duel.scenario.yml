# Nobody is hit, so the time runs out.
file: duel.msn.named.yml
seconds-per-tick: 1
set: {limit: 10}
expect:
  - {calls: failAll, from: 10, to: 10}
  - {never: successAll}
  - {outcome: lost}
