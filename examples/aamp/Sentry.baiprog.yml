!io
version: 0
type: xml
param_root: !list
  objects:
    DemoAIActionIdx: !obj
      Demo_Salute: 9
  lists:
    AI: !list
      objects: {}
      lists:
        AI_0: !list
          objects:
            Def: !obj
              Name: Root
              ClassName: !str32 SentryRoot
              GroupName: ''
            ChildIdx: !obj
              Alert: 1
              Patrol: 2
              Sleep: 8
            SInst: !obj
              SightRange: 18.0
              SightAngle: 70.0
          lists: {}
        AI_1: !list
          objects:
            Def: !obj
              Name: Alert
              ClassName: !str32 SentryBattle
              GroupName: Root
            ChildIdx: !obj
              Attack: 3
              Chase: 4
              Flee: 5
            BehaviorIdx: !obj
              Idx_0: 0
            SInst: !obj
              AttackRange: 2.5
              FleeLifeRate: 0.25
          lists: {}
        AI_2: !list
          objects:
            Def: !obj
              Name: Patrol
              ClassName: !str32 RoutePatrol
              GroupName: Root
            ChildIdx: !obj
              LookAround: 6
              Walk: 7
            BehaviorIdx: !obj
              Idx_0: 1
            SInst: !obj
              WaitFrames: 90
          lists: {}
    Action: !list
      objects: {}
      lists:
        Action_0: !list
          objects:
            Def: !obj
              Name: Attack
              ClassName: !str32 SwingWeapon
              GroupName: Alert
            SInst: !obj
              ASName: Attack
              Power: 12
          lists: {}
        Action_1: !list
          objects:
            Def: !obj
              Name: Chase
              ClassName: !str32 MoveToTarget
              GroupName: Alert
            SInst: !obj
              ASName: Move
              Speed: 0.2
          lists: {}
        Action_2: !list
          objects:
            Def: !obj
              Name: Flee
              ClassName: !str32 MoveAway
              GroupName: Alert
            SInst: !obj
              ASName: Move
              Speed: 0.25
          lists: {}
        Action_3: !list
          objects:
            Def: !obj
              Name: LookAround
              ClassName: !str32 PlaySequence
              GroupName: Patrol
            SInst: !obj
              ASName: Wait
          lists: {}
        Action_4: !list
          objects:
            Def: !obj
              Name: Walk
              ClassName: !str32 MoveOnRoute
              GroupName: Patrol
            SInst: !obj
              ASName: Move
              Speed: 0.05
          lists: {}
        Action_5: !list
          objects:
            Def: !obj
              Name: Sleep
              ClassName: !str32 PlaySequence
              GroupName: Root
            SInst: !obj
              ASName: Wait
              CanWake: true
          lists: {}
        Action_6: !list
          objects:
            Def: !obj
              Name: Demo_Salute
              ClassName: !str32 PlaySequence
              GroupName: ''
            SInst: !obj
              ASName: Wait
          lists: {}
    Behavior: !list
      objects: {}
      lists:
        Behavior_0: !list
          objects:
            Def: !obj
              ClassName: !str32 DrawWeapon
          lists: {}
        Behavior_1: !list
          objects:
            Def: !obj
              ClassName: !str32 CarryLantern
            SInst: !obj
              LightOffset: !vec3 [0.3, 1.1, 0.0]
          lists: {}
    Query: !list
      objects: {}
      lists:
        Query_0: !list
          objects:
            Def: !obj
              ClassName: !str32 IsOnDuty
          lists: {}
