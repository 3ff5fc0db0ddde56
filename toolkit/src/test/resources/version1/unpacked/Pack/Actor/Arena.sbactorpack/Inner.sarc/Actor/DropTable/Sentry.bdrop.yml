!io
version: 0
type: xml
param_root: !list
  objects:
    1776201207: !obj
      2546362036: 1
      3688406449: !str64 Normal
    Normal: !obj
      3314975927: 1
      4187732974: 2
      3190825160: 2
      3335024642: !str64 Lantern_Oil
      2115683950: 70.0
      1606492600: !str64 Gate_Key
      3876820948: 30.0
  lists: {}
