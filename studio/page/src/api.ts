export interface Entry {
  path: string;
  name: string;
  kind: "folder" | "archive" | "logic" | "other";
  note: string;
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
  hasMap: boolean;
  inGame: boolean;
  hasGame: boolean;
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
}

export interface Saved {
  refused?: "game" | "changed";
  modCopy?: string;
  notes?: string[];
  state?: FileState;
}

export interface Box {
  id: string;
  role: string;
  title: string;
  entries: string;
  lines: string[];
  details: string[];
  calls: string;
  outline: string;
  hidden: number;
  x: number;
  y: number;
  width: number;
  height: number;
  pending?: boolean;
}

export interface Route {
  /** The link's id; a sketched route has none. */
  link?: string;
  from: string;
  to: string;
  kind: "control" | "data" | "transition";
  condition: string;
  path: string;
  label: string[];
  x: number;
  y: number;
  pending?: boolean;
}

export interface View {
  /** The revision of the file that was asked for. */
  revision: number;
  entry: string;
  boxes: Box[];
  routes: Route[];
}

export interface Field {
  kind: "string" | "integer" | "float" | "boolean" | "null" | "link" | "vector" | "list" | "struct" | "table";
  tag: string;
  yaml: string;
  index: number;
  key: string;
  help: string;
  text?: string;
  choices?: string[];
  parts?: Field[];
  sorted?: boolean;
  absent?: { key: string; help: string; sample: string }[];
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
  | { op: "add"; name: string; text: string; node: string }
  | { op: "duplicate" | "delete"; node: string }
  | { op: "connect"; node: string; to: string }
  | { op: "disconnect"; node: string; link: string }
  | { op: "type"; text: string; form: Form }
  | { op: "value" | "yaml" | "rename"; at: number[]; text: string }
  | { op: "insert"; at: number[]; key: string; text: string }
  | { op: "remove"; at: number[] }
  | { op: "move"; at: number[]; by: number };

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
  const response = await fetch(`api/${route}?token=${token}`, { method: "POST", body: JSON.stringify(request) }).catch(
    () => {
      throw new Refusal("The studio's server does not answer. Is 'ganglion studio' still running?");
    },
  );
  const answer = await response.json();
  if (!response.ok) {
    throw new Refusal(answer.error, answer.line, answer.column, answer.offset, answer.mistakes);
  }
  return answer;
}

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal(String(error));
}
