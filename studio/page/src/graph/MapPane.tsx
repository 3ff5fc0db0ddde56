import { type Node, type NodeProps, ReactFlow, useReactFlow } from "@xyflow/react";
import { useEffect, useMemo, useRef, useState } from "react";
import type { Edit } from "../api";
import type { Debugger } from "../debug/useDebugger";
import type { Actions } from "../edit/FileView";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer, useKeys } from "../hooks";
import { Empty, Menu, type MenuAt } from "../widgets";
import { arrowOf, neighbour, type Point } from "./layout";
import { Zoom } from "./Zoom";

interface Mark {
  id: string;
  label: string;
  x: number;
  z: number;
  reach: number;
  square: boolean;
  /** The question, and then its arguments, whose truth means that it is destroyed. */
  goneIf: string[];
  armedBy: string[];
}

/** `left` and `top` are where the world's origin lies in the picture. */
interface Chart {
  svg: string;
  left: number;
  top: number;
  scale: number;
  sorts: string[];
  marks: Mark[];
}

type MapNode = Node<{ url?: string; mark?: Mark }>;

/** As an image, the map can run no script whatever the mission's names are. */
const mapTypes = {
  picture: ({ data }: NodeProps<MapNode>) => <img src={data.url} alt="The mission from above" draggable={false} />,
  mark: ({ data }: NodeProps<MapNode>) => <i title={data.mark?.label} className={data.mark?.square ? "square" : ""} />,
};
const grip = 22;
const rim = " rim";
/** How far a key moves or sizes a thing. */
const metres = 10;

