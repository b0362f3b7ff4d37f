import { useState, useSyncExternalStore } from "react";
import { useTimer } from "./timers.ts";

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

/** Whether something has been so for this long without a break. */
export function useHasLasted(holds: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useTimer(holds, ms, () => setLasted(true));
  if (lasted && !holds) setLasted(false);
  return holds && lasted;
}
