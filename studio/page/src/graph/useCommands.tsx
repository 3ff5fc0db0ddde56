import { useReactFlow } from "@xyflow/react";
import { type RefObject, useRef, useState } from "react";
import { call, type Pin } from "../api";
import type { Searches } from "../debug/searches";
import type { Debugger } from "../debug/useDebugger";
import type { Actions } from "../edit/FileView";
import type { OpenFile } from "../edit/useOpenFile";
import { nameOf, plural, useEvent, useKeys, useLatest } from "../hooks";
import { complain, Menu, type MenuAt, Prompt, tell } from "../widgets";
import { Finder } from "./Finder";
import type { Scene } from "./GraphPane";
import { arrowOf, neighbour, type Point, tidy } from "./layout";
import { Palette } from "./Palette";
import type { End } from "./pins";
import { useWiring } from "./useWiring";

type Asking = { for: "node"; from?: End } | { for: "find" } | { for: "start" } | { for: "wire"; from: End };

const linking = (pin: Pin) => (pin.type === "flow" ? `Link ${pin.label || "a child"} to` : `Feed ${pin.label} from`);

/** What the user can do on the canvas, by key and by menu, with the dialogs that ask for the rest. */
export function useCommands(
  { file, actions, debug, search }: { file: OpenFile; actions: Actions; debug: Debugger; search: Searches },
  scene: Scene,
  frame: RefObject<HTMLElement | null>,
) {
  const { graph, boxes, editable, prefix, node, selected, link, pick, arrange } = scene;
  const { view, shapes, sheet, positions, sizeOf } = graph;
  const flow = useReactFlow();
  const pointer = useRef<Point>(undefined);
  const [asking, setAsking] = useState<Asking>();
  const [menu, setMenu] = useState<MenuAt>();
  const [focused, setFocused] = useState(false);
  const cards = selected.filter((id) => shapes.has(id));
  const card = shapes.get(node)?.card;

  const here = () => pointer.current && flow.screenToFlowPosition(pointer.current);
  const add = (from?: End, at = here()) => {
    graph.wishFor(at);
    setAsking({ for: "node", from });
  };
  const wires = useWiring(file, view, actions.edit, (from, at) => add(from, flow.screenToFlowPosition(at)));
  const copied = () => call<{ text: string }>("copy", { draft: file.draft, nodes: cards }).then(({ text }) => text);
  const paste = (text: string, at = here()) => {
    graph.wishFor(at);
    return actions.edit({ op: "paste", text });
  };
  const slot = card?.pins.find(
    (pin) =>
      pin.type === "flow" && pin.path && !view?.wires.some((wire) => wire.from === node && wire.fromPin === pin.id),
  );

  const commands = {
    add: () => editable && add(slot && { ...slot, node }, slot ? undefined : here()),
    copy: () =>
      cards.length > 0 &&
      copied()
        .then((text) => navigator.clipboard.writeText(text))
        .then(() => tell(`Copied ${plural(cards.length, "node")}.`), complain),
    duplicate() {
      const at = positions[cards[0] ?? ""];
      graph.wishFor(at && { x: at.x + 30, y: at.y + 30 });
      return (
        editable &&
        at &&
        (cards.length === 1
          ? actions.edit({ op: "duplicate", node })
          : copied().then((text) => paste(text, at), complain))
      );
    },
    remove() {
      if (sheet.frames.some((note) => selected.includes(note.id))) {
        arrange({ frames: sheet.frames.filter((note) => !selected.includes(note.id)) });
      }
      return (
        editable &&
        (link
          ? actions.edit({ op: "disconnect", link }).then(() => pick([]))
          : cards.length > 0 && actions.edit({ op: "delete", nodes: cards }))
      );
    },
    frame() {
      const all = cards.flatMap((id) => boxes.get(id) ?? []);
      const { x, y } =
        all.length > 0
          ? { x: Math.min(...all.map((box) => box.x)) - 24, y: Math.min(...all.map((box) => box.y)) - 56 }
          : (here() ?? { x: 0, y: 0 });
      const [width, height] = [
        Math.max(240, ...all.map((box) => box.x + box.width + 24 - x)),
        Math.max(120, ...all.map((box) => box.y + box.height + 24 - y)),
      ];
      const id = `frame ${Date.now()}`;
      arrange({ frames: [...sheet.frames, { id, text: "", x, y, width, height }] });
      setTimeout(
        () => frame.current?.querySelector<HTMLElement>(`[data-id="${id}"] input`)?.focus({ preventScroll: true }),
        50,
      );
    },
    tidy: () => view && arrange({ nodes: tidy(view.cards, view.wires, sizeOf) }),
  };
  const openMenu = useLatest(
    (event: { clientX: number; clientY: number; preventDefault?: () => void }, id: string = "", wire: string = "") => {
      event.preventDefault?.();
      if (!selected.includes(id)) {
        pick(id ? [id] : [], wire);
      }
      pointer.current = { x: event.clientX, y: event.clientY };
      setMenu({ ...pointer.current, items: [] });
    },
  );
  const items: MenuAt["items"] = link
    ? [editable && ["Remove link", commands.remove, "Delete"]]
    : card
      ? [
          ["Make this run", () => search.reach(prefix + node), "R"],
          ["Breakpoint", () => debug.toggleBreakpoint(prefix + node), "B"],
          card.calls && [`Open ${nameOf(card.calls)}`, () => actions.follow(card.calls)],
          [card.hidden ? "Unfold" : "Fold", () => graph.fold(card), "C"],
          ...card.pins
            .filter((pin) => editable && pin.path)

            .map((pin): [string, () => void] => [
              `${linking(pin)}…`,
              () => setAsking({ for: "wire", from: { ...pin, node } }),
            ]),
          editable && file.hasStarts && ["Start here…", () => setAsking({ for: "start" })],
          ["Frame with a comment", commands.frame, "G"],
          editable && ["Copy", commands.copy, "Ctrl+C"],
          editable && ["Duplicate", commands.duplicate, "Ctrl+D"],
          editable && ["Delete", commands.remove, "Delete"],
        ]
      : [
          editable && ["Add node…", commands.add, "A"],
          editable && ["Paste", () => navigator.clipboard.readText().then(paste, complain), "Ctrl+V"],
          ["Frame with a comment", commands.frame, "G"],
          selected.length > 0 && ["Delete frame", commands.remove, "Delete"],
          ["Tidy up", commands.tidy, "T"],
          ["Unfold everything", graph.unfoldAll],
          ["Cover everything", search.cover],
        ];
  useKeys({
    a: commands.add,
    g: commands.frame,
    t: commands.tidy,
    Delete: commands.remove,
    "Ctrl+d": commands.duplicate,
    b: () => node && debug.toggleBreakpoint(prefix + node),
    c: () => card && graph.fold(card),
    r: () => node && search.reach(prefix + node),
    "/": () => setAsking({ for: "find" }),
    "Ctrl+a": () => pick([...shapes.keys()]),
    Escape: () => pick([]),
    ...(focused && editable
      ? { "Ctrl+c": commands.copy, "Ctrl+x": () => Promise.resolve(commands.copy()).then(() => void commands.remove()) }
      : {}),
  });
  useEvent(
    "paste",
    (event) =>
      editable &&
      !(event.target as Element).closest("input, textarea, .cm-editor") &&
      paste((event as ClipboardEvent).clipboardData?.getData("text") ?? ""),
  );

  const onKeyDown = (event: React.KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement) {
      return;
    }
    const at = positions[node];
    const arrow = arrowOf(event, debug.on);
    if (arrow) {
      const next = at ? neighbour([...boxes], at, event.key) : [...shapes.keys()][0];
      if (event.shiftKey) {
        arrange({
          nodes: {
            ...positions,
            ...Object.fromEntries(
              cards.map((id) => [
                id,
                {
                  x: (positions[id]?.x ?? 0) + 20 * arrow.x,
                  y: (positions[id]?.y ?? 0) + 20 * arrow.y,
                },
              ]),
            ),
          },
        });
      } else if (next) {
        pick([next]);
      }
    } else if (event.key === "Enter" && card) {
      if (card.calls && event.ctrlKey) {
        actions.follow(card.calls);
      } else {
        actions.inspect();
      }
    } else if (event.key === "ContextMenu" || event.key === "m") {
      const { x, y } = flow.flowToScreenPosition(at ?? { x: 0, y: 0 });
      openMenu({ clientX: x + 20, clientY: y + 20 }, node);
    } else {
      return;
    }
    event.preventDefault();
  };

  return {
    wires,
    openMenu,
    tidy: commands.tidy,
    find: () => setAsking({ for: "find" }),
    addAnywhere() {
      pointer.current = undefined;
      commands.add();
    },
    listeners: {
      onKeyDown,
      onFocus: () => setFocused(true),
      onBlur: () => setFocused(false),
      onPointerMove(event: React.PointerEvent) {
        pointer.current = { x: event.clientX, y: event.clientY };
      },
      onPointerLeave() {
        pointer.current = menu ? pointer.current : undefined;
      },
    },
    dialogs: (
      <>
        {menu && <Menu at={{ ...menu, items }} onClose={() => setMenu(undefined)} />}
        {asking?.for === "node" && (
          <Palette
            file={file}
            from={asking.from}
            onClose={() => setAsking(undefined)}
            onChoose={({ name, yaml }) => actions.edit({ op: "add", name, text: yaml, from: asking.from })}
          />
        )}
        {asking?.for === "find" && (
          <Finder
            file={file}
            title="Find a node"
            onFind={(id) => {
              pick([id]);
              actions.select(id);
              setTimeout(() => frame.current?.focus());
            }}
            onClose={() => setAsking(undefined)}
          />
        )}
        {asking?.for === "wire" && (
          <Finder
            file={file}
            title={linking(asking.from)}
            onFind={(to) => actions.edit({ op: "connect", node, path: asking.from.path, to })}
            onClose={() => setAsking(undefined)}
          />
        )}
        {asking?.for === "start" && (
          <Prompt
            title={`Start at ${node}`}
            label="Name of the command"
            action="Start here"
            initial={file.entries.length > 0 ? "" : "Root"}
            choices={file.entries}
            onSubmit={(text) => actions.edit({ op: "start", node, text })}
            onClose={() => setAsking(undefined)}
          />
        )}
      </>
    ),
  };
}
