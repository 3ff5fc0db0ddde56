import { Fragment, type ReactNode, useId, useState } from "react";
import type { Field, Place } from "../api";
import { plural, useAnswer } from "../hooks";
import { Entry, Icon, Tool } from "../widgets";
import type { Actions } from "./FileView";
import type { OpenFile } from "./useOpenFile";

/** A big table starts closed, so that a file of thousands of values opens at once. */
const openUpTo = 60;

interface Props {
  field: Field;
  place: Place;
  file: OpenFile;
  actions: Actions;
}

/** The typed fields of a node, or else of what lies at some positions in the file. */
export function Fields({
  file,
  node = "",
  at,
  actions,
  beside,
}: {
  file: OpenFile;
  node?: string;
  at?: number[];
  actions: Actions;
  beside?: (key: string) => ReactNode;
}) {
  const [most, setMost] = useState(300);
  const { value, error } = useAnswer<{ at: number[]; field: Field | null }>("fields", {
    draft: file.draft,
    revision: file.revision,
    node,
    at,
    most,
  });
  if (!value?.field) {
    return error ? <p className="hint">{error.message}</p> : null;
  }
  const rest = (value.field.count ?? 0) - most;
  return (
    <div className="fields">
      <Parts
        field={value.field}
        place={{ at: value.at, keys: [] }}
        file={file}
        actions={actions}
        room={2 * openUpTo}
        beside={beside}
      />
      {rest > 0 && (
        <button type="button" onClick={() => setMost(4 * most)}>
          {rest} more…
        </button>
      )}
    </div>
  );
}

function sizeOf(field: Field): number {
  return field.kind === "vector" || field.sources
    ? 1
    : field.parts
      ? field.parts.reduce((sum, part) => sum + (part.index < 0 ? 0 : sizeOf(part)), 1)
      : field.count === undefined
        ? 1
        : 1000;
}

function within(place: Place, part: Field): Place {
  return part.index < 0 || place.keys.length > 0
    ? { ...place, keys: [...place.keys, part.key] }
    : { at: [...place.at, part.index], keys: [] };
}

function Parts({ room, beside, ...props }: Props & { room: number; beside?: (key: string) => ReactNode }) {
  const parts = props.field.parts ?? [];
  const roomy = sizeOf(props.field) <= room;
  return (
    <>
      {parts.map((part) => (
        <Fragment key={parts.find((other) => other.key === part.key) === part ? part.key : `${part.key} ${part.index}`}>
          <Row
            {...props}
            field={part}
            parent={props.field}
            place={within(props.place, part)}
            startsOpen={!part.sources && part.parts !== undefined && (roomy || parts.length <= 2 || sizeOf(part) <= 8)}
          />
          {beside?.(part.key)}
        </Fragment>
      ))}
      {!beside && <Adder {...props} />}
    </>
  );
}