export function MapPane({ file, actions, debug }: { file: OpenFile; actions: Actions; debug: Debugger }) {
  const flow = useReactFlow();
  const { value: chart, error, loading } = useAnswer<Chart>("map", { draft: file.draft, revision: file.revision });
  const [chosen, setChosen] = useState("");
  const [drag, setDrag] = useState<{ id: string; at: Point; of?: Chart }>();
  const [menu, setMenu] = useState<MenuAt>();
  const url = useMemo(() => `data:image/svg+xml,${encodeURIComponent(chart?.svg ?? "")}`, [chart]);
  const frame = useRef<HTMLDivElement>(null);
  // Keys may come faster than the map is drawn again, so each goes on from where the last one aimed.
  const aimed = useRef<{ mark?: Mark; pending: number }>({ pending: 0 }).current;
  const [, setAims] = useState(0);
  const remove = (mark: string) => actions.edit({ op: "mark-remove", mark });
  useKeys({ Delete: () => chosen && remove(chosen) });
  // The debugger takes some of the room.
  const debugs = useRef(debug.on);
  useEffect(() => {
    const timer = debugs.current !== debug.on ? setTimeout(() => flow.fitView({ padding: 0.02 }), 100) : undefined;
    debugs.current = debug.on;
    return () => clearTimeout(timer);
  }, [debug.on, flow]);
  if (!chart) {
    return (
      <Empty bad={error !== undefined} title={error ? "The map cannot be drawn" : "Drawing the map…"}>
        <p>{error?.message}</p>
      </Empty>
    );
  }

  // Nodes stand at their places in the world, so that the view stays as it is when the picture's frame changes.
  const size = (name: string) =>
    Number(chart.svg.match(new RegExp(`\\s${name}="([\\d.]+)"`))?.[1] ?? 1000) / chart.scale;
  const box = (id: string, at: Point, side: number, className: string, mark: Mark): MapNode => ({
    id,
    type: "mark",
    position: at,
    origin: [0.5, 0.5],
    width: side,
    height: side,
    measured: { width: side, height: side },
    className,
    data: { mark },
  });
  const moved = (id: string) => (drag?.id === id && drag.of === chart ? drag.at : undefined);
  const nodes: MapNode[] = [
    {
      id: "map",
      type: "picture",
      position: { x: -chart.left / chart.scale, y: -chart.top / chart.scale },
      width: size("width"),
      height: size("height"),
      measured: { width: size("width"), height: size("height") },
      draggable: false,
      data: { url },
    },
    ...chart.marks.flatMap((mark) => {
      const at = moved(mark.id) ?? { x: mark.x, y: -mark.z };
      const state = `${mark.id === chosen ? "chosen" : ""} ${!debug.on || mark.goneIf.length === 0 ? "" : debug.holds(mark.goneIf) ? "gone" : "alive"}`;
      if (mark.reach === 0) {
        return box(mark.id, at, grip / chart.scale, `spot ${state}`, mark);
      }
      const edge = moved(mark.id + rim) ?? { x: at.x + mark.reach, y: at.y };
      const armed = mark.armedBy.some((id) => debug.classOf(id) === "active") ? "armed" : "";
      return [
        box(mark.id, at, 2 * Math.hypot(edge.x - at.x, edge.y - at.y), `zone ${state} ${armed}`, mark),
        { ...box(mark.id + rim, edge, (0.7 * grip) / chart.scale, "rim", mark), zIndex: 2 },
      ];
    }),
  ];
  const offer = (event: { clientX: number; clientY: number; preventDefault?: () => void }, mark?: Mark) => {
    event.preventDefault?.();
    const { x, y } = flow.screenToFlowPosition({ x: event.clientX, y: event.clientY });
    setMenu({
      x: event.clientX,
      y: event.clientY,
      items: [
        mark && [`Remove ${mark.label}`, () => remove(mark.id), "Delete"],
        ...chart.sorts.map((sort): [string, () => unknown] => [
          `Add a ${sort} here`,
          () => actions.edit({ op: "mark-add", sort, mark: chosen, x, z: -y }),
        ]),
      ],
    });
  };
  const drop = async (node: MapNode) => {
    const { mark } = node.data;
    const { x, y } = node.position;
    const done =
      mark &&
      (await actions.edit(
        node.id === mark.id
          ? { op: "mark-move", mark: mark.id, x, z: -y }
          : { op: "mark-resize", mark: mark.id, reach: Math.round(Math.hypot(x - mark.x, y + mark.z)) },
      ));
    if (!done) {
      setDrag(undefined);
    }
  };
  const ahead = aimed.mark?.id === chosen && (aimed.pending > 0 || loading);
  const present = ahead ? aimed.mark : chart.marks.find((mark) => mark.id === chosen);
  const aim = async (mark: Mark, edit: Edit) => {
    aimed.mark = mark;
    aimed.pending++;
    setChosen(mark.id);
    setAims((count) => count + 1);
    if (!(await actions.edit(edit))) {
      aimed.mark = undefined;
      setChosen(chosen);
    }
    aimed.pending--;
  };
  const onKeyDown = (event: React.KeyboardEvent) => {
    const at = present && { x: present.x, y: -present.z };
    const arrow = arrowOf(event, debug.on);
    const growth = { "-": -metres, "+": metres }[event.key];
    if (arrow) {
      if (!event.shiftKey) {
        setChosen(
          (at
            ? neighbour(
                chart.marks.map(({ id, x, z }) => [id, { x, y: -z }]),
                at,
                event.key,
              )
            : chart.marks[0]?.id) ?? chosen,
        );
      } else if (present) {
        const to = { x: present.x + metres * arrow.x, z: present.z - metres * arrow.y };
        aim({ ...present, ...to }, { op: "mark-move", mark: chosen, ...to });
      }
    } else if (present?.reach && growth) {
      const reach = Math.max(1, present.reach + growth);
      // A trigger's id ends in its reach.
      aim({ ...present, reach, id: chosen.replace(/\d+$/, `${reach}`) }, { op: "mark-resize", mark: chosen, reach });
    } else if (event.key === "ContextMenu" || event.key === "m") {
      const room = frame.current?.getBoundingClientRect() ?? { x: 0, y: 0, width: 0, height: 0 };
      const { x, y } = at
        ? flow.flowToScreenPosition({ x: at.x + metres, y: at.y + metres })
        : { x: room.x + room.width / 2, y: room.y + room.height / 2 };
      offer({ clientX: x, clientY: y }, present);
    } else {
      return;
    }
    event.preventDefault();
  };
  return (
    <>
      <div className="bar tools">
        <select
          aria-label="Thing on the map"
          value={present?.id ?? ""}
          onChange={({ target }) => setChosen(target.value)}
        >
          <option value="">Choose a thing…</option>
          {chart.marks.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
        <small>
          {present
            ? `Shift and an arrow move it${present.reach ? ", + and - size it" : ""}.`
            : "Drag to move. The right button adds and removes."}
        </small>
        <span className="gap" />
        <Zoom />
      </div>
      <div
        className="canvas map"
        role="application"
        aria-label="Map of the mission"
        data-region
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is one stop, within which the arrow keys move.
        tabIndex={0}
        ref={frame}
        aria-busy={loading}
        onKeyDown={onKeyDown}
      >
        <ReactFlow<MapNode>
          nodes={nodes}
          nodeTypes={mapTypes}
          elementsSelectable={false}
          nodesFocusable={false}
          deleteKeyCode={null}
          fitView
          fitViewOptions={{ padding: 0.02 }}
          minZoom={0.01}
          maxZoom={16}
          onNodeClick={(_, node) => setChosen(node.data.mark?.id ?? "")}
          onNodeContextMenu={(event, node) => offer(event, node.data.mark)}
          onPaneContextMenu={offer}
          onNodeDrag={(_, node) => setDrag({ id: node.id, at: node.position, of: chart })}
          onNodeDragStop={(_, node) => drop(node)}
        />
      </div>
      {menu && <Menu at={menu} onClose={() => setMenu(undefined)} />}
    </>
  );
}
