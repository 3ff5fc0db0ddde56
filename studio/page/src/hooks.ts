import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { call, type Refusal, refusalOf } from "./api";

/** Asks the server whenever the request changes. The last answer stays until the next one is there. */
export function useAnswer<T>(route: string, request: object | null, delay = 0) {
  const body = request && JSON.stringify(request);
  const [state, setState] = useState<{ value?: T; error?: Refusal; body?: string }>({});
  useEffect(() => {
    if (body === null) {
      return;
    }
    let current = true;
    const ask = () =>
      call<T>(route, JSON.parse(body)).then(
        (value) => current && setState({ value, body }),
        (error) => current && setState({ error: refusalOf(error), body }),
      );
    const timer = delay > 0 ? setTimeout(ask, delay) : void ask();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [route, body, delay]);
  return body === null ? { loading: false } : { value: state.value, error: state.error, loading: state.body !== body };
}

/** A function that never changes, and always calls the latest one given. */
export function useLatest<A extends unknown[], R>(callback: (...args: A) => R): (...args: A) => R {
  const latest = useRef(callback);
  latest.current = callback;
  return useCallback((...args) => latest.current(...args), []);
}

/** Binds keys such as "Ctrl+s". While the user types, only those marked with a leading "!" work. */
export function useKeys(keys: Record<string, () => unknown>) {
  const handle = useLatest((event: KeyboardEvent) => {
    const named = event.key.length > 1;
    const control = event.ctrlKey || event.metaKey;
    const name = `${control ? "Ctrl+" : ""}${event.shiftKey && (named || control) ? "Shift+" : ""}${named ? event.key : event.key.toLowerCase()}`;
    const target = event.target as Element;
    const busy = target.closest(
      event.key === " " ? "input, select, textarea, button, a, .cm-editor" : "input, select, textarea, .cm-editor",
    );
    const action = keys[`!${name}`] ?? (busy ? undefined : keys[name]);
    if (action && !event.defaultPrevented && !event.altKey && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      action();
    }
  });
  useEffect(() => {
    addEventListener("keydown", handle);
    return () => removeEventListener("keydown", handle);
  }, [handle]);
}

/** Where the user is. It lives in the address, so that links and the back button work. */
export interface Spot {
  path: string;
  node?: string;
  entry?: string;
}

export function linkTo(spot: Spot): string {
  return `#${new URLSearchParams(Object.entries(spot).filter(([key, value]) => value || (key === "entry" && value === "")))}`;
}

export function go(spot: Spot, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", linkTo(spot));
  dispatchEvent(new Event("hashchange"));
}

function onMove(listener: () => void) {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useSpot(): Spot {
  const parts = new URLSearchParams(useSyncExternalStore(onMove, () => location.hash).slice(1));
  return { path: parts.get("path") ?? "", node: parts.get("node") ?? "", entry: parts.get("entry") ?? undefined };
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
