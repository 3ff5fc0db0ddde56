import { ReactFlowProvider } from "@xyflow/react";
import { useMemo, useRef, useState } from "react";
import { type Change, call, type Edit, type Form, refusalOf } from "../api";
import { DebugBar } from "../debug/DebugBar";
import { useDebugger } from "../debug/useDebugger";
import { WorldPanel } from "../debug/WorldPanel";
import { GraphPane } from "../graph/GraphPane";
import { MapPane } from "../graph/MapPane";
import { type Address, folderOf, go, nameOf, useAnswer, useKept, useKeys, useLatest } from "../hooks";
import { Splitter, Tabs, Tool, tell } from "../widgets";
import { Fields } from "./Fields";
import { Findings } from "./Findings";
import { Inspector } from "./Inspector";
import { Saver } from "./Saver";
import { type TextHandle, TextPane } from "./TextPane";
import type { OpenFile } from "./useOpenFile";

/** What the panels may do to the open file. Refusals are shown to the user; `edit` says whether it worked. */
export interface Actions {
  edit(edit: Edit): Promise<boolean>;
  /** Hands over typed text, and says whether it is free of mistakes. It is thrown if the server cannot take it. */
  type(text: string, form: Form): Promise<boolean>;
  select(node: string): void;
  follow(calls: string): void;
}

type Middle = "graph" | "map";
type Side = "node" | "file" | "world";

export function FileView({ file, address }: { file: OpenFile; address: Address }) {
  const node = address.node ?? "";
  const hasGraph = file.nodes > 0 || file.editable;
  const text = useRef<TextHandle>(null);
  const [middle, setMiddle] = useState<Middle>("graph");
  const [side, setSide] = useKept<Side>(`${file.path} side`, "node");
  const [against, setAgainst] = useState("");
  const [pending, setPending] = useState<{ edit: Edit; revision: number }>();
  const debug = useDebugger(file);
  const compared = useAnswer<{ changes: Change[] }>(
    "compare",
    against ? { draft: file.draft, revision: file.revision, dirty: file.dirty, game: against === "game" } : null,
  );

  const select = useLatest((id: string) => {
    go({ ...address, node: id, find: "" }, true);
    setSide(id && side === "file" ? "node" : side);
  });
  // Where ids are addresses, an edit moves them, and what the user has chosen and marked moves along.
  const chosen = useLatest(() => node);
  const send = useLatest(async (change: Edit) => {
    const state = await file.edit(change, [node, ...debug.breakpoints]);
    debug.followIds(debug.breakpoints, state.ids);
    if (state.added || (change.op !== "type" && chosen() === node && state.ids[node] !== node)) {
      select(state.added || (state.ids[node] ?? ""));
    }
    if (state.effects.length > 0) {
      tell(state.effects.join("\n"));
    }
    return state;
  });
  const type = useLatest(async (text: string, form: Form) => !(await send({ op: "type", text, form })).mistake);
  const lastEdit = useRef(Promise.resolve(true));
  const edit = useLatest((change: Edit) => {
    setPending({ edit: change, revision: file.revision });
    // Positions in the tree were read before any text that is still on its way, so that goes first.
    lastEdit.current = Promise.resolve(text.current?.flush())
      .then(() => send(change))
      .then(
        () => true,
        (error) => {
          setPending(undefined);
          tell(refusalOf(error).message, true);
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
    call<{ path: string }>("follow", { draft: file.draft, calls }).then(go, (error) =>
      tell(refusalOf(error).message, true),
    );
  });
  const actions = useMemo((): Actions => ({ edit, type, select, follow }), [edit, type, select, follow]);
  const toggleDebug = () => {
    setSide(debug.on ? "node" : "world");
    debug.toggle();
  };
  useKeys({
    "Ctrl+z": () => edit({ op: "undo" }),
    "Ctrl+y": () => edit({ op: "redo" }),
    "Ctrl+Shift+z": () => edit({ op: "redo" }),
    d: () => file.nodes > 0 && toggleDebug(),
  });

  // A mission is edited as source. Its fields would write the script afresh, without its author's names.
  const sides: [Side, string][] = file.hasMap
    ? [["node", "Node"]]
    : [
        ["node", "Node"],
        ["file", "File"],
      ];
  return (
    <main className="file">
      <header className="bar">
        <h2 title={file.path}>
          <small>{folderOf(file.path)}</small>
          <span>{nameOf(file.path)}</span>
        </h2>
        <span className="badge">{file.format}</span>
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
        <Tool icon="undo" label="Undo" keys="Ctrl+Z" disabled={!file.canUndo} onClick={() => edit({ op: "undo" })} />
        <Tool icon="redo" label="Redo" keys="Ctrl+Y" disabled={!file.canRedo} onClick={() => edit({ op: "redo" })} />
        <select aria-label="Compare" value={against} onChange={(event) => setAgainst(event.target.value)}>
          <option value="">{against ? "Stop comparing" : "Compare…"}</option>
          <option value="saved">With the saved file</option>
          <option value="game">With the game's</option>
        </select>
        <Tool icon="play" label="Debug" keys="D" pressed={debug.on} disabled={file.nodes === 0} onClick={toggleDebug}>
          Debug
        </Tool>
        <Saver file={file} finishTyping={finishTyping} />
      </header>
      <div className="panes">
        <section className="middle">
          {!hasGraph && !file.hasMap ? (
            <div className="sheet">
              <Fields file={file} node="" actions={actions} />
            </div>
          ) : middle === "map" ? (
            <MapPane file={file} />
          ) : (
            <ReactFlowProvider>
              <GraphPane
                file={file}
                address={address}
                actions={actions}
                debug={debug}
                changes={compared.value?.changes}
                pending={pending}
              />
            </ReactFlowProvider>
          )}
          {debug.on && <DebugBar debug={debug} file={file} select={select} />}
          <Findings
            problems={file.problems}
            mistake={file.mistake}
            compared={against ? compared : undefined}
            select={select}
            showLine={(line) => text.current?.show(line)}
          />
        </section>
        <Splitter across="x" resizes="after" />
        <section className={file.form === "text" ? "side source" : "side"}>
          {(hasGraph || file.hasMap) && (
            <>
              <div className="details">
                <Tabs tabs={debug.on ? [...sides, ["world", "World"]] : sides} chosen={side} onChoose={setSide} />
                <div className="scroll">
                  {side === "world" ? (
                    <WorldPanel debug={debug} />
                  ) : side === "file" ? (
                    <Fields file={file} node="" actions={actions} />
                  ) : (
                    <Inspector file={file} node={node} actions={actions} debug={debug} />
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
  );
}
