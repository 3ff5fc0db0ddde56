# 'ganglion build' reads this. Keep it with the folder; there is no need to edit it.
unpacked: 1
files:
  Pack/Actor/Arena.sbactorpack: {archive: bed9af6d6a597ee7, yaz0: 128, align: 8}
  Pack/Actor/Arena.sbactorpack/AI/Arena.root.ainb: {logic: f0da4eb49b347461}
  Pack/Actor/Arena.sbactorpack/Inner.sarc: {archive: '87b17119df92dceb', big-endian: true}
  Pack/Actor/Arena.sbactorpack/Inner.sarc/.%2E/up.txt: '75a288c0d6898c5f'
  Pack/Actor/Arena.sbactorpack/Inner.sarc/0x0000002a: '17d72fdf1868464a'
  Pack/Actor/Arena.sbactorpack/Inner.sarc/Actor/DropTable/Sentry.bdrop: {logic: '7c476709fd2d96f3'}
