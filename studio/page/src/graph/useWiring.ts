import type { FinalConnectionState } from "@xyflow/react";
import { useMemo, useRef, useState } from "react";
import type { Edit, View } from "../api";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer, useLatest } from "../hooks";
import { tell } from "../widgets";
import type { Point } from "./layout";
import { bestPin, type End, wiring } from "./pins";

/** Drawing a wire: which pins it may end at, and what a drop means. */
export function useWiring(
  file: OpenFile,
  view: View | undefined,
  edit: (edit: Edit) => unknown,
  offerNodes: (from: End, at: Point) => void,
) {
  const [from, setFrom] = useState<End>();
  const started = useRef<End>(undefined);
  const among = view?.cards.map((card) => card.id);
  const { value: allowed, loading } = useAnswer<{ nodes: string[] }>(
    "fits",
    from ? { draft: file.draft, node: from.node, pin: from.id, type: from.type, takes: from.takes, among } : null,
  );
  const fits = useMemo(() => {
    const nodes = allowed && !loading ? new Set(allowed.nodes) : undefined;
    return (
      from &&
      ((end: End) =>
        (end.node === from.node && end.id === from.id) ||
        (wiring(from, end) !== undefined && nodes?.has(end.node) !== false))
    );
  }, [from, allowed, loading]);
  const cardOf = (id?: string | null) => view?.cards.find((card) => card.id === id);
  const endOf = (node?: string | null, id?: string | null) => {
    const pin = cardOf(node)?.pins.find((each) => each.id === id);
    return pin && node ? { ...pin, node } : undefined;
  };
  return {
    fits,
    start: useLatest((_: unknown, handle: { nodeId: string | null; handleId: string | null }) => {
      started.current = endOf(handle.nodeId, handle.handleId);
      setFrom(started.current);
    }),
    end: useLatest((event: MouseEvent | TouchEvent, state: FinalConnectionState) => {
      const pin = started.current;
      started.current = undefined;
      setFrom(undefined);
      const { clientX: x, clientY: y } = "changedTouches" in event ? (event.changedTouches[0] as Touch) : event;
      // Anywhere on a node will do, not only its small pin.
      const under = document.elementFromPoint(x, y);
      const card = cardOf(under?.closest(".react-flow__node")?.getAttribute("data-id"));
      const near = endOf(state.toHandle?.nodeId, state.toHandle?.id);
      const to = pin && (near && wiring(pin, near) ? near : card && bestPin(pin, card, view?.wires ?? []));
      const change = pin && to && fits?.(to) !== false && wiring(pin, to);
      if (change) {
        edit(change);
      } else if (pin && card && card.id !== pin.node) {
        tell(`${card.title} has no pin that this wire fits.`, true);
      } else if (pin && !card && under?.closest(".react-flow")) {
        offerNodes(pin, { x, y });
      }
    }),
  };
}
