import { App } from "./App";
import "@xyflow/react/dist/base.css";
import "./style/theme.css";
import "./style/shell.css";
import "./style/graph.css";
import "./style/panels.css";
import { createRoot } from "react-dom/client";

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(<App />);
}
