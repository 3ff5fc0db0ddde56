import { Background, MiniMap, type Node, type NodeChange, ReactFlow, SelectionMode, useReactFlow } from "@xyflow/react";
import { useRef, useState } from "react";
import { type Change, call, type Wire } from "../api";
import { callersOf } from "../debug/scenario";
import type { Searches } from "../debug/searches";
import type { Debugger } from "../debug/useDebugger";
import type { Actions } from "../edit/FileView";
import type { OpenFile } from "../edit/useOpenFile";
import { type Address, go, nameOf, plural, useEvent, useKeys, useLatest } from "../hooks";
import { complain, Empty, Menu, type MenuAt, Prompt, Tool, tell } from "../widgets";
import { useElements } from "./elements";
import { Finder } from "./Finder";
import { neighbour, type Point, type Positions, tidy } from "./layout";
import { Palette } from "./Palette";
import type { End } from "./pins";
import { type CardNode, edgeTypes, Fitting, type NoteNode, nodeTypes, type WireEdge } from "./shapes";
import type { Board, Note, Sheet } from "./useBoard";
import { useGraph } from "./useGraph";
import { useSight } from "./useSight";
import { useWiring } from "./useWiring";
import { Zoom } from "./Zoom";

const unreached = "(unreached)";
const noWires: Wire[] = [];

type Asking = { for: "node"; from?: End } | { for: "find" } | { for: "start" } | { for: "wire"; from: End };

