import type { Searches } from "../debug/searches";
import type { Debugger } from "../debug/useDebugger";
import { useAnswer } from "../hooks";
import { Tool } from "../widgets";
import { Fields } from "./Fields";
import type { Actions } from "./FileView";
import type { OpenFile } from "./useOpenFile";

interface About {
  title: string;
  details: string[];
  calls: string;
  why: string;
  /** The entry points that lead to it. */
  entries: string[];
}

/** The chosen node: its problems, its fields, and why it is reached. */
export function Inspector({
  file,
  node,
  actions,
  debug,
  search,
}: {
  file: OpenFile;
  node: string;
  actions: Actions;
  debug: Debugger;
  search: Searches;
}) {
  const { value, error } = useAnswer<About>(
    "node",
    node ? { draft: file.draft, revision: file.revision, node } : null,
    60,
  );
  debug.noteHolders(node ? value?.entries : undefined);
  if (!node || error) {
    return (
      <p className="hint">
        {node ? `This file has no node ${node}.` : "Click a node to see its fields, and why it is reached."}
        {file.editable && " Drag from a pin to wire it, or to empty space for a node that fits."}
      </p>
    );
  }
  return (
    <div className="inspector">
      <header>
        <h3 title={node}>{node}</h3>
        {value?.calls && <Tool icon="open" label={`Open ${value.calls}`} onClick={() => actions.follow(value.calls)} />}
        <Tool icon="target" label="Make this run" keys="R" onClick={() => search.reach(node)} />{" "}
        <Tool
          icon="dot"
          label="Breakpoint"
          keys="B"
          pressed={debug.breakpointsIn("").includes(node)}
          onClick={() => debug.toggleBreakpoint(node)}
        />
        {file.editable && (
          <Tool icon="copy" label="Duplicate" keys="Ctrl+D" onClick={() => actions.edit({ op: "duplicate", node })} />
        )}
        {file.editable && (
          <Tool
            icon="trash"
            label="Delete"
            keys="Delete"
            onClick={() => actions.edit({ op: "delete", nodes: [node] })}
          />
        )}
      </header>
      {[...file.problems.filter((problem) => problem.node === node).entries()].map(([index, problem]) => (
        <p key={index} className={`callout ${problem.severity}`}>
          {problem.message}
          <small>{problem.fix}</small>
        </p>
      ))}
      {file.editable ? (
        <Fields key={node} file={file} node={node} actions={actions} />
      ) : value?.details.length ? (
        <pre>{value.details.join("\n")}</pre>
      ) : null}
      <h4>Why it is reached</h4>
      <pre className="why">{value?.why}</pre>
    </div>
  );
}
