import { type ReactNode, useState } from "react";
import { Entry, Tool, tell } from "../widgets";
import {
  type Answer,
  answerAt,
  callersOf,
  parse,
  type Question,
  type Scenario,
  spell,
  type Value,
  withAnswer,
  withChange,
} from "./scenario";
import type { Debugger } from "./useDebugger";

function Line({ name, inner, children }: { name: string; inner?: boolean; children: ReactNode }) {
  return (
    <div className={inner ? "field inner" : "field"}>
      <span className="key" title={name}>
        <span>{name}</span>
      </span>
      <span className="value">{children}</span>
    </div>
  );
}

function ValueBox({
  label,
  value,
  usual,
  choices = [],
  onChange,
}: {
  label: string;
  value?: Value;
  usual?: Value;
  choices?: string[];
  onChange: (value: Value) => void;
}) {
  if ((typeof value === "boolean" || typeof usual === "boolean") && choices.length <= 2) {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={Boolean(value ?? usual)}
        onChange={(event) => onChange(event.target.checked)}
      />
    );
  }
  if (choices.length > 0) {
    return (
      <select
        aria-label={label}
        value={spell(value)}
        onChange={({ target }) => onChange(target.value === "" ? null : parse(target.value))}
      >
        <option value="">{usual === null || usual === undefined ? "(assumed)" : `(${spell(usual)})`}</option>
        {[...new Set([...choices, spell(value)])].filter(Boolean).map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  return (
    <Entry
      label={label}
      value={spell(value)}
      placeholder={spell(usual)}
      onCommit={(text) => onChange(typeof usual === "string" && usual === "" ? text : parse(text))}
    />
  );
}

/** The variables and the world's answers. A change holds from the next tick on. */
export function WorldPanel({ debug }: { debug: Debugger }) {
  const [filter, setFilter] = useState("");
  const { scenario, vocabulary, setScenario } = debug;
  if (debug.live) {
    const all = Object.entries(debug.variables);
    return (
      <div className="fields world">
        <h4>Table, flags and timers</h4>
        {all.map(([name, value]) => (
          <Line key={name} name={name}>
            <output aria-label={name}>{spell(value)}</output>
          </Line>
        ))}
        {all.length === 0 && <p className="hint">None is set.</p>}
      </div>
    );
  }
  if (!vocabulary) {
    return <p className="hint">{debug.error?.message ?? "Starting…"}</p>;
  }
  const next = debug.tick + 1;
  const from = next > 0 ? next : undefined;
  const wanted = (name: string) => name.toLowerCase().includes(filter.toLowerCase());
  const start =
    scenario.changes?.findLast((change) => change.start && change.at <= next)?.start ??
    scenario.start ??
    vocabulary.entries[0];
  const asked = new Set(debug.frame?.events.map((event) => event.name));
  const answer = (question: Question, change: Partial<Answer>) => {
    const old = answerAt(scenario, question.name, next);
    setScenario(
      withAnswer(scenario, { name: question.name, from, value: old?.value, outputs: old?.outputs, ...change }),
    );
  };
  const variables = Object.entries(debug.variables).filter(([name]) => wanted(name));
  const sets = (debug.frames ?? [])
    .slice(0, next)
    .flatMap((frame) => frame.events.filter(({ event }) => event === "set"));
  const inner = [...new Map(sets.map(({ name = "", value }) => [name, value]))].filter(
    ([name]) => callersOf(name) && wanted(name),
  );
  const questions = vocabulary.questions.filter((question) => wanted(question.name));
  const clips = vocabulary.clips.filter(wanted);
  return (
    <div className="fields world">
      {debug.found && <Mattered scenario={debug.found.scenario} />}{" "}
      <p className="hint">Changes hold from {next === 0 ? "the start" : `tick ${next}`} on.</p>
      {vocabulary.entries.length > 1 && (
        <Line name="entry point">
          <ValueBox
            label="Start"
            value={start}
            choices={vocabulary.entries}
            onChange={(entry) => entry !== null && setScenario(withChange(scenario, next, { start: String(entry) }))}
          />
        </Line>
      )}
      <Line name="seed">
        <ValueBox
          label="Seed"
          value={scenario.seed ?? 0}
          onChange={(seed) =>
            Number.isInteger(seed) && Math.abs(Number(seed)) < 2 ** 31
              ? setScenario({ ...scenario, seed: Number(seed) })
              : tell(
                  "A seed is a whole number, such as 7, that decides every random draw of the run. The same seed gives the same run.",
                  true,
                )
          }
        />
      </Line>
      {Object.keys(debug.variables).length + vocabulary.questions.length + vocabulary.clips.length > 16 && (
        <input
          aria-label="Filter"
          placeholder="Filter"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      {variables.length > 0 && <h4>Variables</h4>}
      {variables.map(([name, value]) => (
        <Line key={name} name={name}>
          <ValueBox
            label={name}
            value={value}
            usual={vocabulary.variables[name]}
            onChange={(changed) => setScenario(withChange(scenario, next, { set: { [name]: changed } }))}
          />
        </Line>
      ))}
      {inner.length > 0 && <h4>Set in called files</h4>}
      {inner.map(([name, value]) => (
        <Line key={name} name={name}>
          <output aria-label={name}>{spell(value)}</output>
        </Line>
      ))}
      {questions.length > 0 && <h4>The world's answers</h4>}
      {questions.map((question) => {
        const given = answerAt(scenario, question.name, next);
        const outputs = Object.entries(question.outputs);
        return (
          <div
            key={question.name}
            className={`${asked.has(question.name) ? "asked" : ""} ${debug.found?.scenario.answers?.some(({ name }) => name === question.name) ? "mattered" : ""}`}
          >
            <Line name={question.name}>
              {(outputs.length === 0 || question.choices.length > 0) && (
                <ValueBox
                  label={question.name}
                  value={given?.case === undefined ? (given?.value ?? given?.values?.at(-1)) : `case ${given.case}`}
                  usual={question.value}
                  choices={question.choices}
                  onChange={(value) => answer(question, { value })}
                />
              )}
            </Line>
            {debug.recording?.asked
              .filter(([name]) => name === question.name)
              .map(([, ...args]) => (
                <Line key={args.join()} name={args.join(", ")} inner>
                  <ValueBox
                    label={`${question.name}(${args.join(", ")})`}
                    value={answerAt(scenario, question.name, next, args)?.value}
                    usual={question.value}
                    choices={question.choices}
                    onChange={(value) => setScenario(withAnswer(scenario, { name: question.name, args, from, value }))}
                  />
                </Line>
              ))}
            {outputs.map(([output, usual]) => (
              <Line key={output} name={output} inner>
                <ValueBox
                  label={`${question.name} ${output}`}
                  value={given?.outputs?.[output]}
                  usual={usual}
                  onChange={(value) => answer(question, { outputs: { ...given?.outputs, [output]: value } })}
                />
              </Line>
            ))}
          </div>
        );
      })}
      {clips.length > 0 && <h4>Clips: frames, and whether they loop</h4>}
      {clips.map((name) => {
        const given = scenario.clips?.[name];
        const clip = typeof given === "number" ? { frames: given } : given;
        const change = (part: object) =>
          setScenario({ ...scenario, clips: { ...scenario.clips, [name]: { frames: 30, ...clip, ...part } } });
        return (
          <Line key={name} name={name}>
            <ValueBox
              label={`${name} frames`}
              value={clip?.frames}
              usual="assumed"
              onChange={(frames) => change({ frames })}
            />
            <ValueBox label={`${name} loops`} value={clip?.loop ?? false} onChange={(loop) => change({ loop })} />
          </Line>
        );
      })}
      <History debug={debug} />
    </div>
  );
}

/** All that the scenario says, each part with a way to take it back, and what the run had to assume. */
function History({ debug }: { debug: Debugger }) {
  const { scenario, setScenario } = debug;
  const parts = (["changes", "answers"] as const).flatMap((key) =>
    (scenario[key] ?? []).map((part, index) => ({ key, index, part })),
  );
  const assumed = [...(debug.recording?.warnings ?? []), ...(debug.recording?.assumed ?? [])];
  return (
    <>
      {parts.length > 0 && <h4>In this scenario</h4>}
      {parts.map(({ key, index, part }) => (
        <div className="said" key={key + index}>
          <code>{inWords(part)}</code>
          <Tool
            icon="close"
            label="Take this back"
            onClick={() => setScenario({ ...scenario, [key]: scenario[key]?.filter((other) => other !== part) })}
          />
        </div>
      ))}
      {assumed.length > 0 && <h4>Assumed</h4>}
      {assumed.map((line) => (
        <p className="hint" key={line}>
          {line}
        </p>
      ))}
    </>
  );
}

function inWords(part: object) {
  return JSON.stringify(part).replaceAll('"', "").replace(/[:,]/g, "$& ").slice(1, -1);
}

/** What a search found to be needed: without any one of these, the run goes another way. */
function Mattered({ scenario: { set, answers = [], changes = [] } }: { scenario: Scenario }) {
  const parts = [...(set ? [set] : []), ...answers, ...changes];
  return (
    <div className="mattered">
      <h4>What mattered</h4>
      {parts.map((part) => (
        <div className="said" key={inWords(part)}>
          <code>{inWords(part)}</code>
        </div>
      ))}
      {parts.length === 0 && <p className="hint">Nothing: it happens with every default.</p>}
    </div>
  );
}
