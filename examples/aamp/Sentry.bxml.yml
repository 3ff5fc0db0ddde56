!io
version: 0
type: xml
param_root: !list
  objects:
    LinkTarget: !obj
      AIProgramUser: Sentry
      ASUser: Sentry
      DropTableUser: Sentry
      ActorScale: 1.0
    Tags: !obj
      Tag0: Guard
      Tag1: CarriesLight
  lists: {}
