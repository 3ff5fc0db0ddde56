import { useMemo, useState } from "react";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer, useFilesWritten } from "../hooks";
import { Tool } from "../widgets";
import { ScenarioSaver } from "./ScenarioSaver";
import type { Frame, Scenario } from "./scenario";
import type { Debugger } from "./useDebugger";

/** Each clip's weight over the run, as the outline of an area that is one unit high. */
function weightsOf(frames: Frame[]): [string, string][] {
  return [...new Set(frames.flatMap((frame) => frame.playing?.map((clip) => clip.name) ?? []))].map((name) => {
    const weight = (frame: Frame) =>
      Math.min(1, frame.playing?.reduce((sum, clip) => sum + (clip.name === name ? clip.weight : 0), 0) ?? 0);
    return [name, `M0 1${frames.map((frame) => `V${(1 - weight(frame)).toFixed(2)}h1`).join("")}V1Z`];
  });
}

/** The controls, the timeline to scrub, and what happened in the present tick. */
export function DebugBar({
  debug,
  file,
  saveFirst,
  select,
}: {
  debug: Debugger;
  file: OpenFile;
  saveFirst: () => Promise<boolean>;
  select: (node: string) => void;
}) {
  const [naming, setNaming] = useState(false);
  const { tick, first, last, frame, frames, live } = debug;
  const written = useFilesWritten();
  const stored =
    useAnswer<{ scenarios: { name: string; scenario: Scenario; passes: boolean }[] }>(
      "scenarios",
      live ? null : { draft: file.draft, revision: file.revision, written },
      150,
    ).value?.scenarios ?? [];
  const clips = useMemo(() => weightsOf(frames ?? []), [frames]);
  const marks = (some?: Frame[]) => some?.map((each) => `M${each.tick + 0.5} 0v1`).join("");
  const changes = useMemo(
    () => frames?.filter((each, at) => each.active.join() !== frames[at - 1]?.active.join()),
    [frames],
  );
  if (debug.error && !frames) {
    return <p className="debug callout error">{debug.error.message}</p>;
  }
  const lane = { viewBox: `${first} 0 ${Math.max(1, last - first + 1)} 1`, preserveAspectRatio: "none" };
  const events = (of?: Frame, title?: string) => (
    <div className="events">
      {title && <h4>{title}</h4>}
      {[...(of?.events ?? []).entries()].map(([index, event]) => (
        <button
          type="button"
          tabIndex={-1}
          key={index}
          className={event.event}
          title={event.node}
          onClick={() => event.node && select(event.node.replace(/>.*/, ""))}
        >
          {event.text}
        </button>
      ))}
      {title && of?.playing && <p className="hint">playing: {of.playing.map((clip) => clip.name).join(", ")}</p>}
      {!of?.events.length && (
        <p className="hint">
          {of
            ? "Nothing happened in this tick."
            : live
              ? "Waiting for the game…"
              : "Step or play. Set breakpoints with B, and the world's answers on the right."}
        </p>
      )}
    </div>
  );
  return (
    <section className="debug" aria-label="Debugger" data-region tabIndex={-1} aria-busy={debug.loading}>
      <div className="bar">
        <Tool icon="restart" label="Back to the start" onClick={() => debug.goTo(first)} />
        <Tool icon="back" label="Step back" keys="←" disabled={tick <= first} onClick={() => debug.goTo(tick - 1)} />
        <Tool
          icon={debug.playing ? "pause" : "play"}
          label={debug.playing ? "Pause" : "Play"}
          keys="Space"
          onClick={debug.togglePlaying}
        />
        <Tool icon="step" label="Step" keys="→" onClick={debug.step} />
        <output aria-label="Tick">{tick < 0 ? "Before the first tick" : `Tick ${tick}`}</output>
        {live && <span className="badge live">{debug.error?.message ?? (live.paused ? "paused" : "live")}</span>}
        {debug.stoppedAt && (
          <span className="badge stop" title={debug.stoppedAt}>
            stopped at {debug.stoppedAt}
          </span>
        )}
        {frame?.result && <span className="badge result">{frame.result}</span>}
        <span className="gap" />
        {live?.mayPauseGame && (
          <label>
            <input
              type="checkbox"
              checked={live.pausesGame}
              onChange={({ target }) => live.setPausesGame(target.checked)}
            />{" "}
            Pause the whole game
          </label>
        )}
        {stored.length > 0 && (
          <select
            aria-label="Load a scenario"
            value=""
            onChange={({ target }) => debug.load(stored.find(({ name }) => name === target.value)?.scenario ?? {})}
          >
            <option value="">
              Scenarios: {stored.filter(({ passes }) => passes).length} of {stored.length} pass
            </option>
            {stored.map(({ name, passes }) => (
              <option key={name} value={name}>
                {name}: {passes ? "passes" : "fails"}
              </option>
            ))}
          </select>
        )}
        <button type="button" onClick={() => setNaming(true)}>
          Save as scenario
        </button>
      </div>
      {debug.ending && (
        <div className={`callout verdict ${debug.recording?.fault ? "error" : "fine"}`} role="status">
          <span>{debug.ending}</span>
          <button type="button" onClick={() => debug.goTo(-1)}>
            Start again
          </button>
        </div>
      )}
      <div className="lanes">
        <div className="timeline">
          <div className="lane">
            <svg {...lane} aria-hidden="true">
              <path className="changes" d={marks(changes)} />
              <path className="stops" d={marks(frames?.filter((each) => debug.stopAt(each.tick)))} />
            </svg>
          </div>
          {clips.map(([name, area], index) => (
            <div className={`lane clip hue${index % 4}`} key={name}>
              <svg {...lane} aria-hidden="true">
                <path d={area} />
              </svg>
              <span>
                {name}{" "}
                {frame?.playing
                  ?.filter((clip) => clip.name === name)
                  .map((clip) => `${Math.round(100 * clip.weight)}%, frame ${Number(clip.frame.toFixed(1))}`)
                  .join("; ")}
              </span>
            </div>
          ))}
          <i className="cursor" style={{ left: `${(100 * (tick - first + 0.5)) / Math.max(1, last - first + 1)}%` }} />
          <input
            type="range"
            aria-label="Timeline"
            min={first}
            max={last}
            value={tick}
            onChange={(event) => debug.goTo(Number(event.target.value))}
          />
        </div>
      </div>
      <div className="stories">
        {debug.found?.against && events(debug.earlier, debug.found.against === "game" ? "The game's" : "As saved")}
        {events(frame, debug.found?.against && "Now")}
      </div>
      {naming && <ScenarioSaver debug={debug} file={file} saveFirst={saveFirst} onClose={() => setNaming(false)} />}
    </section>
  );
}
