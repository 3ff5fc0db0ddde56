import { useState } from "react";
import type { Template } from "../api";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer } from "../hooks";
import { Dialog, Picker } from "../widgets";
import type { End } from "./pins";

/** The nodes to add: the built-in kinds and the known classes. After a dropped wire, only those that fit it. */
export function Palette({
  file,
  from,
  onChoose,
  onClose,
}: {
  file: OpenFile;
  from?: End;
  onChoose: (template: Template) => void;
  onClose: () => void;
}) {
  const [text, setText] = useState("");
  const [most, setMost] = useState(100);
  const { value, error, loading } = useAnswer<{ templates: Template[]; total: number }>("palette", {
    draft: file.draft,
    text,
    from,
    most,
  });
  return (
    <Dialog title={from ? `Add a node for ${from.label || from.node}` : "Add a node"} onClose={onClose}>
      <Picker
        label="Kind or class"
        text={text}
        setText={setText}
        busy={loading}
        total={value?.total}
        more={() => setMost(4 * most)}
        empty={error?.message ?? "None fits."}
        options={(value?.templates ?? []).map((template) => ({
          key: template.name + template.yaml,
          detail: template.yaml,
          title: (
            <>
              {template.name} {template.builtIn && <span className="badge">built in</span>}
            </>
          ),
          choose() {
            onClose();
            onChoose(template);
          },
        }))}
      />
    </Dialog>
  );
}
