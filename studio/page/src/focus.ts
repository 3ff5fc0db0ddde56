import { useRef } from "react";
import { useEvent, usePolling } from "./hooks";

const regions = () => [...document.querySelectorAll<HTMLElement>("[data-region]:not([hidden])")];

function enter(region: HTMLElement | undefined) {
  (region?.tabIndex === 0
    ? region
    : (region?.querySelector<HTMLElement>("[aria-current=true], .cm-content") ??
      region?.querySelector<HTMLElement>("a, button:enabled, input, select") ??
      region)
  )?.focus();
}

/** Moves the focus to the next of the page's main parts. */
export function nextRegion(by: number) {
  const all = regions();
  enter(all.at((all.findIndex((each) => each.contains(document.activeElement)) + by) % all.length));
}

const watchMillis = 3000;

/** When what a key did takes away the element with the focus, that goes to what is left of its region, or to the file. */
export function useKeptFocus() {
  const last = useRef<{ element?: HTMLElement; region?: HTMLElement | null; until: number }>({ until: 0 }).current;
  useEvent("pointerdown", () => {
    last.until = 0;
  });
  useEvent("keydown", (event) => {
    const { target, key } = event as KeyboardEvent;
    // Tab may leave the page.
    if (key === "Tab") {
      last.until = 0;
    } else if (target instanceof HTMLElement && target !== document.body) {
      Object.assign(last, {
        element: target,
        region: target.closest("[data-region]"),
        until: Date.now() + watchMillis,
      });
    }
  });
  usePolling(100, async () => {
    if (Date.now() < last.until && document.activeElement?.matches("body, :disabled")) {
      last.element?.focus();
      if (document.activeElement?.matches("body, :disabled")) {
        enter(
          last.region?.isConnected
            ? last.region
            : (document.querySelector<HTMLElement>(".canvas, .sheet") ?? undefined),
        );
      }
    }
  });
}
