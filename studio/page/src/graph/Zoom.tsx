import { useReactFlow } from "@xyflow/react";
import { useKeys } from "../hooks";
import { Tool } from "../widgets";

export function Zoom() {
  const flow = useReactFlow();
  const fit = () => flow.fitView({ maxZoom: 1, padding: 0.04, duration: 200 });
  useKeys({ f: fit });
  return (
    <>
      <Tool icon="minus" label="Zoom out" onClick={() => flow.zoomOut({ duration: 120 })} />
      <Tool icon="plus" label="Zoom in" onClick={() => flow.zoomIn({ duration: 120 })} />
      <Tool icon="fit" label="Fit" keys="F" onClick={fit} />
    </>
  );
}
