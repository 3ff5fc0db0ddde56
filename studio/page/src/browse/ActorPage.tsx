import { type ReactNode, useState } from "react";
import { Findings } from "../edit/Findings";
import { folderOf, linkTo, nameOf, useAnswer, useFilesWritten } from "../hooks";
import { Empty } from "../widgets";
import { FileDialog } from "./FileMenu";

interface Load {
  from: string;
  field: string;
  to: string;
  opens: string;
}

/** A pack: what its actor loads, each file a link. */
export function ActorPage({ path }: { path: string }) {
  const written = useFilesWritten();
  const { value, error } = useAnswer<{ name?: string; entry: string; opens: string; loads: Load[] }>("actor", {
    path,
    written,
  });
  const [copying, setCopying] = useState(false);
  if (!value?.name) {
    return (
      <Empty bad={error !== undefined} title={nameOf(path)}>
        <p>{error?.message ?? (value ? "It holds no actor. Choose one of its files on the left." : "Reading…")}</p>
      </Empty>
    );
  }
  const line = ({ field, to, opens }: Omit<Load, "from">): ReactNode => (
    <li key={to}>
      {field && <small>{field}</small>}{" "}
      {opens ? (
        <a href={linkTo({ path: opens })}>{to}</a>
      ) : (
        <span>
          {to} <span className="badge">not found</span>
        </span>
      )}{" "}
      {opens && !opens.startsWith(path) && (
        <span className="badge">{opens.includes("//") ? nameOf(opens.replace(/\/\/.*/, "")) : "loose"}</span>
      )}
      <ul>{value.loads.filter((load) => load.from === to).map(line)}</ul>
    </li>
  );
  return (
    <main className="file">
      <header className="bar">
        <h2 title={path}>
          <small>{folderOf(path)}</small>
          <span>What {value.name} loads</span>
        </h2>
        <span className="gap" />
        <button type="button" onClick={() => setCopying(true)}>
          Copy this actor…
        </button>
      </header>
      <ul className="sheet actor" data-region tabIndex={-1}>
        {line({ field: "", to: value.entry, opens: value.opens })}
      </ul>
      <Findings />
      {copying && (
        <FileDialog
          job={{ verb: "duplicate", entry: { path, name: nameOf(path), kind: "archive", note: "" } }}
          blanks={[]}
          onGone={() => undefined}
          onClose={() => setCopying(false)}
        />
      )}
    </main>
  );
}
