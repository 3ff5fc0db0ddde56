import { Position } from "@xyflow/react";
import { useMemo, useRef } from "react";
import type { Card, Problem, View, Wire } from "../api";
import type { Positions } from "./layout";
import { type Shape, shapeOf } from "./measure";
import type { CardNode, WireEdge } from "./shapes";

/** What marks nodes on the graph, beside what the file itself says. */
export interface Marks {
  selected: string[];
  selectedLink: string;
  problems: Problem[];
  breakpoints: string[];
  /** Gives a node's classes: active, ran, added and so on. */
  classOf: (id: string) => string;
}

/** Gives what was made last time for the same key, so that React Flow leaves it alone. */
function useReuse<T>() {
  const known = useRef(new Map<string, T>());
  return useMemo(
    () =>
      <D>(items: D[], keyOf: (item: D) => string, make: (item: D) => T): T[] => {
        const old = known.current;
        known.current = new Map();
        return items.map((item) => {
          const key = keyOf(item);
          const made = old.get(key) ?? make(item);
          known.current.set(key, made);
          return made;
        });
      },
    [],
  );
}

/** Each card with its shape. One that has not changed stays the same object, with the same number. */
export function useShapes(view: View | undefined) {
  const reuse = useReuse<{ card: Card; shape: Shape; number: number }>();
  const made = useRef(0);
  return useMemo(
    () =>
      new Map(
        reuse(
          view?.cards ?? [],
          (card) => JSON.stringify(card),
          (card) => ({ card, shape: shapeOf(card), number: made.current++ }),
        ).map((each) => [each.card.id, each]),
      ),
    [view, reuse],
  );
}

export function useElements(
  shapes: ReturnType<typeof useShapes>,
  wires: Wire[],
  positions: Positions,
  marks: Marks,
  actions: Pick<CardNode["data"], "fold" | "follow">,
) {
  const reuseData = useReuse<CardNode["data"]>();
  const reuseNodes = useReuse<CardNode>();
  const reuseEdges = useReuse<WireEdge>();
  const severities = new Map(
    marks.problems
      .toSorted((a, b) => b.severity.localeCompare(a.severity))
      .map((problem) => [problem.node, problem.severity]),
  );
  const selected = new Set(marks.selected);
  const all = [...shapes.values()].map((each) => ({
    ...each,
    breakpoint: marks.breakpoints.includes(each.card.id),
    problem: severities.get(each.card.id) ?? "",
  }));
  const keyOf = (each: (typeof all)[0]) => `${each.number} ${each.breakpoint} ${each.problem}`;
  const data = reuseData(all, keyOf, (each) => ({ ...each, ...actions }));
  const nodes = reuseNodes(
    all.map((each, index) => ({
      each,
      index,
      at: positions[each.card.id] ?? { x: 0, y: 0 },
      className: `${marks.classOf(each.card.id)} ${each.card.reached ? "" : "apart"}`,
    })),
    ({ each, at, className }) => `${keyOf(each)} ${at.x} ${at.y} ${className} ${selected.has(each.card.id)}`,
    ({ each: { card, shape }, index, at, className }) => ({
      id: card.id,
      type: "card",
      position: at,
      width: shape.width,
      height: shape.height,
      // With sizes and handles given, wires are drawn at once and not after the browser has measured the nodes.
      measured: { width: shape.width, height: shape.height },
      handles: shape.rows.map(({ pin, y }) => ({
        id: pin.id,
        type: pin.takes ? "target" : "source",
        position: pin.takes ? Position.Left : Position.Right,
        x: (pin.takes ? 0 : shape.width) - 6,
        y: y - 6,
        width: 12,
        height: 12,
      })),
      selected: selected.has(card.id),
      className,
      data: data[index] as CardNode["data"],
    }),
  );
  const isLit = (id: string) => /active|ran/.test(marks.classOf(id));
  const edges = reuseEdges(
    wires.map((wire) => ({
      wire,
      className: `${wire.kind} type-${wire.type} ${selected.has(wire.from) || selected.has(wire.to) ? "near" : ""} ${isLit(wire.from) && isLit(wire.to) ? "active" : ""}`,
    })),
    ({ wire, className }) =>
      `${wire.link} ${wire.from} ${wire.fromPin} ${wire.to} ${wire.toPin} ${className} ${wire.link === marks.selectedLink}`,
    ({ wire, className }) => ({
      id: wire.link,
      type: "wire",
      source: wire.from,
      sourceHandle: wire.fromPin,
      target: wire.to,
      targetHandle: wire.toPin,
      className,
      selected: wire.link === marks.selectedLink,
      reconnectable: wire.kind === "data" ? "source" : "target",
      data: { wire },
    }),
  );
  return { nodes, edges };
}
