import { useRef, useState } from "react";
import { address } from "../../../platform/navigation.ts";

export interface Attempt {
  readonly busy: boolean;
  readonly error: string | null;
  readonly clearError: () => void;
  /** Runs one try at a time, so that a double tap does no harm. The work answers with what went wrong, or null. */
  readonly run: (work: () => Promise<string | null>) => void;
}

export function useAttempt(): Attempt {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const finish = (problem: string | null): void => {
    running.current = false;
    setBusy(false);
    setError(problem);
  };
  return {
    busy,
    error,
    clearError: () => setError(null),
    run(work) {
      if (running.current) return;
      running.current = true;
      setBusy(true);
      setError(null);
      void work().then((problem) => {
        if (problem !== null) {
          finish(problem);
          return;
        }
        // After a success the screen is about to go. It stays busy, unless they go back before the next has loaded.
        const unsubscribe = address.subscribe(() => {
          unsubscribe();
          finish(null);
        });
      });
    },
  };
}
