import type { Card, Wire } from "../api";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Positions = Record<string, Point>;

const across = 70;
const down = 18;
/** Suppliers start below their reader's title, so that the wire from its parent passes over them. */
const belowTitle = 44;

/** Each node under the first that runs it, or failing that the first that reads it, nearest the start. */
function hierarchy(cards: Card[], wires: Wire[]) {
  const children = new Map(cards.map((card): [string, string[]] => [card.id, []]));
  const suppliers = new Map(cards.map((card): [string, string[]] => [card.id, []]));
  const runs = new Set(wires.filter((wire) => wire.kind !== "data").map((wire) => wire.to));
  const own = new Map(cards.map((card): [string, Wire[]] => [card.id, []]));
  for (const wire of wires) {
    own.get(wire.kind === "data" ? wire.to : wire.from)?.push(wire);
  }
  // Children stand in the order of their pins, so that their wires do not cross.
  for (const card of cards) {
    const place = (wire: Wire) => (wire.kind === "data" ? -1 : card.pins.findIndex((pin) => pin.id === wire.fromPin));
    own.get(card.id)?.sort((a, b) => place(a) - place(b));
  }
  const led = new Set(wires.map((wire) => (wire.kind === "data" ? wire.from : wire.to)));
  const seen = new Set<string>();
  const roots: string[] = [];
  const rank = (card: Card) => (card.entries.length > 0 ? 0 : led.has(card.id) ? 2 : 1);
  for (const card of cards.toSorted((a, b) => Number(b.reached) - Number(a.reached) || rank(a) - rank(b))) {
    const left = seen.has(card.id) ? [] : [card.id];
    roots.push(...left);
    seen.add(card.id);
    for (const [index, id] of left.entries()) {
      for (const wire of own.get(id) ?? []) {
        const other = wire.kind === "data" ? wire.from : wire.to;
        if (!seen.has(other) && (wire.kind !== "data" || !runs.has(other))) {
          seen.add(other);
          // Suppliers go first, so that a shared one stands before the first of its readers.
          left.splice(wire.kind === "data" ? index + 1 : left.length, 0, other);
          (wire.kind === "data" ? suppliers : children).get(id)?.push(other);
        }
      }
    }
  }
  return { roots, children, suppliers, runs };
}

/** Lays all nodes out afresh: children to the right in their order, suppliers to the left, and the unreached apart below. */
export function tidy(cards: Card[], wires: Wire[], sizeOf: (id: string) => Size): Positions {
  const { roots, children, suppliers, runs } = hierarchy(cards, wires);
  const positions: Positions = {};
  const inset = (id: string): number =>
    Math.max(0, ...(suppliers.get(id) ?? []).map((each) => inset(each) + sizeOf(each).width + across));
  const put = (id: string, x: number, y: number): number => {
    positions[id] = { x, y };
    const size = sizeOf(id);
    let left = y + (suppliers.get(id)?.length && runs.has(id) ? belowTitle : 0);
    for (const each of suppliers.get(id) ?? []) {
      left = put(each, x - across - sizeOf(each).width, left);
    }
    let right = y;
    for (const each of children.get(id) ?? []) {
      right = put(each, x + size.width + across + inset(each), right);
    }
    return Math.max(y + size.height + down, suppliers.get(id)?.length ? left : 0, right);
  };
  const reached = new Set(cards.filter((card) => card.reached).map((card) => card.id));
  let y = 0;
  for (const [index, id] of roots.entries()) {
    const firstApart = index > 0 && !reached.has(id) && reached.has(roots[index - 1] ?? "");
    y = put(id, inset(id), y + (firstApart ? 100 : 0)) + down;
  }
  return positions;
}

/** Gives a place to the nodes that have none, beside a neighbour that has, and moves no other. */
export function settle(
  cards: Card[],
  wires: Wire[],
  sizeOf: (id: string) => Size,
  known: Positions,
  wish?: Point,
): Positions {
  const fresh = cards.filter((card) => !known[card.id]);
  if (fresh.length === 0) {
    return known;
  }
  const ids = new Set(fresh.map((card) => card.id));
  const own = tidy(
    fresh,
    wires.filter((wire) => ids.has(wire.from) && ids.has(wire.to)),
    sizeOf,
  );
  const positions = { ...known };
  const placed = cards.filter((card) => known[card.id]).map((card) => card.id);
  const box = (id: string) => ({ x: 0, y: 0, ...positions[id], ...sizeOf(id) });
  if (placed.length === 0 && !wish) {
    return { ...known, ...own };
  }
  const first = own[fresh[0]?.id ?? ""] ?? { x: 0, y: 0 };
  for (const { id } of fresh) {
    const size = sizeOf(id);
    const wire = wires.find(
      (each) => (each.to === id && positions[each.from]) || (each.from === id && positions[each.to]),
    );
    const beside = wire && box(wire.to === id ? wire.from : wire.to);
    const at = wish
      ? { x: wish.x + (own[id]?.x ?? 0) - first.x, y: wish.y + (own[id]?.y ?? 0) - first.y }
      : beside
        ? { x: wire.to === id ? beside.x + beside.width + across : beside.x - across - size.width, y: beside.y }
        : { x: 0, y: Math.max(0, ...placed.map((each) => box(each).y + box(each).height)) + 60 };
    const hit = () =>
      placed
        .map(box)
        .find(
          (other) =>
            at.x < other.x + other.width + 10 &&
            other.x < at.x + size.width + 10 &&
            at.y < other.y + other.height + 10 &&
            other.y < at.y + size.height + 10,
        );
    for (let other = hit(); other; other = hit()) {
      at.y = other.y + other.height + down;
    }
    positions[id] = at;
    placed.push(id);
  }
  return positions;
}

/** The positions under the ids that their nodes have now. That of a node which is gone stays, for an undo. */
export function renamed(positions: Positions, ids: Record<string, string>): Positions {
  const entries = Object.entries(positions);
  return Object.fromEntries([
    ...entries.filter(([id]) => !(id in ids)),
    ...entries.filter(([id]) => id in ids).map(([id, at]) => [ids[id], at]),
  ]);
}

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key points on the screen. While debugging, left and right step the run, unless Alt is held. */
export function arrowOf({ key, altKey }: { key: string; altKey: boolean }, debugging: boolean): Point | undefined {
  const [x, y] = arrows[key] ?? [0, 0];
  return y || (x && (altKey || !debugging)) ? { x, y } : undefined;
}

/** The nearest node in the direction of an arrow key. */
export function neighbour(positions: [string, Point][], from: Point, key: string): string | undefined {
  const [dx, dy] = arrows[key] ?? [0, 0];
  const along = (at: Point) => (at.x - from.x) * dx + (at.y - from.y) * dy;
  const cost = (at: Point) => along(at) + 2 * Math.abs(dx ? at.y - from.y : at.x - from.x);
  return positions.filter(([, at]) => along(at) > 0).toSorted((a, b) => cost(a[1]) - cost(b[1]))[0]?.[0];
}
