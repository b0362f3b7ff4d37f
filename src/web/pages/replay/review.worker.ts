import { expose } from "comlink";
import type { RoundRecord } from "../../../engine/records/record.ts";
import { reviewRecord, type Review } from "../../../lab/review.ts";

function review(record: RoundRecord, onProgress: (share: number) => void): Review {
  return reviewRecord(record, { onProgress: (done, total) => onProgress(done / total) });
}

export type Reviewer = typeof review;

expose(review);
