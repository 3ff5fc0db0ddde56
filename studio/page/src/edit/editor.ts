import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { xml } from "@codemirror/lang-xml";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, foldGutter, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { type Diagnostic, lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { type EditorState, type Extension, RangeSetBuilder } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const nonce = document.querySelector("script")?.nonce ?? "";

/** Comments, quoted text, keywords, calls and numbers of the languages that YAML holds as plain text. */
const words =
  /(#.*)|("[^"\n]*")|\b(routine|state|when|idle|end|goto|start|shared|local|var|and|or|not|if|then|else|true|false|assembly)\b|\b([A-Za-z_]\w*)(?=\()|(?<![\w.-])(-?\d+(?:\.\d+)?)(?![\w-])/g;
const marks = ["comment", "string", "keyword", "typeName", "number"].map((name) =>
  Decoration.mark({ class: `tok-${name}` }),
);

function sourceMarks(view: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  const { from, to } = view.viewport;
  syntaxTree(view.state).iterate({
    from,
    to,
    enter(node) {
      if (node.name === "BlockLiteralContent" || (node.name === "Literal" && node.node.parent?.name !== "Key")) {
        const start = Math.max(from, node.from);
        for (const match of view.state.sliceDoc(start, Math.min(to, node.to)).matchAll(words)) {
          const kind = match.findIndex((group, index) => index > 0 && group !== undefined) - 1;
          const mark = marks[kind];
          // In a plain value, a # is part of an id and a word such as "end" is only a word.
          if (mark && (node.name !== "Literal" || kind > 2 || /^(true|false|and|or|not)$/.test(match[0]))) {
            builder.add(start + match.index, start + match.index + match[0].length, mark);
          }
        }
      }
    },
  });
  return builder.finish();
}

const sourceHighlighting = ViewPlugin.define(
  (view) => ({
    marks: sourceMarks(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged || syntaxTree(update.startState) !== syntaxTree(update.state)) {
        this.marks = sourceMarks(update.view);
      }
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** The text editor's parts. Undo and redo are the file's own, shared with the graph, if they are given. */
export function extensions(text: string, steps?: { undo: () => void; redo: () => void }): Extension {
  const first = text.trimStart()[0];
  const run = (action: () => void) => () => {
    action();
    return true;
  };
  return [
    EditorView.cspNonce.of(nonce),
    EditorView.contentAttributes.of({ "aria-label": "Text" }),
    first === "<" ? xml() : first === "{" ? json() : [yaml(), sourceHighlighting],
    lintGutter(),
    lineNumbers(),
    foldGutter(),
    drawSelection(),
    highlightActiveLine(),
    bracketMatching(),
    search({ top: true }),
    syntaxHighlighting(classHighlighter),
    steps
      ? keymap.of([
          { key: "Mod-z", run: run(steps.undo) },
          { key: "Mod-y", run: run(steps.redo) },
          { key: "Mod-Shift-z", run: run(steps.redo) },
        ])
      : [history(), keymap.of(historyKeymap)],
    keymap.of([...defaultKeymap, ...searchKeymap]),
  ];
}

/** The one change that turns a text into another, so that the cursor and the scroll position stay. */
export function difference(old: string, text: string) {
  let from = 0;
  let tail = 0;
  const shortest = Math.min(old.length, text.length);
  while (from < shortest && old[from] === text[from]) {
    from++;
  }
  while (tail < shortest - from && old[old.length - 1 - tail] === text[text.length - 1 - tail]) {
    tail++;
  }
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** A mark from a place to the end of its line. */
export function diagnostic(
  state: EditorState,
  at: { line: number; column: number; message: string },
  severity: Diagnostic["severity"],
): Diagnostic {
  const line = state.doc.line(Math.max(1, Math.min(at.line, state.doc.lines)));
  return {
    from: Math.min(line.to, line.from + Math.max(0, at.column - 1)),
    to: line.to,
    severity,
    message: at.message,
  };
}
