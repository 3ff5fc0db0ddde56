import { Background, MiniMap, type Node, type NodeChange, ReactFlow, SelectionMode } from "@xyflow/react";
import { useState } from "react";
import { useLatest } from "../hooks";
import type { Scene } from "./GraphPane";
import type { Point, Positions } from "./layout";
import { type CardNode, edgeTypes, Fitting, type NoteNode, nodeTypes, type WireEdge } from "./shapes";
import type { Note } from "./useBoard";
import type { useCommands } from "./useCommands";
import type { useWiring } from "./useWiring";

/** Draws the nodes, wires and frames. A drag is kept here, so that its frames redraw nothing else. */
export function Canvas({
  scene,
  nodes,
  edges,
  wires,
  openMenu,
  follow,
}: {
  scene: Scene;
  nodes: CardNode[];
  edges: WireEdge[];
  wires: ReturnType<typeof useWiring>;
  openMenu: ReturnType<typeof useCommands>["openMenu"];
  follow: (calls: string) => void;
}) {
  const { graph, boxes, editable, selected, pick, arrange } = scene;
  const { shapes, sheet } = graph;
  const [dragged, setDragged] = useState<Positions>({});
  const changeNote = useLatest((note: Note) =>
    arrange({ frames: sheet.frames.map((each) => (each.id === note.id ? note : each)) }),
  );
  const notes = sheet.frames.map(
    (note): NoteNode => ({
      id: note.id,
      type: "note",
      position: dragged[note.id] ?? note,
      width: note.width,
      height: note.height,
      measured: note,
      zIndex: -1,
      dragHandle: "header",
      selected: selected.includes(note.id),
      data: { note, change: changeNote },
    }),
  );
  const onNodesChange = useLatest((changes: NodeChange<CardNode | NoteNode>[]) => {
    const moved = { ...dragged };
    let ids = selected;
    for (const change of changes) {
      if (change.type === "select") {
        ids = [...ids.filter((id) => id !== change.id), ...(change.selected ? [change.id] : [])];
      } else if (change.type === "position" && change.position && change.dragging) {
        const { x, y } = change.position;
        const note = sheet.frames.find((each) => each.id === change.id);
        moved[change.id] = { x: Math.round(x), y: Math.round(y) };
        for (const [id, box] of note ? boxes : []) {
          if (
            note &&
            box.x >= note.x &&
            box.y >= note.y &&
            box.x + box.width <= note.x + note.width &&
            box.y + box.height <= note.y + note.height
          ) {
            moved[id] = { x: Math.round(box.x + x - note.x), y: Math.round(box.y + y - note.y) };
          }
        }
        setDragged(moved);
      }
    }
    if (ids !== selected) {
      pick(ids);
    }
  });
  const drop = useLatest(() => {
    arrange({
      nodes: { ...graph.positions, ...Object.fromEntries(Object.entries(dragged).filter(([id]) => shapes.has(id))) },
      frames: sheet.frames.map((note) => ({ ...note, ...dragged[note.id] })),
    });
    setDragged({});
  });
  const onEdgeClick = useLatest((_: unknown, edge: WireEdge) => pick([], edge.id));
  const onNodeMenu = useLatest((event: React.MouseEvent, clicked: Node) => openMenu(event, clicked.id));
  const onEdgeMenu = useLatest((event: React.MouseEvent, edge: WireEdge) => openMenu(event, "", edge.id));
  const onOpen = useLatest((_: unknown, clicked: Node) => {
    const calls = shapes.get(clicked.id)?.card.calls;
    if (calls) {
      follow(calls);
    }
  });
  const onPaneClick = useLatest(() => pick([]));
  const ignore = useLatest(() => undefined);
  const onSelectionMenu = useLatest((event: React.MouseEvent) => openMenu(event, scene.node));

  return (
    <Fitting value={wires.fits}>
      <ReactFlow<CardNode | NoteNode, WireEdge>
        nodes={[
          ...notes,
          ...nodes.map((each) => (dragged[each.id] ? { ...each, position: dragged[each.id] as Point } : each)),
        ]}
        edges={edges}
        nodeTypes={nodeTypes}
        edgeTypes={edgeTypes}
        nodesConnectable={editable}
        edgesReconnectable={editable}
        nodesFocusable={false}
        edgesFocusable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        panActivationKeyCode={null}
        zoomOnDoubleClick={false}
        connectOnClick={false}
        elevateNodesOnSelect={false}
        onlyRenderVisibleElements={nodes.length > 100}
        minZoom={0.05}
        selectionMode={SelectionMode.Partial}
        onNodesChange={onNodesChange}
        onNodeDragStop={drop}
        onNodeDoubleClick={onOpen}
        onEdgeClick={onEdgeClick}
        onPaneClick={onPaneClick}
        onNodeContextMenu={onNodeMenu}
        onEdgeContextMenu={onEdgeMenu}
        onPaneContextMenu={openMenu}
        onSelectionContextMenu={onSelectionMenu}
        onConnectStart={wires.start}
        onConnectEnd={wires.end}
        onReconnect={ignore}
      >
        <Background gap={22} />
        {nodes.length > 12 && Object.keys(dragged).length === 0 && (
          <MiniMap pannable zoomable ariaLabel="Minimap" nodeClassName={miniClass} style={{ width: 130, height: 84 }} />
        )}
      </ReactFlow>
    </Fitting>
  );
}

function miniClass(node: Node) {
  return node.type === "card" ? `${(node as CardNode).data.card.role} ${node.className}` : "note";
}
