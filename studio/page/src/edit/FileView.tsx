import { ReactFlowProvider } from "@xyflow/react";
import { useMemo, useRef, useState } from "react";
import { type Change, call, type Edit, refusalOf } from "../api";
import { DebugBar } from "../debug/DebugBar";
import { useDebugger } from "../debug/useDebugger";
import { WorldPanel } from "../debug/WorldPanel";
import { GraphPane } from "../graph/GraphPane";
import { MapPane } from "../graph/MapPane";
import { go, nameOf, type Spot, useAnswer, useKeys, useLatest } from "../hooks";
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
  select(node: string): void;
  follow(calls: string): void;
}

type Middle = "graph" | "map";
type Side = "node" | "file" | "world";

export function FileView({ file, spot }: { file: OpenFile; spot: Spot }) {
  const node = spot.node ?? "";
  const hasGraph = file.nodes > 0 || file.editable;
  const text = useRef<TextHandle>(null);
  const [middle, setMiddle] = useState<Middle>("graph");
  const [side, setSide] = useState<Side>("node");
  const [against, setAgainst] = useState("");
  const debug = useDebugger(file);
  const compared = useAnswer<{ changes: Change[] }>(
    "compare",
    against ? { draft: file.draft, revision: file.revision, dirty: file.dirty, game: against === "game" } : null,
  );

  const select = useLatest((id: string) => {
    go({ ...spot, node: id }, true);
    setSide(id && side === "file" ? "node" : side);
  });
  const edit = useLatest(async (change: Edit) => {
    try {
      // Positions in the tree were read before any text that is still on its way, so that goes first.
      await text.current?.flush();
      const added = await file.edit(change);
      if (added || change.op === "delete") {
        select(added);
      }
      return true;
    } catch (error) {
      tell(refusalOf(error).message, true);
      return false;
    }
  });
  const follow = useLatest((calls: string) => {
    call<{ path: string }>("follow", { draft: file.draft, calls }).then(go, (error) =>
      tell(refusalOf(error).message, true),
    );
  });
  const actions = useMemo((): Actions => ({ edit, select, follow }), [edit, select, follow]);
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

  const sides: [Side, string][] = [
    ["node", "Node"],
    ["file", "File"],
  ];
  return (
    <main className="file">
      <header className="bar">
        <h2 title={file.path}>
          <small>{file.path.slice(file.path.indexOf("/") + 1, file.path.lastIndexOf("/") + 1)}</small>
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
        <Saver file={file} flush={async () => (await text.current?.flush()) ?? true} />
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
              <GraphPane file={file} spot={spot} actions={actions} debug={debug} changes={compared.value?.changes} />
            </ReactFlowProvider>
          )}
          {debug.on && <DebugBar debug={debug} file={file} select={select} />}
          <Findings
            problems={file.problems}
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
          <TextPane ref={text} file={file} node={node} actions={actions} />
        </section>
      </div>
    </main>
  );
}
