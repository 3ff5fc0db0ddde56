import { useState } from "react";
import type { Template } from "../api";
import type { Actions } from "../edit/FileView";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer } from "../hooks";
import { Dialog } from "../widgets";

const most = 200;

/** The nodes to add: the built-in kinds, and the classes seen in the open folder with their parameters. */
export function Palette({
  file,
  parent,
  actions,
  onClose,
}: {
  file: OpenFile;
  parent: string;
  actions: Actions;
  onClose: () => void;
}) {
  const own = useAnswer<{ templates: Template[] }>("palette", { draft: file.draft });
  const all = useAnswer<{ templates: Template[] }>("palette", { draft: file.draft, all: true });
  const [text, setText] = useState("");
  const [index, setIndex] = useState(0);
  const [asChild, setAsChild] = useState(parent !== "");
  const wanted = text.trim().toLowerCase();
  const found = ((all.value ?? own.value)?.templates ?? [])
    .filter((template) => template.name.toLowerCase().includes(wanted))
    .slice(0, most);
  const add = (template?: Template) => {
    if (template) {
      actions.edit({ op: "add", name: template.name, text: template.yaml, node: asChild ? parent : "" });
      onClose();
    }
  };
  return (
    <Dialog title="Add a node" onClose={onClose}>
      <input
        aria-label="Kind or class"
        placeholder="Kind or class"
        spellCheck={false}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setIndex(0);
        }}
        onKeyDown={(event) => {
          if (event.key === "Enter") {
            event.preventDefault();
            add(found[index]);
          } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
            setIndex(Math.max(0, Math.min(found.length - 1, index + (event.key === "ArrowDown" ? 1 : -1))));
          }
        }}
      />
      {parent && (
        <label>
          <input type="checkbox" checked={asChild} onChange={(event) => setAsChild(event.target.checked)} /> As a child
          of {parent}
        </label>
      )}
      <div className="choices palette">
        {found.map((template, at) => (
          <button
            type="button"
            key={template.name}
            aria-current={at === index}
            ref={(button) => void (at === index && button?.scrollIntoView({ block: "nearest" }))}
            onClick={() => add(template)}
          >
            <strong>
              {template.name} {template.builtIn && <span className="badge">built in</span>}
            </strong>
            <small>{template.yaml}</small>
          </button>
        ))}
        {all.loading && <p className="hint">Looking for more classes in the open folder…</p>}
        {!all.loading && found.length === 0 && (
          <p className="hint">
            {all.error?.message ?? "None matches. Add any node, then change its class in its fields."}
          </p>
        )}
      </div>
    </Dialog>
  );
}
