import { useState } from "react";
import type { OpenFile } from "../edit/useOpenFile";
import { nameOf } from "../hooks";
import { Dialog } from "../widgets";
import type { Debugger } from "./useDebugger";

/** Asks for a scenario's name, and whether to replace one that has it. */
export function ScenarioSaver({ debug, file, onClose }: { debug: Debugger; file: OpenFile; onClose: () => void }) {
  const [name, setName] = useState(`${nameOf(file.path).replace(/\..*/, "")}-test`);
  const [taken, setTaken] = useState<string>();
  const [refusal, setRefusal] = useState("");
  const replaces = taken === name;
  const save = async () => {
    const answer = await debug.save(name, replaces);
    if (answer === "saved") {
      onClose();
    } else if (answer === "taken") {
      setTaken(name);
    } else {
      setRefusal(answer.message);
    }
  };
  return (
    <Dialog title="Save as scenario" onClose={onClose}>
      <form action={save}>
        <p>It holds the variables and answers that you set, runs up to this tick, and expects what is so now.</p>
        <label>
          <input aria-label="Name" required value={name} onChange={({ target }) => setName(target.value)} />{" "}
          .scenario.yml
        </label>
        {replaces && <p className="callout warning">There is a scenario of this name already.</p>}
        {refusal && <p className="callout error">{refusal}</p>}
        <footer>
          <button type="submit" className="primary">
            {replaces ? "Replace it" : "Save scenario"}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
