import { useEffect, useRef, useState } from "react";
import type { FileEntry } from "../api";
import type { Point } from "../graph/layout";
import { go, linkTo, useAnswer, useFilesWritten } from "../hooks";
import { Icon } from "../widgets";

const page = 300;
const standings = { "": "", overrides: "This overrides the game's", overridden: "The mod overrides this" };

interface Props {
  entry: FileEntry;
  depth: number;
  shown: string;
  unsaved: string[];
  startsOpen?: boolean;
  offer: (entry: FileEntry, at: Point) => void;
}

/** One line of the file tree, with what it holds if it is open. It opens by itself on the way to the file shown. */
export function Branch(props: Props) {
  const { entry, depth, shown, unsaved } = props;
  const holds = entry.kind === "folder" || entry.kind === "archive";
  const current = shown === entry.path;
  const onTheWay = holds && (current || shown.startsWith(`${entry.path}/`));
  const [open, setOpen] = useState(props.startsOpen === true || onTheWay);
  const [most, setMost] = useState(page);
  const link = useRef<HTMLAnchorElement>(null);
  const written = useFilesWritten();
  const { value, error } = useAnswer<{ entries: FileEntry[] }>("list", open ? { path: entry.path, written } : null);
  useEffect(() => {
    if (onTheWay) {
      setOpen(true);
    } else if (current) {
      link.current?.scrollIntoView({ block: "nearest" });
    }
  }, [onTheWay, current]);

  // The tree is one stop for Tab, and the arrow keys move within it.
  const row = {
    style: { paddingLeft: 6 + 12 * depth + (holds ? 0 : 18) },
    tabIndex: depth === 0 || current ? 0 : -1,
    onContextMenu(event: React.MouseEvent) {
      event.preventDefault();
      const box = event.currentTarget.getBoundingClientRect();
      props.offer(entry, { x: event.clientX || box.left + 40, y: event.clientY || box.bottom });
    },
  };
  const label = (
    <>
      <Icon name={entry.kind} />
      <span className="name">{entry.name}</span>
      {entry.standing && (
        <span className={`standing ${entry.standing}`} title={standings[entry.standing]}>
          mod
        </span>
      )}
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
        {...row}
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
      <button type="button" className="row other" {...row} title={entry.note || `${entry.name} holds no logic`}>
        {label}
      </button>
    );
  }
  const inner = { paddingLeft: 36 + 12 * depth };
  return (
    <>
      <button
        type="button"
        className="row"
        {...row}
        aria-expanded={open}
        aria-current={current}
        title={entry.name}
        onClick={() => {
          setOpen(!open);
          if (!open && entry.kind === "archive") {
            go({ path: entry.path });
          }
        }}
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
          <Branch {...props} key={child.path} entry={child} depth={depth + 1} startsOpen={false} />
        ))}
      {value && value.entries.length > most && (
        <button type="button" className="row other" tabIndex={-1} style={inner} onClick={() => setMost(4 * most)}>
          {value.entries.length - most} more…
        </button>
      )}
    </>
  );
}
