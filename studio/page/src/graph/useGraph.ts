import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import type { Card, View } from "../api";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer, useLatest } from "../hooks";
import { useShapes } from "./elements";
import { type Point, type Positions, type Size, settle } from "./layout";
import type { Board } from "./useBoard";

/** The part of the graph that is on screen, with a place for every card. */
export function useGraph(file: OpenFile, entry: string | undefined, inside: string, wanted: string, board: Board) {
  const [folds, setFolds] = useState({ folded: [] as string[], unfolded: [] as string[], whole: false, focus: wanted });
  // The node in focus decides the entry point, and so must give way when the user chooses one.
  const unfocus = useLatest(() => setFolds((old) => (old.focus && old.focus !== wanted ? { ...old, focus: "" } : old)));
  useEffect(() => void (entry !== undefined && unfocus()), [entry, unfocus]);
  const wish = useRef<Point>(undefined);
  const choice = { entry: inside ? "" : (entry ?? null), inside, ...folds };
  const havePlaces = () => (entry === undefined ? board.ids() : Object.keys(board.sheet(entry).nodes));
  useEffect(() => {
    file.viewing.current = inside || !board.ready ? undefined : { choice, placed: havePlaces };
    return () => {
      file.viewing.current = undefined;
    };
  });
  const drawn = file.drawn?.choice === JSON.stringify(choice) ? file.drawn.view : undefined;
  // What has a place stays on screen, but a new place is no reason to ask again.
  const placed = useRef({ revision: -1, ids: [] as string[] });
  if (board.ready && placed.current.revision !== file.revision) {
    placed.current = {
      revision: file.revision,
      ids: [...havePlaces(), ...(drawn?.cards.map((card) => card.id) ?? [])],
    };
  }
  const { value, error, loading } = useAnswer<View>(
    "view",
    board.ready && !drawn
      ? { draft: file.draft, revision: file.revision, placed: placed.current.ids, ...choice }
      : null,
  );
  const shown = useRef<View>(undefined);
  const view = drawn ?? (loading ? shown.current : value);
  shown.current = view;
  const shapes = useShapes(view);
  if (
    view?.inside === inside &&
    view.revision === file.revision &&
    wanted &&
    !shapes.has(wanted) &&
    wanted !== folds.focus
  ) {
    setFolds({ ...folds, focus: wanted, unfolded: [...folds.unfolded, wanted] });
  }

  const key = view ? view.inside + view.entry : "";
  const sheet = board.sheet(key);
  const sizeOf = useCallback((id: string): Size => shapes.get(id)?.shape ?? { width: 0, height: 0 }, [shapes]);
  // After an edit the places are under new ids, which the cards on screen do not have yet.
  const last = useRef<Positions>({});
  const current = view?.revision === file.revision;
  const positions = useMemo(
    () => (view && current ? settle(view.cards, view.wires, sizeOf, sheet.nodes, wish.current) : last.current),
    [view, current, sizeOf, sheet.nodes],
  );
  last.current = positions;
  const keep = useLatest((all: Positions) => {
    if (view && current && all !== sheet.nodes) {
      wish.current = undefined;
      board.settle(key, all);
    }
  });
  useEffect(() => keep(positions), [positions, keep]);

  return {
    view,
    error,
    loading,
    shapes,
    key,
    sheet,
    positions,
    sizeOf,
    /** Says where the next new nodes are to go. */
    wishFor(at?: Point) {
      wish.current = at;
    },
    unfocus: () => setFolds({ ...folds, focus: "" }),
    unfoldAll: () => setFolds({ ...folds, folded: [], whole: true }),
    fold: useLatest(({ id, hidden }: Card) => {
      const others = (ids: string[]) => ids.filter((other) => other !== id);
      setFolds({
        ...folds,
        focus: id,
        folded: hidden ? others(folds.folded) : [...folds.folded, id],
        unfolded: hidden ? [...folds.unfolded, id] : others(folds.unfolded),
      });
    }),
  };
}
