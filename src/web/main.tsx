import "./ui/theme.css";
import { options } from "preact";
import { render } from "preact/compat";
import { App } from "./app/App.tsx";
import { address } from "./app/navigation.ts";
import { enableOffline } from "./app/offline.ts";
import { loadPage } from "./app/Router.tsx";
import { guardTaps } from "./app/tap-guard.ts";
import { loadWording } from "./app/language.ts";

// Effects would wait for the next frame, and a key or a message that came before it would find nobody listening.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

async function start(): Promise<void> {
  const root = document.getElementById("root");
  if (root === null) throw new Error("The page has no root element.");
  await Promise.all([loadPage(address.get()), loadWording()]);
  render(<App />, root);
}

guardTaps();
void start();
if (import.meta.env.PROD) enableOffline();
