import { type Node, type NodeProps, ReactFlow, ReactFlowProvider } from "@xyflow/react";
import { useMemo } from "react";
import type { OpenFile } from "../edit/useOpenFile";
import { useAnswer } from "../hooks";
import { Empty } from "../widgets";
import { Zoom } from "./Zoom";

type PictureNode = Node<{ url: string }, "picture">;

/** As an image, the map can run no script whatever the mission's names are. */
const nodeTypes = {
  picture: ({ data }: NodeProps<PictureNode>) => <img src={data.url} alt="The mission from above" draggable={false} />,
};

export function MapPane({ file }: { file: OpenFile }) {
  const { value, error } = useAnswer<{ svg: string }>("map", { draft: file.draft, revision: file.revision });
  const nodes = useMemo((): PictureNode[] => {
    const size = (name: string) => Number(value?.svg.match(new RegExp(`\\s${name}="([\\d.]+)"`))?.[1] ?? 1000);
    const url = `data:image/svg+xml,${encodeURIComponent(value?.svg ?? "")}`;
    return [
      {
        id: "map",
        type: "picture",
        position: { x: 0, y: 0 },
        width: size("width"),
        height: size("height"),
        data: { url },
      },
    ];
  }, [value]);
  if (!value) {
    return (
      <Empty bad={error !== undefined} title={error ? "The map cannot be drawn" : "Drawing the map…"}>
        <p>{error?.message}</p>
      </Empty>
    );
  }
  return (
    <ReactFlowProvider>
      <div className="bar tools">
        <span className="gap" />
        <Zoom />
      </div>
      <div className="canvas map">
        <ReactFlow
          nodes={nodes}
          nodeTypes={nodeTypes}
          nodesDraggable={false}
          elementsSelectable={false}
          fitView
          fitViewOptions={{ padding: 0.02 }}
          minZoom={0.1}
          maxZoom={16}
        />
      </div>
    </ReactFlowProvider>
  );
}
