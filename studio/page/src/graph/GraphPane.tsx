import { useRef, useState } from "react";
import type { Change, Wire } from "../api";
import { callersOf } from "../debug/scenario";
import type { Searches } from "../debug/searches";
import type { Debugger } from "../debug/useDebugger";
import type { Actions } from "../edit/FileView";
import type { OpenFile } from "../edit/useOpenFile";
import { type Address, go, nameOf } from "../hooks";
import { Empty, Tool } from "../widgets";
import { Canvas } from "./Canvas";
import { useElements } from "./elements";
import type { Point, Size } from "./layout";
import type { Board, Sheet } from "./useBoard";
import { useCommands } from "./useCommands";
import { useGraph } from "./useGraph";
import { useSight } from "./useSight";
import { Zoom } from "./Zoom";

const unreached = "(unreached)";
const noWires: Wire[] = [];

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
  const frame = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<string[]>([]);
  const [link, setLink] = useState("");
  const inside = callersOf(debug.frontier);
  const editable = file.editable && !inside;
  // A mission's machines run side by side, so the one that is being watched stays in view.
  const sighted = file.hasMap && !debug.stoppedAt ? own : debug.frontier.slice(inside.length) || own;
  const graph = useGraph(file, address.entry, inside, sighted, board);
  const { view, shapes, positions, sizeOf } = graph;
  const prefix = view?.inside ?? "";
  const node = prefix ? (chosen.at(-1) ?? "") : own;

  const selected = !node ? chosen.filter((id) => !shapes.has(id)) : chosen.includes(node) ? chosen : [node];

  const boxes = new Map([...shapes.keys()].map((id) => [id, { x: 0, y: 0, ...positions[id], ...sizeOf(id) }]));
  useSight(frame, view && graph.key, boxes, sighted, view?.cards.find((card) => card.entries.length > 0)?.id ?? "");
  debug.noteEntry(prefix ? undefined : view?.entry);

  const pick = (ids: string[], wire = "") => {
    setChosen(ids);
    setLink(wire);
    if (!prefix) {
      actions.select(ids.findLast((id) => shapes.has(id) || (ids.length === 1 && !id.startsWith("frame "))) ?? "");
    }
  };
  const scene: Scene = {
    graph,
    boxes,
    editable,
    prefix,
    node,
    selected,
    link,
    pick,
    arrange: (part) => board.arrange(graph.key, part),
  };
  const commands = useCommands(props, scene, frame);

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
            onChange={(event) => {
              graph.unfocus();
              go({ path: address.path, live: address.live, entry: event.target.value });
            }}
          >
            <option value="">All entry points</option>
            {[...file.entries, ...(file.unreached > 0 ? [unreached] : [])].map((entry) => (
              <option key={entry}>{entry}</option>
            ))}
          </select>
        )}
        <Tool icon="target" label="Find a node" keys="/" onClick={commands.find} />
        {editable && (
          <Tool icon="plus" label="Add node" keys="A" onClick={commands.addAnywhere}>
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
        {...commands.listeners}
      >
        <Canvas
          scene={scene}
          nodes={nodes}
          edges={edges}
          wires={commands.wires}
          openMenu={commands.openMenu}
          follow={actions.follow}
        />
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
      {commands.dialogs}
    </>
  );
}

/** What is on the canvas and what is chosen there, for the parts that draw it and work on it. */
export interface Scene {
  graph: ReturnType<typeof useGraph>;
  boxes: Map<string, Point & Size>;
  editable: boolean;
  /** The calls that lead into the file on screen; empty for the open one. */
  prefix: string;
  node: string;
  /** Nodes and frames. */
  selected: string[];
  link: string;
  pick(ids: string[], wire?: string): void;
  arrange(part: Partial<Sheet>): void;
}
