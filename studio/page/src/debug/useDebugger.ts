import { useEffect, useMemo, useRef, useState } from "react";
import { call, type Refusal, refusalOf } from "../api";
import type { OpenFile } from "../edit/useOpenFile";
import { noteFileWritten, toggled, useAddress, useAnswer, useKept, useKeys, useLatest } from "../hooks";
import { tell } from "../widgets";
import { expectationsOf, type Frame, type Recording, type Scenario, type Value, type Vocabulary } from "./scenario";

const usualTicks = 200;
const mostTicks = 5000;
const millisPerTick = 60;

export type Debugger = ReturnType<typeof useDebugger>;

/** A node of a called file lights the node that calls it. */
function ownNodes(ids: string[] = []): string[] {
  return ids.flatMap((id) => [id, id.replace(/>.*/, "")]);
}

/**
 * The server records a whole run, and the debugger moves about in it. A change in mid-run is added to the scenario from
 * the next tick on, and the run is recorded again; runs repeat exactly, so the past stays as it was.
 */
export function useDebugger(file: OpenFile) {
  const { entry, node } = useAddress();
  // The graph follows the run from each step until the user chooses a node.
  const [followsFrom, setFollowsFrom] = useState<string>();
  const [on, setOn] = useKept(`${file.path} on`, false);
  const [scenario, setScenario] = useKept<Scenario>(`${file.path} scenario`, { ticks: usualTicks });
  const [wantedTick, setTick] = useKept(`${file.path} tick`, -1);
  const [playing, setPlaying] = useState(false);
  const [breakpoints, setBreakpoints] = useKept<string[]>(`${file.path} breakpoints`, []);
  const [stoppedAt, setStoppedAt] = useState("");
  const accepted = useRef(scenario);
  const asked = on ? { draft: file.draft, revision: file.revision } : null;
  const vocabulary = useAnswer<Vocabulary>("vocabulary", asked);
  // Not every entry point of a graph can be started: a module's outputs are one that cannot.
  const start = vocabulary.value?.entries.find((name) => name === scenario.start);
  const run = useAnswer<Recording>(
    "run",
    asked && vocabulary.value ? { ...asked, scenario: { ...scenario, start } } : null,
  );
  const loading = run.loading || vocabulary.loading;
  const frames = run.value?.frames;
  const last = (frames?.length ?? 0) - 1;
  const tick = frames && !loading ? Math.min(wantedTick, last) : wantedTick;
  const frame = frames?.[tick];

  // A value that the logic refuses is taken back, so that the run goes on as it was.
  const settle = useLatest((refusal?: Error) => {
    if (refusal && scenario !== accepted.current) {
      tell(refusal.message, true);
      setScenario(accepted.current);
    } else {
      accepted.current = scenario;
    }
  });
  useEffect(() => {
    if (run.value || run.error) {
      settle(run.error);
    }
  }, [run.value, run.error, settle]);

  const arrivals = (at: number) => {
    const before = new Set(ownNodes(frames?.[at - 1]?.ran));
    const entered = frames?.[at]?.events.filter((event) => event.event === "enter").map((event) => event.node);
    return ownNodes(frames?.[at]?.ran).filter((id) => !before.has(id) || entered?.includes(id));
  };
  const goTo = (at: number) => {
    setPlaying(false);
    setStoppedAt("");
    setFollowsFrom(node);
    setTick(Math.max(-1, Math.min(at, loading ? at : last)));
  };
  const step = useLatest(() => {
    const planned = scenario.ticks ?? 100;
    if (loading) {
      return;
    }
    if (tick < last) {
      const hit = arrivals(tick + 1).find((id) => breakpoints.includes(id)) ?? "";
      setTick(tick + 1);
      setStoppedAt(hit);
      setFollowsFrom(node);
      setPlaying(playing && !hit);
    } else if (last + 1 === planned && planned < mostTicks) {
      setScenario({ ...scenario, ticks: Math.min(mostTicks, planned + usualTicks) });
      // While it plays, the next step comes by itself, and minds the breakpoints.
      setTick(playing ? tick : tick + 1);
    } else {
      setPlaying(false);
    }
  });
  useEffect(() => {
    const timer = playing && on ? setInterval(step, millisPerTick) : undefined;
    return () => clearInterval(timer);
  }, [playing, on, step]);
  useKeys(
    on
      ? {
          " ": () => setPlaying(!playing),
          ArrowRight: () => (loading ? goTo(tick + 1) : step()),
          ArrowLeft: () => goTo(tick - 1),
        }
      : {},
  );

  const variables = useMemo(
    (): Record<string, Value> =>
      Object.assign(
        {},
        vocabulary.value?.variables,
        scenario.set,
        ...(frames ?? []).slice(0, tick + 1).map((each) => each.changed),
        scenario.changes?.find((change) => change.at === tick + 1)?.set,
      ),
    [vocabulary.value, scenario, frames, tick],
  );
  const lit = (ids?: (frame: Frame) => string[]) => (frame && ids ? new Set(ownNodes(ids(frame))) : undefined);

  return {
    on,
    playing,
    tick,
    frame,
    scenario,
    breakpoints,
    stoppedAt,
    variables,
    vocabulary: vocabulary.value,
    recording: run.value,
    loading,
    error: run.error ?? vocabulary.error,
    active: lit((each) => each.active),
    ran: lit((each) => each.ran),
    frontier: followsFrom === node ? stoppedAt || (ownNodes(frame?.active).at(-1) ?? "") : "",
    arrivals,
    goTo,
    step: () => (loading ? goTo(tick + 1) : step()),
    setScenario,
    setPlaying,
    toggleBreakpoint: (node: string) => setBreakpoints(toggled(breakpoints, node)),
    /** Moves the breakpoints that were followed through an edit to the ids that their nodes have now. */
    followIds: (followed: string[], ids: Record<string, string>) =>
      setBreakpoints((all) => all.flatMap((id) => (followed.includes(id) ? (ids[id] ?? []) : id))),
    toggle() {
      if (!on && entry && file.entries.includes(entry) && !file.hasMap) {
        setScenario({ ...scenario, start: entry });
      }
      goTo(-1);
      setOn(!on);
    },
    /** Saves what was done up to the present tick, expecting what is so now. */
    async save(name: string, replace: boolean): Promise<"saved" | "taken" | Refusal> {
      const ticks = tick >= 0 ? tick + 1 : scenario.ticks;
      const state = frame ? expectationsOf(frame) : [];
      const outcome = tick === last && run.value?.outcome ? [{ outcome: run.value.outcome }] : [];
      try {
        const saved = await call<{ file: string }>("scenario", {
          draft: file.draft,
          name,
          replace,
          scenario: { ...scenario, start, ticks, expect: [...state, ...outcome] },
        });
        if (!saved.file) {
          return "taken";
        }
        noteFileWritten();
        tell(
          `Saved ${saved.file}. 'ganglion test' replays it${file.dirty ? ", once you have saved the file too" : ""}.`,
        );
        return "saved";
      } catch (error) {
        return refusalOf(error);
      }
    },
  };
}
