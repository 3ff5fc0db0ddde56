export type Value = boolean | number | string | number[] | null;

export interface Answer {
  name: string;
  node?: string;
  at?: number;
  from?: number;
  to?: number;
  args?: unknown;
  case?: Value;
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
}

export interface Frame {
  tick: number;
  active: string[];
  /** The active nodes as traces name them. */
  traced: string[];
  ran: string[];
  entered: string[];
  /** The node to look at. */
  focus: string;
  result?: string;
  playing?: { name: string; weight: number; frame: number }[];
  changed: Record<string, Value>;
  events: { event: string; node?: string; name?: string; value?: Value; text: string }[];
}

export interface Recording {
  frames: Frame[];
  outcome: string;
  fault: string;
  /** The path of each file that ran, by the start of its nodes' ids. */
  files: Record<string, string>;
  /** The questions about particular things, each a name and its arguments. */
  asked: Value[][];
  assumed: string[];
  warnings: string[];
}

export function spell(value: Value | undefined): string {
  return value === null || value === undefined ? "" : Array.isArray(value) ? `[${value.join(", ")}]` : String(value);
}

/** What the user typed: a number, true or false, or a vector if it reads as one, and else text. */
export function parse(text: string): Value {
  try {
    return JSON.parse(text.replace(/^(-?)\.(?=\d+$)/, (_, sign) => `${sign}0.`));
  } catch {
    return text;
  }
}

/** The start of a node's id that names its callers; empty for a node of the file itself. */
export function callersOf(id: string): string {
  return id.slice(0, id.lastIndexOf(">") + 1);
}

/** The answer that a question gets at a tick. Without arguments, those for particular ones are left aside. */
export function answerAt(scenario: Scenario, name: string, tick: number, args?: Value[]): Answer | undefined {
  const matches = (given: unknown) =>
    !given ||
    (Array.isArray(given) && args !== undefined && given.every((each, index) => each === null || each === args[index]));
  return scenario.answers?.find(
    (answer) =>
      answer.name === name &&
      matches(answer.args) &&
      (answer.from ?? answer.at ?? 0) <= tick &&
      tick <= (answer.to ?? answer.at ?? tick),
  );
}

/** What the user said while stepping, as against what a loaded scenario says. */
const byHand = new WeakSet<object>();

/** A change at a tick starts another future, so what the user said for later ticks of the old one goes. */
function from(scenario: Scenario, tick: number): Scenario {
  return {
    ...scenario,
    answers: scenario.answers?.filter((answer) => !byHand.has(answer) || (answer.from ?? 0) <= tick),
    changes: scenario.changes?.filter((change) => !byHand.has(change) || change.at <= tick),
  };
}

/** The first match wins, so an answer put first holds from its tick on and leaves the ticks before as they were. */
export function withAnswer(old: Scenario, answer: Answer): Scenario {
  const scenario = from(old, answer.from ?? 0);
  const same = (other: Answer) =>
    other.name === answer.name &&
    other.from === answer.from &&
    !other.node &&
    JSON.stringify(other.args) === JSON.stringify(answer.args);
  byHand.add(answer);
  return { ...scenario, answers: [answer, ...(scenario.answers ?? []).filter((other) => !same(other))] };
}

export function withChange(
  before: Scenario,
  at: number,
  change: { set?: Record<string, Value>; start?: string },
): Scenario {
  const scenario = from(before, at);
  const old = at === 0 ? scenario : scenario.changes?.find((each) => each.at === at);
  const both = { start: change.start ?? old?.start, set: (change.set ?? old?.set) && { ...old?.set, ...change.set } };
  const fresh = { at, ...both };
  byHand.add(fresh);
  return at === 0
    ? { ...scenario, ...both }
    : { ...scenario, changes: [...(scenario.changes ?? []).filter((each) => each !== old), fresh] };
}

/** What a scenario can expect of a tick: its active nodes and its result, and if nothing stays active, its calls. */
export function expectationsOf({ tick, traced: active, result, events }: Frame): object[] {
  const calls = new Set(events.flatMap((event) => (event.event === "call" && active.length === 0 ? event.name : [])));
  return [
    ...(active.length > 0 || result
      ? [{ at: tick, active: active.length > 0 ? active : undefined, result: result || undefined }]
      : []),
    ...[...calls].map((name) => ({ calls: name, from: tick, to: tick })),
  ];
}
