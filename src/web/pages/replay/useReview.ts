import { proxy } from "comlink";
import { useEffect, useState } from "react";
import type { RoundRecord } from "../../../engine/records/record.ts";
import type { Review } from "../../../lab/review.ts";
import { idOf, pastRounds } from "../../state/history.ts";
import { askLabAtLeisure } from "../../state/lab.ts";
import { roundReviews } from "../../state/reviews.ts";

export type ReviewState =
  | { readonly status: "working"; readonly share: number }
  | { readonly status: "done"; readonly review: Review }
  | { readonly status: "failed" };

/** The review of a round in the history is made once, and kept. */
async function reviewOf(
  record: RoundRecord,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Review> {
  const id = idOf(record);
  // A record from a link may have the same moves under other rules.
  const isOwn = JSON.stringify((await pastRounds.get(id))?.record.rules) === JSON.stringify(record.rules);
  const kept = isOwn ? await roundReviews.get(id) : undefined;
  if (kept) return kept;
  const review = await askLabAtLeisure((lab) => lab.review(record, proxy(onProgress)), { signal });
  if (isOwn) void roundReviews.put({ id, at: Date.now(), ...review });
  return review;
}

/** Reviews the record in a worker, from the moment it is wanted. Leaving the page stops the worker. */
export function useReview(record: RoundRecord, wanted: boolean): ReviewState {
  const [state, setState] = useState<ReviewState>({ status: "working", share: 0 });
  const needed = wanted && state.status === "working";
  useEffect(() => {
    if (!needed) return undefined;
    const asking = new AbortController();
    const onProgress = (share: number): void =>
      setState((last) => (last.status === "working" ? { ...last, share } : last));
    reviewOf(record, onProgress, asking.signal).then(
      (review) => setState({ status: "done", review }),
      () => asking.signal.aborted || setState({ status: "failed" }),
    );
    return () => asking.abort();
  }, [record, needed]);
  return state;
}
