Info: {Magic: 'AIB ', Version: '0x407', Filename: Old.root, File Category: AI}
File Hashes: {Unknown File Hash: '0x8000abcd'}
Commands:
- {Name: Root, GUID: 3fa2-12-4abc-e8d-010203040506, Left Node Index: 0, Right Node Index: -1}
Global Parameters:
  int:
  - {Name: Lives, Notes: '', Default Value: 4294967295}
Nodes:
- Node Type: Element_S32Selector
  Node Index: 0
  Flags: [Is Resident Node]
  Name: ''
  Precondition Nodes: [0]
  GUID: 1-2-3-4-000000000005
  Input Parameters:
    int:
    - {Name: Input, Node Index: 2, Parameter Index: 0, Value: 4294967294}
  Linked Nodes:
    Standard Link:
    - {Node Index: 1, Condition: 3, Is Removed at Runtime: true}
    - {Node Index: 1, Condition: Default, Is Removed at Runtime: true}
    int Input Link:
    - {Node Index: 2, Parameter: Input, Is Removed at Runtime: true}
- Node Type: UserDefined
  Node Index: 1
  Name: ExecuteWait
  GUID: 2-2-3-4-000000000005
  Entry String: {Main: Wait}
  Immediate Parameters:
    int:
    - {Name: Tries, Global Parameters Index: 0, Value: 0}
- Node Type: UserDefined
  Node Index: 2
  Flags: [Is Precondition Node]
  Name: QueryCount
  GUID: 3-2-3-4-000000000005
  Output Parameters:
    int:
    - {Name: Count, Set Pointer Flag Bit Zero: true}
