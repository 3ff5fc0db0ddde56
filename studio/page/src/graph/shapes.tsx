import { BaseEdge, type Edge, type EdgeProps, Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import type { Box, Route } from "../api";
import { Icon } from "../widgets";

export type CardNode = Node<
  {
    box: Box;
    folds: boolean;
    breakpoint: boolean;
    problem: string;
    fold: (box: Box) => void;
    follow: (calls: string) => void;
  },
  "card"
>;
export type RouteEdge = Edge<{ route: Route }, "route">;

function Card({ data, isConnectable }: NodeProps<CardNode>) {
  const { box } = data;
  return (
    <div className={`card ${box.role}`} title={[box.id, ...box.details].join("\n")}>
      <svg width={box.width} height={box.height} aria-hidden="true">
        <path d={box.outline} />
      </svg>
      {box.entries && <div className="entry">▶ {box.entries}</div>}
      <div className="title">{box.title}</div>
      {[...box.lines.entries()].map(([index, line]) => (
        <div key={index}>{line}</div>
      ))}
      {data.breakpoint && <i className="breakpoint" title="Breakpoint" />}
      {data.problem && <i className={`flag ${data.problem}`}>!</i>}
      {box.calls && (
        <button
          type="button"
          className="chip calls"
          aria-label={`Open ${box.calls}`}
          title={`Open ${box.calls}`}
          onClick={(event) => {
            event.stopPropagation();
            data.follow(box.calls);
          }}
        >
          <Icon name="open" />
        </button>
      )}
      {data.folds && (
        <button
          type="button"
          className={box.hidden ? "chip fold folded" : "chip fold"}
          title={box.hidden ? "Unfold (C)" : "Fold (C)"}
          onClick={(event) => {
            event.stopPropagation();
            data.fold(box);
          }}
        >
          {box.hidden ? `+${box.hidden}` : "−"}
        </button>
      )}
      <Handle type="target" position={Position.Left} isConnectable={isConnectable} isConnectableStart={false} />
      <Handle type="source" position={Position.Right} isConnectable={isConnectable} />
    </div>
  );
}

/** An edge along the path that the server laid out. */
function Link({ data }: EdgeProps<RouteEdge>) {
  const route = data?.route;
  return (
    route && (
      <>
        <BaseEdge path={route.path} markerEnd={`url(#arrow-${route.kind})`} interactionWidth={10} />
        <text y={route.y - 4}>
          <title>{route.condition}</title>
          {[...route.label.entries()].map(([index, line]) => (
            <tspan key={index} x={route.x + 2} dy={15}>
              {line}
            </tspan>
          ))}
        </text>
      </>
    )
  );
}

export function Arrows() {
  return (
    <svg className="arrows" aria-hidden="true">
      {["control", "data", "transition"].map((kind) => (
        <marker
          key={kind}
          id={`arrow-${kind}`}
          className={kind}
          markerUnits="userSpaceOnUse"
          markerWidth={8}
          markerHeight={8}
          refX={8}
          refY={4}
          orient="auto"
        >
          <path d="M0 0L8 4L0 8Z" />
        </marker>
      ))}
    </svg>
  );
}

export const nodeTypes = { card: Card };
export const edgeTypes = { route: Link };
