import { useEffect, useMemo, useRef, useState } from "react";
import { call } from "../api";
import { useEvent, useLatest } from "../hooks";
import { complain } from "../widgets";
import { type Point, type Positions, renamed, type Size } from "./layout";

export interface Note extends Point, Size {
  id: string;
  text: string;
}

export interface Sheet {
  nodes: Positions;
  frames: Note[];
}

interface Stored {
  views: Record<string, Sheet>;
  typing: Record<string, string>;
}

export type Board = ReturnType<typeof useBoard>;

const blank: Sheet = { nodes: {}, frames: [] };
const pause = 150;

/** What is kept beside a file: for each entry point where its nodes and frames stand, and any half-typed text. */
export function useBoard(path: string, revision: number) {
  const [stored, setStored] = useState<Stored>();
  const changed = useRef(false);
  const history = useRef<{ views: Stored["views"]; revision: number }[]>([]);
  const first = useRef(path).current;
  useEffect(() => {
    call<Partial<Stored>>("board", { path: first })
      .catch((error): Partial<Stored> => {
        complain(error);
        return {};
      })
      .then(({ views = {}, typing = {} }) => setStored({ views, typing }));
  }, [first]);
  const flush = useLatest(() => {
    if (changed.current) {
      changed.current = false;
      call("place", { path, board: stored }).catch(complain);
    }
  });
  useEffect(() => {
    const timer = stored && setTimeout(flush, pause);
    return () => clearTimeout(timer);
  }, [stored, flush]);
  useEffect(() => flush, [flush]);
  useEvent("pagehide", flush);
  const change = useLatest((how: (old: Stored) => Stored, lasting: boolean = true) => {
    changed.current ||= lasting;
    setStored((old) => old && how(old));
  });
  const keep = useLatest((key: string, text: string | null) =>
    change((old) => {
      const { [key]: _, ...others } = old.typing;
      return { ...old, typing: text === null ? others : { ...others, [key]: text } };
    }),
  );
  const typing = stored?.typing;
  return {
    ready: stored !== undefined,
    halfTyped: useMemo(() => ({ texts: typing ?? {}, keep }), [typing, keep]),
    sheet: (entry: string) => stored?.views[entry] ?? blank,
    ids: () => Object.values(stored?.views ?? {}).flatMap((sheet) => Object.keys(sheet.nodes)),
    /** Notes where the layout has put new nodes. That alone is not worth a file. */
    settle: (entry: string, nodes: Positions) =>
      change((old) => ({ ...old, views: { ...old.views, [entry]: { ...blank, ...old.views[entry], nodes } } }), false),
    /** A change by the user, which can be undone. */
    arrange(entry: string, part: Partial<Sheet>) {
      history.current.push({ views: stored?.views ?? {}, revision });
      change((old) => ({ ...old, views: { ...old.views, [entry]: { ...blank, ...old.views[entry], ...part } } }));
    },
    follow: (ids: Record<string, string>) =>
      change((old) => ({
        ...old,
        views: Object.fromEntries(
          Object.entries(old.views).map(([entry, sheet]) => [entry, { ...sheet, nodes: renamed(sheet.nodes, ids) }]),
        ),
      })),
    canUndo: history.current.at(-1)?.revision === revision,
    undo() {
      const last = history.current.pop();
      change((old) => ({ ...old, views: last?.views ?? old.views }));
    },
  };
}
