import { Background, MiniMap, ReactFlow, useReactFlow } from "@xyflow/react";
import { useEffect, useRef, useState } from "react";
import type { Box, Change, Edit, View } from "../api";
import type { Debugger } from "../debug/useDebugger";
import type { Actions } from "../edit/FileView";
import type { OpenFile } from "../edit/useOpenFile";
import { type Address, go, useAnswer, useKeys, useLatest } from "../hooks";
import { Empty, Tool } from "../widgets";
import { useElements } from "./elements";
import { Finder } from "./Finder";
import { Palette } from "./Palette";
import { withPending } from "./pending";
import { Arrows, type CardNode, edgeTypes, nodeTypes, type RouteEdge } from "./shapes";
import { Zoom } from "./Zoom";

const unreached = "(unreached)";
const readableZoom = 0.75;

export function GraphPane(props: {
  file: OpenFile;
  address: Address;
  actions: Actions;
  debug: Debugger;
  changes?: Change[];
  /** The last edit, and the revision that it was made on. */
  pending?: { edit: Edit; revision: number };
}) {
  const { file, address, actions, debug } = props;
  const node = address.node ?? "";
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const [folds, setFolds] = useState<{ folded: string[]; unfolded: string[] }>({ folded: [], unfolded: [] });
  const [focus, setFocus] = useState(node);
  const [link, setLink] = useState<RouteEdge>();
  const [adding, setAdding] = useState(false);
  const {
    value: view,
    error,
    loading,
  } = useAnswer<View>("view", {
    draft: file.draft,
    revision: file.revision,
    entry: address.entry ?? null,
    focus,
    ...folds,
  });

  // The node to keep in sight: the chosen one, or while debugging the deepest that is active.
  const chosen = view?.boxes.find((box) => box.id === node);
  // A mission's machines run side by side, so the one that is being watched stays in view.
  const watched = file.hasMap && !debug.stoppedAt ? view?.boxes.find((box) => debug.active?.has(box.id)) : undefined;
  const wanted = (debug.frontier && watched?.id) || debug.frontier || node;
  const sighted = view?.boxes.find((box) => box.id === wanted);
  const missing = view && !sighted ? wanted : "";
  if (missing && missing !== focus) {
    // Set while rendering, so that the server is not first asked for a view without it.
    setFocus(missing);
    setFolds({ ...folds, unfolded: [...folds.unfolded, missing] });
  }

  const start = useLatest((shown: View) => {
    const box = frame.current?.getBoundingClientRect();
    const first = sighted ?? shown.boxes.find((each) => each.entries) ?? shown.boxes[0];
    if (box && first) {
      const width = Math.max(...shown.boxes.map((each) => each.x + each.width)) + 20;
      const height = Math.max(...shown.boxes.map((each) => each.y + each.height)) + 20;
      const zoom = Math.max(readableZoom, Math.min(1, box.width / width, box.height / height));
      const along = (room: number, size: number, at: number) =>
        size * zoom <= room
          ? (room - size * zoom) / 2
          : Math.max(room - size * zoom, Math.min(0, room / 2 - at * zoom));
      flow.setViewport({
        zoom,
        x: along(box.width, width, first.x + first.width / 2),
        y: along(box.height, height, first.y),
      });
    }
  });
  const keepInSight = useLatest((x: number, y: number, width: number, height: number) => {
    const room = frame.current?.getBoundingClientRect();
    const corner = flow.flowToScreenPosition({ x, y });
    const end = flow.flowToScreenPosition({ x: x + width, y: y + height });
    if (room && (corner.x < room.left || corner.y < room.top || end.x > room.right || end.y > room.bottom)) {
      flow.setCenter(x + width / 2, y + height / 2, { zoom: Math.max(readableZoom, flow.getZoom()), duration: 200 });
    }
  });
  const shownEntry = useRef<string>(undefined);
  const anchor = useRef<Box>(undefined);
  useEffect(() => {
    const before = anchor.current;
    const after = view?.boxes.find((box) => box.id === before?.id);
    anchor.current = undefined;
    if (view && view.entry !== shownEntry.current) {
      shownEntry.current = view.entry;
      start(view);
    } else if (before && after) {
      // The node that was folded stays under the pointer, and the rest moves around it.
      const { x, y, zoom } = flow.getViewport();
      flow.setViewport({ zoom, x: x + (before.x - after.x) * zoom, y: y + (before.y - after.y) * zoom });
    }
  }, [view, start, flow]);
  const { x, y, width = 0, height = 0 } = sighted ?? {};
  useEffect(() => {
    const timer = x === undefined || y === undefined ? undefined : setTimeout(() => keepInSight(x, y, width, height));
    return () => clearTimeout(timer);
  }, [x, y, width, height, keepInSight]);

  const fold = useLatest((box: Box) => {
    const others = (ids: string[]) => ids.filter((id) => id !== box.id);
    anchor.current = box;
    setFolds(
      box.hidden
        ? { folded: others(folds.folded), unfolded: [...folds.unfolded, box.id] }
        : { folded: [...folds.folded, box.id], unfolded: others(folds.unfolded) },
    );
    go({ ...address, entry: view?.entry, node: box.id }, true);
    setFocus(box.id);
  });
  const remove = () =>
    actions
      .edit(link ? { op: "disconnect", node: link.source, link: link.data?.route.link ?? "" } : { op: "delete", node })
      .then(() => setLink(undefined));
  useKeys({
    a: () => file.editable && setAdding(true),
    b: () => node && debug.toggleBreakpoint(node),
    c: () => chosen && fold(chosen),
    Delete: () => file.editable && (link || node) && remove(),
    "Ctrl+d": () => file.editable && node && actions.edit({ op: "duplicate", node }),
    Escape: () => pick(""),
  });
  const { nodes, edges } = useElements(
    view && props.pending && view.revision <= props.pending.revision ? withPending(view, props.pending.edit) : view,
    {
      selected: node,
      selectedLink: link?.id ?? "",
      problems: file.problems,
      changes: props.changes,
      breakpoints: debug.breakpoints,
      active: debug.active,
      ran: debug.ran,
    },
    fold,
    actions.follow,
  );
  const pick = (id: string, edge?: RouteEdge) => {
    setLink(edge);
    actions.select(id);
  };

  return (
    <>
      <div className="bar tools">
        <select
          aria-label="Entry point"
          value={view?.entry ?? ""}
          onChange={(event) => {
            setFocus("");
            go({ path: address.path, entry: event.target.value });
          }}
        >
          <option value="">All entry points</option>
          {[...file.entries, ...(file.unreached > 0 ? [unreached] : [])].map((entry) => (
            <option key={entry}>{entry}</option>
          ))}
        </select>
        <Finder file={file} onFind={pick} />
        {file.editable && (
          <Tool icon="plus" label="Add node" keys="A" onClick={() => setAdding(true)}>
            Add node
          </Tool>
        )}
        {file.editable && link && (
          <Tool icon="trash" label="Remove link" keys="Delete" onClick={remove}>
            Remove link
          </Tool>
        )}
        <span className="gap" />
        <small>
          {view && view.boxes.length < file.nodes ? `${view.boxes.length} of ${file.nodes}` : file.nodes} nodes
        </small>
        <Zoom />
      </div>
      <div className="canvas" ref={frame} aria-busy={loading}>
        <Arrows />
        <ReactFlow<CardNode, RouteEdge>
          nodes={nodes}
          edges={edges}
          nodeTypes={nodeTypes}
          edgeTypes={edgeTypes}
          nodesDraggable={false}
          nodesConnectable={file.editable}
          deleteKeyCode={null}
          panActivationKeyCode={null}
          zoomOnDoubleClick={false}
          disableKeyboardA11y
          minZoom={0.05}
          onNodeClick={(_, clicked) => pick(clicked.id)}
          onNodeDoubleClick={(_, clicked) => clicked.data.box.calls && actions.follow(clicked.data.box.calls)}
          onEdgeClick={(_, edge) => pick("", edge)}
          onPaneClick={() => pick("")}
          onConnectEnd={(event, connection) => {
            // Anywhere on a node will do, not only its small handle.
            const to =
              (event.target as Element).closest(".react-flow__node")?.getAttribute("data-id") ?? connection.toNode?.id;
            if (connection.fromNode && to && to !== connection.fromNode.id) {
              actions.edit({ op: "connect", node: connection.fromNode.id, to });
            }
          }}
        >
          <Background gap={22} />
          <MiniMap<CardNode>
            pannable
            zoomable
            ariaLabel="Minimap"
            nodeClassName={(each) => `${each.data.box.role} ${each.className}`}
            style={{ width: 150, height: 100 }}
          />
        </ReactFlow>
        {error && (
          <Empty bad title="The graph cannot be drawn">
            <p>{error.message}</p>
          </Empty>
        )}
        {file.nodes === 0 && (
          <Empty title="This file has no nodes">{file.editable && <p>Press A to add the first.</p>}</Empty>
        )}
      </div>
      {adding && <Palette file={file} parent={chosen ? node : ""} actions={actions} onClose={() => setAdding(false)} />}
    </>
  );
}
