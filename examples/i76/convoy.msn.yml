# Escort a tanker to the depot. Two raiders wait behind the mesa.
i76-mission: 1
world:
  revision: 9
  title: Dry Run
  music: 3
  hour: 16
  objectives: convoy.npt
  palette: t01.act
  luma: t01.lum
  translucency: t01.tbl
terrain:
  file: convoy.ter
  squares:
    '5,62': 0
    '6,62': 1
objects:
  vppirna1: {class: car, at: [3275, 39790], heading: 70, player: true, team: 1}
  tanker: {class: car, at: [3330, 39810], heading: 70, team: 1}
  raider: {class: car, at: [3810, 40235], heading: 160, team: 2}
  raider@1: {class: car, at: [3900, 40250], heading: 200, team: 2}
  depot: {class: building, at: [4390, 40110], heading: 330}
  shed: {class: building, at: [4325, 40150], heading: 330}
  gate: {class: gate, at: [4290, 40048], heading: 65}
  sign: {class: sign, at: [3530, 39855], heading: 250}
  wreck: {class: scenery, at: [4040, 39830], heading: 15}
  fork: {class: dirt-junction, at: [3860, 39952]}
entities:
  player: vppirna1
  tanker: tanker
  raider1: raider
  raider2: raider@1
  gate: gate
paths:
  route: [[3400, 39835], [3600, 39905], [3860, 39945], [4100, 39975], [4360, 40080]]
  narrows: [[3760, 39930]]
  yard: [[4360, 40080]]
  escape: [[3880, 40120], [3700, 40280]]
script: |
  var ambush = 0    # 1 once the raiders have come out
  var wrecked = 0   # how many of them are dead

  routine convoy(truck, way, goal, door):
    state waiting:
      when isWithin(player, truck, 80): cb("rollout.wav"); -> driving
      idle: sit(truck)
    state driving:
      when isWithinNav(goal, truck, 120): triggerGate(door); -> arriving
      idle: goto(truck, way, 18)
    state arriving:
      when isArrived(truck): success(1); cb("madeit.wav"); successAll(3); end
      idle: goto(truck, way, 8)

  routine trap(place, sprung, dead):
    state armed:
      when isWithinSqNav(place, tanker, 70) or isWithinSqNav(place, player, 70):
        set(sprung, 1)
        reveal(2)
        cbPrior("ambush.wav", 1)
        -> fighting
    state fighting:
      when isEqual(dead, 2): success(2); end

  routine raider(car, sprung, dead):
    local since
    state hiding:
      when isEqual(sprung, 1): startTimer(since); -> attacking
      idle: sit(car)
    state attacking:
      when isDead(car): inc(dead); end
      when hpLesser(car, 0, 30) and not timeLesser(since, 10): -> fleeing
      idle: attack(car, tanker, 1)
    state fleeing:
      when isDead(car): inc(dead); end
      idle: evade(car, escape, 30, player)

  routine losses():
    state watching:
      when isDead(player): cbPrior("down.wav", 1); failAllObj(5, 1); end
      when isDead(tanker): fail(1); failAllObj(5, 2); end

  start convoy(tanker, route, yard, gate)
  start trap(narrows, ambush, wrecked)
  start raider(raider1, ambush, wrecked)
  start raider(raider2, ambush, wrecked)
  start losses()
fences:
  fence:
    class: building
    points: [[4284, 40060], [4250, 40150], [4400, 40210], [4450, 40070], [4315, 40000], [4296, 40036]]
roads:
  highway:
    type: paved
    through: [[3230, 39775], [3400, 39835], [3600, 39905], [3860, 39945], [4100, 39975], [4360, 40080]]
  track:
    type: dirt
    width: 8
    through: [[3861, 39960], [3880, 40120], [3855, 40240]]
  creek:
    type: wash
    width: 16
    through: [[3930, 39700], [4020, 39770], [4180, 39800], [4300, 39880], [4460, 39900]]
