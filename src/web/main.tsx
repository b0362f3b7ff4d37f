import "./ui/theme.css";
import { render } from "preact/compat";
import { App } from "./app/App.tsx";
import { loadWording } from "./app/language.ts";
import { address } from "./app/navigation.ts";
import { enableOffline } from "./app/offline.ts";
import { scheduleRendering } from "./app/rendering.ts";
import { loadPage } from "./app/Router.tsx";
import { guardTaps } from "./app/tap-guard.ts";

async function start(): Promise<void> {
  const root = document.getElementById("root");
  if (root === null) throw new Error("The page has no root element.");
  await Promise.all([loadPage(address.get()), loadWording()]);
  render(<App />, root);
}

scheduleRendering();
guardTaps();
const shown = start();
if (import.meta.env.PROD) enableOffline(shown);
