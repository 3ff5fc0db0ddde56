import { ReactFlowProvider } from "@xyflow/react";
import { useMemo, useRef, useState } from "react";
import { type Change, call, type Edit, type Form } from "../api";
import { DebugBar } from "../debug/DebugBar";
import { SearchBar, useSearches } from "../debug/searches";
import { useDebugger } from "../debug/useDebugger";
import { WorldPanel } from "../debug/WorldPanel";
import { GraphPane } from "../graph/GraphPane";
import { MapPane } from "../graph/MapPane";
import { useBoard } from "../graph/useBoard";
import { type Address, folderOf, go, nameOf, useAnswer, useKept, useKeys, useLatest } from "../hooks";
import { complain, HalfTyped, Splitter, Tabs, Tool, tell } from "../widgets";
import { Fields } from "./Fields";
import { Findings } from "./Findings";
import { Inspector } from "./Inspector";
import { Saver } from "./Saver";
import { type TextHandle, TextPane } from "./TextPane";
import type { OpenFile } from "./useOpenFile";
import { Variables } from "./Variables";

/** What the panels may do to the open file. Refusals are shown to the user; `edit` says whether it worked. */
export interface Actions {
  edit(edit: Edit): Promise<boolean>;
  /** Hands over typed text, and says whether it is free of mistakes. It is thrown if the server cannot take it. */
  type(text: string, form: Form): Promise<boolean>;
  select(node: string): void;
  /** Chooses a node on the graph, and leaves the side panel as it is. */
  show(node: string): void;
  /** Goes to the fields of the chosen node. */
  inspect(): void;
  follow(calls: string): void;
}

type Middle = "graph" | "map";
type Side = "node" | "variables" | "file" | "world";

