import { useRef, useState } from "react";
import type { Entry, Hit } from "../api";
import { folderOf, linkTo, nameOf, useAnswer, useKeys } from "../hooks";
import { Tool } from "../widgets";
import { Branch } from "./Branch";

const kinds = ["class", "variable", "clip", "module", "key", "value"];

export function Sidebar({ roots, shown, unsaved }: { roots: Entry[]; shown: string; unsaved: string[] }) {
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [kind, setKind] = useState("");
  const [path, setPath] = useState(roots[0]?.path);
  useKeys({ "!Ctrl+k": () => box.current?.select() });
  const clear = () => {
    setText("");
    if (box.current) {
      box.current.value = "";
    }
  };
  return (
    <>
      <form
        className="search"
        onSubmit={(event) => {
          event.preventDefault();
          setText(box.current?.value.trim() ?? "");
        }}
      >
        <input
          ref={box}
          aria-label="Search all files"
          placeholder="Search all files (Ctrl+K)"
          spellCheck={false}
          onKeyDown={(event) => event.key === "Escape" && clear()}
        />
        {text && <Tool icon="close" label="Back to the files" onClick={clear} />}
      </form>
      {text && (
        <div className="search">
          <select aria-label="Kind" value={kind} onChange={(event) => setKind(event.target.value)}>
            <option value="">any kind</option>
            {kinds.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
          {roots.length > 1 && (
            <select aria-label="Where" value={path} onChange={(event) => setPath(event.target.value)}>
              {roots.map((root) => (
                <option key={root.path} value={root.path}>
                  in {root.note || root.name}
                </option>
              ))}
            </select>
          )}
        </div>
      )}
      {text && <Hits request={{ path, text, kind }} />}
      <nav className="files" aria-label="Files" hidden={text !== ""}>
        {roots.map((root, index) => (
          <Branch key={root.path} entry={root} depth={0} startsOpen={index === 0} shown={shown} unsaved={unsaved} />
        ))}
      </nav>
    </>
  );
}

/** A hit as its file's text has it: a key that was found by its hash stands there as that number. */
function spelling(hit: Hit): string {
  return (!hit.context.includes(hit.text) && hit.context.match(/(\d+):/)?.[1]) || hit.text;
}

function Hits({ request }: { request: object }) {
  const { value, error, loading } = useAnswer<{ hits: Hit[]; total: number; unreadable: number }>("search", request);
  if (loading || !value) {
    return <p className="hint">{loading ? "Searching…" : error?.message}</p>;
  }
  const hits = value.hits.map((hit, index) => ({ ...hit, index, first: hit.path !== value.hits[index - 1]?.path }));
  return (
    <div className="hits">
      <p className="hint">
        {value.total === 0
          ? "Nothing found."
          : `${value.total} found${value.total > hits.length ? `; the first ${hits.length} follow` : ""}.`}
        {value.unreadable > 0 && ` ${value.unreadable} unreadable.`}
      </p>
      {hits.map((hit) => (
        <div key={hit.index}>
          {hit.first && (
            <h3 title={hit.path}>
              {nameOf(hit.path)}
              <small>{folderOf(hit.path)}</small>
            </h3>
          )}
          <a href={linkTo({ path: hit.path, node: hit.node, find: hit.node ? "" : spelling(hit) })} title={hit.context}>
            <span>
              {hit.text} <small>{hit.kind}</small>
            </span>
            <small>{hit.node || hit.context}</small>
          </a>
        </div>
      ))}
    </div>
  );
}
