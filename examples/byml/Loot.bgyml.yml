# What a beast leaves behind. Rows merge by their __RowId.
Rows:
  - __RowId: Prowler
    Chance: 0.25
    Count: 2
    Items: [Fang, Hide]
    Seed: !u 0x00af0d14
  - __RowId: Sentry
    Chance: 1.0
    Count: 1
    Items: [Spring]
    Seed: !u 0x00000007
Version: !ul 3
