import { useEffect, useMemo, useRef, useState } from "react";
import { call } from "../api";
import type { OpenFile } from "../edit/useOpenFile";
import { go, noteFileWritten, toggled, useAddress, useAnswer, useKept, useKeys, useLatest } from "../hooks";
import { tell } from "../widgets";
import {
  answerAt,
  callersOf,
  expectationsOf,
  type Recording,
  type Scenario,
  type Value,
  type Vocabulary,
} from "./scenario";
import { useLive } from "./useLive";

const usualTicks = 200;
const mostTicks = 5000;
const millisPerTick = 60;

export type Debugger = ReturnType<typeof useDebugger>;

/** The breakpoints of every file, by its path, so that those of a module hold wherever it is called. */
const breakpoints = new Map<string, string[]>();

/** Nodes, with those that call their files. */
function withCallers(ids: string[] = []): Set<string> {
  return new Set(ids.flatMap((id) => id.split(">").map((_, depth, parts) => parts.slice(0, depth + 1).join(">"))));
}

function stopsIn(files: Record<string, string>): string[] {
  return Object.entries(files).flatMap(([callers, path]) => (breakpoints.get(path) ?? []).map((id) => callers + id));
}

/**
 * The server records a whole run, and the debugger moves about in it. A change in mid-run is added to the scenario from
 * the next tick on, and the run is recorded again; runs repeat exactly, so the past stays as it was. Attached to a game,
 * the recording is that of its last ticks.
 */
