import { useRef, useState } from "react";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer, useKeys } from "../hooks";

const most = 12;
const mostLinkChoices = 500;

/** Finds a node by any words of its id or details. It also lists the ids for the fields that hold a link. */
export function Finder({ file, onFind }: { file: OpenFile; onFind: (node: string) => void }) {
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [index, setIndex] = useState(0);
  const { value } = useAnswer<{ nodes: [string, string][] }>(
    "nodes",
    { draft: file.draft, revision: file.revision },
    400,
  );
  useKeys({ "/": () => box.current?.select() });
  const words = text.toLowerCase().split(" ").filter(Boolean);
  const found =
    words.length === 0
      ? []
      : (value?.nodes ?? [])
          .filter((node) => words.every((word) => node.join(" ").toLowerCase().includes(word)))
          .slice(0, most);
  const choose = (id?: string) => {
    if (id) {
      onFind(id);
      box.current?.blur();
    }
  };
  return (
    <div className="finder">
      <input
        ref={box}
        aria-label="Find a node"
        placeholder="Find a node (/)"
        spellCheck={false}
        value={text}
        onBlur={() => setText("")}
        onChange={(event) => {
          setText(event.target.value);
          setIndex(0);
        }}
        onKeyDown={(event) => {
          if (event.key === "Enter") {
            choose(found[index]?.[0]);
          } else if (event.key === "Escape") {
            box.current?.blur();
          } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
            event.preventDefault();
            setIndex(Math.max(0, Math.min(found.length - 1, index + (event.key === "ArrowDown" ? 1 : -1))));
          }
        }}
      />
      {words.length > 0 && (
        <div className="choices popup">
          {found.map(([id, details], at) => (
            <button type="button" key={id} aria-current={at === index} onMouseDown={() => choose(id)}>
              <strong>{id}</strong>
              <small>{details}</small>
            </button>
          ))}
          {found.length === 0 && <p className="hint">{value ? "No node matches." : "Reading…"}</p>}
        </div>
      )}
      <datalist id="node-ids">
        {value?.nodes.slice(0, mostLinkChoices).map(([id]) => (
          <option key={id} value={id} />
        ))}
      </datalist>
    </div>
  );
}
