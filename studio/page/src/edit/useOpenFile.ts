import { type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { call, type Edit, type Edited, type FileState, type Refusal, refusalOf, type Saved, type View } from "../api";
import { addressNow, go, nameOf, noteFileWritten } from "../hooks";
import { tell } from "../widgets";

interface Draft extends FileState {
  draft: number;
  /** Counts the changes, so that every view knows when to ask again. */
  revision: number;
  /** Whether the last change was typed in the text, which then must not be replaced. */
  typed: boolean;
  /** The graph that came with the last edit, and the choice of nodes that it is for. */
  drawn?: { choice: string; view: View };
}

/** What is on the canvas. An edit brings that along, which saves the time of another call. */
export interface Viewing {
  choice: object;
  placed: () => string[];
}

export interface OpenFile extends Draft {
  /** Makes an edit after those before it, and follows some nodes through it. A refusal is thrown. */
  edit(edit: Edit, follow: string[], along: (state: Edited) => void): Promise<Edited>;
  save(how: { overwrite?: boolean; toMod?: boolean }): Promise<Saved>;
  reload(): Promise<void>;
  viewing: RefObject<Viewing | undefined>;
}

/** The file at a path. Files with unsaved work stay open while the user looks at others. */
export function useOpenFile(path: string, left: string[] = []) {
  const [drafts, setDrafts] = useState<Draft[]>([]);
  const [failure, setFailure] = useState<{ path: string; error: Refusal }>();
  const [tries, setTries] = useState(0);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const viewing = useRef<Viewing>(undefined);
  const draft = drafts.find((each) => each.path === path);
  const isOpen = draft !== undefined;
  const seen = useRef(new Set<string>()).current;
  if (draft) {
    seen.add(path);
  }
  const unsaved = [
    ...drafts.filter((each) => each.dirty).map((each) => each.path),
    ...left.filter((each) => !seen.has(each)),
  ];

  useEffect(() => {
    let current = true;
    if (path && !isOpen) {
      call<Draft>("open", { path, tries }).then(
        (opened) => {
          if (current) {
            setFailure(undefined);
            if (opened.dirty) {
              tell(`${nameOf(opened.path)} has the unsaved edits that you left. Undo takes them back.`);
            }
            const fresh = { ...opened, revision: 0, typed: false };
            setDrafts((all) =>
              all.some((each) => each.dirty && each.path === opened.path)
                ? all
                : [...all.filter((each) => each.dirty), fresh],
            );
            if (opened.path !== path) {
              go({ path: opened.path }, true);
            }
          }
        },
        (error) => current && setFailure({ path, error: refusalOf(error) }),
      );
    }
    return () => {
      current = false;
    };
  }, [path, isOpen, tries]);

  const file = useMemo((): OpenFile | undefined => {
    if (!draft) {
      return undefined;
    }
    const inTurn = <T>(route: string, request: object) => {
      const answer = queue.current.then(() => call<T>(route, { draft: draft.draft, ...request }));
      queue.current = answer.catch(() => undefined);
      return answer;
    };
    const update = (change: (old: Draft) => Draft) =>
      setDrafts((all) => all.map((each) => (each.draft === draft.draft ? change(each) : each)));
    return {
      ...draft,
      viewing,
      async edit(edit, follow, along) {
        const seen = viewing.current;
        const state = await inTurn<Edited>("edit", {
          ...edit,
          follow,
          view: seen && { ...seen.choice, placed: seen.placed() },
        });
        const { view, ...facts } = state;
        along(state);
        update((old) => ({
          ...old,
          ...facts,
          revision: old.revision + 1,
          typed: edit.op === "type",
          drawn: seen && view && { choice: JSON.stringify(seen.choice), view: { ...view, revision: old.revision + 1 } },
        }));
        return state;
      },
      async save(how) {
        const answer = await inTurn<Saved>("save", how);
        const moved = answer.state && answer.state.path !== draft.path ? answer.state.path : "";
        // A path has one draft. One with unsaved work stays, and notices that its file has changed.
        setDrafts((all) =>
          all.some((each) => each.path === moved && each.dirty)
            ? all.filter((each) => each.draft !== draft.draft)
            : all.filter((each) => each.path !== moved),
        );
        update((old) => ({ ...old, ...answer.state }));
        noteFileWritten();
        if (moved) {
          go({ ...addressNow(), path: moved }, true);
        }
        return answer;
      },
      async reload() {
        const opened = await call<Draft>("open", { path: draft.path, discard: true });
        update(() => ({ ...opened, revision: 0, typed: false }));
      },
    };
  }, [draft]);

  return {
    file,
    unsaved,
    error: failure?.path === path ? failure.error : undefined,
    retry: () => setTries(tries + 1),
    close: (gone: string) => setDrafts((all) => all.filter((each) => !each.path.startsWith(gone))),
  };
}
