import type { Box, Edit, Route, View } from "../api";

const newId = "(new)";

function plainBox(title: string, x: number, y: number): Box {
  const width = 24 + 8 * title.length;
  const height = 32;
  const outline = `M0 0H${width}V${height}H0Z`;
  return {
    id: newId,
    role: "action",
    title,
    entries: "",
    lines: [],
    details: [],
    calls: "",
    outline,
    hidden: 0,
    x,
    y,
    width,
    height,
  };
}

function straight(from: Box, to: Box): Route {
  const path = `M${from.x + from.width} ${from.y + from.height / 2}L${to.x} ${to.y + to.height / 2}`;
  return { from: from.id, to: to.id, kind: "control", condition: "", path, label: [], x: 0, y: 0, pending: true };
}

/** Sketches an edit into a view, to be shown at once while the server builds, checks and lays out the whole file. */
export function withPending(view: View, edit: Edit): View {
  const boxOf = (id: string) => view.boxes.find((box) => box.id === id);
  const box = "node" in edit ? boxOf(edit.node) : undefined;
  const adding = (added: Box, routes: Route[] = []) => ({
    ...view,
    boxes: [...view.boxes, { ...added, pending: true }],
    routes: [...view.routes, ...routes],
  });
  if (edit.op === "add") {
    const added = plainBox(edit.name, box ? box.x + box.width + 40 : 20, box ? box.y + box.height + 20 : 20);
    return adding(added, box ? [straight(box, added)] : []);
  }
  if (!box) {
    return view;
  }
  switch (edit.op) {
    case "duplicate":
      return adding({ ...box, id: newId, entries: "", hidden: 0, x: box.x + 24, y: box.y + 24 });
    case "delete":
      return { ...view, boxes: view.boxes.map((each) => (each === box ? { ...box, pending: true } : each)) };
    case "connect": {
      const to = boxOf(edit.to);
      return to ? { ...view, routes: [...view.routes, straight(box, to)] } : view;
    }
    case "disconnect":
      return {
        ...view,
        routes: view.routes.map((each) => (each.link === edit.link ? { ...each, pending: true } : each)),
      };
    default:
      return view;
  }
}
