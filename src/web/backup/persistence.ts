/* eslint-disable baseline/use-baseline -- The oldest browsers have this, but not on plain http, so it is checked for. */
import { createSignal } from "../app/signal.ts";

/** Whether the browser has agreed not to clear this site's storage by itself. */
export const isPersistent = createSignal(false);

const storage = "storage" in navigator ? navigator.storage : undefined;

storage?.persisted().then(isPersistent.set, () => null);

/** Firefox puts the question to the person, so it is asked only when they have just chosen to keep something. */
export function askForPersistence(): void {
  storage?.persist().then(isPersistent.set, () => null);
}
