import { proxy } from "comlink";
import { useCallback, useState } from "react";
import type { RoundRecord } from "../../../engine/records/record.ts";
import type { Review } from "../../../lab/review.ts";
import { useAnswer } from "../../platform/useAnswer.ts";
import { idOf, pastRounds } from "../../state/history.ts";
import { askLabAtLeisure } from "../../state/lab.ts";
import { roundReviews } from "../../state/reviews.ts";

export interface ReviewState {
  /** Undefined while it is being made, and null if that failed. */
  readonly review: Review | null | undefined;
  /** How much of the work is done. */
  readonly share: number;
}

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
  const [share, setShare] = useState(0);
  const make = useCallback((signal: AbortSignal) => reviewOf(record, setShare, signal).catch(() => null), [record]);
  return { review: useAnswer(wanted ? make : null), share };
}
