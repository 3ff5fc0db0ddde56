import type { Card, Edit, Pin, Wire } from "../api";

export const wholePin = "node";
export const furtherPin = "further";

export type End = Pin & { node: string };

/** The edit that a wire between two pins stands for, if they fit. */
export function wiring(a: End, b: End): Edit | undefined {
  const [slot, target] = a.path ? [a, b] : [b, a];
  return a.node !== b.node && a.type === b.type && a.takes !== b.takes && slot.path && target.target
    ? { op: "connect", node: slot.node, path: slot.path, to: target.target }
    : undefined;
}

/** The pin of a card that a wire dropped anywhere on it is meant for: a free one first. */
export function bestPin(from: End, card: Card, wires: Wire[]): End | undefined {
  const taken = (pin: Pin) =>
    Number(
      wires.some(
        (wire) => (wire.from === card.id && wire.fromPin === pin.id) || (wire.to === card.id && wire.toPin === pin.id),
      ),
    );
  return card.pins
    .map((pin) => ({ ...pin, node: card.id }))
    .filter((pin) => wiring(from, pin))
    .toSorted((a, b) => taken(a) - taken(b))[0];
}
