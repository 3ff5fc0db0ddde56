import { useEffect, useMemo, useRef, useState } from "react";
import { call, type Edit, type FileState, type Refusal, refusalOf } from "../api";
import { go } from "../hooks";

interface Draft extends FileState {
  draft: number;
  /** Counts the changes, so that every view knows when to ask again. */
  revision: number;
  /** Whether the last change was typed in the text, which then must not be replaced. */
  typed: boolean;
}

export interface OpenFile extends Draft {
  /** Makes an edit after those before it, and gives the id of the node that it added. A refusal is thrown. */
  edit(edit: Edit): Promise<string>;
  save(how: { overwrite?: boolean; toMod?: boolean }): Promise<{ refused?: "game" | "changed"; notes?: string[] }>;
  reload(): Promise<void>;
}

/** The file at a path. Files with unsaved work stay open while the user looks at others. */
export function useOpenFile(path: string) {
  const [drafts, setDrafts] = useState<Draft[]>([]);
  const [failure, setFailure] = useState<{ path: string; error: Refusal }>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const draft = drafts.find((each) => each.path === path);
  const isOpen = draft !== undefined;
  const unsaved = useMemo(() => drafts.filter((each) => each.dirty).map((each) => each.path), [drafts]);

  useEffect(() => {
    let current = true;
    if (path && !isOpen) {
      call<Draft>("open", { path }).then(
        (opened) => {
          if (current) {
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
  }, [path, isOpen]);

  useEffect(() => {
    const warn = (event: Event) => unsaved.length > 0 && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);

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
      async edit(edit) {
        const state = await inTurn<FileState & { select: string }>("edit", edit);
        update((old) => ({ ...old, ...state, revision: old.revision + 1, typed: edit.op === "type" }));
        return state.select;
      },
      async save(how) {
        const answer = await inTurn<{ refused?: "game" | "changed"; notes?: string[]; state?: FileState }>("save", how);
        update((old) => ({ ...old, ...answer.state }));
        if (answer.state && answer.state.path !== draft.path) {
          go({ path: answer.state.path }, true);
        }
        return answer;
      },
      async reload() {
        const opened = await call<Draft>("open", { path: draft.path });
        update(() => ({ ...opened, revision: 0, typed: false }));
      },
    };
  }, [draft]);

  return { file, unsaved, error: failure?.path === path ? failure.error : undefined };
}
