/* eslint-disable baseline/use-baseline -- The API is checked for. Plain http has none, nor iOS before 16.4 (Home Screen apps: 18.4). */
import { useEffect, useState } from "react";

/** A round that was left lying doesn't run the battery down. */
const ABANDONED_MS = 10 * 60_000;

/** Keeps the screen on, until the function that it returns is called. */
function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  const take = (): void => {
    lock = lock.then((held) =>
      held?.released === false || document.hidden ? held : navigator.wakeLock.request("screen").catch(() => null),
    );
  };
  // A hidden page loses its lock, and Safari may grant one only after a tap.
  const listening = new AbortController();
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, take, listening);
  take();
  return () => {
    listening.abort();
    void lock.then((held) => held?.release());
  };
}

/** Keeps the screen on while a round is played. `progress` changes with each move, and is null outside a round. */
export function useWakeLock(progress: string | null): void {
  const [abandonedAt, setAbandonedAt] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setAbandonedAt(progress), ABANDONED_MS);
    return () => clearTimeout(timer);
  }, [progress]);
  const wanted = progress !== null && progress !== abandonedAt;
  useEffect(() => (wanted && "wakeLock" in navigator ? holdWakeLock() : undefined), [wanted]);
}
