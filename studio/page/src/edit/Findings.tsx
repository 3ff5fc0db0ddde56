import { useState } from "react";
import type { Change, FileState, Problem, Refusal } from "../api";

const most = 300;
const signs = { added: "+", removed: "−", changed: "~", relinked: "~", reordered: "~" };

function plural(count: number, thing: string) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** The strip below the graph: the problems that `check` finds, or while comparing, the differences. */
export function Findings(props: {
  problems: Problem[];
  mistake: FileState["mistake"];
  compared?: { value?: { changes: Change[] }; error?: Refusal };
  select: (node: string) => void;
  showLine: (line: number) => void;
}) {
  const [open, setOpen] = useState<boolean>();
  const errors = props.problems.filter((problem) => problem.severity === "error").length;
  const changes = props.compared?.value?.changes;
  const shown = open ?? errors > 0;
  return (
    <section className="findings" aria-label="Problems">
      {props.compared && (
        <div className="list">
          {!changes?.length && (
            <p className="hint">{props.compared.error?.message ?? (changes ? "No differences." : "Comparing…")}</p>
          )}
          {[...(changes ?? []).slice(0, most).entries()].map(([index, change]) => (
            <button
              type="button"
              key={index}
              className={`change ${change.kind}`}
              onClick={() => (change.kind === "removed" && !change.field ? undefined : props.select(change.node))}
            >
              <b>{signs[change.kind]}</b>
              <strong>{[change.node, change.field].filter(Boolean).join(": ")}</strong>
              <span>{[change.before, change.after].filter(Boolean).join(" → ")}</span>
            </button>
          ))}
        </div>
      )}
      <button type="button" className="summary" aria-expanded={shown} onClick={() => setOpen(!shown)}>
        <i
          className={
            errors > 0 || props.mistake ? "mark error" : props.problems.length > 0 ? "mark warning" : "mark fine"
          }
        />
        {props.mistake
          ? "The text has a mistake; all else shows the file before it"
          : props.problems.length === 0
            ? "No problems"
            : `${plural(errors, "error")}, ${plural(props.problems.length - errors, "warning")}`}
        {changes && <span>{plural(changes.length, "difference")}</span>}
      </button>
      {shown && props.problems.length > 0 && (
        <div className="list">
          {[
            ...props.problems
              .toSorted((a, b) => a.severity.localeCompare(b.severity))
              .slice(0, most)
              .entries(),
          ].map(([index, problem]) => (
            <button
              type="button"
              key={index}
              className="problem"
              title={`${problem.message}\n${problem.fix}`}
              onClick={() => (problem.node ? props.select(problem.node) : props.showLine(problem.line))}
            >
              <i className={`mark ${problem.severity}`} />
              {problem.node && <strong>{problem.node}</strong>}
              <span>{problem.message}</span>
              <small>{problem.rule}</small>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
