import { setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { useEffect, useRef, useState } from "react";
import { call, type Refusal, refusalOf } from "../api";
import { folderOf, nameOf, useAnswer, useKeys } from "../hooks";
import { Empty, tell } from "../widgets";
import { diagnostic, extensions } from "./editor";

interface Props {
  path: string;
  error: Refusal;
  onMended: () => void;
}

/** A file that cannot be opened: why, and if it is a text, an editor in which to mend it. */
export function Unreadable(props: Props) {
  const { path, error } = props;
  const { value, loading } = useAnswer<{ text: string | null }>("broken", error.line > 0 ? { path } : null);
  if (value?.text) {
    return <Mender {...props} before={value.text} />;
  }
  return (
    <Empty bad={!loading} title={`${nameOf(path)} cannot be opened`}>
      <p>{error.message}</p>
      {error.line > 0 && (
        <p>
          At line {error.line}, column {error.column}.
        </p>
      )}
      {error.offset >= 0 && <p>At offset 0x{error.offset.toString(16).toUpperCase()}.</p>}
    </Empty>
  );
}

/** The texts that are being mended and are not saved yet, by path. */
export const mending = new Map<string, string>();

function Mender({ path, before, error, onMended }: Props & { before: string }) {
  const holder = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [mistake, setMistake] = useState(error);
  useEffect(() => {
    const editor = new EditorView({
      parent: holder.current ?? undefined,
      doc: mending.get(path) ?? before,
      extensions: [
        extensions(before),
        EditorView.updateListener.of((update) => update.docChanged && mending.set(path, update.state.doc.toString())),
      ],
    });
    setView(editor);
    return () => editor.destroy();
  }, [path, before]);
  useEffect(() => {
    if (view && mistake.line > 0) {
      const mark = diagnostic(view.state, mistake, "error");
      const marks = mistake.mistakes.map((each) => diagnostic(view.state, { ...each, message: each.error }, "error"));
      view.dispatch(setDiagnostics(view.state, marks), { selection: { anchor: mark.from }, scrollIntoView: true });
    }
  }, [view, mistake]);
  const save = () =>
    call<{ notes: string[] }>("mend", { path, before, text: view?.state.doc.toString() }).then(
      ({ notes }) => {
        mending.delete(path);
        tell([`Saved ${nameOf(path)}.`, ...notes].join("\n"));
        onMended();
      },
      (refusal) => setMistake(refusalOf(refusal)),
    );
  useKeys({ "!Ctrl+s": save });
  return (
    <main className="file">
      <header className="bar">
        <h2 title={path}>
          <small>{folderOf(path)}</small>
          <span>{nameOf(path)}</span>
        </h2>
        <span className="gap" />
        <small>It opens once its mistake is mended.</small>
        <button type="button" className="primary" title="Save (Ctrl+S)" onClick={save}>
          Save
        </button>
      </header>
      <div className="text">
        <p className="callout error" role="alert">
          {mistake.line > 0 && `Line ${mistake.line}: `}
          {mistake.message}
          {mistake.mistakes.length > 1 && ` (${mistake.mistakes.length - 1} more marked)`}
        </p>
        <div className="editor" ref={holder} />
      </div>
    </main>
  );
}
