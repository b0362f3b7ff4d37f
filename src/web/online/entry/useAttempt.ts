import { useRef, useState } from "react";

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
        // After a success the screen is about to go, and stays busy until then.
        if (problem === null) return;
        running.current = false;
        setBusy(false);
        setError(problem);
      });
    },
  };
}
