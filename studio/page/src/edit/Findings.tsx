import { useState } from "react";
import type { Change, Problem, Refusal } from "../api";
import { go, nameOf, plural, useAnswer, useFilesWritten } from "../hooks";
import { Icon } from "../widgets";
import type { OpenFile } from "./useOpenFile";

const signs = { added: "+", removed: "−", changed: "~", relinked: "~", reordered: "~" };

/** The strip below the graph: what `check` finds in this file and in the whole mod, or while comparing, the differences. */
export function Findings(props: {
  file?: OpenFile;
  compared?: { value?: { changes: Change[] }; error?: Refusal };
  behavior?: () => void;
  select?: (node: string) => void;
  showLine?: (line: number) => void;
}) {
  const { file } = props;
  const [open, setOpen] = useState<boolean>();
  const [most, setMost] = useState(200);
  const written = useFilesWritten();
  const mod = useAnswer<{ problems: Problem[]; total: number; errors: number }>("problems", { written, most }, 300);
  const own = file?.problems ?? [];
  // The open file is checked as it is in the editor, but for what shows only among the files of the mod.
  const isOwn = (problem: Problem) => problem.path === file?.path && !/^(size|actor|mod)\./.test(problem.rule);
  const others = (mod.value?.problems ?? []).filter((problem) => !isOwn(problem));
  const hidden = (mod.value?.total ?? 0) - (mod.value?.problems.length ?? 0);
  const count = (problems: Problem[] = []) => problems.filter((problem) => problem.severity === "error").length;
  const errors = count(own) + count(others) + (mod.value?.errors ?? 0) - count(mod.value?.problems);
  const warnings = own.length + others.length + hidden - errors;
  const changes = props.compared?.value?.changes;
  const shown = open ?? count(own) > 0;
  const more = (rest: number) =>
    rest > 0 && (
      <button type="button" onClick={() => setMost(4 * most)}>
        {rest} more…
      </button>
    );
  return (
    <section className="findings" aria-label="Problems" data-region tabIndex={-1} aria-busy={mod.loading}>
      {props.compared && (
        <div className="list">
          {props.behavior && changes && (
            <button type="button" className="ask" onClick={props.behavior}>
              <Icon name="play" /> How does it behave differently?
            </button>
          )}
          {!changes?.length && (
            <p className="hint">{props.compared.error?.message ?? (changes ? "No differences." : "Comparing…")}</p>
          )}
          {[...(changes ?? []).slice(0, most).entries()].map(([index, change]) => (
            <button
              type="button"
              key={index}
              className={`change ${change.kind}`}
              onClick={() => (change.kind === "removed" && !change.field ? undefined : props.select?.(change.node))}
            >
              <b>{signs[change.kind]}</b>
              <strong>{[change.node, change.field].filter(Boolean).join(": ")}</strong>
              <span>{[change.before, change.after].filter(Boolean).join(" → ")}</span>
            </button>
          ))}
          {more((changes?.length ?? 0) - most)}
        </div>
      )}
      <button type="button" className="summary" aria-expanded={shown} onClick={() => setOpen(!shown)}>
        <i className={errors > 0 || file?.mistake ? "mark error" : warnings > 0 ? "mark warning" : "mark fine"} />
        {file?.mistake
          ? "The text has a mistake; all else shows the file before it"
          : errors + warnings > 0
            ? `${plural(errors, "error")}, ${plural(warnings, "warning")}${file && others.length > 0 ? ` (${own.length} in this file)` : ""}`
            : mod.loading
              ? "Checking the mod…"
              : (mod.error?.message ?? "No problems")}
        {changes && <span>{plural(changes.length, "difference")}</span>}
      </button>
      {shown && errors + warnings > 0 && (
        <div className="list">
          {[...[...own.toSorted((a, b) => a.severity.localeCompare(b.severity)), ...others].entries()].map(
            ([index, problem]) => (
              <button
                type="button"
                key={index}
                className="problem"
                title={`${problem.message}\n${problem.fix}`}
                onClick={() =>
                  problem.path
                    ? go({ path: problem.path, node: problem.node })
                    : problem.node
                      ? props.select?.(problem.node)
                      : props.showLine?.(problem.line)
                }
              >
                <i className={`mark ${problem.severity}`} />
                <strong>{nameOf(problem.path ?? "") || problem.node}</strong>
                <span>{problem.message}</span>
                <small>{problem.rule}</small>
              </button>
            ),
          )}
          {more(hidden)}
        </div>
      )}
    </section>
  );
}
