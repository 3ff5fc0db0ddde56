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
              TypeIndex: 61
              SequenceLoop: false
            Children: !obj
              Child0: 1
              Child1: 2
          lists:
            Extend: !list
              objects: {}
              lists:
                FloatArray: !list
                  objects:
                    FloatArray0: !obj
                      Value0: 1.0
                      Value1: 1.0
                  lists: {}
        Element1: !list
          objects:
            Parameters: !obj
              TypeIndex: 67
              FileName: !str64 Raise
          lists: {}
        Element2: !list
          objects:
            Parameters: !obj
              TypeIndex: 67
              FileName: !str64 Swing
              Morph: 0.0
          lists:
            Extend: !list
              objects: {}
              lists:
                TriggerEvents: !list
                  objects:
                    Event0: !obj
                      TypeIndex: 1
                      Frame: 4.0
                      Value: Whoosh
                  lists: {}
                HoldEvents: !list
                  objects:
                    Event0: !obj
                      TypeIndex: 3
                      StartFrame: 5.0
                      EndFrame: 9.0
                      Value: !str32 Blade
                  lists: {}
