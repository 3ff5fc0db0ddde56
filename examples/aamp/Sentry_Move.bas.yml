!io
version: 0
type: xml
param_root: !list
  objects: {}
  lists:
    Elements: !list
      objects: {}
      lists:
        Element0: !list
          objects:
            Parameters: !obj
              TypeIndex: 46
              JudgeOnce: false
            Children: !obj
              Child0: 1
              Child1: 2
          lists:
            Extend: !list
              objects: {}
              lists:
                StringArray: !list
                  objects:
                    StringArray0: !obj
                      Value0: !str64 Crouch
                      Value1: !str64 default
                  lists: {}
        Element1: !list
          objects:
            Parameters: !obj
              TypeIndex: 67
              FileName: !str64 Sneak
          lists:
            Extend: !list
              objects: {}
              lists:
                FrameCtrl: !list
                  objects:
                    FrameCtrl0: !obj
                      Rate: 0.5
                  lists: {}
        Element2: !list
          objects:
            Parameters: !obj
              TypeIndex: 68
            Children: !obj
              Child0: 3
              Child1: 4
          lists:
            Extend: !list
              objects: {}
              lists:
                Ranges: !list
                  objects:
                    Range0: !obj
                      Start: 0.0
                      End: 0.2
                    Range1: !obj
                      Start: 0.1
                      End: 1.0
                  lists: {}
        Element3: !list
          objects:
            Parameters: !obj
              TypeIndex: 67
              FileName: !str64 Walk
          lists: {}
        Element4: !list
          objects:
            Parameters: !obj
              TypeIndex: 67
              FileName: !str64 Run
              Morph: 3.0
          lists: {}
