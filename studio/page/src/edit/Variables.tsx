import { useState } from "react";
import { plural, useAnswer } from "../hooks";
import { Fields } from "./Fields";
import type { Actions } from "./FileView";
import type { OpenFile } from "./useOpenFile";

/** The file's variables. A new name is followed by every use. */
export function Variables({ file, actions }: { file: OpenFile; actions: Actions }) {
  const { value } = useAnswer<{ at: number; uses: Record<string, string[]>; types: Record<string, string> }>(
    "variables",
    { draft: file.draft, revision: file.revision },
  );
  const [name, setName] = useState("");
  const [type, setType] = useState("");
  const uses = (key: string) => {
    const nodes = value?.uses[key] ?? [];
    return nodes.length === 0 ? (
      <small className="uses">no node uses it</small>
    ) : (
      <details className="uses">
        <summary>{plural(nodes.length, "use")}</summary>
        {nodes.map((id) => (
          <button type="button" key={id} onClick={() => actions.show(id)}>
            {id}
          </button>
        ))}
      </details>
    );
  };
  return (
    <>
      {value && value.at >= 0 && <Fields file={file} at={[value.at]} actions={actions} beside={uses} />}
      <form
        className="adder fields"
        onSubmit={async (event) => {
          event.preventDefault();
          if (await actions.edit({ op: "variable", key: name, text: value?.types[type] ?? "" })) {
            setName("");
          }
        }}
      >
        <input
          aria-label="New variable"
          placeholder="New variable"
          required
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <select aria-label="Its type" required value={type} onChange={({ target }) => setType(target.value)}>
          <option value="">type…</option>
          {Object.keys(value?.types ?? {}).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <button type="submit">Add variable</button>
      </form>
    </>
  );
}
