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

const kept = new Map<string, unknown>();

/** State that is still there when the user comes back to what the key names. The key must not change in between. */
export function useKept<T>(key: string, initial: T) {
  const state = useState(kept.has(key) ? (kept.get(key) as T) : initial);
  useEffect(() => {
    kept.set(key, state[0]);
  }, [key, state[0]]);
  return state;
}

let filesWritten = 0;

/** Tells the file tree to list its folders again. */
export function noteFileWritten() {
  filesWritten++;
  dispatchEvent(new Event("written"));
}

function onWritten(listener: () => void) {
  addEventListener("written", listener);
  return () => removeEventListener("written", listener);
}

export function useFilesWritten(): number {
  return useSyncExternalStore(onWritten, () => filesWritten);
}

/** Has the browser ask before the page is left. */
export function useLeaveWarning(hasWork: () => boolean) {
  const warn = useLatest((event: Event) => hasWork() && event.preventDefault());
  useEffect(() => {
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [warn]);
}

/** A function that never changes, and always calls the latest one given. */
export function useLatest<A extends unknown[], R>(callback: (...args: A) => R): (...args: A) => R {
  const latest = useRef(callback);
  latest.current = callback;
  return useCallback((...args) => latest.current(...args), []);
}

/** The elements that have their own use for a key. */
function takers(key: string, control: boolean): string {
  const typing = "input:not([type=checkbox], [type=range]), textarea, .cm-editor";
  return key === " " ? `${typing}, [type=checkbox], select, button, a` : control ? typing : `${typing}, select`;
}

/** Binds keys such as "Ctrl+s". While the user types, only those marked with a leading "!" work. */
export function useKeys(keys: Record<string, () => unknown>) {
  const handle = useLatest((event: KeyboardEvent) => {
    const named = event.key.length > 1;
    const control = event.ctrlKey || event.metaKey;
    const name = `${control ? "Ctrl+" : ""}${event.shiftKey && (named || control) ? "Shift+" : ""}${named ? event.key : event.key.toLowerCase()}`;
    const busy = (event.target as Element).closest(takers(event.key, control));
    const action = keys[`!${name}`] ?? (busy ? undefined : keys[name]);
    if (action && !event.defaultPrevented && !event.altKey && !document.querySelector("dialog[open], .menu")) {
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
export interface Address {
  path: string;
  node?: string;
  entry?: string;
  /** Text to show in the file, for a search hit that is in no node. */
  find?: string;
  /** A running game and its agent to attach to. */
  live?: string;
}

export function linkTo(address: Address): string {
  return `#${new URLSearchParams(Object.entries(address).filter(([key, value]) => value || (key === "entry" && value === "")))}`;
}

export function go(address: Address, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", linkTo(address));
  dispatchEvent(new Event("hashchange"));
}

function onMove(listener: () => void) {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useAddress(): Address {
  useSyncExternalStore(onMove, () => location.hash);
  return addressNow();
}

export function addressNow(): Address {
  const parts = new URLSearchParams(location.hash.slice(1));
  return {
    path: parts.get("path") ?? "",
    node: parts.get("node") ?? "",
    entry: parts.get("entry") ?? undefined,
    find: parts.get("find") ?? "",
    live: parts.get("live") ?? "",
  };
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** The path up to the name, without its root. */
export function folderOf(path: string): string {
  return path.slice(path.indexOf("/") + 1, path.lastIndexOf("/") + 1);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function useEvent(name: string, listener: (event: Event) => unknown) {
  const latest = useLatest(listener);
  useEffect(() => {
    addEventListener(name, latest);
    return () => removeEventListener(name, latest);
  }, [name, latest]);
}

/** Does something again and again, each time after the last has ended. */
export function usePolling(millis: number | null, work: () => Promise<unknown>) {
  const latest = useLatest(work);
  useEffect(() => {
    let current = millis !== null;
    const again = () => {
      if (current) {
        latest()
          .catch(() => undefined)
          .then(() => setTimeout(again, millis ?? 0));
      }
    };
    again();
    return () => {
      current = false;
    };
  }, [millis, latest]);
}

export function plural(count: number, thing: string) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
