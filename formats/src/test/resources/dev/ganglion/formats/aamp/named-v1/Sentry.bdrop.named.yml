format: aamp
named: 1
objects:
  1776201207:
    TableNum: !count auto
    Table##(Normal): {}
  Normal:
    3314975927: 1
    4187732974: 2
    ColumnNum: !count auto
    ItemName##(Lantern_Oil): {ItemProbability: 70.0}
    ItemName##(Gate_Key): {ItemProbability: 30.0}
