import "./ui/theme.css";
import { render } from "preact/compat";
import { App } from "./app/App.tsx";
import { address } from "./platform/navigation.ts";
import { enableOffline } from "./platform/offline.ts";
import { scheduleRendering } from "./platform/rendering.ts";
import { loadPage } from "./app/Router.tsx";
import { guardTaps } from "./platform/tap-guard.ts";

async function start(): Promise<void> {
  const root = document.getElementById("root");
  if (root === null) throw new Error("The page has no root element.");
  // The local game is in this file, so readying it fetches nothing and lets Play lead straight there.
  await Promise.all([loadPage(address.get()), loadPage("/play")]);
  render(<App />, root);
}

scheduleRendering();
guardTaps();
const shown = start();
if (import.meta.env.PROD) enableOffline(shown);
