# The last two wares are sold, and the merchant goes for more.
file: merchant.debt
ticks: 10
set: {stock: 2}
answers:
  - {name: customerWaiting, to: 3, value: true}
  - {name: customerWaiting, value: false}
  - {name: haggle, values: [running, success, running, success]}
  - {name: fetchGoods, values: [running, running, success]}
expect:
  - {at: 2, active: [sell.haggle]}
  - {calls: fetchGoods, from: 4, to: 6}
  - {at: 7, active: [idle]}
