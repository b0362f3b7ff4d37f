// The service worker keeps the whole site for play without a network. A new version waits until every tab has
// closed, or until a person asks for it, so it never arrives in the middle of a game.
import { createSignal } from "./signal.ts";

export const updateWaiting = createSignal(false);
/** Shows the browser's "install this app" question, where the browser has one. */
export const installOffer = createSignal<(() => void) | null>(null);

/** Every tab holds this lock, shared, so that they can be counted. */
export const TAB_LOCK = `onecard:tab:${new URL(".", location.href).pathname}`;

export function leaves(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!states.includes(worker.state)) resolve();
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

async function register(): Promise<void> {
  const found = await navigator.serviceWorker.register("./sw.js");
  const watch = async (): Promise<void> => {
    if (found.installing) await leaves(found.installing, "parsed", "installing");
    updateWaiting.set(found.waiting !== null && found.active !== null);
  };
  found.addEventListener("updatefound", () => void watch());
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) found.update().catch(() => null);
  });
  await watch();
}

/** A new version deletes the files that this page would fetch later. All is saved, so the page reloads once it is seen. */
function followNewVersion(): void {
  let controlled = navigator.serviceWorker.controller !== null;
  const reloadIfSeen = (): void => {
    if (!document.hidden) location.reload();
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) {
      document.addEventListener("visibilitychange", reloadIfSeen);
      reloadIfSeen();
    }
    controlled = true;
  });
}

/** The worker fetches the whole site, so it waits until the first screen has `shown`. */
export function enableOffline(shown: Promise<void>): void {
  // Plain http, as on a home network, has no service workers.
  if (!("serviceWorker" in navigator)) return;
  navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => undefined)).catch(() => null);
  followNewVersion();
  shown.then(register).catch((error: unknown) => console.warn(error));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer.set(() => {
      installOffer.set(null);
      (event as Event & { prompt: () => void }).prompt();
    });
  });
}
