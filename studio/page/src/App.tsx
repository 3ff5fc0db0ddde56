import { useEffect, useState } from "react";
import { type Entry, iconUrl } from "./api";
import { Sidebar } from "./browse/Sidebar";
import { FileView } from "./edit/FileView";
import { mending, Unreadable } from "./edit/Unreadable";
import { useOpenFile } from "./edit/useOpenFile";
import { go, nameOf, useAddress, useAnswer, useKeys, useLeaveWarning } from "./hooks";
import { Dialog, Empty, Notices, Splitter, Tool } from "./widgets";

const shortcuts = [
  ["Ctrl+K", "Search all files"],
  ["/", "Find a node in this file"],
  ["Ctrl+S", "Save"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["A", "Add a node, under the chosen one"],
  ["Ctrl+D, Delete", "Duplicate, delete the chosen node or link"],
  ["C", "Fold or unfold the chosen node"],
  ["F", "Fit the graph in the window"],
  ["D", "Start or stop debugging"],
  ["B", "Set or clear a breakpoint on the chosen node"],
  ["Space", "Play or pause"],
  ["← →", "Step back, step"],
  ["?", "This list"],
];

function useTheme() {
  const [dark, setDark] = useState(
    () =>
      (localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "")) === "dark",
  );
  useEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [dark]);
  return () => {
    localStorage.setItem("theme", dark ? "light" : "dark");
    setDark(!dark);
  };
}

export function App() {
  const address = useAddress();
  const desk = useAnswer<{ roots: Entry[]; start: string; startsInFile: boolean }>("start", {});
  const { file, error, unsaved, retry } = useOpenFile(address.path);
  const [help, setHelp] = useState(false);
  const switchTheme = useTheme();
  useLeaveWarning(() => mending.size > 0);
  useKeys({ "?": () => setHelp(true) });
  useEffect(() => {
    if (desk.value?.startsInFile && !location.hash) {
      go({ path: desk.value.start }, true);
    }
  }, [desk.value]);
  useEffect(() => {
    document.title = address.path
      ? `${unsaved.includes(address.path) ? "• " : ""}${nameOf(address.path)} – Ganglion`
      : "Ganglion";
  }, [address.path, unsaved]);

  return (
    <div className="app">
      <aside className="sidebar">
        <header>
          <img src={iconUrl} alt="" />
          <h1>Ganglion</h1>
          <Tool icon="theme" label="Light or dark" onClick={switchTheme} />
          <Tool icon="keys" label="Keyboard shortcuts" keys="?" onClick={() => setHelp(true)} />
        </header>
        {desk.value && <Sidebar roots={desk.value.roots} shown={address.path || desk.value.start} unsaved={unsaved} />}
      </aside>
      <Splitter across="x" resizes="before" />
      {file ? (
        <FileView key={file.draft} file={file} address={address} />
      ) : error ? (
        <Unreadable key={address.path} path={address.path} error={error} onMended={retry} />
      ) : desk.error ? (
        <Empty bad title="The studio cannot start">
          <p>{desk.error.message}</p>
        </Empty>
      ) : address.path ? (
        <Empty title={`Opening ${nameOf(address.path)}…`} />
      ) : (
        <Empty title="Choose a file on the left">
          <p>Packs open like folders. Ganglion shows AINB, ASB and AAMP files, behaviour trees and missions.</p>
          <p>
            <kbd>Ctrl+K</kbd> searches all of them for a class, a variable or a clip, and <kbd>?</kbd> lists the
            shortcuts.
          </p>
        </Empty>
      )}
      {help && (
        <Dialog title="Keyboard shortcuts" onClose={() => setHelp(false)}>
          <dl className="shortcuts">
            {shortcuts.map(([keys, does]) => (
              <div key={keys}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
      <Notices />
    </div>
  );
}
