import { proxy, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { RoundRecord } from "../../../engine/records/record.ts";
import type { Review } from "../../../lab/review.ts";
import type { Reviewer } from "./review.worker.ts";

export type ReviewState =
  | { readonly status: "working"; readonly share: number }
  | { readonly status: "done"; readonly review: Review }
  | { readonly status: "failed" };

/** So that coming back from "Try from here" doesn't review the round again. */
const finished = new WeakMap<RoundRecord, Review>();

/** Reviews the record in a worker, from the moment it is wanted. Leaving the page stops the worker. */
export function useReview(record: RoundRecord, wanted: boolean): ReviewState {
  const [state, setState] = useState<ReviewState>({ status: "working", share: 0 });
  const review = finished.get(record);

  useEffect(() => {
    if (!wanted || finished.has(record)) return undefined;
    const worker = new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" });
    const fail = (): void => setState({ status: "failed" });
    const onProgress = proxy((share: number) =>
      setState((last) => (last.status === "working" ? { ...last, share } : last)),
    );
    worker.addEventListener("error", fail);
    wrap<Reviewer>(worker)(record, onProgress).then((result) => {
      finished.set(record, result);
      setState({ status: "done", review: result });
      worker.terminate();
    }, fail);
    return () => worker.terminate();
  }, [record, wanted]);

  return review ? { status: "done", review } : state;
}