export function useDebugger(file: OpenFile) {
  const address = useAddress();
  const live = useLive(address.live ?? "", file.path, stopsIn);
  const [running, setOn] = useKept(`${file.path} on`, false);
  const on = running || live !== undefined;
  const [scenario, setScenario] = useKept<Scenario>(`${file.path} scenario`, { ticks: usualTicks });
  const [wantedTick, setTick] = useKept(`${file.path} tick`, -1);
  const [liveTick, setLiveTick] = useState<number>();
  // The graph follows the run from each step until the user chooses a node.
  const [follows, setFollows] = useState(live !== undefined);
  const [playing, setPlaying] = useState(false);
  const [stopped, setStoppedAt] = useState("");
  /** What a search found: what it said, and the version that it differs from. */
  const [found, setFound] = useState<{ scenario: Scenario; against?: string }>();
  const [, setEdits] = useState(0);
  const onScreen = useRef<{ entry?: string; holders?: string[] }>({});
  const accepted = useRef(scenario);
  const asked = on && !live ? { draft: file.draft, revision: file.revision } : null;
  const vocabulary = useAnswer<Vocabulary>("vocabulary", asked);
  // Not every entry point of a graph can be started: a module's outputs are one that cannot.
  const start = vocabulary.value?.entries.find((name) => name === scenario.start);
  const request = asked && vocabulary.value ? { ...asked, scenario: { ...scenario, start } } : null;
  const run = useAnswer<Recording>("run", request);
  const earlier = useAnswer<Recording>(
    "run",
    request && found?.against ? { ...request, against: found.against } : null,
  );
  const loading = run.loading || vocabulary.loading;
  const frames = live ? live.frames : run.value?.frames;
  const files = (live ? live.files : run.value?.files) ?? { "": file.path };
  const first = live ? (frames?.[0]?.tick ?? 0) : -1;
  const last = frames?.at(-1)?.tick ?? -1;
  const tick = live ? Math.max(first, liveTick ?? last) : frames && !loading ? Math.min(wantedTick, last) : wantedTick;
  const frameAt = (at: number) => frames?.[at - Math.max(0, first)];
  const frame = frameAt(tick);
  const planned = scenario.ticks ?? 100;
  const stoppedAt = live ? (tick === last && live.stoppedAt) || "" : stopped;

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

  const stops = stopsIn(files);
  const stopAt = (at: number) => {
    if (stops.length === 0) {
      return "";
    }
    const before = withCallers(frameAt(at - 1)?.ran);
    return (
      [...withCallers(frameAt(at)?.ran)].find(
        (id) => stops.includes(id) && (!before.has(id) || frameAt(at)?.entered.includes(id)),
      ) ?? ""
    );
  };
  const goTo = (at: number) => {
    setPlaying(false);
    setStoppedAt("");
    setFollows(true);
    setLiveTick(at >= last && live?.paused ? undefined : at);
    setTick(Math.max(-1, Math.min(at, loading ? at : last)));
  };
  const advance = useLatest(() => {
    if (loading) {
      return;
    }
    if (tick < last) {
      const hit = stopAt(tick + 1);
      setTick(tick + 1);
      setStoppedAt(hit);
      setFollows(true);
      setPlaying(playing && !hit);
    } else if (last + 1 === planned && planned < mostTicks) {
      setScenario({ ...scenario, ticks: Math.min(mostTicks, planned + usualTicks) });
      // While it plays, the next step comes by itself, and minds the breakpoints.
      setTick(playing ? tick : tick + 1);
      setStoppedAt("");
    } else {
      setPlaying(false);
    }
  });
  useEffect(() => {
    const timer = playing && on ? setInterval(advance, millisPerTick) : undefined;
    return () => clearInterval(timer);
  }, [playing, on, advance]);
  const direct = (command: "pause" | "play" | "step") => {
    live?.tell(command);
    setLiveTick(undefined);
    setFollows(true);
  };
  const isPlaying = live ? !live.paused && liveTick === undefined : playing;
  const togglePlaying = () => (live ? direct(isPlaying ? "pause" : "play") : setPlaying(!playing));
  const step = () => (loading || (live && tick < last) ? goTo(tick + 1) : live ? direct("step") : advance());
  useKeys(on ? { " ": togglePlaying, ArrowRight: step, ArrowLeft: () => goTo(tick - 1) } : {});

  const variables: Record<string, Value> = live
    ? (frame?.changed ?? {})
    : Object.assign(
        {},
        vocabulary.value?.variables,
        scenario.set,
        ...(frames ?? []).slice(0, tick + 1).map((each) => each.changed),
        scenario.changes?.find((change) => change.at === tick + 1)?.set,
      );
  const [active, ran] = useMemo(() => [withCallers(frame?.active), withCallers(frame?.ran)], [frame]);
  const fileOf = (callers: string) => (callers ? (files[callers] ?? "") : file.path);
  const breakpointsIn = (callers: string) => breakpoints.get(fileOf(callers)) ?? [];
  const setBreakpoints = (callers: string, ids: string[]) => {
    breakpoints.set(fileOf(callers), ids);
    setEdits((count) => count + 1);
  };
  const ended =
    !live &&
    !loading &&
    tick >= 0 &&
    tick === last &&
    (last + 1 < planned || planned >= mostTicks || Boolean(run.value?.fault));

  return {
    on,
    live,
    playing: isPlaying,
    tick,
    first,
    last,
    frame,
    frames,
    scenario,
    stoppedAt,
    variables,
    loading,
    found,
    vocabulary: vocabulary.value,
    recording: run.value,
    earlier: earlier.value?.frames[tick],
    error: run.error ?? vocabulary.error ?? live?.error,
    /** How the run ended, once the debugger stands at its end. */
    ending: !ended
      ? ""
      : run.value?.fault
        ? `It ended in a fault: ${run.value.fault}`
        : run.value?.outcome && last + 1 < planned
          ? `It ended: ${run.value.outcome}.`
          : planned >= mostTicks
            ? `The debugger keeps ${mostTicks} ticks.`
            : "It ended, with nothing more to do.",
    frontier: on && follows ? stoppedAt || (frame?.focus ?? "") : "",
    classOf: (id: string) => (!on || !frame ? "" : active.has(id) ? "active" : ran.has(id) ? "ran" : "idle"),
    holds: ([name = "", ...args]: string[]) => Boolean(answerAt(scenario, name, Math.max(0, tick), args)?.value),
    stopAt,
    goTo,
    step,
    setScenario,
    togglePlaying,
    fileOf,
    breakpointsIn,
    stopFollowing: () => setFollows(false),
    noteEntry(entry?: string) {
      onScreen.current.entry = entry;
    },
    noteHolders(holders?: string[]) {
      onScreen.current.holders = holders;
    },
    toggleBreakpoint: (id: string) =>
      setBreakpoints(callersOf(id), toggled(breakpointsIn(callersOf(id)), id.slice(callersOf(id).length))),
    /** Moves the breakpoints that were followed through an edit to the ids that their nodes have now. */
    followIds: (followed: string[], ids: Record<string, string>) =>
      setBreakpoints(
        "",
        breakpointsIn("").flatMap((id) => (followed.includes(id) ? (ids[id] ?? []) : id)),
      ),
    /** Loads a scenario. One that a search found is shown at the tick that it is about. */
    load(loaded: Scenario, about?: { tick: number; node?: string; against?: string }) {
      setScenario(loaded);
      setFound(about && { scenario: loaded, against: about.against });
      setOn(true);
      setPlaying(false);
      setFollows(true);
      setTick(about?.tick ?? -1);
      setStoppedAt(about?.node ?? "");
    },
    toggle() {
      const { entry, holders } = onScreen.current;
      const shown =
        entry && file.entries.includes(entry)
          ? entry
          : (holders?.find((each) => each === scenario.start) ?? holders?.[0]);
      if (!on && shown && !file.hasMap) {
        setScenario({ ...scenario, start: shown });
      }
      if (live) {
        direct("play");
        go({ ...address, live: "" });
      }
      goTo(-1);
      setOn(!on);
    },
    /** Saves what was done up to the present tick, expecting what is so now. It says whether the name was free. */
    async save(name: string, replace: boolean): Promise<boolean> {
      const expect = [
        ...(frame ? expectationsOf(frame) : []),
        ...(ended && run.value?.outcome ? [{ outcome: run.value.outcome }] : []),
      ];
      const saved = await call<{ file?: string; notes: string[] }>("scenario", {
        draft: file.draft,
        name,
        replace,
        ...(live
          ? { heard: tick }
          : { scenario: { ...scenario, start, ticks: tick >= 0 ? tick + 1 : scenario.ticks, expect } }),
      });
      if (saved.file) {
        noteFileWritten();
        tell([`Saved ${saved.file}. 'ganglion test' replays it.`, ...saved.notes].join("\n"));
      }
      return saved.file !== undefined;
    },
  };
}
