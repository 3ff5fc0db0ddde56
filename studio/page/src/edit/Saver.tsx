import { useEffect, useState } from "react";
import { call, refusalOf } from "../api";
import { go, nameOf, useKeys, useLatest } from "../hooks";
import { Dialog, tell } from "../widgets";
import type { OpenFile } from "./useOpenFile";

const pollMillis = 2000;

/** The save button and its questions. It also notices when another program changes the file. */
export function Saver({ file, finishTyping }: { file: OpenFile; finishTyping: () => Promise<boolean> }) {
  const [question, setQuestion] = useState<"game" | "changed">();
  const [modCopy, setModCopy] = useState("");
  const [stale, setStale] = useState(false);
  const name = nameOf(file.path);
  const fail = (error: unknown) => tell(refusalOf(error).message, true);

  const save = async (how: { overwrite?: boolean; toMod?: boolean } = {}) => {
    setQuestion(undefined);
    if (!(await finishTyping())) {
      return;
    }
    const answer = await file.save(how).catch(fail);
    setQuestion(answer?.refused);
    setModCopy(answer?.modCopy ?? "");
    if (answer && !answer.refused) {
      setStale(false);
      tell([`Saved ${name}.`, ...(answer.notes ?? [])].join("\n"));
    }
  };
  useKeys({ "!Ctrl+s": save });

  const look = useLatest(async () => {
    if (!document.hidden && !stale && (await call<{ changed: boolean }>("disk", { draft: file.draft })).changed) {
      setStale(true);
      if (!file.dirty) {
        await file.reload();
        tell(`${name} was changed by another program, and has been read again.`);
      }
    }
  });
  useEffect(() => {
    const timer = setInterval(() => look().catch(() => undefined), pollMillis);
    return () => clearInterval(timer);
  }, [look]);

  return (
    <>
      {stale && (
        <button type="button" className="warn" onClick={() => setQuestion("changed")}>
          Changed on disk
        </button>
      )}
      <button type="button" className="primary" title="Save (Ctrl+S)" disabled={!file.dirty} onClick={() => save()}>
        Save
      </button>
      {question === "changed" && (
        <Dialog title={`${name} has changed on disk`} onClose={() => setQuestion(undefined)}>
          <p>Another program changed this file after you opened it.</p>
          <footer>
            <button type="button" onClick={() => file.reload().catch(fail)}>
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
            <p>
              There is no mod folder to save to. Copy the text, and start the studio again with{" "}
              <code>--mod FOLDER</code>.
            </p>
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