function Row({ parent, startsOpen, ...props }: Props & { parent: Field; startsOpen: boolean }) {
  const { field, place, actions } = props;
  const [wanted, setOpen] = useState<boolean>();
  const [raw, setRaw] = useState(false);
  const stated = field.index >= 0;
  const nests = field.count !== undefined && field.kind !== "vector";
  const open = wanted ?? (startsOpen && Boolean(field.parts?.length) && (stated || field.kind === "table"));
  const name = parent.kind === "list" ? String(field.index + 1) : field.key;
  const last = (parent.count ?? 0) - 1;
  const movable = parent.kind === "list" && !parent.sorted && last > 0;
  return (
    <>
      <div className={stated ? "field" : "field usual"}>
        <span
          className={parent.kind === "list" ? "key item" : nests && !field.sources ? "key group" : "key"}
          title={field.help || name}
        >
          {nests && (
            <Tool
              icon={open ? "down" : "right"}
              label={`${open ? "Close" : "Open"} ${name}`}
              onClick={() => setOpen(!open)}
            />
          )}
          {parent.kind === "table" && stated ? (
            <Entry
              className="rename"
              label={`Name of ${name}`}
              value={name}
              onCommit={(text) => actions.edit({ op: "rename", ...place, text })}
            />
          ) : (
            <span>{name}</span>
          )}
        </span>
        <span className="rest">
          {raw ? (
            <Entry
              className="yaml"
              label={`${name} as YAML`}
              value={field.yaml}
              keptAs={`yaml ${place.at}`}
              onCommit={async (text) => setRaw(!(await actions.edit({ op: "yaml", ...place, text })))}
            />
          ) : field.sources ? (
            <Supply {...props} name={name} />
          ) : nests ? (
            <small className="preview">
              {open || field.count === 0 ? "" : field.yaml || plural(field.count ?? 0, "item")}
            </small>
          ) : (
            <Control {...props} name={name} />
          )}
          <span className="tools">
            {movable && (
              <Tool
                icon="up"
                label={`Move ${name} up`}
                disabled={field.index === 0}
                onClick={() => actions.edit({ op: "move", ...place, by: -1 })}
              />
            )}
            {movable && (
              <Tool
                icon="down"
                label={`Move ${name} down`}
                disabled={field.index === last}
                onClick={() => actions.edit({ op: "move", ...place, by: 1 })}
              />
            )}
            {field.yaml && (
              <Tool icon="pencil" label={`Edit ${name} as YAML`} pressed={raw} onClick={() => setRaw(!raw)} />
            )}
            {stated && !field.fixed && (
              <Tool icon="close" label={`Remove ${name}`} onClick={() => actions.edit({ op: "remove", ...place })} />
            )}
          </span>
        </span>
      </div>
      {nests && open && (
        <div className="nested">
          {field.parts ? (
            <Parts {...props} room={openUpTo} />
          ) : (
            <Fields file={props.file} at={place.at} actions={actions} />
          )}
        </div>
      )}
    </>
  );
}

