import { setDiagnostics } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import { type Form, type Problem, refusalOf } from "../api";
import { useAnswer, useEvent, useLatest, useLeaveWarning } from "../hooks";
import { Tabs, tell } from "../widgets";
import { diagnostic, difference, extensions } from "./editor";
import type { Actions } from "./FileView";
import type { OpenFile } from "./useOpenFile";

const typingPause = 350;

/** The text follows an edit after the graph has, so that the two do not compete for the server. */
const afterGraph = 400;

export interface TextHandle {
  /** Sends what has been typed, and says whether the text is free of mistakes. */
  flush(): Promise<boolean>;
  show(line: number): void;
}

interface Page {
  text: string;
  lines: Record<string, number>;
  problems: Problem[];
}

/** The file as text. The cursor chooses the node that it is in, and choosing a node moves the cursor. */
export function TextPane({
  file,
  node,
  find,
  actions,
  ref,
}: {
  file: OpenFile;
  node: string;
  find: string;
  actions: Actions;
  ref: Ref<TextHandle>;
}) {
  const holder = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [form, setForm] = useState<Form>(file.form);
  const { mistake } = file;
  const typing = useRef({ timer: 0, pending: false, sent: undefined as Promise<boolean> | undefined, form: "" });
  const {
    value: page,
    error,
    loading,
  } = useAnswer<Page>("text", { draft: file.draft, revision: file.revision, form }, afterGraph);

  const flush = useLatest(() => {
    const state = typing.current;
    clearTimeout(state.timer);
    if (state.pending && view) {
      state.pending = false;
      const sent = actions
        .type(view.state.doc.toString(), form)
        .catch((refusal) => {
          state.pending = true;
          tell(refusalOf(refusal).message, true);
          return false;
        })
        .finally(() => {
          state.sent = state.sent === sent ? undefined : state.sent;
        });
      state.sent = sent;
    }
    return state.sent ?? Promise.resolve(!mistake);
  });
  useEvent("pagehide", flush);
  useLeaveWarning(() => typing.current.pending || typing.current.sent !== undefined);
  const replaceText = useLatest((fresh: Page) => {
    if (typing.current.form !== form) {
      view?.setState(
        EditorState.create({
          doc: fresh.text,
          extensions: [
            extensions(fresh.text, {
              undo: () => actions.edit({ op: "undo" }),
              redo: () => actions.edit({ op: "redo" }),
            }),
            EditorView.updateListener.of(onUpdate),
          ],
        }),
      );
    } else {
      view?.dispatch({
        changes: difference(view.state.doc.toString(), fresh.text.replace(/\r\n?/g, "\n")),
        annotations: Transaction.remote.of(true),
      });
    }
    typing.current.form = form;
  });
  const nodeAt = (line: number) =>
    Object.entries(page?.lines ?? {}).reduce<[string, number]>(
      (best, each) => (each[1] <= line && each[1] > best[1] ? each : best),
      ["", 0],
    )[0];
  const cursorLine = (state: EditorState) => state.doc.lineAt(state.selection.main.head).number;
  const onUpdate = useLatest((update: ViewUpdate) => {
    if (update.transactions.some((each) => each.annotation(Transaction.remote))) {
      return;
    }
    if (update.docChanged) {
      clearTimeout(typing.current.timer);
      typing.current.pending = true;
      typing.current.timer = setTimeout(flush, typingPause);
    } else if (update.selectionSet && !mistake) {
      actions.select(nodeAt(cursorLine(update.state)));
    }
  });
  const show = useLatest((line: number) => {
    if (view && line >= 1 && line <= view.state.doc.lines) {
      const anchor = view.state.doc.line(line).from;
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "start", yMargin: 40 }),
        annotations: Transaction.remote.of(true),
      });
    }
  });
  useImperativeHandle(ref, () => ({ flush, show }), [flush, show]);

  useEffect(() => {
    const editor = new EditorView({
      parent: holder.current ?? undefined,
      extensions: extensions(""),
    });
    setView(editor);
    return () => {
      void flush();
      editor.destroy();
    };
  }, [flush]);
  const receive = useLatest((fresh: Page) => {
    if (typing.current.form !== form || !(file.typed || typing.current.pending || typing.current.sent)) {
      replaceText(fresh);
    }
  });
  useEffect(() => {
    if (page) {
      receive(page);
    }
  }, [page, receive]);
  useEffect(() => {
    const problems = (page?.problems ?? [])
      .map((problem) => ({ ...problem, line: problem.line || (page?.lines[problem.node] ?? 0) }))
      .filter((problem) => problem.line > 0);
    view?.dispatch(
      setDiagnostics(
        view.state,
        mistake
          ? mistake.mistakes.map((each) => diagnostic(view.state, { ...each, message: each.error }, "error"))
          : problems.map((problem) => diagnostic(view.state, problem, problem.severity)),
      ),
    );
  }, [view, page, mistake]);
  const followNode = useLatest(
    (id: string, line: number) => view && !view.hasFocus && nodeAt(cursorLine(view.state)) !== id && show(line),
  );
  useEffect(() => {
    followNode(node, page?.lines[node] ?? 0);
  }, [node, page, followNode]);

  const showFound = useLatest((text: string) => {
    const at = view?.state.doc.toString().indexOf(text) ?? -1;
    if (view && at >= 0) {
      show(view.state.doc.lineAt(at).number);
    }
  });
  const hasText = page !== undefined;
  useEffect(() => {
    if (find && hasText) {
      showFound(find);
    }
  }, [find, hasText, showFound]);

  const textName = { ".json": "JSON", ".yml": "YAML" }[file.textEnding] ?? "XML";
  return (
    <div className="text" data-region tabIndex={-1} aria-busy={loading}>
      <Tabs
        tabs={[
          ["named", "Named"],
          ["text", textName],
        ]}
        chosen={form}
        onChoose={async (other) => (await flush()) && setForm(other)}
      />
      {(mistake ?? error) && (
        <button type="button" className="callout error" onClick={() => show(mistake?.line ?? 0)}>
          {mistake?.line ? `Line ${mistake.line}: ` : ""}
          {mistake?.error ?? error?.message}
          {mistake && mistake.mistakes.length > 1 && ` (${mistake.mistakes.length - 1} more marked)`}
        </button>
      )}
      <div className="editor" ref={holder} />
    </div>
  );
}
