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
              TypeIndex: 67
              FileName: !str64 Wait
          lists: {}