/** A value that may also come from a variable, a node or an expression. */
function Supply({ name, ...props }: Props & { name: string }) {
  const { field, place, actions } = props;
  const stated = field.sources?.find((source) => source.text !== null)?.key ?? "";
  const [chosen, setChosen] = useState<string>();
  const source = field.sources?.find((each) => each.key === (chosen ?? stated));
  const supply = (key: string, text: string) =>
    actions.edit({ op: "supply", ...place, key, text }).finally(() => setChosen(undefined));
  const fixed = field.kind === "struct" ? field.parts?.find((part) => part.key === "value") : field;
  return (
    <span className="value">
      <select
        className="source"
        aria-label={`Source of ${name}`}
        value={source?.key ?? ""}
        onChange={({ target }) => (target.value === "" && stated ? supply("", "") : setChosen(target.value))}
      >
        <option value="">value</option>
        {field.sources?.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
      {source ? (
        <Completing
          key={source.key}
          file={props.file}
          kind={source.label === "expression" ? "" : source.label}
          label={`${name} ${source.label}`}
          value={source.text ?? ""}
          keptAs={`${source.key} ${place.at} ${place.keys}`}
          onCommit={(text) => supply(source.key, text)}
        />
      ) : (
        fixed && <Control {...props} field={fixed} place={fixed === field ? place : within(place, fixed)} name={name} />
      )}
    </span>
  );
}

/** A text box that offers the names of a kind, once it has been entered. */
function Completing({ file, kind, ...entry }: { file: OpenFile; kind: string } & Parameters<typeof Entry>[0]) {
  const [wanted, setWanted] = useState(false);
  const list = useId();
  const { value } = useAnswer<{ names?: string[]; nodes?: [string][] }>(
    kind === "node" ? "nodes" : "names",
    wanted && kind ? { draft: file.draft, revision: file.revision, kind } : null,
  );
  return (
    <>
      <Entry {...entry} list={kind ? list : undefined} onFocus={() => setWanted(true)} />
      {value && (
        <datalist id={list}>
          {(value.names ?? value.nodes?.map(([id]) => id))?.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </>
  );
}

function Control({ name, ...props }: Props & { name: string }) {
  const { field, place, actions } = props;
  const text = field.text ?? "";
  const set = (typed: string) => actions.edit({ op: "value", ...place, text: typed });
  if (field.kind === "vector") {
    const parts = field.parts ?? [];
    return (
      <span className="value">
        {parts.map((part) => (
          <Entry
            key={part.index}
            className="float"
            label={`${name} ${part.index + 1}`}
            value={part.text ?? ""}
            keptAs={`${place.at} ${place.keys} ${part.index}`}
            onCommit={(typed) =>
              set(`[${parts.map((each) => (each === part ? typed.replace(/^(-?)\./, "$10.") : each.text))}]`)
            }
          />
        ))}
      </span>
    );
  }
  return (
    <span className="value">
      {field.kind === "boolean" ? (
        <input
          type="checkbox"
          aria-label={name}
          checked={text === "true"}
          onChange={(event) => set(String(event.target.checked))}
        />
      ) : field.choices?.length && (field.choices.includes(text) || text === "") ? (
        <select aria-label={name} value={text} onChange={(event) => set(event.target.value)}>
          {[...new Set([text, ...field.choices])].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : text.includes("\n") ? (
        <textarea
          key={text}
          aria-label={name}
          defaultValue={text}
          rows={Math.min(12, text.split("\n").length)}
          spellCheck={false}
          onBlur={(event) => event.target.value !== text && set(event.target.value)}
        />
      ) : (
        <Completing
          file={props.file}
          kind={field.kind === "link" ? "node" : (field.names ?? "")}
          className={field.kind}
          label={name}
          value={text}
          keptAs={`${place.at} ${place.keys}`}
          onCommit={set}
        />
      )}
      {field.kind === "link" && text && (
        <Tool icon="right" label={`Go to ${text}`} onClick={() => actions.select(text)} />
      )}
      {field.opens && (
        <Tool icon="open" label={`Open ${field.opens}`} onClick={() => actions.follow(field.opens ?? "")} />
      )}
      {field.tag && <small>{field.tag.slice(1)}</small>}
    </span>
  );
}

/** Adds an entry to a table or an item to a list: a text, a link, or a value of a type that is chosen. */
function Adder({ field, place, actions }: Props) {
  const [draft, setDraft] = useState<{ key: string; sort: string; text: string }>();
  const sorts = Object.keys(field.samples ?? {});
  const what = field.kind === "list" ? "item" : "entry";
  if (sorts.length === 0) {
    return null;
  }
  if (!draft) {
    return (
      <button
        type="button"
        className="add"
        aria-label={`Add to ${field.key || "this"}`}
        onClick={() =>
          setDraft({ key: "", sort: sorts.includes("like the last") ? "like the last" : (sorts[0] ?? ""), text: "" })
        }
      >
        <Icon name="plus" /> {what}
      </button>
    );
  }
  const sample = field.samples?.[draft.sort] ?? "";
  return (
    <form
      className="adder"
      onKeyDown={(event) => event.key === "Escape" && setDraft(undefined)}
      onSubmit={async (event) => {
        event.preventDefault();
        if (
          await actions.edit({ op: "insert", ...place, key: draft.key, text: sample || draft.text, literal: !sample })
        ) {
          setDraft(undefined);
        }
      }}
    >
      {what === "entry" && (
        <input
          aria-label="New name"
          placeholder="name"
          required
          ref={focusOnce}
          value={draft.key}
          onChange={({ target }) => setDraft({ ...draft, key: target.value })}
        />
      )}
      {sorts.length > 1 && (
        <select
          aria-label="New type"
          value={draft.sort}
          onChange={({ target }) => setDraft({ ...draft, sort: target.value })}
        >
          {sorts.map((sort) => (
            <option key={sort}>{sort}</option>
          ))}
        </select>
      )}
      {!sample && (
        <input
          aria-label="New value"
          placeholder={draft.sort}
          spellCheck={false}
          ref={what === "item" ? focusOnce : undefined}
          value={draft.text}
          onChange={({ target }) => setDraft({ ...draft, text: target.value })}
        />
      )}
      <button type="submit">Add</button>
      <Tool icon="close" label="Cancel" onClick={() => setDraft(undefined)} />
    </form>
  );
}

function focusOnce(input: HTMLInputElement | null) {
  input?.focus();
}
