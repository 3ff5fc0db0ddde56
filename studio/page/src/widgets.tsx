import { createContext, type ReactNode, useContext, useEffect, useId, useRef, useState } from "react";
import { refusalOf } from "./api";
import { useLatest } from "./hooks";

const icons = {
  folder: "M2 4h4l1.5 1.5H14V13H2z",
  archive: "M2 3h12v3H2zM3 6v7h10V6M6.5 8.5h3",
  logic: "M2 6.5h3v3H2zM11 2.5h3v3h-3zM11 10.5h3v3h-3zM5 8h3M11 4H8v8h3",
  other: "M4 2h5l3 3v9H4zM9 2v3h3",
  right: "M6 4l4 4-4 4",
  down: "M4 6l4 4 4-4",
  up: "M4 10l4-4 4 4",
  undo: "M6 3L3 6l3 3M3 6h6a3.5 3.5 0 010 7H7",
  redo: "M10 3l3 3-3 3M13 6H7a3.5 3.5 0 000 7h2",
  plus: "M8 3v10M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M5.5 5.5h8v8h-8zM3 10.5V3h7.5",
  trash: "M3 4.5h10M6 4.5V3h4v1.5M4.5 4.5l.5 9h6l.5-9",
  pencil: "M3 13l.7-3L11 2.7l2.3 2.3L6 12.3z",
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  step: "M4 3.5l6 4.5-6 4.5zM12.5 3v10",
  back: "M12 3.5L6 8l6 4.5zM3.5 3v10",
  restart: "M3 3v3.5h3.5M3.3 6.5A5 5 0 113 9.5",
  dot: "M8 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z",
  theme: "M8 2a6 6 0 100 12A6 6 0 008 2zM8 2v12M8 5h5M8 8h6M8 11h5",
  keys: "M1.5 4h13v8h-13zM4 6.7h1M7.5 6.7h1M11 6.7h1M5 9.5h6",
  open: "M9 3h4v4M13 3L7.5 8.5M11.5 9.5V13H3V4.5h3.5",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  minus: "M3 8h10",
  more: "M3.5 8h.1M8 8h.1M12.5 8h.1",
  home: "M2.5 8L8 3l5.5 5M4 7v6h8V7",
  plug: "M6 2v3M10 2v3M4 5h8v2a4 4 0 01-8 0zM8 11v3",
  target: "M8 3a5 5 0 100 10A5 5 0 008 3zM8 7.5v1M8 1v2M8 13v2M1 8h2M13 8h2",
  tidy: "M2 3h4v3H2zM10 3h4v3h-4zM10 10h4v3h-4zM6 4.5h4M8 4.5v7h2",
};

export type IconName = keyof typeof icons;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

/** A button with an icon. Its label shows as a tip, and also beside the icon if it has children. */
export function Tool(props: {
  icon: IconName;
  label: string;
  keys?: string;
  onClick: () => unknown;
  disabled?: boolean;
  pressed?: boolean;
  children?: ReactNode;
}) {
  return (
    <button
      type="button"
      className={props.children ? "" : "bare"}
      aria-label={props.label}
      aria-pressed={props.pressed}
      title={props.keys ? `${props.label} (${props.keys})` : props.label}
      disabled={props.disabled}
      onClick={() => props.onClick()}
    >
      <Icon name={props.icon} />
      {props.children}
    </button>
  );
}

