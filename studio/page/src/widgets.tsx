import { type ReactNode, useEffect, useRef, useState } from "react";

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
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, .primary")?.focus();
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

/** A text box that gives its value on Enter or when it is left, and takes the old one back if that is refused. */
export function Entry(props: {
  value: string;
  label: string;
  onCommit: (text: string) => unknown;
  list?: string;
  className?: string;
  placeholder?: string;
}) {
  const [typed, setTyped] = useState<string | null>(null);
  const commit = async () => {
    if (typed !== null && typed !== props.value) {
      await props.onCommit(typed);
    }
    setTyped(null);
  };
  return (
    <input
      className={props.className}
      aria-label={props.label}
      title={props.value}
      list={props.list}
      placeholder={props.placeholder}
      spellCheck={false}
      value={typed ?? props.value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === "Enter") {
          event.currentTarget.blur();
        } else if (event.key === "Escape") {
          setTyped(null);
        }
      }}
    />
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
