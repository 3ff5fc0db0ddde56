# One rival on the convoy's ground. Beat him within two minutes.
format: i76
named: 1
world: {title: Duel, hour: 7}
terrain:
  file: convoy.ter
  squares: {'5,62': 0, '6,62': 1}
objects:
  vppirna1: {class: car, at: [3400, 39835], heading: 70, player: true, team: 1}
  rival: {class: car, at: [3600, 39905], heading: 250, team: 2}
entities:
  player: vppirna1
  rival: rival
variables:
  limit: 120
routines:
  fight: |
    routine fight(car):
      state attacking:
        when isDead(car): successAll(2); end
        idle: attack(car, player, 1)
  referee: |
    routine referee(seconds):
      local began
      state starting:
        when true: startTimer(began); -> watching
      state watching:
        when isDead(rival): end
        when isDead(player) or timeGreater(began, seconds): failAll(2); end
machines:
  - fight(rival)
  - referee(limit)
