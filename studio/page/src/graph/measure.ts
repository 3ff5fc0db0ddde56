import type { Card, Pin } from "../api";
import type { Size } from "./layout";
import { furtherPin, wholePin } from "./pins";

const titleHeight = 28;
const lineHeight = 16;
const rowPadding = 4;
const widest = 300;
const mostDetails = 4;

/** A card with its texts broken into lines, and the height at which each pin stands. */
export interface Shape extends Size {
  details: string[];
  rows: { pin: Pin; lines: string[]; top: number; y: number }[];
}

let pen: CanvasRenderingContext2D | null | undefined;

function widthOf(text: string, font = "12px") {
  pen ??= document.createElement("canvas").getContext("2d");
  if (pen) {
    pen.font = `${font} "Segoe UI", "Helvetica Neue", "Liberation Sans", sans-serif`;
  }
  return Math.ceil(pen?.measureText(text).width ?? 0);
}

/** Breaks between words only, so that no name is cut. */
function wrapped(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= widest) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

export function shapeOf(card: Card): Shape {
  const all = card.details.flatMap(wrapped);
  const details =
    all.length > mostDetails + 1 ? [...all.slice(0, mostDetails), `and ${all.length - mostDetails} more lines`] : all;
  const rows: Shape["rows"] = [];
  const start = titleHeight + details.length * lineHeight + (details.length > 0 ? rowPadding : 0);
  const side = (takes: boolean) => {
    let top = start;
    let width = 0;
    for (const pin of card.pins.filter((each) => each.takes === takes)) {
      const lines = pin.id === wholePin ? [] : wrapped(pin.id === furtherPin ? "+ child" : pin.label);
      rows.push({ pin, lines, top, y: pin.id === wholePin ? titleHeight / 2 : top + (lineHeight + rowPadding) / 2 });
      top += lines.length > 0 ? lines.length * lineHeight + rowPadding : 0;
      width = Math.max(width, ...lines.map((line) => widthOf(line)));
    }
    return { top, width };
  };
  const [left, right] = [side(true), side(false)];
  const bottom = Math.max(left.top, right.top);
  return {
    details,
    rows,
    width:
      30 +
      Math.max(
        60,
        widthOf(card.title, "600 13px") + (card.calls ? 24 : 0),
        left.width + right.width + 16,
        ...details.map((line) => widthOf(line)),
      ),
    height: bottom + (bottom > titleHeight ? rowPadding : 0),
  };
}
