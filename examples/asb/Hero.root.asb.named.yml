# The hero's animations. Converting this gives Hero.root.asb and, from the events, Hero.root.baev.
format: asb
named: 1
name: Hero.root

blackboard:
  Weapon: Sword
  Speed: 0.0
  Trigger: 1.0

commands:
  Move: {node: Locomotion, ignore-same: true}
  Idle: Fidget
  Jump: Jump
  Attack: {node: ByWeapon, fade: 3}
  Shoot: Bow

nodes:
  # Walking and running are mixed where their ranges overlap. The speed is smoothed first.
  Locomotion:
    type: OneDimensionalBlender
    input: {var: Speed, calc: {max-step: 0.25, min: 0, max: 6}}
    children:
      - {from: 0, to: 1, node: Stand}
      - {from: 0, to: 5, node: Walk}
      - {from: 2, to: 6, node: Run}
    sync-data: [{fade-in: 8}]
  Stand: {type: SkeletalAnimation, clip: Stand}
  Walk: {type: SkeletalAnimation, clip: Walk, events: [WalkSteps]}
  Run: {type: SkeletalAnimation, clip: Run, events: [RunSteps]}
  WalkSteps:
    type: Event
    baev:
      - length: 33
        events:
          FloorContact:
            holds:
              - {from: 0, to: 14, values: [Ankle_L, [0, 0, 0], ""]}
              - {from: 16, to: 30, values: [Ankle_R, [0, 0, 0], ""]}
  RunSteps:
    type: Event
    baev:
      - length: 21
        events:
          FloorContact:
            holds:
              - {from: 0, to: 5, values: [Ankle_L, [0, 0, 0], ""]}
              - {from: 10, to: 15, values: [Ankle_R, [0, 0, 0], ""]}

  Fidget:
    type: RandomSelector
    children:
      - {weight: 3, node: Wait}
      - {weight: 1, node: LookAround}
  Wait: {type: SkeletalAnimation, clip: Wait}
  LookAround: {type: SkeletalAnimation, clip: LookAround}

  Jump: {type: Sequential, children: [TakeOff, Land]}
  TakeOff: {type: SkeletalAnimation, clip: JumpStart}
  Land: {type: SkeletalAnimation, clip: JumpLand, frame-controls: [Brisk]}
  Brisk: {type: FrameController, rate: 1.5}

  ByWeapon:
    type: StringSelector
    input: {var: Weapon}
    children:
      - {when: Sword, node: Slash}
      - {when: Spear, node: Thrust}
    otherwise: Punch
  Slash: {type: SkeletalAnimation, clip: SwordSlash, events: [Hit]}
  Thrust: {type: SkeletalAnimation, clip: SpearThrust, events: [Hit]}
  Punch: {type: SkeletalAnimation, clip: Punch}
  Hit:
    type: Event
    baev:
      - length: 25
        events:
          Voice: {triggers: [{at: 4, values: [Shout]}]}
          AtCollision: {holds: [{from: 8, to: 14, values: [1, 3]}]}

  # The bow stays drawn until the trigger is let go.
  Bow: {type: State, states: [Draw]}
  Draw: {type: SkeletalAnimation, clip: BowDraw, exits: [Aim]}
  Aim:
    type: SkeletalAnimation
    clip: BowAim
    exits:
      - {node: Release, when: [{left: {var: Trigger}, is: "<", right: 0.5}]}
  Release: {type: SkeletalAnimation, clip: BowRelease, exits: [Done]}
  Done: {type: StateEnd}
