import { useRef, useState } from "react";
import { call, type FileEntry, type Hit, type Startup } from "../api";
import type { Point } from "../graph/layout";
import { folderOf, go, linkTo, nameOf, noteFileWritten, useAnswer, useKeys, usePolling } from "../hooks";
import { Dialog, Menu, type MenuAt, Picker, Tool } from "../widgets";
import { Branch } from "./Branch";
import { FileDialog, type FileJob, fileItems } from "./FileMenu";

const kinds = ["class", "variable", "clip", "module", "key", "value"];

/** The file tree. Typing filters it by name, and Enter searches what the files hold. */
export function Sidebar({
  startup,
  shown,
  unsaved,
  onGone,
}: {
  startup: Startup;
  shown: string;
  unsaved: string[];
  onGone: (path: string) => void;
}) {
  const roots = startup.roots ?? [];
  const box = useRef<HTMLInputElement>(null);
  const stamp = useRef<number>(undefined);
  const [filter, setFilter] = useState("");
  const [text, setText] = useState("");
  const [kind, setKind] = useState("");
  const [path, setPath] = useState("");
  const [menu, setMenu] = useState<MenuAt>();
  const [job, setJob] = useState<FileJob>();
  useKeys({ "!Ctrl+k": () => box.current?.select() });
  usePolling(2000, async () => {
    const now = document.hidden ? stamp.current : (await call<{ stamp: number }>("stamp")).stamp;
    if (stamp.current !== undefined && now !== stamp.current) {
      noteFileWritten();
    }
    stamp.current = now;
  });
  const type = (typed: string) => {
    setFilter(typed);
    setText("");
  };
  const offer = (entry: FileEntry, at: Point) =>
    setMenu({
      ...at,
      items: fileItems(
        entry,
        roots.some((root) => root.inGame && `${entry.path}/`.startsWith(`${root.path}/`)),
        setJob,
      ),
    });
  const own = roots.find((root) => !root.inGame);
  const move = (event: React.KeyboardEvent) => {
    const rows = [...event.currentTarget.querySelectorAll<HTMLElement>(".row")];
    const row = event.target as HTMLElement;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) {
      rows[rows.indexOf(row) + by]?.focus();
    } else if (row.ariaExpanded === { ArrowLeft: "true", ArrowRight: "false" }[event.key]) {
      row.click();
    } else {
      return;
    }
    event.preventDefault();
  };
  return (
    <>
      <form
        className="search"
        onSubmit={(event) => {
          event.preventDefault();
          setText(filter.trim());
        }}
      >
        <input
          ref={box}
          aria-label="Filter or search"
          placeholder="Filter; Enter searches"
          title="Ctrl+K"
          spellCheck={false}
          value={filter}
          onChange={({ target }) => type(target.value)}
          onKeyDown={(event) => event.key === "Escape" && type("")}
        />
        {filter ? (
          <Tool icon="close" label="Back to the files" onClick={() => type("")} />
        ) : (
          own && <Tool icon="plus" label="New file" onClick={() => setJob({ verb: "create", entry: own })} />
        )}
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
              <option value="">everywhere</option>
              {roots.map((root) => (
                <option key={root.path} value={root.path}>
                  in {root.note || root.name}
                </option>
              ))}
            </select>
          )}
        </div>
      )}
      {text ? <Hits request={{ path, text, kind }} /> : filter && <Named text={filter} />}
      <nav className="files" aria-label="Files" data-region hidden={filter !== ""} onKeyDown={move}>
        {roots.map((root, index) => (
          <Branch
            key={root.path}
            entry={root}
            depth={0}
            startsOpen={index === 0}
            shown={shown}
            unsaved={unsaved}
            offer={offer}
          />
        ))}
      </nav>
      {menu && <Menu at={menu} onClose={() => setMenu(undefined)} />}
      {job && <FileDialog job={job} blanks={startup.blanks} onGone={onGone} onClose={() => setJob(undefined)} />}
    </>
  );
}

function useNamed(text: string) {
  const [most, setMost] = useState(100);
  return {
    ...useAnswer<{ entries: FileEntry[]; total: number }>("find", text.trim() ? { text, most } : null, 80),
    more: () => setMost(4 * most),
  };
}

function Named({ text }: { text: string }) {
  const { value, loading, more } = useNamed(text);
  const rest = (value?.total ?? 0) - (value?.entries.length ?? 0);
  return (
    <div className="hits">
      {value?.entries.map((entry) => (
        <a key={entry.path} href={linkTo({ path: entry.path })} title={entry.path}>
          <span>{entry.name}</span>
          <small>{entry.path.slice(0, -entry.name.length)}</small>
        </a>
      ))}
      {rest > 0 && (
        <button type="button" onClick={more}>
          {rest} more…
        </button>
      )}
      {!value?.total && (
        <p className="hint">{loading ? "Looking…" : "No name matches. Enter searches inside the files."}</p>
      )}
    </div>
  );
}

export function QuickOpen({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const { value, error, loading, more } = useNamed(text);
  return (
    <Dialog title="Open a file or a pack" onClose={onClose}>
      <Picker
        label="Words of its name"
        text={text}
        setText={setText}
        busy={loading}
        total={value?.total}
        more={more}
        empty={error?.message ?? (text ? "No name matches." : "The mod's files come first, then the game's.")}
        options={(value?.entries ?? []).map(({ path, name }) => ({
          key: path,
          title: name,
          detail: path,
          choose() {
            onClose();
            go({ path });
          },
        }))}
      />
    </Dialog>
  );
}

/** A hit as its file's text has it: a key that was found by its hash stands there as that number. */
function spelling(hit: Hit): string {
  return (!hit.context.includes(hit.text) && hit.context.match(/(\d+):/)?.[1]) || hit.text;
}

function Hits({ request }: { request: object }) {
  const [most, setMost] = useState(300);
  const { value, error, loading } = useAnswer<{ hits: Hit[]; total: number; unreadable: number }>("search", {
    ...request,
    most,
  });
  if (loading || !value) {
    return <p className="hint">{loading ? "Searching…" : error?.message}</p>;
  }
  const hits = value.hits.map((hit, index) => ({ ...hit, index, first: hit.path !== value.hits[index - 1]?.path }));
  return (
    <div className="hits">
      <p className="hint">
        {value.total === 0 ? "Nothing found." : `${value.total} found.`}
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
      ))}{" "}
      {value.total > hits.length && (
        <button type="button" onClick={() => setMost(4 * most)}>
          {value.total - hits.length} more…
        </button>
      )}
    </div>
  );
}
