import type { Connection } from "../../../client/connection.ts";

const RENEW_MS = 15_000;
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "wheel"] as const;

/**
 * Tells the table that the host is changing the rules, so that it doesn't deal. It says so again while they are at it,
 * or the others could take them for idle, and after a lost connection. Returns a function that stops the repeating.
 */
export function announceEditing(connection: Connection): () => void {
  let saidAt = 0;
  const say = (): void => {
    saidAt = Date.now();
    void connection.send({ type: "editing", editing: true });
  };
  const renew = (): void => {
    if (Date.now() - saidAt > RENEW_MS) say();
  };
  let status = connection.status();
  const unsubscribe = connection.subscribe(() => {
    if (status === connection.status()) return;
    status = connection.status();
    if (status.state === "connected") say();
  });
  for (const type of SIGNS_OF_LIFE) addEventListener(type, renew, { passive: true });
  say();
  return () => {
    unsubscribe();
    for (const type of SIGNS_OF_LIFE) removeEventListener(type, renew);
  };
}
