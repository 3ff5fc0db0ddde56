import { useState } from "react";
import { call, type FileEntry, type Startup } from "../api";
import { go, noteFileWritten } from "../hooks";
import { complain, Dialog, type MenuAt, Prompt, tell } from "../widgets";

export interface FileJob {
  verb: "create" | "duplicate" | "rename" | "delete";
  entry: FileEntry;
}

/** What can be done with a line of the file tree. */
export function fileItems(entry: FileEntry, inGame: boolean, start: (job: FileJob) => void): MenuAt["items"] {
  const item = (label: string, verb: FileJob["verb"], keys?: string): [string, () => void, string?] => [
    label,
    () => start({ verb, entry }),
    keys,
  ];
  const isFile = entry.kind !== "folder";
  return [
    !inGame && entry.kind !== "logic" && entry.kind !== "other" && item("New file…", "create"),
    isFile && item(inGame ? "Duplicate into the mod…" : "Duplicate…", "duplicate"),
    isFile && !inGame && item("Rename…", "rename"),
    isFile && !inGame && item("Delete…", "delete"),
  ];
}

export function FileDialog({
  job: { verb, entry },
  blanks = [],
  onGone,
  onClose,
}: {
  job: FileJob;
  blanks: Startup["blanks"];
  onGone: (path: string) => void;
  onClose: () => void;
}) {
  const [ending, setEnding] = useState(blanks[0]?.ending);
  const run = async (name: string) => {
    const { path, notes } = await call<{ path: string; notes: string[] }>(verb, { path: entry.path, name, ending });
    noteFileWritten();
    go({ path });
    if (verb === "rename" || verb === "delete") {
      onGone(entry.path);
    }
    if (notes.length > 0) {
      tell(notes.join("\n"));
    }
  };
  if (verb === "delete") {
    return (
      <Dialog title={`Delete ${entry.name}?`} onClose={onClose}>
        <p>A copy is kept under .ganglion/backups.</p>
        <footer>
          <button type="button" className="primary" onClick={() => run("").catch(complain).finally(onClose)}>
            Delete it
          </button>
        </footer>
      </Dialog>
    );
  }
  return verb === "create" ? (
    <Prompt
      title={`New file in ${entry.name}`}
      label="Name, such as AI/Guard"
      action="Create"
      onSubmit={run}
      onClose={onClose}
    >
      <select aria-label="Kind of file" value={ending} onChange={({ target }) => setEnding(target.value)}>
        {blanks.map((blank) => (
          <option key={blank.ending} value={blank.ending}>
            {blank.title}, {blank.ending}
          </option>
        ))}
      </select>
    </Prompt>
  ) : (
    <Prompt
      title={`${verb === "rename" ? "Rename" : "Duplicate"} ${entry.name}`}
      label="New name"
      initial={entry.name}
      action={verb === "rename" ? "Rename" : "Duplicate"}
      onSubmit={run}
      onClose={onClose}
    />
  );
}
