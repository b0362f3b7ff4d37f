import { wrap, type Remote } from "comlink";

interface AskOptions {
  /** Stops the worker, and rejects. */
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
}

/** Puts a question to a worker. It rejects if the worker fails, hangs or is stopped; the next one starts a new worker. */
export type Ask<Api> = <Answer>(
  question: (api: Remote<Api>) => Promise<Answer>,
  options?: AskOptions,
) => Promise<Answer>;

/** For a worker that `expose`s `Api` with Comlink. It is fetched and started at the first question. */
export function workerClient<Api>(start: () => Worker): Ask<Api> {
  let running: { readonly worker: Worker; readonly api: Remote<Api> } | null = null;

  return async (question, { signal, timeoutMs } = {}) => {
    if (signal?.aborted) throw new Error("The question was withdrawn.");
    if (running === null) {
      const worker = start();
      running = { worker, api: wrap<Api>(worker) };
    }
    const { worker, api } = running;
    const asking = new AbortController();
    let timer: number | undefined;
    // The event also ends the other questions that this worker was asked.
    const fail = (): boolean => worker.dispatchEvent(new Event("error"));
    try {
      return await new Promise((resolve, reject) => {
        const giveUp = (): void => {
          worker.terminate();
          if (running?.worker === worker) running = null;
          reject(new Error("The worker stopped before it answered."));
        };
        worker.addEventListener("error", giveUp, asking);
        signal?.addEventListener("abort", fail, asking);
        if (timeoutMs !== undefined) timer = window.setTimeout(fail, timeoutMs);
        question(api).then(resolve, reject);
      });
    } finally {
      asking.abort();
      clearTimeout(timer);
    }
  };
}
