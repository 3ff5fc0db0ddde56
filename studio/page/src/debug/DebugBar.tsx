import { useMemo, useState } from "react";
import type { OpenFile } from "../edit/useOpenFile";
import { Tool } from "../widgets";
import { ScenarioSaver } from "./ScenarioSaver";
import type { Frame } from "./scenario";
import type { Debugger } from "./useDebugger";

const mostClips = 8;

/** Each clip's weight over the run, as the outline of an area that is one unit high. */
function weightsOf(frames: Frame[]): [string, string][] {
  const names = [...new Set(frames.flatMap((frame) => frame.playing?.map((clip) => clip.name) ?? []))].slice(
    0,
    mostClips,
  );
  return names.map((name) => {
    const weight = (frame: Frame) =>
      Math.min(1, frame.playing?.reduce((sum, clip) => sum + (clip.name === name ? clip.weight : 0), 0) ?? 0);
    return [name, `M0 1${frames.map((frame) => `V${(1 - weight(frame)).toFixed(2)}h1`).join("")}V1Z`];
  });
}

/** The controls, the timeline to scrub, and what happened in the present tick. */
export function DebugBar({ debug, file, select }: { debug: Debugger; file: OpenFile; select: (node: string) => void }) {
  const [naming, setNaming] = useState(false);
  const { tick, frame, recording } = debug;
  const frames = recording?.frames;
  const count = frames?.length ?? 0;
  const clips = useMemo(() => weightsOf(frames ?? []), [frames]);
  const changes = useMemo(
    () =>
      frames
        ?.filter((each, at) => each.active.join() !== frames[at - 1]?.active.join())
        .map((each) => `M${each.tick + 0.5} 0v1`)
        .join(""),
    [frames],
  );
  const stops =
    debug.breakpoints.length === 0
      ? ""
      : frames
          ?.filter((each) => debug.arrivals(each.tick).some((id) => debug.breakpoints.includes(id)))
          .map((each) => `M${each.tick + 0.5} 0v1`)
          .join("");
  if (debug.error) {
    return <p className="debug callout error">{debug.error.message}</p>;
  }
  const lane = { viewBox: `-1 0 ${count + 1} 1`, preserveAspectRatio: "none" };
  return (
    <section className="debug" aria-label="Debugger" aria-busy={debug.loading}>
      <div className="bar">
        <Tool icon="restart" label="Back to the start" onClick={() => debug.goTo(-1)} />
        <Tool icon="back" label="Step back" keys="←" disabled={tick < 0} onClick={() => debug.goTo(tick - 1)} />
        <Tool
          icon={debug.playing ? "pause" : "play"}
          label={debug.playing ? "Pause" : "Play"}
          keys="Space"
          onClick={() => debug.setPlaying(!debug.playing)}
        />
        <Tool icon="step" label="Step" keys="→" onClick={debug.step} />
        <output aria-label="Tick">{tick < 0 ? "Before the first tick" : `Tick ${tick}`}</output>
        {debug.stoppedAt && <span className="badge stop">breakpoint at {debug.stoppedAt}</span>}
        {frame?.result && <span className="badge">{frame.result}</span>}
        {tick >= 0 && tick === count - 1 && recording?.outcome && (
          <span className="badge">outcome: {recording.outcome}</span>
        )}
        <span className="gap" />
        {Object.keys(debug.vocabulary?.scenarios ?? {}).length > 0 && (
          <select
            aria-label="Load a scenario"
            value=""
            onChange={({ target }) => debug.setScenario(debug.vocabulary?.scenarios[target.value] ?? {})}
          >
            <option value="">Load a scenario…</option>
            {Object.keys(debug.vocabulary?.scenarios ?? {}).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <button type="button" onClick={() => setNaming(true)}>
          Save as scenario
        </button>
      </div>
      <div className="timeline">
        <div className="lane">
          <svg {...lane} aria-hidden="true">
            <path className="changes" d={changes} />
            <path className="stops" d={stops} />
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
        <i className="cursor" style={{ left: `${(100 * (tick + 1.5)) / (count + 1)}%` }} />
        <input
          type="range"
          aria-label="Timeline"
          min={-1}
          max={count - 1}
          value={tick}
          onChange={(event) => debug.goTo(Number(event.target.value))}
        />
      </div>
      <div className="events">
        {[...(frame?.events ?? []).slice(0, 200).entries()].map(([index, event]) => (
          <button
            type="button"
            key={index}
            className={event.event}
            title={event.node}
            onClick={() => event.node && select(event.node.replace(/>.*/, ""))}
          >
            {event.text}
          </button>
        ))}
        {!frame?.events.length && (
          <p className="hint">
            {frame
              ? "Nothing happened in this tick."
              : "Step or play. Set breakpoints with B, and the world's answers on the right."}
          </p>
        )}
      </div>
      {naming && <ScenarioSaver debug={debug} file={file} onClose={() => setNaming(false)} />}
    </section>
  );
}
