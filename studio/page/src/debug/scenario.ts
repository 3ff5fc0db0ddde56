export type Value = boolean | number | string | number[] | null;

export interface Answer {
  name: string;
  from?: number;
  to?: number;
  args?: unknown;
  value?: Value;
  values?: Value[];
  outputs?: Record<string, Value>;
}

export interface Scenario {
  start?: string;
  ticks?: number;
  seed?: number;
  set?: Record<string, Value>;
  clips?: Record<string, { frames: number; loop?: boolean } | number>;
  answers?: Answer[];
  changes?: { at: number; set?: Record<string, Value>; start?: string }[];
  expect?: object[];
}

export interface Question {
  name: string;
  value: Value;
  outputs: Record<string, Value>;
  choices: string[];
}

export interface Vocabulary {
  entries: string[];
  variables: Record<string, Value>;
  clips: string[];
  questions: Question[];
  scenarios: Record<string, Scenario>;
}

export interface Frame {
  tick: number;
  active: string[];
  ran: string[];
  result?: string;
  playing?: { name: string; weight: number; frame: number }[];
  changed: Record<string, Value>;
  events: { event: string; node?: string; name?: string; text: string }[];
}

export interface Recording {
  frames: Frame[];
  outcome: string;
  assumed: string[];
  warnings: string[];
}

export function spell(value: Value | undefined): string {
  return value === null || value === undefined ? "" : Array.isArray(value) ? `[${value.join(", ")}]` : String(value);
}

/** What the user typed: a number, true or false, or a vector if it reads as one, and else text. */
export function parse(text: string): Value {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The answer that a question gets at a tick, leaving aside those for particular arguments. */
export function answerAt(scenario: Scenario, name: string, tick: number): Answer | undefined {
  return scenario.answers?.find(
    (answer) => answer.name === name && !answer.args && (answer.from ?? 0) <= tick && tick <= (answer.to ?? tick),
  );
}

/** The first match wins, so an answer put first holds from its tick on and leaves the ticks before as they were. */
export function withAnswer(scenario: Scenario, answer: Answer): Scenario {
  const same = (other: Answer) =>
    other.name === answer.name &&
    other.from === answer.from &&
    JSON.stringify(other.args) === JSON.stringify(answer.args);
  return { ...scenario, answers: [answer, ...(scenario.answers ?? []).filter((other) => !same(other))] };
}

export function withChange(
  scenario: Scenario,
  at: number,
  change: { set?: Record<string, Value>; start?: string },
): Scenario {
  const old = at === 0 ? scenario : scenario.changes?.find((each) => each.at === at);
  const both = { start: change.start ?? old?.start, set: (change.set ?? old?.set) && { ...old?.set, ...change.set } };
  return at === 0
    ? { ...scenario, ...both }
    : { ...scenario, changes: [...(scenario.changes ?? []).filter((each) => each !== old), { at, ...both }] };
}

/** What a scenario can expect of a tick: its active nodes and its result, and if nothing stays active, its calls. */
export function expectationsOf({ tick, active, result, events }: Frame): object[] {
  const calls = new Set(events.flatMap((event) => (event.event === "call" && active.length === 0 ? event.name : [])));
  return [
    ...(active.length > 0 || result
      ? [{ at: tick, active: active.length > 0 ? active : undefined, result: result || undefined }]
      : []),
    ...[...calls].map((name) => ({ calls: name, from: tick, to: tick })),
  ];
}