export function Tabs<T extends string>(props: { tabs: [T, string][]; chosen: T; onChoose: (tab: T) => void }) {
  return (
    <div className="tabs" role="tablist">
      {props.tabs.map(([tab, label]) => (
        <button
          type="button"
          role="tab"
          key={tab}
          aria-selected={tab === props.chosen}
          onClick={() => props.onChoose(tab)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export function Empty({ title, bad, children }: { title: string; bad?: boolean; children?: ReactNode }) {
  return (
    <div className={bad ? "empty bad" : "empty"} role={bad ? "alert" : undefined}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, .primary")?.focus();
    return () => before?.focus({ preventScroll: true });
  }, []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Tool icon="close" label="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

/** Where half-typed text is kept until it is given or given up, so that it outlasts the page. */
export const HalfTyped = createContext<{
  texts: Record<string, string>;
  keep: (key: string, text: string | null) => void;
}>({ texts: {}, keep: () => undefined });

/** A text box that gives its value on Enter or when it is left, and takes the old one back if that is refused. */
export function Entry(props: {
  value: string;
  label: string;
  onCommit: (text: string) => unknown;
  list?: string;
  className?: string;
  placeholder?: string;
  keptAs?: string;
  onFocus?: () => void;
}) {
  const { texts, keep } = useContext(HalfTyped);
  const [typed, setOwn] = useState<string | null>(texts[props.keptAs ?? ""] ?? null);
  const setTyped = (text: string | null) => {
    setOwn(text);
    if (props.keptAs) {
      keep(props.keptAs, text);
    }
  };
  // Text that was left half typed goes on as it was, with the focus, so that leaving the box or saving gives it.
  const resume = useRef((input: HTMLInputElement | null) => void (typed !== null && input?.focus())).current;
  const sending = useRef(false);
  const commit = async () => {
    if (typed !== null && !sending.current) {
      sending.current = true;
      if (typed !== props.value) {
        await props.onCommit(typed);
      }
      sending.current = false;
      setTyped(null);
    }
  };
  return (
    <input
      className={`${props.className ?? ""} ${typed === null ? "" : "typed"}`}
      ref={resume}
      aria-label={props.label}
      title={props.value}
      list={props.list}
      placeholder={props.placeholder}
      spellCheck={false}
      value={typed ?? props.value}
      onChange={(event) => setTyped(event.target.value)}
      onFocus={props.onFocus}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === "Enter") {
          commit();
        } else if (event.key === "Escape") {
          setTyped(null);
        }
      }}
    />
  );
}

/** A dialog with a form. It stays open if that is refused, and says why. */
export function FormDialog(props: {
  title: string;
  action: string;
  children: ReactNode;
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
}) {
  const [refusal, setRefusal] = useState("");
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          props.onSubmit().then(props.onClose, (error) => setRefusal(refusalOf(error).message));
        }}
      >
        {props.children}
        {refusal && <p className="callout error">{refusal}</p>}
        <footer>
          <button type="submit" className="primary">
            {props.action}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

/** Asks for one line of text. */
export function Prompt(props: {
  title: string;
  label: string;
  action: string;
  initial?: string;
  choices?: string[];
  children?: ReactNode;
  onSubmit: (text: string) => Promise<unknown>;
  onClose: () => void;
}) {
  const [text, setText] = useState(props.initial ?? "");
  const list = useId();
  return (
    <FormDialog
      title={props.title}
      action={props.action}
      onSubmit={() => props.onSubmit(text.trim())}
      onClose={props.onClose}
    >
      <input
        aria-label={props.label}
        placeholder={props.label}
        required
        spellCheck={false}
        list={list}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <datalist id={list}>
        {props.choices?.map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
      {props.children}
    </FormDialog>
  );
}

export interface Option {
  key: string;
  title: ReactNode;
  detail?: string;
  choose: () => void;
}

/** A text box over a list that the arrow keys move in. If the list is not whole, its last line fetches more. */
export function Picker(props: {
  label: string;
  text: string;
  setText: (text: string) => void;
  options: Option[];
  total?: number;
  more?: () => void;
  busy?: boolean;
  empty: string;
}) {
  const [index, setIndex] = useState(0);
  const [wanted, setWanted] = useState(false);
  const rest = (props.total ?? 0) - props.options.length;
  const options =
    rest > 0 && props.more
      ? [...props.options, { key: "", title: `${rest} more…`, choose: props.more }]
      : props.options;
  // Enter may come before the list for what was typed.
  const choose = useLatest(() => {
    setWanted(false);
    options[index]?.choose();
  });
  useEffect(() => {
    if (wanted && !props.busy) {
      choose();
    }
  }, [wanted, props.busy, choose]);
  return (
    <>
      <input
        aria-label={props.label}
        placeholder={props.label}
        spellCheck={false}
        value={props.text}
        onChange={({ target }) => {
          props.setText(target.value);
          setIndex(0);
        }}
        onKeyDown={(event) => {
          if (event.key === "Enter") {
            event.preventDefault();
            setWanted(true);
          } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
            event.preventDefault();
            setIndex(Math.max(0, Math.min(options.length - 1, index + (event.key === "ArrowDown" ? 1 : -1))));
          }
        }}
      />
      <div className="choices" aria-busy={props.busy}>
        {options.map((option: Option, at) => (
          <button
            type="button"
            key={option.key}
            tabIndex={-1}
            aria-current={at === index}
            ref={(button) => void (at === index && button?.scrollIntoView({ block: "nearest" }))}
            onClick={option.choose}
          >
            <strong>{option.title}</strong>
            {option.detail && <small>{option.detail}</small>}
          </button>
        ))}
        {options.length === 0 && <p className="hint">{props.busy ? "Looking…" : props.empty}</p>}
      </div>
    </>
  );
}

export interface MenuAt {
  x: number;
  y: number;
  /** Each with its label, what it does, and perhaps its key. */
  items: ([string, () => unknown, string?] | false | "" | undefined)[];
}

export function Menu({ at, onClose }: { at: MenuAt; onClose: () => void }) {
  const menu = useRef<HTMLDivElement>(null);
  const items = at.items.flatMap((item) => (item ? [item] : []));
  useEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    menu.current?.querySelector("button")?.focus();
    return () => {
      if (document.activeElement === document.body) {
        before?.focus({ preventScroll: true });
      }
    };
  }, []);
  return (
    <div
      className="menu"
      role="menu"
      ref={menu}
      style={{ left: Math.min(at.x, innerWidth - 250), top: Math.min(at.y, innerHeight - 12 - 28 * items.length) }}
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || onClose()}
      onKeyDown={(event) => {
        const next =
          event.key === "ArrowDown"
            ? document.activeElement?.nextElementSibling
            : event.key === "ArrowUp"
              ? document.activeElement?.previousElementSibling
              : null;
        (next as HTMLElement | null)?.focus();
        event.stopPropagation();
        if (event.key === "Escape") {
          onClose();
        }
      }}
    >
      {items.map(([label, action, keys]) => (
        <button
          type="button"
          role="menuitem"
          key={label}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            onClose();
            action();
          }}
        >
          <span>{label}</span>
          <small>{keys}</small>
        </button>
      ))}
    </div>
  );
}

