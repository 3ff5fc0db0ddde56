# A merchant who sells until the stock is gone, and then shuts up shop to fetch more.
format: debtree
named: 1
nodes:
  day: {kind: choice, id: day, children: [sell, restock, idle]}

  sell:
    kind: sequence
    id: sell
    conditions: [customerWaiting]
    children: [inStock, haggle, handOver]
  inStock: {action: parameterTable.check, parameters: {name: stock, value.greater: 0}}
  haggle: {action: haggle, id: .haggle, parameters: {patience: 2.5}}
  handOver: {action: parameterTable.set, parameters: {name: stock, value.decrement: 1}}

  restock:
    kind: sequence
    id: restock
    children: [soldOut, close, fetch, fill, open]
  soldOut: {action: parameterTable.check, parameters: {name: stock, value: 0}}
  close: {action: flags.set, parameters: {flag: closed}}
  fetch: {action: fetchGoods, id: .fetch}
  fill: {action: parameterTable.set, parameters: {name: stock, value: 3}}
  open: {action: flags.set, parameters: {flag: closed, clear: ''}}

  idle: {kind: yield, id: idle}
