import "@xyflow/react/dist/base.css";
import "./style/theme.css";
import "./style/shell.css";
import "./style/graph.css";
import "./style/panels.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(<App />);
}
