import { useEffect, useMemo, useState } from "react";
import { call } from "../api";
import type { OpenFile } from "../edit/useOpenFile";
import { noteFileWritten, plural, useLatest, usePolling } from "../hooks";
import { complain, Tool } from "../widgets";
import type { Scenario } from "./scenario";
import type { Debugger } from "./useDebugger";

interface Coverage {
  folder: string;
  scenarios: number;
  reached: string[];
  never: Record<string, string>;
  notFound: string[];
}

export type Searches = ReturnType<typeof useSearches>;

/** The searches for scenarios, one at a time, and what the last one said. */
export function useSearches(file: OpenFile, debug: Debugger, saveFirst: () => Promise<boolean>, onLoad: () => void) {
  const [job, setJob] = useState<{ job: number; title: string; percent: number; done: (result: never) => void }>();
  const [verdict, setVerdict] = useState<{
    text: string;
    tone: string;
    revision: number;
    /** A button under it. */
    next?: [string, () => unknown];
    coverage?: Coverage;
  }>();
  const cancel = useLatest(() => {
    if (job) {
      call("job", { job: job.job, cancel: true }).catch(() => undefined);
    }
    setJob(undefined);
  });
  useEffect(() => cancel, [cancel]);
  const heard = useLatest((number: number, percent: number, result?: never) => {
    if (job?.job === number) {
      setJob(result ? undefined : { ...job, percent });
      if (result) {
        job.done(result);
      }
    }
  });
  usePolling(job ? 120 : null, async () => {
    if (job) {
      await call<{ percent: number; result?: never }>("job", { job: job.job }).then(
        ({ percent, result }) => heard(job.job, percent, result),
        (error) => {
          complain(error);
          setJob(undefined);
        },
      );
    }
  });
  const start = <T,>(route: string, title: string, request: object, done: (result: T) => void) => {
    cancel();
    setVerdict(undefined);
    call<{ job: number }>(route, { draft: file.draft, ...request }).then(
      (started) => setJob({ ...started, title, percent: 0, done }),
      complain,
    );
  };
  const say = (text: string, tone: string, more = {}) => setVerdict({ text, tone, revision: file.revision, ...more });
  const load = useLatest(debug.load);
  const shown = verdict?.revision === file.revision ? verdict : undefined;
  const colours = useMemo(() => {
    const { reached = [], never = {}, notFound = [] } = shown?.coverage ?? {};
    return new Map([
      ...reached.map((id) => [id, "covered"]),
      ...Object.keys(never).map((id) => [id, "never"]),
      ...notFound.map((id) => [id, "missed"]),
    ] as [string, string][]);
  }, [shown]);

  const reach = (node: string, budget = 1) =>
    start<{ verdict: string; reason: string; tick: number; scenario: Scenario }>(
      "reach",
      `Looking for a way to ${node}`,
      { node, budget },
      (found) => {
        if (found.verdict === "found") {
          load(found.scenario, { tick: found.tick, node });
          onLoad();
        } else if (found.verdict === "never") {
          say(`${node} can never run: ${found.reason}.`, "error");
        } else {
          say(`Not found: ${found.reason}. It may still be possible.`, "warning", {
            next: ["Search longer", () => reach(node, 10 * budget)],
          });
        }
      },
    );
  const behavior = (against: string, budget = 1) =>
    start<{ tick: number; before: string; after: string; scenario: Scenario | null; reached: number; nodes: number }>(
      "behavior",
      "Looking for a difference",
      { against, budget },
      (diff) => {
        if (diff.tick < 0) {
          say(
            `No difference was found, in runs that entered ${diff.reached} of the ${diff.nodes} nodes of both. That is no proof.`,
            "fine",
            { next: ["Search longer", () => behavior(against, 10 * budget)] },
          );
          return;
        }
        say(`They part at tick ${diff.tick}. Before, it ${diff.before}. Now it ${diff.after}.`, "warning");
        if (diff.scenario) {
          load(diff.scenario, { tick: diff.tick, against });
          onLoad();
        }
      },
    );
  const cover = () =>
    file.dirty
      ? say("The scenarios become tests of the saved file, and this one has unsaved edits.", "warning", {
          next: ["Save and cover", coverSaved],
        })
      : coverSaved();
  const coverSaved = async () =>
    (await saveFirst()) &&
    start<Coverage>("cover", "Covering the file", {}, (coverage) => {
      noteFileWritten();
      say(
        `${plural(coverage.reached.length, "node")} reached (green), ${Object.keys(coverage.never).length} can never run (red), ${coverage.notFound.length} not found (amber). Saved ${plural(coverage.scenarios, "scenario")} in ${coverage.folder}.`,
        "fine",
        { coverage },
      );
    });
  return {
    job,
    verdict: shown,
    cancel,
    reach,
    behavior,
    cover,
    dismiss: () => setVerdict(undefined),
    classOf: (id: string) => colours.get(id) ?? "",
  };
}

export function SearchBar({ search: { job, verdict, cancel, dismiss } }: { search: Searches }) {
  if (job) {
    return (
      <div className="bar searching" role="status">
        <span>{job.title}…</span>
        <progress max={100} value={job.percent} />
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      </div>
    );
  }
  return (
    verdict && (
      <div className={`callout verdict ${verdict.tone}`} role="status">
        <span>{verdict.text}</span>
        {verdict.next && (
          <button type="button" onClick={verdict.next[1]}>
            {verdict.next[0]}
          </button>
        )}
        <Tool icon="close" label="Dismiss this" onClick={dismiss} />
      </div>
    )
  );
}
