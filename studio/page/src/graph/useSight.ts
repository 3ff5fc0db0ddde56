import { useReactFlow } from "@xyflow/react";
import { type RefObject, useEffect, useRef } from "react";
import { useLatest } from "../hooks";
import type { Point, Size } from "./layout";

const readableZoom = 0.75;
/** The height that the minimap takes at the bottom. */
const minimap = 100;

/** Shows the start of a graph when another comes on screen, and after that keeps one node in sight. */
export function useSight(
  frame: RefObject<HTMLElement | null>,
  which: string | undefined,
  boxes: Map<string, Point & Size>,
  wanted: string,
  start: string,
) {
  const flow = useReactFlow();
  const shown = useRef<string>(undefined);
  const isThere = boxes.has(wanted);
  const look = useLatest((view: string, id: string) => {
    const room = frame.current?.getBoundingClientRect();
    const all = [...boxes.values()];
    const box = boxes.get(id);
    const fresh = view !== shown.current;
    shown.current = view;
    if (!room) {
      return;
    }
    let viewport = flow.getViewport();
    if (fresh) {
      const left = Math.min(0, ...all.map((each) => each.x)) - 30;
      const top = Math.min(0, ...all.map((each) => each.y)) - 40;
      const zoom = Math.max(
        readableZoom,
        Math.min(
          1,
          room.width / (Math.max(1, ...all.map((each) => each.x + each.width)) + 30 - left),
          room.height / (Math.max(1, ...all.map((each) => each.y + each.height)) + 30 - top),
        ),
      );
      // Suppliers stand left of the start, and may be wider than the screen.
      const first = Math.max(left, (boxes.get(start)?.x ?? 0) - room.width / 3 / zoom);
      viewport = { zoom, x: -(zoom > readableZoom ? left : first) * zoom, y: -top * zoom };
    }
    // The view moves no further than it must.
    const shift = (start: number, size: number, space: number) =>
      start < 0 ? 40 - start : start + size > space ? Math.max(40 - start, space - 40 - start - size) : 0;
    const { x, y, zoom } = viewport;
    flow.setViewport(
      box
        ? {
            zoom,
            x: x + shift(x + box.x * zoom, box.width * zoom, room.width),
            y:
              y +
              shift(
                y + box.y * zoom,
                box.height * zoom,
                Math.max(room.height - minimap, Math.min(room.height, 2 * minimap)),
              ),
          }
        : viewport,
    );
  });
  useEffect(() => {
    if (which !== undefined) {
      look(which, isThere ? wanted : "");
    }
  }, [which, wanted, isThere, look]);
}
