import { useRef, useState } from "react";
import type { Failure } from "../../../../client/api.ts";
import { address } from "../../../platform/navigation.ts";
import { useExplain } from "../../../state/server.ts";

/** A form with a text field. */
export interface Attempt {
  readonly busy: boolean;
  /** The field's props. What went wrong shows until the next letter. */
  readonly field: { readonly value: string; readonly error: string | null; readonly onChange: (typed: string) => void };
  /** Runs one try at a time, so that a double tap does no harm. The work answers with what went wrong, or null. */
  readonly run: (work: () => Promise<string | Failure | null>) => void;
}

export function useAttempt(initial = ""): Attempt {
  const explain = useExplain();
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [value, setValue] = useState(initial);
  const [error, setError] = useState<string | null>(null);
  const setState = (isRunning: boolean, problem: string | null = null): void => {
    running.current = isRunning;
    setBusy(isRunning);
    setError(problem);
  };
  const onChange = (typed: string): void => {
    setValue(typed);
    setError(null);
  };

  function run(work: Parameters<Attempt["run"]>[0]): void {
    if (running.current) return;
    setState(true);
    void work().then((problem) => {
      if (problem !== null) {
        setState(false, typeof problem === "string" ? problem : explain(problem));
        return;
      }
      // After a success the screen is about to go. It stays busy, unless they go back before the next has loaded.
      const unsubscribe = address.subscribe(() => {
        unsubscribe();
        setState(false);
      });
    });
  }
  return { busy, field: { value, error, onChange }, run };
}
