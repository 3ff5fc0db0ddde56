format: i76
named: 1
world:
  revision: 9
  title: First
  music: 0
  hour: 12
  view-distance: 600
  palette: a.act
  surfaces:
    - {grip: 1.9, drag: 0.03, bump: 0}
    - {grip: 1.9, drag: 0.03, bump: 0}
    - {grip: 1.9, drag: 0.03, bump: 0}
    - {grip: 1.9, drag: 0.03, bump: 0}
    - {grip: 1.9, drag: 0.03, bump: 0}
    - {grip: 1.9, drag: 0.03, bump: 0}
    - {grip: 1.9, drag: 0.03, bump: 0}
    - {grip: 1.9, drag: 0.03, bump: 0}
terrain:
  file: first.ter
  zones: 1
  squares:
    0,0: 0
objects:
  car:
    class: car
    at: [10, 10]
    heading: 45
    player: true
    team: 1
  foe@3:
    class: car
    at: [50, 50]
    team: 2
    reserved: '01'
    extra: '02'
  tilted:
    class: 99
    at: [70, 1.5, 20]
    axes: [[0, 1, 0], [-1, 0, 0], [0, 0, 1]]
entities:
  player: car
  foe: foe@3
  foe#2: foe@3
  odd one: tilted
paths:
  road:
    - [1, 2]
    - [30, 40]
  spot:
    - [60, !bits 0x7fc00001, 60]
clips: [a.wav, b.wav, b.wav]
variables:
  count_f310: 2
routines:
  foe_2_isDead: |
    routine foe_2_isDead(foe_2, road, flag):
      local timer
      local value = 3
      state while_goto:
        when isDead(foe_2) or not (isShot(foe_2) and isWithinNav(road, `odd one`, 20)):
          cb("a.wav")
          call set_bcd5(flag, value)
          -> until_timeGreater
        idle: goto(foe_2, road, 10)
      state until_timeGreater:
        when timeGreater(timer, 2): cb("b.wav"#2); failAllObj(1, 1); end
  set_bcd5: |
    routine set_bcd5(flag, value):
      state do_set:
        when true: set(flag, value); end
  script_inc: |
    assembly script_inc:
        alloc 1
      L1:
        argslot -2
        action inc
        not 7
        jz L1
        yield L1
machines: ['foe_2_isDead(foe#2, road, count_f310)', 'script_inc(count_f310) tail(0 * 2, 5 * 3)']
fences:
  wall:
    class: building
    points: [[0, 0], [9, 9]]
roads:
  dirt_20_20:
    type: dirt
    sections: [[15, 20, 25, 20], [15, 25, 25, 25], [15, 30, 25, 30], [15, 35, 25, 35]]
  paved:
    type: 3072
    sections: []
chunks:
  - BWD2
  - {tag: REV, bytes: '02000000'}
  - {tag: WDEF, chunks: [WREV, WRLD, EXIT]}
  - {tag: TDEF, chunks: [{tag: TREV, bytes: '04000000'}, ZMAP, ZONE, EXIT, EXIT]}
  - {tag: RDEF, chunks: [{tag: RREV, bytes: '01000000'}, RSEG, EXIT, EXIT, EXIT, EXIT]}
  - {tag: ODEF, chunks: [{tag: OREV, bytes: '03000000'}, OBJ, EXIT]}
  - {tag: LDEF, chunks: [{tag: LREV, bytes: '01000000'}, OBJ, EXIT]}
  - {tag: ADEF, chunks: [{tag: AREV, bytes: '01000000'}, FSM, EXIT]}
  - {tag: NOTE, bytes: '6869'}
  - EXIT
trailing: '1a'
# ganglion: {v: 1, hint: axes, exact: [[0.7071068, 0, -0.7071068], [0, 1, 0], [0.7071068, 0, 0.7071068]], objects: [car]}
# ganglion: {v: 1, hint: actions, order: ['null', set, isDead, isShot, isWithinNav, cb, goto, timeGreater, failAllObj, 'true', inc]}
# ganglion: {v: 1, hint: cells, order: [path.road, count_f310, entity.foe#2]}
# ganglion: {v: 1, hint: fillers, road: dirt_20_20, left: [1, -1], right: [2, 36]}
# ganglion: {v: 1, hint: slack, after: clip a.wav, bytes: cdcd}
