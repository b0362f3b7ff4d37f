import { leaves, TAB_LOCK } from "./offline.ts";

const UPDATE_TIMEOUT_MS = 20_000;

export async function isOpenElsewhere(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === TAB_LOCK).length > 1;
}

async function activateLatest(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration === undefined) return;
  if (registration.waiting === null) await registration.update();
  if (registration.installing) await leaves(registration.installing, "parsed", "installing");
  const { waiting } = registration;
  if (waiting === null) return;
  waiting.postMessage({ type: "SKIP_WAITING" });
  await leaves(waiting, "installed", "activating");
}

/** Reloads into the newest version. A plain reload would get the one that is kept for offline play. */
export async function reloadToLatest(): Promise<void> {
  await Promise.race([
    activateLatest().catch(() => null),
    new Promise((resolve) => setTimeout(resolve, UPDATE_TIMEOUT_MS)),
  ]);
  location.reload();
}
