import { useEffect, useRef, useState } from "react";
import { iconUrl, type Startup } from "./api";
import { ActorPage } from "./browse/ActorPage";
import { QuickOpen, Sidebar } from "./browse/Sidebar";
import { Welcome } from "./browse/Welcome";
import { Attach } from "./debug/Attach";
import { FileView } from "./edit/FileView";
import { Findings } from "./edit/Findings";
import { mending, Unreadable } from "./edit/Unreadable";
import { useOpenFile } from "./edit/useOpenFile";
import { nextRegion, useKeptFocus } from "./focus";
import { go, linkTo, nameOf, useAddress, useAnswer, useKeys, useLeaveWarning } from "./hooks";
import { Dialog, Empty, Notices, Splitter, Tool } from "./widgets";

const shortcuts = [
  ["Ctrl+P", "Open a file or a pack by name"],
  ["Ctrl+K", "Filter the files, or search in them"],
  ["F6, Shift+F6", "Go to the next region, or the last"],
  ["/", "Find a node in this file"],
  ["Ctrl+S", "Save"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["Arrows, Shift+arrows", "On the graph or the map: go to the next node, move the chosen"],
  ["Enter, Ctrl+Enter", "Go to the node's fields, open the file that it calls"],
  ["M", "The node's menu, which also links it"],
  ["Shift+drag, Ctrl+click", "Choose several nodes"],
  ["A", "Add a node, under the chosen one"],
  ["Ctrl+C, X, V, D, Delete", "Copy, cut, paste, duplicate, delete"],
  ["G, T, C, F", "Frame with a comment, tidy up, fold, fit"],
  ["D, B, R", "Debug, breakpoint, make this run"],
  ["Space, ← →", "Play or pause, step back, step"],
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
  const startup = useAnswer<Startup>("start", { needed: useRef(address.path !== "").current });
  const isPack = /(pack|sarc|\.szs)(\.zs)?$/i.test(address.path) && !address.path.endsWith("questpack");
  const { file, error, unsaved, retry, close } = useOpenFile(isPack ? "" : address.path, startup.value?.unsaved);
  const [dialog, setDialog] = useState<"help" | "open" | "attach">();
  const [home, setHome] = useState(false);
  const switchTheme = useTheme();
  useKeptFocus();
  useLeaveWarning(() => mending.size > 0);
  useKeys({
    "?": () => setDialog("help"),
    "!Ctrl+p": () => setDialog("open"),
    "!F6": () => nextRegion(1),
    "!Shift+F6": () => nextRegion(-1),
  });
  useEffect(() => {
    if (startup.value?.startsInFile && !location.hash) {
      go({ path: startup.value.start ?? "" }, true);
    }
  }, [startup.value]);
  useEffect(() => {
    document.title = address.path
      ? `${unsaved.includes(address.path) ? "• " : ""}${nameOf(address.path)} – Ganglion`
      : "Ganglion";
  }, [address.path, unsaved]);

  if (startup.value?.welcome && (home || !startup.value.roots)) {
    return (
      <>
        <Welcome {...startup.value.welcome} />
        <Notices />
      </>
    );
  }
  return (
    <div className="app">
      <aside className="sidebar">
        <header>
          <img src={iconUrl} alt="" />
          <h1>Ganglion</h1>
          {startup.value?.welcome && <Tool icon="home" label="Another mod or game" onClick={() => setHome(true)} />}
          <Tool icon="plug" label="Attach to a running game" onClick={() => setDialog("attach")} />{" "}
          <Tool icon="theme" label="Light or dark" onClick={switchTheme} />
          <Tool icon="keys" label="Keyboard shortcuts" keys="?" onClick={() => setDialog("help")} />
        </header>
        {startup.value && (
          <Sidebar
            startup={startup.value}
            shown={address.path || (startup.value.start ?? "")}
            unsaved={unsaved}
            onGone={close}
          />
        )}
      </aside>
      <Splitter across="x" resizes="before" />
      {isPack ? (
        <ActorPage key={address.path} path={address.path} />
      ) : file ? (
        <FileView key={file.draft} file={file} address={address} />
      ) : error ? (
        <Unreadable key={address.path} path={address.path} error={error} onMended={retry} />
      ) : startup.error ? (
        <Empty bad title="The studio cannot start">
          <p>{startup.error.message}</p>
        </Empty>
      ) : address.path ? (
        <Empty title={`Opening ${nameOf(address.path)}…`} />
      ) : (
        <main className="file">
          <Empty title="Choose a file on the left, or make one with +">
            <p>
              Packs open like folders. <kbd>Ctrl+P</kbd> opens a file or a pack by name, in the game too.{" "}
              <kbd>Ctrl+K</kbd> searches them for a class, a variable or a clip, and <kbd>?</kbd> lists the shortcuts.
            </p>
            {unsaved.map((path) => (
              <p key={path}>
                Unsaved edits: <a href={linkTo({ path })}>{nameOf(path)}</a>
              </p>
            ))}
          </Empty>
          {startup.value && <Findings />}
        </main>
      )}
      {dialog === "open" && <QuickOpen onClose={() => setDialog(undefined)} />}
      {dialog === "attach" && <Attach onClose={() => setDialog(undefined)} />}
      {dialog === "help" && (
        <Dialog title="Keyboard shortcuts" onClose={() => setDialog(undefined)}>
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
