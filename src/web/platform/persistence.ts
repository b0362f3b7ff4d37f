import { createSignal } from "./signal.ts";

/** Whether the browser has agreed not to clear this site's storage by itself. */
export const isPersistent = createSignal(false);

// Plain http has none.
const storage = "storage" in navigator ? navigator.storage : undefined;

storage?.persisted().then(isPersistent.set, () => null);

/** Firefox puts the question to the person, so it is asked only when they have just chosen to keep something. */
export function askForPersistence(): void {
  storage?.persist().then(isPersistent.set, () => null);
}
