format: baev
named: 1
version: '2.1.0'
keys:
  '0x00000005':
    - length: 33
      events:
        FloorContact:
          holds:
            - {from: 0.0, to: 14.0, values: [Ankle_L, [0.0, 0.0, 0.0], '']}
            - {from: 16.0, to: 30.0, values: [Ankle_R, [0.0, 0.0, 0.0], '']}
  '0x00000007':
    - hash: 0x00000001
      length: 25
      events:
        Voice: {triggers: [{at: 4.0, values: [Shout]}]}
        AtCollision: {holds: [{from: 8.0, to: 14.0, values: [1, 3]}]}
        Voice#2: {number: 120, triggers: [{at: 9.0}]}
# ganglion: {"v":1,"Positions":{"0x00000005":[2],"0x00000007":[0]},"Level By Level":true,"Empty Values":"zeros","Strings":[{"After":"","Unused":["Spare"]}],"Unused Groups":[{"Position":1,"Group":{"Hash":"0x00000002","Unknown":3,"Event":{}}}]}
