import "./ui/theme.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { enableOffline } from "./app/offline.ts";
import { guardTaps } from "./app/tap-guard.ts";

const root = document.getElementById("root");
if (root === null) throw new Error("The page has no root element.");
guardTaps();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
if (import.meta.env.PROD) enableOffline();
