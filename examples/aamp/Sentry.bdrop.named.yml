# What the sentry drops. Add or remove a line; the numbers and counts follow.
format: aamp
named: 1
objects:
  Header:
    TableNum: !count auto
    Table##(Normal): {}
  Normal:
    RepeatNumMin: 1
    RepeatNumMax: 2
    ColumnNum: !count auto
    ItemName##(Lantern_Oil): {ItemProbability: 70}
    ItemName##(Gate_Key): {ItemProbability: 30}
