import { useEffect, useState } from "react";

/**
 * What `ask` resolves to: undefined until it has, and also while `ask` is null. It is asked again when it is another
 * function, which aborts the last signal. A failure goes to the error screen.
 */
export function useAnswer<Answer>(ask: ((signal: AbortSignal) => Promise<Answer>) | null): Answer | undefined {
  const [got, setGot] = useState<{ ask: typeof ask; answer?: Answer; failure?: Error }>();
  useEffect(() => {
    const asking = new AbortController();
    ask?.(asking.signal).then(
      (answer) => asking.signal.aborted || setGot({ ask, answer }),
      (failure: unknown) => asking.signal.aborted || setGot({ ask, failure: failure as Error }),
    );
    return () => asking.abort();
  }, [ask]);
  if (got?.ask !== ask) return undefined;
  if (got.failure) throw got.failure;
  return got.answer;
}