/** A handle that resizes the panel before or after it. */
export function Splitter({ across, resizes }: { across: "x" | "y"; resizes: "before" | "after" }) {
  return (
    <div
      className={`splitter ${across}`}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => {
        const handle = event.currentTarget;
        const panel = resizes === "before" ? handle.previousElementSibling : handle.nextElementSibling;
        if (handle.hasPointerCapture(event.pointerId) && panel instanceof HTMLElement) {
          const box = panel.getBoundingClientRect();
          const [start, end, at] =
            across === "x" ? [box.left, box.right, event.clientX] : [box.top, box.bottom, event.clientY];
          panel.style.flex = `0 0 ${Math.max(60, resizes === "before" ? at - start : end - at)}px`;
        }
      }}
    />
  );
}

export interface Notice {
  text: string;
  bad?: boolean;
}

/** Shows a message for a moment, from anywhere. */
export function tell(text: string, bad = false) {
  dispatchEvent(new CustomEvent<Notice>("notice", { detail: { text, bad } }));
}

export function Notices() {
  const [notice, setNotice] = useState<Notice | null>(null);
  useEffect(() => {
    const show = (event: Event) => setNotice((event as CustomEvent<Notice>).detail);
    addEventListener("notice", show);
    return () => removeEventListener("notice", show);
  }, []);
  useEffect(() => {
    const timer = notice ? setTimeout(() => setNotice(null), 3000 + 60 * notice.text.length) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    notice && (
      <div className={notice.bad ? "notice bad" : "notice"} role="status">
        <span>{notice.text}</span>
        <Tool icon="close" label="Dismiss" onClick={() => setNotice(null)} />
      </div>
    )
  );
}

export function complain(error: unknown) {
  tell(refusalOf(error).message, true);
}
