format: aamp
named: 1
lists:
  AddReses:
    objects: {AddRes_#(Sentry_Animation): {}}
  ASDefines:
    objects:
      ASDefine_#(Attack): {Filename: !str64 Sentry_Attack}
      ASDefine_#(Move): {Filename: !str64 Sentry_Move}
      ASDefine_#(Wait): {Filename: !str64 Sentry_Wait}
  CFDefines:
    lists:
      CFDefine_#(Move):
        objects: {CFExcepts: {Name_#(Wait): {}}}
        lists:
          CFPosts:
            objects:
              CFPost_#(Attack): {Frame: 2.0, StartFrameRate: 0.0}
              CFPost_#(): {Frame: 8.0, StartFrameRate: -1.0}
