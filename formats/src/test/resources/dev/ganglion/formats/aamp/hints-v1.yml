!io
version: 7
type: sample
param_root: !list
  objects:
    Common: !obj
      Rate: .nan
      Name: !str32 abcdefghijklmnopqrstuvwxyz0123456789
      Start: 1
    Def: !obj
      End: 1
      Frame: 2.5
  lists:
    AI: !list
      objects:
        Def: !obj
          End: 3
      lists:
        AI_0: !list
          objects: {}
          lists: {}
# ganglion: v1 tables breadth-first
# ganglion: v1 empty-offsets zero
# ganglion: v1 interleave 0:1
# ganglion: v1 sharing strings
# ganglion: v1 long-strings dfc6f27b
# ganglion: v1 unknown-words 01020304
# ganglion: v1 trailing ff
# ganglion: v1 nans ffc00001
