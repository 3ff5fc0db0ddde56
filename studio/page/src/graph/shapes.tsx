import {
  BaseEdge,
  type Edge,
  type EdgeProps,
  getBezierPath,
  Handle,
  type Node,
  type NodeProps,
  NodeResizer,
  Position,
} from "@xyflow/react";
import { createContext, Fragment, memo, useContext } from "react";
import type { Card, Wire } from "../api";
import { Entry, Icon } from "../widgets";
import type { Shape } from "./measure";
import { type End, furtherPin } from "./pins";
import type { Note } from "./useBoard";

export type CardNode = Node<
  {
    card: Card;
    shape: Shape;
    breakpoint: boolean;
    problem: string;
    fold: (card: Card) => void;
    follow: (calls: string) => void;
  },
  "card"
>;
export type NoteNode = Node<{ note: Note; change: (note: Note) => void }, "note">;
export type WireEdge = Edge<{ wire: Wire }, "wire">;

/** While a wire is being drawn, says whether it can end at a pin. */
export const Fitting = createContext<((end: End) => boolean) | undefined>(undefined);

function CardView({ data, isConnectable }: NodeProps<CardNode>) {
  const { card, shape } = data;
  const fits = useContext(Fitting);
  return (
    <div className={`card ${card.role}`} title={card.id}>
      {(card.entries.length > 0 || !card.reached) && (
        <div className="entry">{card.reached ? `▶ ${card.entries.join(", ")}` : "unreached"}</div>
      )}
      <div className="title">
        {card.title}
        {card.calls && (
          <button
            type="button"
            tabIndex={-1}
            className="bare nodrag"
            aria-label={`Open ${card.calls}`}
            title={`Open ${card.calls}`}
            onClick={(event) => {
              event.stopPropagation();
              data.follow(card.calls);
            }}
          >
            <Icon name="open" />
          </button>
        )}
      </div>
      <div className="lines">{shape.details.join("\n")}</div>
      {shape.rows.map(({ pin, lines, top, y }) => {
        const classes = `type-${pin.type} ${fits?.({ ...pin, node: card.id }) === false ? "dim" : ""} ${pin.id === furtherPin ? "further" : ""}`;
        return (
          <Fragment key={pin.id}>
            <div className={`pin ${pin.takes ? "in" : "out"} ${classes}`} style={{ top }}>
              {lines.join("\n")}
            </div>
            <Handle
              id={pin.id}
              type={pin.takes ? "target" : "source"}
              position={pin.takes ? Position.Left : Position.Right}
              className={classes}
              style={{ top: y }}
              title={`${pin.label} (${pin.type})`.trim()}
              data-pin={pin.label || pin.id}
              isConnectable={isConnectable && Boolean(pin.path || pin.target)}
            />
          </Fragment>
        );
      })}
      {data.breakpoint && <i className="breakpoint" title="Breakpoint" />}
      {data.problem && <i className={`flag ${data.problem}`}>!</i>}
      {card.hidden > 0 && (
        <button
          type="button"
          tabIndex={-1}
          className="fold nodrag"
          title="Unfold (C)"
          onClick={(event) => {
            event.stopPropagation();
            data.fold(card);
          }}
        >
          +{card.hidden}
        </button>
      )}
    </div>
  );
}

/** A frame with a comment, which takes along the nodes inside it. */
function NoteView({ data: { note, change }, selected }: NodeProps<NoteNode>) {
  return (
    <div className="note">
      <NodeResizer
        isVisible={selected}
        minWidth={120}
        minHeight={60}
        onResizeEnd={(_, box) => change({ ...note, ...box })}
      />
      <header>
        <Entry
          className="nodrag"
          label="Comment"
          value={note.text}
          placeholder="Comment"
          keptAs={note.id}
          onCommit={(text) => change({ ...note, text })}
        />
      </header>
    </div>
  );
}

function WireView(edge: EdgeProps<WireEdge>) {
  const [path] = getBezierPath({ ...edge, curvature: 0.5 });
  return <BaseEdge path={path} interactionWidth={12} />;
}

export const nodeTypes = { card: memo(CardView), note: NoteView };
export const edgeTypes = { wire: memo(WireView) };
