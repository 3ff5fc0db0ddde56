import { useId, useState } from "react";
import type { Field } from "../api";
import { useAnswer } from "../hooks";
import { Entry, Icon, Tool } from "../widgets";
import type { Actions } from "./FileView";
import type { OpenFile } from "./useOpenFile";

/** A big table starts closed, so that a file of thousands of values opens at once. */
const openUpTo = 60;

interface Props {
  field: Field;
  at: number[];
  actions: Actions;
}

/** The typed fields of a node, or with no node those of the whole file. */
export function Fields({ file, node, actions }: { file: OpenFile; node: string; actions: Actions }) {
  const { value, error } = useAnswer<{ at: number[]; field: Field | null }>("fields", {
    draft: file.draft,
    revision: file.revision,
    node,
  });
  if (!value?.field) {
    return error ? <p className="hint">{error.message}</p> : null;
  }
  return (
    <div className="fields">
      <Parts field={value.field} at={value.at} actions={actions} room={2 * openUpTo} />
    </div>
  );
}

function sizeOf(field: Field): number {
  return field.kind === "vector" ? 1 : (field.parts ?? []).reduce((sum, part) => sum + sizeOf(part), 1);
}

function Parts({ field, at, actions, room }: Props & { room: number }) {
  const parts = field.parts ?? [];
  const roomy = sizeOf(field) <= room;
  return (
    <>
      {parts.map((part) => (
        <Row
          key={`${part.key}/${part.key ? "" : part.index}/${parts.findIndex((other) => other.key === part.key) === parts.indexOf(part) ? "" : part.index}`}
          field={part}
          parent={field}
          at={[...at, part.index]}
          actions={actions}
          startsOpen={roomy || parts.length <= 2 || sizeOf(part) <= 8}
        />
      ))}
      <Adder field={field} at={at} actions={actions} />
    </>
  );
}

function Row({ field, parent, at, actions, startsOpen }: Props & { parent: Field; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  const [raw, setRaw] = useState(false);
  const nests = field.parts !== undefined && field.kind !== "vector";
  const name = parent.kind === "list" ? String(field.index + 1) : field.key;
  const last = (parent.parts?.length ?? 0) - 1;
  const movable = parent.kind === "list" && !parent.sorted && last > 0;
  return (
    <>
      <div className="field">
        <span className={parent.kind === "list" ? "key item" : "key"} title={field.help || name}>
          {nests && (
            <Tool
              icon={open ? "down" : "right"}
              label={`${open ? "Close" : "Open"} ${name}`}
              onClick={() => setOpen(!open)}
            />
          )}
          {parent.kind === "table" ? (
            <Entry
              className="rename"
              label={`Name of ${name}`}
              value={name}
              onCommit={(text) => actions.edit({ op: "rename", at, text })}
            />
          ) : (
            <span>{name}</span>
          )}
        </span>
        {raw ? (
          <Entry
            className="yaml"
            label={`${name} as YAML`}
            value={field.yaml}
            onCommit={async (text) => setRaw(!(await actions.edit({ op: "yaml", at, text })))}
          />
        ) : nests ? (
          <small className="preview">{open ? "" : field.yaml || `${field.parts?.length} items`}</small>
        ) : (
          <Value field={field} at={at} actions={actions} name={name} />
        )}
        <span className="tools">
          {movable && (
            <Tool
              icon="up"
              label={`Move ${name} up`}
              disabled={field.index === 0}
              onClick={() => actions.edit({ op: "move", at, by: -1 })}
            />
          )}
          {movable && (
            <Tool
              icon="down"
              label={`Move ${name} down`}
              disabled={field.index === last}
              onClick={() => actions.edit({ op: "move", at, by: 1 })}
            />
          )}
          {field.yaml && (
            <Tool
              icon="pencil"
              label={`Edit ${name} as YAML, to change its type or give it an expression`}
              pressed={raw}
              onClick={() => setRaw(!raw)}
            />
          )}
          <Tool icon="close" label={`Remove ${name}`} onClick={() => actions.edit({ op: "remove", at })} />
        </span>
      </div>
      {nests && open && (
        <div className="nested">
          <Parts field={field} at={at} actions={actions} room={openUpTo} />
        </div>
      )}
    </>
  );
}

function Value({ field, at, actions, name }: Props & { name: string }) {
  const text = field.text ?? "";
  const set = (typed: string) => actions.edit({ op: "value", at, text: typed });
  if (field.kind === "vector") {
    return (
      <span className="value">
        {field.parts?.map((part) => (
          <Value
            key={part.index}
            field={{ ...part, tag: "" }}
            at={[...at, part.index]}
            actions={actions}
            name={`${name} ${part.index + 1}`}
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
      ) : field.choices?.includes(text) ? (
        <select aria-label={name} value={text} onChange={(event) => set(event.target.value)}>
          {field.choices.map((choice) => (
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
        <Entry
          className={field.kind}
          label={name}
          value={text}
          list={field.kind === "link" ? "node-ids" : undefined}
          onCommit={set}
        />
      )}
      {field.kind === "link" && text && (
        <Tool icon="right" label={`Go to ${text}`} onClick={() => actions.select(text)} />
      )}
      {field.tag && <small>{field.tag.slice(1)}</small>}
    </span>
  );
}

/** Adds a key that the shape foresees, an entry of a table, or an item. The value is typed as YAML. */
function Adder({ field, at, actions }: Props) {
  const [draft, setDraft] = useState<{ key: string; text: string }>();
  const list = useId();
  if (field.kind === "struct" && !field.absent?.length) {
    return null;
  }
  if (!draft) {
    const sample = field.kind === "struct" ? "" : (field.parts?.at(-1)?.yaml ?? "");
    return (
      <button type="button" className="add" onClick={() => setDraft({ key: "", text: sample })}>
        <Icon name="plus" /> {field.kind === "list" ? "item" : field.kind === "struct" ? "field" : "entry"}
      </button>
    );
  }
  const known = field.absent?.find((absent) => absent.key === draft.key);
  return (
    <form
      className="adder"
      onKeyDown={(event) => event.key === "Escape" && setDraft(undefined)}
      onSubmit={async (event) => {
        event.preventDefault();
        if (await actions.edit({ op: "insert", at, ...draft })) {
          setDraft(undefined);
        }
      }}
    >
      {field.kind !== "list" && (
        <input
          aria-label="New key"
          placeholder="name"
          required
          list={list}
          value={draft.key}
          onChange={({ target }) =>
            setDraft({
              key: target.value,
              text: field.absent?.find((absent) => absent.key === target.value)?.sample ?? draft.text,
            })
          }
        />
      )}
      <datalist id={list}>
        {field.absent?.map((absent) => (
          <option key={absent.key} value={absent.key} label={absent.help} />
        ))}
      </datalist>
      <input
        aria-label="New value"
        className="yaml"
        placeholder="value"
        spellCheck={false}
        value={draft.text}
        onChange={({ target }) => setDraft({ ...draft, text: target.value })}
      />
      <button type="submit">Add</button>
      <Tool icon="close" label="Cancel" onClick={() => setDraft(undefined)} />
      {known && <small>{known.help}</small>}
    </form>
  );
}
