import { useSyncExternalStore } from "react";

const TICK_MS = 250;

function everyTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** What `read` makes of the time. The component renders again when that changes. */
export function useClock<Value>(read: () => Value): Value {
  return useSyncExternalStore(everyTick, read);
}

/** How many whole units are left until a time on the clock of `now`, rounded up. */
export function useCountdown(until: number, now: () => number, unitMs = 1000): number {
  return useClock(() => Math.max(0, Math.ceil((until - now()) / unitMs)));
}
