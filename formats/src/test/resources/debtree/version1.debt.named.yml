format: debtree
named: 1
root: top
nodes:
  top:
    kind: choice
    id: top
    children: [top.flee, /1]
  top.flee:
    kind: action
    action: flee
    id: '.flee'
    parameters: {speed: 4.5}
    conditions: [scared]
  /1:
    kind: subtree
    subtree: rest.debt
    doNotFail: true
# ganglion: layout 1 |  | double lf
# ganglion: at 0 1 176e ||
# ganglion: |<?xml version="1.0"?>|
# ganglion: at 0 0 0001 |top|
# ganglion: |  <!-- Flee first. -->|
# ganglion: at 0 1 aa56 |top.flee|
# ganglion: |    <action name="flee" id=".flee">|
# ganglion: |      <condition>scared</condition>|
# ganglion: |      <!-- in m/s: é \u005c -->|
# ganglion: at 2 1 41e5 |top.flee|
# ganglion: at 0 1 2298 |/1|
# ganglion: ||
# ganglion: |    <subTree doNotFail="true">rest.debt</subTree>|
