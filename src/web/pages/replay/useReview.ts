import { proxy } from "comlink";
import { useEffect, useState } from "react";
import type { RoundRecord } from "../../../engine/records/record.ts";
import type { Review } from "../../../lab/review.ts";
import { workerClient } from "../../platform/worker.ts";
import type { Reviewer } from "./review.worker.ts";

export type ReviewState =
  | { readonly status: "working"; readonly share: number }
  | { readonly status: "done"; readonly review: Review }
  | { readonly status: "failed" };

const ask = workerClient<Reviewer>(
  () => new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" }),
);

/** So that coming back from "Try from here" doesn't review the round again. */
const finished = new WeakMap<RoundRecord, Review>();

/** Reviews the record in a worker, from the moment it is wanted. Leaving the page stops the worker. */
export function useReview(record: RoundRecord, wanted: boolean): ReviewState {
  const [state, setState] = useState<ReviewState>({ status: "working", share: 0 });
  const review = finished.get(record);

  useEffect(() => {
    if (!wanted || finished.has(record)) return undefined;
    const asking = new AbortController();
    const fail = (): void => setState({ status: "failed" });
    const onProgress = proxy((share: number) =>
      setState((last) => (last.status === "working" ? { ...last, share } : last)),
    );
    ask((review) => review(record, onProgress), asking).then((result) => {
      finished.set(record, result);
      setState({ status: "done", review: result });
    }, fail);
    return () => asking.abort();
  }, [record, wanted]);

  return review ? { status: "done", review } : state;
}
