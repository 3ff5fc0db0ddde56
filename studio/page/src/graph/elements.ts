import { Position } from "@xyflow/react";
import { useMemo, useRef } from "react";
import type { Box, Change, Problem, View } from "../api";
import type { CardNode, RouteEdge } from "./shapes";

/** What marks nodes on the graph, beside what the file itself says. */
export interface Marks {
  selected: string;
  selectedLink: string;
  problems: Problem[];
  changes?: Change[];
  breakpoints: string[];
  active?: Set<string>;
  ran?: Set<string>;
}

/** Gives the object that was made last time if its description is the same, so that React Flow leaves it alone. */
function useReuse<T>() {
  const known = useRef(new Map<string, T>());
  return useMemo(
    () =>
      <D>(descriptions: D[], make: (description: D) => T): T[] => {
        const old = known.current;
        known.current = new Map();
        return descriptions.map((description) => {
          const key = JSON.stringify(description);
          const made = old.get(key) ?? make(description);
          known.current.set(key, made);
          return made;
        });
      },
    [],
  );
}

export function useElements(
  view: View | undefined,
  marks: Marks,
  fold: (box: Box) => void,
  follow: (calls: string) => void,
) {
  const reuseNodes = useReuse<CardNode>();
  const reuseEdges = useReuse<RouteEdge>();
  const parents = new Set(view?.routes.map((route) => route.from));
  const severities = new Map(
    marks.problems
      .toSorted((a, b) => b.severity.localeCompare(a.severity))
      .map((problem) => [problem.node, problem.severity]),
  );
  const changed = new Map(
    marks.changes?.map((change) => [change.node, change.kind === "added" && !change.field ? "added" : "changed"]),
  );
  const isLit = (id: string) => marks.active?.has(id) || marks.ran?.has(id);

  const nodes = reuseNodes(
    (view?.boxes ?? []).map((box) => ({
      box,
      selected: box.id === marks.selected,
      className: [
        changed.get(box.id),
        box.pending && "pending",
        marks.active?.has(box.id) ? "active" : marks.ran?.has(box.id) ? "ran" : marks.active && "idle",
      ]
        .filter(Boolean)
        .join(" "),
      folds: box.hidden > 0 || parents.has(box.id),
      breakpoint: marks.breakpoints.includes(box.id),
      problem: severities.get(box.id) ?? "",
    })),
    ({ selected, className, ...data }) => {
      const { id, x, y, width, height } = data.box;
      const handle = { y: height / 2, width: 1, height: 1 };
      return {
        id,
        type: "card",
        position: { x, y },
        width,
        height,
        // With sizes and handles given, edges are drawn at once and not after the browser has measured the nodes.
        measured: { width, height },
        handles: [
          { ...handle, type: "target", position: Position.Left, x: 0 },
          { ...handle, type: "source", position: Position.Right, x: width },
        ],
        selected,
        className,
        data: { ...data, fold, follow },
      };
    },
  );
  const repeats = new Map<string, number>();
  const edges = reuseEdges(
    (view?.routes ?? []).map((route) => {
      const ends = JSON.stringify([route.from, route.to]);
      repeats.set(ends, (repeats.get(ends) ?? 0) + 1);
      const id = ends + repeats.get(ends);
      const near = route.from === marks.selected || route.to === marks.selected;
      const lit = isLit(route.from) && isLit(route.to);
      return {
        id,
        route,
        selected: id === marks.selectedLink,
        className: [route.kind, route.pending && "pending", near && "near", lit ? "active" : marks.active && "idle"]
          .filter(Boolean)
          .join(" "),
      };
    }),
    ({ route, ...edge }) => ({ ...edge, type: "route", source: route.from, target: route.to, data: { route } }),
  );
  return { nodes, edges };
}
