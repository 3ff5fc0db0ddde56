format: ainb
named: 1
name: A
version: 0x407
category: AI
commands:
  Root:
    node: SelectorBSAFormChangeUpdater_e4b2
    guid: e910ca38-8fe4-3aaa-843d-b3182613832c
nodes:
  SelectorBSAFormChangeUpdater_e4b2:
    class: SelectorBSAFormChangeUpdater
    guid: e4b24eed-acb2-3870-a80c-dd38a2d98d17
    children:
      - {name: '__CHILD_STRING[0]', when: 81, node: ExecuteHowl_807b}
      - {name: __CHILD_STRING_OTHER, when: 107, node: ExecuteRest_ad89}
  ExecuteHowl_807b:
    class: ExecuteHowl
    guid: '807b29d7-6c71-3070-aa73-bb7ad8f35d6c'
  ExecuteRest_ad89:
    class: ExecuteRest
    guid: ad89be2e-d87f-316f-8262-a706a6ad2a5a
# ganglion: {"v":1,"strings":{"7":"Wolf","9":"\u305d\u306e\u4ed6"}}
