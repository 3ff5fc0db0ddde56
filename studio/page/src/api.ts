export interface FileEntry {
  path: string;
  name: string;
  kind: "folder" | "archive" | "logic" | "other";
  note: string;
  /** Whether it hides a file of the game, or is hidden by the mod's. */
  standing?: "" | "overrides" | "overridden";
  inGame?: boolean;
}

export interface Hit {
  path: string;
  node: string;
  kind: string;
  text: string;
  context: string;
}

export interface Problem {
  severity: "error" | "warning";
  rule: string;
  message: string;
  /** Its file, if that is not the open one. */
  path?: string;
  fix: string;
  node: string;
  line: number;
  column: number;
}

export interface Mistake {
  error: string;
  line: number;
  column: number;
}

export type Form = "named" | "text";

export interface FileState {
  path: string;
  format: string;
  form: Form;
  textEnding: string;
  nodes: number;
  entries: string[];
  unreached: number;
  editable: boolean;
  hasVariables: boolean;
  hasStarts: boolean;
  hasMap: boolean;
  inGame: boolean;
  modFolder: string;
  dirty: boolean;
  canUndo: boolean;
  canRedo: boolean;
  problems: Problem[];
  /** What is wrong with the typed text. All else is then as it was before that text. */
  mistake: (Mistake & { mistakes: Mistake[] }) | null;
}

export interface Edited extends FileState {
  added: string;
  /** The present id of each node that was followed and is still there. */
  ids: Record<string, string>;
  /** What the edit changed beyond what it named. */
  effects: string[];
  /** The graph after the edit, if the request said what is on screen. */
  view?: View;
}

export interface Saved {
  refused?: "game" | "changed";
  modCopy?: string;
  copies?: string[];
  notes?: string[];
  state?: FileState;
}

export interface Pin {
  id: string;
  label: string;
  /** "flow", or what is passed. */
  type: string;
  /** Whether wires come in here, on the left. */
  takes: boolean;
  /** What an edit links; empty unless this is a slot or an input. */
  path: string;
  /** What an edit links to; empty unless this is a node or an output. */
  target: string;
}

export interface Card {
  id: string;
  role: string;
  title: string;
  entries: string[];
  details: string[];
  calls: string;
  hidden: number;
  reached: boolean;
  pins: Pin[];
}

export interface Wire {
  link: string;
  from: string;
  fromPin: string;
  to: string;
  toPin: string;
  kind: "control" | "data" | "transition";
  type: string;
}

export interface View {
  /** The revision of the file that was asked for. */
  revision: number;
  entry: string;
  inside: string;
  cards: Card[];
  wires: Wire[];
}

export interface Field {
  kind: "string" | "integer" | "float" | "boolean" | "null" | "link" | "vector" | "list" | "struct" | "table";
  tag: string;
  yaml: string;
  /** Its position in what holds it; -1 if it is left at its default. */
  index: number;
  key: string;
  help: string;
  fixed?: boolean;
  text?: string;
  choices?: string[];
  /** The kind of name that completes it. */
  names?: string;
  /** The file that it names. */
  opens?: string;
  sources?: { key: string; label: string; text: string | null }[];
  count?: number;
  parts?: Field[];
  sorted?: boolean;
  samples?: Record<string, string>;
}

/** A field's positions from the top of the file, and from there the keys of any defaults. */
export interface Place {
  at: number[];
  keys: string[];
}

export interface Change {
  kind: "added" | "removed" | "changed" | "relinked" | "reordered";
  node: string;
  field: string;
  before: string;
  after: string;
}

export interface Template {
  name: string;
  builtIn: boolean;
  yaml: string;
}

export type Edit =
  | { op: "undo" | "redo" }
  | { op: "add"; name: string; text: string; from?: Pin & { node: string } }
  | { op: "duplicate"; node: string }
  | { op: "delete"; nodes: string[] }
  | { op: "paste"; text: string }
  | { op: "start"; node: string; text: string }
  | { op: "connect"; node: string; path: string; to: string }
  | { op: "disconnect"; link: string }
  | { op: "type"; text: string; form: Form }
  | { op: "variable"; key: string; text: string }
  | (Place & { op: "value" | "yaml" | "rename"; text: string })
  | (Place & { op: "supply" | "insert"; key: string; text: string; literal?: boolean })
  | (Place & { op: "remove" })
  | (Place & { op: "move"; by: number })
  | {
      op: "mark-move" | "mark-add" | "mark-resize" | "mark-remove";
      mark: string;
      sort?: string;
      x?: number;
      z?: number;
      reach?: number;
    };

export interface Startup {
  roots?: FileEntry[];
  start?: string;
  startsInFile?: boolean;
  unsaved?: string[];
  blanks?: { title: string; ending: string }[];
  welcome?: { games: string[]; recent: string[]; keepsExamples: boolean } | null;
}

/** What the server refused, with the place in the text or binary if it has one. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly line = 0,
    readonly column = 0,
    readonly offset = -1,
    readonly mistakes: Mistake[] = [],
  ) {
    super(message);
  }
}

const token = encodeURIComponent(new URLSearchParams(location.search).get("token") ?? "");

export const iconUrl = `icon.svg?token=${token}`;

export async function call<T>(route: string, request: object = {}): Promise<T> {
  const body = JSON.stringify(request);
  // What is sent as the page closes must outlive it.
  const response = await fetch(`api/${route}?token=${token}`, {
    method: "POST",
    body,
    keepalive: document.hidden && body.length < 30_000,
  }).catch(() => {
    throw new Refusal("The studio's server does not answer. Is 'ganglion studio' still running?");
  });
  const answer = await response.json();
  if (!response.ok) {
    throw new Refusal(answer.error, answer.line, answer.column, answer.offset, answer.mistakes);
  }
  return answer;
}

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal(String(error));
}