export function FileView({ file, address }: { file: OpenFile; address: Address }) {
  const node = address.node ?? "";
  const hasGraph = file.nodes > 0 || file.editable;
  const text = useRef<TextHandle>(null);
  const details = useRef<HTMLDivElement>(null);
  const saver = useRef<() => Promise<boolean>>(null);
  const [middle, setMiddle] = useState<Middle>("graph");
  const [side, setSide] = useKept<Side>(`${file.path} side`, address.live ? "world" : "node");
  const [against, setAgainst] = useState("");
  const board = useBoard(file.path, file.revision);
  const debug = useDebugger(file);
  const saveFirst = async () => !file.dirty || ((await saver.current?.()) ?? false);
  const search = useSearches(file, debug, saveFirst, () => setSide("world"));
  const compared = useAnswer<{ changes: Change[] }>(
    "compare",
    against ? { draft: file.draft, revision: file.revision, dirty: file.dirty, game: against === "game" } : null,
  );

  const show = useLatest((id: string) => {
    go({ ...address, node: id, find: "" }, true);
    debug.stopFollowing();
  });
  const select = useLatest((id: string) => {
    show(id);
    setSide(id && side !== "world" ? "node" : side);
  });
  const inspect = useLatest(() => {
    setSide("node");
    setTimeout(() =>
      (details.current?.querySelector<HTMLElement>(".fields :is(input, select)") ?? details.current)?.focus(),
    );
  });
  // Where ids are addresses, an edit moves them, and what the user has chosen, marked and placed moves along.
  const chosen = useLatest(() => node);
  const send = useLatest(async (change: Edit) => {
    const breakpoints = debug.breakpointsIn("");
    const state = await file.edit(change, [...new Set([node, ...breakpoints, ...board.ids()])], ({ ids }) => {
      board.follow(ids);
      debug.followIds(breakpoints, ids);
    });
    if (state.added) {
      select(state.added);
    } else if (change.op !== "type" && chosen() === node && state.ids[node] !== node) {
      show(state.ids[node] ?? "");
    }
    if (state.effects.length > 0) {
      tell(state.effects.join("\n"));
    }
    return state;
  });
  const type = useLatest(async (text: string, form: Form) => !(await send({ op: "type", text, form })).mistake);
  const lastEdit = useRef(Promise.resolve(true));
  const edit = useLatest((change: Edit) => {
    // Positions in the tree were read before any text that is still on its way, so that goes first.
    lastEdit.current = Promise.resolve(text.current?.flush())
      .then(() => send(change))
      .then(
        () => true,
        (error) => {
          complain(error);
          return false;
        },
      );
    return lastEdit.current;
  });
  /** Hands over what is being typed, in a field or in the text, and says whether a field's value was taken. */
  const finishTyping = async () => {
    const before = lastEdit.current;
    if (document.activeElement instanceof HTMLElement && document.activeElement.closest(".fields")) {
      document.activeElement.blur();
    }
    const mine = lastEdit.current;
    await text.current?.flush();
    return (await mine) || mine === before;
  };
  const follow = useLatest((calls: string) => {
    call<{ path: string }>("follow", { draft: file.draft, calls }).then(go, complain);
  });
  const actions = useMemo(
    (): Actions => ({ edit, type, select, show, inspect, follow }),
    [edit, type, select, show, inspect, follow],
  );
  const toggleDebug = () => {
    setSide(debug.on ? "node" : "world");
    debug.toggle();
  };
  const undo = () => (board.canUndo ? board.undo() : edit({ op: "undo" }));
  const redo = () => edit({ op: "redo" });
  useKeys({ "Ctrl+z": undo, "Ctrl+y": redo, "Ctrl+Shift+z": redo, d: () => file.nodes > 0 && toggleDebug() });

  const all: [Side, string, boolean][] = [
    ["node", "Node", true],
    ["variables", "Variables", file.hasVariables],
    // A mission is edited as source. Its fields would write the script afresh, without its author's names.
    ["file", "File", !file.hasMap],
    ["world", "World", debug.on],
  ];
  const sides = all.filter(([, , has]) => has).map(([tab, label]): [Side, string] => [tab, label]);
  const shown = sides.some(([tab]) => tab === side) ? side : "node";
  return (
    <HalfTyped value={board.halfTyped}>
      <main className="file">
        <header className="bar" data-region tabIndex={-1}>
          <h2 title={file.path}>
            <small>{folderOf(file.path)}</small>
            <span>{nameOf(file.path)}</span>
          </h2>
          {file.inGame && <span className="badge">the game's</span>}
          {file.hasMap && (
            <Tabs
              tabs={[
                ["graph", "States"],
                ["map", "Map"],
              ]}
              chosen={middle}
              onChoose={setMiddle}
            />
          )}
          <span className="gap" />
          <Tool icon="undo" label="Undo" keys="Ctrl+Z" disabled={!file.canUndo && !board.canUndo} onClick={undo} />
          <Tool icon="redo" label="Redo" keys="Ctrl+Y" disabled={!file.canRedo} onClick={redo} />
          <select aria-label="Compare" value={against} onChange={(event) => setAgainst(event.target.value)}>
            <option value="">{against ? "Stop comparing" : "Compare…"}</option>
            <option value="saved">With the saved file</option>
            <option value="game">With the game's</option>
          </select>
          <Tool icon="play" label="Debug" keys="D" pressed={debug.on} disabled={file.nodes === 0} onClick={toggleDebug}>
            Debug
          </Tool>
          <Saver file={file} finishTyping={finishTyping} ref={saver} />
        </header>
        <div className="panes">
          <section className="middle">
            {!hasGraph && !file.hasMap ? (
              <div className="sheet" data-region tabIndex={-1}>
                {board.ready && <Fields file={file} actions={actions} />}
              </div>
            ) : (
              <ReactFlowProvider key={middle}>
                {middle === "map" ? (
                  <MapPane file={file} actions={actions} debug={debug} />
                ) : (
                  <GraphPane
                    file={file}
                    address={address}
                    actions={actions}
                    board={board}
                    debug={debug}
                    search={search}
                    changes={compared.value?.changes}
                  />
                )}
              </ReactFlowProvider>
            )}
            <SearchBar search={search} />
            {debug.on && <DebugBar debug={debug} file={file} saveFirst={saveFirst} select={select} />}
            <Findings
              file={file}
              compared={against ? compared : undefined}
              behavior={file.nodes > 0 ? () => search.behavior(against) : undefined}
              select={select}
              showLine={(line) => text.current?.show(line)}
            />
          </section>
          <Splitter across="x" resizes="after" />
          <section className={file.form === "text" && shown !== "world" ? "side source" : "side"}>
            {(hasGraph || file.hasMap) && (
              <>
                <div className="details" data-region tabIndex={-1} ref={details}>
                  <Tabs tabs={sides} chosen={shown} onChoose={setSide} />
                  <div className="scroll">
                    {!board.ready ? null : shown === "world" ? (
                      <WorldPanel debug={debug} />
                    ) : shown === "file" ? (
                      <Fields file={file} actions={actions} />
                    ) : shown === "variables" ? (
                      <Variables file={file} actions={actions} />
                    ) : (
                      <Inspector file={file} node={node} actions={actions} debug={debug} search={search} />
                    )}
                  </div>
                </div>
                <Splitter across="y" resizes="before" />
              </>
            )}
            <TextPane ref={text} file={file} node={node} find={address.find ?? ""} actions={actions} />
          </section>
        </div>
      </main>
    </HalfTyped>
  );
}
