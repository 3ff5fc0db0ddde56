!io
version: 0
type: xml
param_root: !list
  objects:
    Header: !obj
      TableNum: 1
      Table01: !str64 Normal
    Normal: !obj
      RepeatNumMin: 1
      RepeatNumMax: 2
      ColumnNum: 2
      ItemName01: !str64 Lantern_Oil
      ItemProbability01: 70.0
      ItemName02: !str64 Gate_Key
      ItemProbability02: 30.0
  lists: {}
