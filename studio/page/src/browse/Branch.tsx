import { useEffect, useRef, useState } from "react";
import type { Entry } from "../api";
import { linkTo, useAnswer, useFilesWritten } from "../hooks";
import { Icon } from "../widgets";

const page = 300;

/** One line of the file tree, with what it holds if it is open. It opens by itself on the way to the file shown. */
export function Branch(props: { entry: Entry; depth: number; shown: string; unsaved: string[]; startsOpen?: boolean }) {
  const { entry, depth, shown, unsaved } = props;
  const holds = entry.kind === "folder" || entry.kind === "archive";
  const current = shown === entry.path;
  const onTheWay = holds && (current || shown.startsWith(`${entry.path}/`));
  const [open, setOpen] = useState(props.startsOpen === true || onTheWay);
  const [most, setMost] = useState(page);
  const link = useRef<HTMLAnchorElement>(null);
  const written = useFilesWritten();
  const { value, error } = useAnswer<{ entries: Entry[] }>("list", open ? { path: entry.path, written } : null);
  useEffect(() => {
    if (onTheWay) {
      setOpen(true);
    } else if (current) {
      link.current?.scrollIntoView({ block: "nearest" });
    }
  }, [onTheWay, current]);

  const indent = { paddingLeft: 6 + 12 * depth + (holds ? 0 : 18) };
  const label = (
    <>
      <Icon name={entry.kind} />
      <span className="name">{entry.name}</span>
      {unsaved.some((path) => path === entry.path || (!open && path.startsWith(`${entry.path}/`))) && (
        <span className="unsaved" title="Unsaved changes" />
      )}
      {depth === 0 && <small>{entry.note}</small>}
    </>
  );
  if (entry.kind === "logic") {
    return (
      <a
        ref={link}
        className="row"
        style={indent}
        href={linkTo({ path: entry.path })}
        aria-current={current}
        title={`${entry.name} (${entry.note})`}
      >
        {label}
      </a>
    );
  }
  if (!holds) {
    return (
      <div className="row other" style={indent} title={entry.note || `${entry.name} holds no logic`}>
        {label}
      </div>
    );
  }
  const inner = { paddingLeft: 36 + 12 * depth };
  return (
    <>
      <button
        type="button"
        className="row"
        style={indent}
        aria-expanded={open}
        title={entry.name}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "down" : "right"} />
        {label}
      </button>
      {(error || value?.entries.length === 0) && (
        <p className="hint" style={inner}>
          {error?.message ?? "Empty"}
        </p>
      )}
      {value?.entries
        .filter((child, index) => index < most || shown.startsWith(child.path))
        .map((child) => (
          <Branch key={child.path} entry={child} depth={depth + 1} shown={shown} unsaved={unsaved} />
        ))}
      {value && value.entries.length > most && (
        <button type="button" className="row other" style={inner} onClick={() => setMost(4 * most)}>
          {value.entries.length - most} more…
        </button>
      )}
    </>
  );
}
