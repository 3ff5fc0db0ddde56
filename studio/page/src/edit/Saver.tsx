import { type Ref, useContext, useImperativeHandle, useState } from "react";
import { call } from "../api";
import { go, nameOf, noteFileWritten, plural, useKeys, useLatest, usePolling } from "../hooks";
import { complain, Dialog, HalfTyped, tell } from "../widgets";
import type { OpenFile } from "./useOpenFile";

const pollMillis = 2000;

/** The save button and its questions. It also notices when another program changes the file. */
export function Saver({
  file,
  finishTyping,
  ref,
}: {
  file: OpenFile;
  finishTyping: () => Promise<boolean>;
  ref: Ref<() => Promise<boolean>>;
}) {
  const [question, setQuestion] = useState<"game" | "changed">();
  const [modCopy, setModCopy] = useState("");
  const [stale, setStale] = useState(false);
  const name = nameOf(file.path);
  const { texts } = useContext(HalfTyped);
  const halfTyped = useLatest(() => Object.values(texts));
  const [copies, setCopies] = useState<string[]>([]);

  const save = async (how: { overwrite?: boolean; toMod?: boolean } = {}) => {
    setQuestion(undefined);
    if (!(await finishTyping())) {
      return false;
    }
    const answer = await file.save(how).catch(complain);
    setQuestion(answer?.refused);
    setModCopy(answer?.modCopy ?? "");
    if (answer && !answer.refused) {
      setStale(false);
      const left = halfTyped().map(
        (text) => `“${text}” was left half typed in a field that is not on screen, and is not in the file.`,
      );
      tell([`Saved ${name}.`, ...left, ...(answer.notes ?? [])].join("\n"));
      setCopies(answer.copies ?? []);
    }
    return answer !== undefined && !answer.refused;
  };
  useImperativeHandle(ref, () => save);
  const spread = () =>
    call<{ paths: string[] }>("spread", { draft: file.draft })
      .then(({ paths }) => {
        noteFileWritten();
        tell(`Changed ${plural(paths.length, "other pack")}.`);
      }, complain)
      .finally(() => setCopies([]));
  useKeys({ "!Ctrl+s": save });

  usePolling(pollMillis, async () => {
    if (!document.hidden && !stale && (await call<{ changed: boolean }>("disk", { draft: file.draft })).changed) {
      setStale(true);
      if (!file.dirty) {
        await file.reload();
        tell(`${name} was changed by another program, and has been read again.`);
      }
    }
  });

  return (
    <>
      {stale && (
        <button type="button" className="warn" onClick={() => setQuestion("changed")}>
          Changed on disk
        </button>
      )}
      <button
        type="button"
        className="primary"
        title="Save (Ctrl+S)"
        disabled={!file.dirty && Object.keys(texts).length === 0}
        onClick={() => save()}
      >
        Save
      </button>
      {copies.length > 0 && (
        <Dialog
          title={`${plural(copies.length, "other pack")} still ${copies.length === 1 ? "has" : "have"} the old ${name}`}
          onClose={() => setCopies([])}
        >
          <p>The game uses whichever copy it loads first. A pack of the game is copied into the mod.</p>
          <pre className="copies">{copies.map((copy) => copy.replace(/\/\/.*/, "")).join("\n")}</pre>
          <footer>
            <button type="button" onClick={() => setCopies([])}>
              Only this one
            </button>
            <button type="button" className="primary" onClick={spread}>
              Change them all
            </button>
          </footer>
        </Dialog>
      )}
      {question === "changed" && (
        <Dialog title={`${name} has changed on disk`} onClose={() => setQuestion(undefined)}>
          <p>Another program changed this file after you opened it. Saving keeps a backup of its version.</p>
          <footer>
            <button type="button" onClick={() => file.reload().catch(complain)}>
              Discard my edits and read it again
            </button>
            <button type="button" onClick={() => save({ overwrite: true })}>
              Save mine over it
            </button>
          </footer>
        </Dialog>
      )}
      {question === "game" && (
        <Dialog title="The game's files are never changed" onClose={() => setQuestion(undefined)}>
          {modCopy ? (
            <p>
              The mod has its own {name}, with edits that the game's lacks. Saving replaces those, and keeps a backup of
              them. To add to them, edit the mod's.
            </p>
          ) : file.modFolder ? (
            <p>
              Your edit can go to the same place in the mod folder, <code>{file.modFolder}</code>.
            </p>
          ) : (
            <p>There is no mod to save to. Copy the text, and start the studio again with a mod.</p>
          )}
          <footer>
            <button
              type="button"
              className={modCopy ? "" : "primary"}
              disabled={!file.modFolder}
              onClick={() => save({ toMod: true })}
            >
              {modCopy ? "Replace the mod's" : "Save to the mod folder"}
            </button>
            {modCopy && (
              <button type="button" className="primary" onClick={() => go({ path: modCopy })}>
                Open the mod's
              </button>
            )}
          </footer>
        </Dialog>
      )}
    </>
  );
}
