!io
version: 0
type: xml
param_root: !list
  objects: {}
  lists:
    AddReses: !list
      objects:
        AddRes_0: !obj
          Anim: !str64 Sentry_Animation
      lists: {}
    ASDefines: !list
      objects:
        ASDefine_0: !obj
          Name: !str64 Attack
          Filename: !str64 Sentry_Attack
        ASDefine_1: !obj
          Name: !str64 Move
          Filename: !str64 Sentry_Move
        ASDefine_2: !obj
          Name: !str64 Wait
          Filename: !str64 Sentry_Wait
      lists: {}
    CFDefines: !list
      objects: {}
      lists:
        CFDefine_0: !list
          objects:
            CFPre: !obj
              Name: !str32 Move
            CFExcepts: !obj
              Name_0: !str32 Wait
          lists:
            CFPosts: !list
              objects:
                CFPost_0: !obj
                  Name: !str32 Attack
                  Frame: 2.0
                  StartFrameRate: 0.0
                CFPost_1: !obj
                  Name: !str32 ''
                  Frame: 8.0
                  StartFrameRate: -1.0
              lists: {}