export function GraphPane(props: {
  file: OpenFile;
  address: Address;
  actions: Actions;
  board: Board;
  debug: Debugger;
  search: Searches;
  changes?: Change[];
}) {
  const { file, address, actions, board, debug } = props;
  const own = address.node ?? "";
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const pointer = useRef<Point>(undefined);
  const [chosen, setChosen] = useState<string[]>([]);
  const [link, setLink] = useState("");
  const [dragged, setDragged] = useState<Positions>({});
  const [asking, setAsking] = useState<Asking>();
  const [menu, setMenu] = useState<MenuAt>();

  const inside = callersOf(debug.frontier);
  const editable = file.editable && !inside;
  // A mission's machines run side by side, so the one that is being watched stays in view.
  const sighted = file.hasMap && !debug.stoppedAt ? own : debug.frontier.slice(inside.length) || own;
  const graph = useGraph(file, address.entry, inside, sighted, board);
  const { view, shapes, sheet, sizeOf } = graph;
  const prefix = view?.inside ?? "";
  const node = prefix ? (chosen.at(-1) ?? "") : own;
  const positions = { ...graph.positions, ...dragged };
  const selected = !node ? chosen.filter((id) => !shapes.has(id)) : chosen.includes(node) ? chosen : [node];
  const cards = selected.filter((id) => shapes.has(id));
  const card = shapes.get(node)?.card;
  const boxes = new Map([...shapes.keys()].map((id) => [id, { x: 0, y: 0, ...graph.positions[id], ...sizeOf(id) }]));
  useSight(frame, view && graph.key, boxes, sighted);
  debug.noteEntry(prefix ? undefined : view?.entry);

  const pick = (ids: string[], wire = "") => {
    setChosen(ids);
    setLink(wire);
    if (!prefix) {
      actions.select(ids.findLast((id) => shapes.has(id) || (ids.length === 1 && !id.startsWith("frame "))) ?? "");
    }
  };
  const arrange = (part: Partial<Sheet>) => board.arrange(graph.key, part);
  const changeNote = useLatest((note: Note) =>
    arrange({ frames: sheet.frames.map((each) => (each.id === note.id ? note : each)) }),
  );
  const here = () => pointer.current && flow.screenToFlowPosition(pointer.current);
  const add = (from?: End, at = here()) => {
    graph.wishFor(at);
    setAsking({ for: "node", from });
  };
  const wires = useWiring(file, view, actions.edit, (from, at) => add(from, flow.screenToFlowPosition(at)));
  const copied = () => call<{ text: string }>("copy", { draft: file.draft, nodes: cards }).then(({ text }) => text);
  const paste = (text: string, at = here()) => {
    graph.wishFor(at);
    return actions.edit({ op: "paste", text });
  };
  const slot = card?.pins.find(
    (pin) =>
      pin.type === "flow" && pin.path && !view?.wires.some((wire) => wire.from === node && wire.fromPin === pin.id),
  );

  const commands = {
    add: () => editable && add(slot && { ...slot, node }, slot ? undefined : here()),
    copy: () =>
      cards.length > 0 &&
      copied()
        .then((text) => navigator.clipboard.writeText(text))
        .then(() => tell(`Copied ${plural(cards.length, "node")}.`), complain),
    duplicate() {
      const at = positions[cards[0] ?? ""];
      graph.wishFor(at && { x: at.x + 30, y: at.y + 30 });
      return (
        editable &&
        at &&
        (cards.length === 1
          ? actions.edit({ op: "duplicate", node })
          : copied().then((text) => paste(text, at), complain))
      );
    },
    remove() {
      if (sheet.frames.some((note) => selected.includes(note.id))) {
        arrange({ frames: sheet.frames.filter((note) => !selected.includes(note.id)) });
      }
      return (
        editable &&
        (link
          ? actions.edit({ op: "disconnect", link }).then(() => setLink(""))
          : cards.length > 0 && actions.edit({ op: "delete", nodes: cards }))
      );
    },
    frame() {
      const all = cards.flatMap((id) => boxes.get(id) ?? []);
      const { x, y } =
        all.length > 0
          ? { x: Math.min(...all.map((box) => box.x)) - 24, y: Math.min(...all.map((box) => box.y)) - 56 }
          : (here() ?? { x: 0, y: 0 });
      const [width, height] = [
        Math.max(240, ...all.map((box) => box.x + box.width + 24 - x)),
        Math.max(120, ...all.map((box) => box.y + box.height + 24 - y)),
      ];
      arrange({ frames: [...sheet.frames, { id: `frame ${Date.now()}`, text: "", x, y, width, height }] });
    },
    tidy: () => view && arrange({ nodes: tidy(view.cards, view.wires, sizeOf) }),
  };
  const openMenu = useLatest(
    (event: { clientX: number; clientY: number; preventDefault?: () => void }, id: string = "", wire: string = "") => {
      event.preventDefault?.();
      if (!selected.includes(id)) {
        pick(id ? [id] : [], wire);
      }
      pointer.current = { x: event.clientX, y: event.clientY };
      setMenu({ ...pointer.current, items: [] });
    },
  );
  const items: MenuAt["items"] = link
    ? [editable && ["Remove link", commands.remove, "Delete"]]
    : card
      ? [
          ["Make this run", () => props.search.reach(prefix + node), "R"],
          ["Breakpoint", () => debug.toggleBreakpoint(prefix + node), "B"],
          card.calls && [`Open ${nameOf(card.calls)}`, () => actions.follow(card.calls)],
          [card.hidden ? "Unfold" : "Fold", () => graph.fold(card), "C"],
          ...card.pins
            .filter((pin) => editable && pin.path && pin.type === "flow")
            .slice(-3)
            .map((pin): [string, () => void] => [
              `Link ${pin.label || "a child"} to…`,
              () => setAsking({ for: "wire", from: { ...pin, node } }),
            ]),
          editable && file.hasStarts && ["Start here…", () => setAsking({ for: "start" })],
          ["Frame with a comment", commands.frame, "G"],
          editable && ["Copy", commands.copy, "Ctrl+C"],
          editable && ["Duplicate", commands.duplicate, "Ctrl+D"],
          editable && ["Delete", commands.remove, "Delete"],
        ]
      : [
          editable && ["Add node…", commands.add, "A"],
          editable && ["Paste", () => navigator.clipboard.readText().then(paste, complain), "Ctrl+V"],
          ["Frame with a comment", commands.frame, "G"],
          selected.length > 0 && ["Delete frame", commands.remove, "Delete"],
          ["Tidy up", commands.tidy, "T"],
          ["Unfold everything", graph.unfoldAll],
          ["Cover everything", props.search.cover],
        ];
  useKeys({
    a: commands.add,
    g: commands.frame,
    t: commands.tidy,
    Delete: commands.remove,
    "Ctrl+d": commands.duplicate,
    b: () => node && debug.toggleBreakpoint(prefix + node),
    c: () => card && graph.fold(card),
    r: () => node && props.search.reach(prefix + node),
    "/": () => setAsking({ for: "find" }),
    "Ctrl+a": () => pick([...shapes.keys()]),
    Escape: () => pick([]),
    ...(frame.current?.contains(document.activeElement) && editable
      ? { "Ctrl+c": commands.copy, "Ctrl+x": () => Promise.resolve(commands.copy()).then(() => void commands.remove()) }
      : {}),
  });
  useEvent(
    "paste",
    (event) =>
      editable &&
      !(event.target as Element).closest("input, textarea, .cm-editor") &&
      paste((event as ClipboardEvent).clipboardData?.getData("text") ?? ""),
  );

  const changed = new Map(
    props.changes?.map((change) => [change.node, change.kind === "added" && !change.field ? "added" : "changed"]),
  );
  const { nodes, edges } = useElements(
    shapes,
    view?.wires ?? noWires,
    positions,
    {
      selected,
      selectedLink: link,
      problems: prefix ? [] : file.problems,
      breakpoints: debug.breakpointsIn(prefix),
      classOf: (id) =>
        `${(!prefix && changed.get(id)) || ""} ${debug.classOf(prefix + id) || props.search.classOf(prefix + id)}`,
    },
    { fold: graph.fold, follow: actions.follow },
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
      actions.follow(calls);
    }
  });
  const onPaneClick = useLatest(() => pick([]));
  const ignore = useLatest(() => undefined);
  const onKeyDown = (event: React.KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement) {
      return;
    }
    const at = positions[node];
    if (event.key.startsWith("Arrow") && !(debug.on && !event.altKey && /Left|Right/.test(event.key))) {
      const step = (less: string, more: string) => (event.key === less ? -20 : event.key === more ? 20 : 0);
      const next = at ? neighbour([...boxes], at, event.key) : [...shapes.keys()][0];
      if (event.shiftKey) {
        arrange({
          nodes: {
            ...positions,
            ...Object.fromEntries(
              cards.map((id) => [
                id,
                {
                  x: (positions[id]?.x ?? 0) + step("ArrowLeft", "ArrowRight"),
                  y: (positions[id]?.y ?? 0) + step("ArrowUp", "ArrowDown"),
                },
              ]),
            ),
          },
        });
      } else if (next) {
        pick([next]);
      }
    } else if (event.key === "Enter" && card) {
      if (card.calls && event.ctrlKey) {
        actions.follow(card.calls);
      } else {
        actions.inspect();
      }
    } else if (event.key === "ContextMenu" || event.key === "m") {
      const { x, y } = flow.flowToScreenPosition(at ?? { x: 0, y: 0 });
      openMenu({ clientX: x + 20, clientY: y + 20 }, node);
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <>
      <div className="bar tools">
        {prefix ? (
          <>
            <Tool
              icon="back"
              label="Back to the calling file"
              onClick={() => actions.select(prefix.replace(/>.*/, ""))}
            />
            <strong className="inside">in {nameOf(debug.fileOf(prefix))}</strong>
          </>
        ) : (
          <select
            aria-label="Entry point"
            value={view?.entry ?? ""}
            onChange={(event) => go({ path: address.path, live: address.live, entry: event.target.value })}
          >
            <option value="">All entry points</option>
            {[...file.entries, ...(file.unreached > 0 ? [unreached] : [])].map((entry) => (
              <option key={entry}>{entry}</option>
            ))}
          </select>
        )}
        <Tool icon="target" label="Find a node" keys="/" onClick={() => setAsking({ for: "find" })} />
        {editable && (
          <Tool
            icon="plus"
            label="Add node"
            keys="A"
            onClick={() => {
              pointer.current = undefined;
              commands.add();
            }}
          >
            Add
          </Tool>
        )}
        <Tool icon="tidy" label="Tidy up" keys="T" onClick={commands.tidy} />
        <button type="button" onClick={props.search.cover}>
          Cover everything
        </button>
        <span className="gap" />
        {view && !prefix && view.cards.length < file.nodes && (
          <button type="button" className="bare" title="Unfold everything" onClick={graph.unfoldAll}>
            <small>
              {view.cards.length} of {file.nodes} nodes
            </small>
          </button>
        )}
        <Zoom />
      </div>

      <div
        className="canvas"
        role="application"
        aria-label="Graph"
        data-region
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the canvas is one stop, within which the arrow keys move.
        tabIndex={0}
        ref={frame}
        aria-busy={graph.loading}
        onKeyDown={onKeyDown}
        onPointerMove={(event) => {
          pointer.current = { x: event.clientX, y: event.clientY };
        }}
        onPointerLeave={() => {
          pointer.current = menu ? pointer.current : undefined;
        }}
      >
        <Fitting value={wires.fits}>
          <ReactFlow<CardNode | NoteNode, WireEdge>
            nodes={[...notes, ...nodes]}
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
            onSelectionContextMenu={(event) => openMenu(event, node)}
            onConnectStart={wires.start}
            onConnectEnd={wires.end}
            onReconnect={ignore}
          >
            <Background gap={22} />
            {nodes.length > 12 && Object.keys(dragged).length === 0 && (
              <MiniMap
                pannable
                zoomable
                ariaLabel="Minimap"
                nodeClassName={miniClass}
                style={{ width: 130, height: 84 }}
              />
            )}
          </ReactFlow>
        </Fitting>
        {graph.error && (
          <Empty bad title="The graph cannot be drawn">
            <p>{graph.error.message}</p>
          </Empty>
        )}
        {file.nodes === 0 && (
          <Empty title="This file has no nodes">
            {editable && <p>Press A, or click the right button, to add the first.</p>}
          </Empty>
        )}
      </div>
      {menu && <Menu at={{ ...menu, items }} onClose={() => setMenu(undefined)} />}
      {asking?.for === "node" && (
        <Palette
          file={file}
          from={asking.from}
          onClose={() => setAsking(undefined)}
          onChoose={({ name, yaml }) => actions.edit({ op: "add", name, text: yaml, from: asking.from })}
        />
      )}
      {asking?.for === "find" && (
        <Finder
          file={file}
          title="Find a node"
          onFind={(id) => {
            setChosen([id]);
            actions.select(id);
            setTimeout(() => frame.current?.focus());
          }}
          onClose={() => setAsking(undefined)}
        />
      )}
      {asking?.for === "wire" && (
        <Finder
          file={file}
          title={`Link ${asking.from.label || "a child"} to`}
          onFind={(to) => actions.edit({ op: "connect", node, path: asking.from.path, to })}
          onClose={() => setAsking(undefined)}
        />
      )}
      {asking?.for === "start" && (
        <Prompt
          title={`Start at ${node}`}
          label="Name of the command"
          action="Start here"
          initial={file.entries.length > 0 ? "" : "Root"}
          choices={file.entries}
          onSubmit={(text) => actions.edit({ op: "start", node, text })}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

function miniClass(node: Node) {
  return node.type === "card" ? `${(node as CardNode).data.card.role} ${node.className}` : "note";
}
