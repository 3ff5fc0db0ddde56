# Hunger interrupts the stroll.
file: dog.tree
ticks: 20
answers:
  - {name: "hungry?", from: 10, value: success}
  - {name: "hungry?", value: failure}
  - {name: walk, value: running}
expect:
  - {calls: walk, from: 1, to: 9}
  - {calls: eat, from: 10, to: 10}
  - {never: sleep}
