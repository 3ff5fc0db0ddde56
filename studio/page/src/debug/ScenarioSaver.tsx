import { useState } from "react";
import { Refusal } from "../api";
import type { OpenFile } from "../edit/useOpenFile";
import { nameOf } from "../hooks";
import { Prompt } from "../widgets";
import type { Debugger } from "./useDebugger";

/** Asks for a scenario's name, and whether to replace one that has it. */
export function ScenarioSaver({
  debug,
  file,
  saveFirst,
  onClose,
}: {
  debug: Debugger;
  file: OpenFile;
  saveFirst: () => Promise<boolean>;
  onClose: () => void;
}) {
  const [taken, setTaken] = useState<string>();
  const save = async (name: string) => {
    if ((await saveFirst()) && !(await debug.save(name, taken === name))) {
      setTaken(name);
      throw new Refusal(
        "There is a scenario of this name. Replacing it keeps a backup, and its expectations that still hold.",
      );
    }
  };
  return (
    <Prompt
      title="Save as scenario"
      label="Name"
      initial={`${nameOf(file.path).replace(/\..*/, "")}-test`}
      action={taken ? "Replace it" : "Save scenario"}
      onSubmit={save}
      onClose={onClose}
    >
      <p>
        It holds the variables and answers up to this tick, and expects what is so now.
        {file.dirty && " The file is saved too, since a scenario runs on the saved file."}
      </p>
    </Prompt>
  );
}
