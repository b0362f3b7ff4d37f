import { useEffect, useEffectEvent } from "react";

/** Calls back `ms` after each change of `occasion`, unless that is undefined or false, or has changed again. */
export function useTimer(occasion: unknown, ms: number, callback: () => void): void {
  const fire = useEffectEvent(callback);
  const start = useEffectEvent(() => setTimeout(() => fire(), ms));
  useEffect(() => {
    const timer = occasion === undefined || occasion === false ? undefined : start();
    return () => clearTimeout(timer);
  }, [occasion]);
}

/** Asks now, and again after as many ms as `take` gives for each answer; null is never. Returns a function that stops. */
export function keepAsking<Answer>(ask: () => Promise<Answer>, take: (answer: Answer) => number | null): () => void {
  let stopped = false;
  async function next(): Promise<void> {
    const answer = await ask();
    const wait = stopped ? null : take(answer);
    if (wait !== null) setTimeout(() => stopped || void next(), wait);
  }
  void next();
  return () => void (stopped = true);
}
