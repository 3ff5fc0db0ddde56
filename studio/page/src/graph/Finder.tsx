import { useState } from "react";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer } from "../hooks";
import { Dialog, Picker } from "../widgets";

/** Finds a node by any words of its id or details. */
export function Finder({
  file,
  title,
  onFind,
  onClose,
}: {
  file: OpenFile;
  title: string;
  onFind: (node: string) => void;
  onClose: () => void;
}) {
  const [text, setText] = useState("");
  const [most, setMost] = useState(100);
  const { value, loading } = useAnswer<{ nodes: [string, string][] }>("nodes", {
    draft: file.draft,
    revision: file.revision,
  });
  const words = text.toLowerCase().split(" ");
  const found = (value?.nodes ?? []).filter((node) =>
    words.every((word) => node.join(" ").toLowerCase().includes(word)),
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Picker
        label="Words of a node"
        text={text}
        setText={setText}
        busy={loading}
        total={found.length}
        more={() => setMost(4 * most)}
        empty="No node matches."
        options={found.slice(0, most).map(([id, detail]) => ({
          key: id,
          title: id,
          detail,
          choose() {
            onClose();
            onFind(id);
          },
        }))}
      />
    </Dialog>
  );
}
