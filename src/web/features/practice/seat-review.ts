import type { RoundRecord } from "../../../engine/records/record.ts";
import { accuracyOf } from "../../../lab/accuracy.ts";
import { idOf, pastRounds, type PastRound } from "../../state/history.ts";
import { askLab } from "../../state/lab.ts";
import { results } from "../../state/results.ts";
import { seatReviews, type SeatReview } from "../../state/reviews.ts";
import type { GameStore } from "../../state/saves.ts";
import { firstTries } from "../../state/set-deals.ts";

/** The review of one seat's moves, made once and then kept. Its accuracy goes to wherever the round counts. */
export async function reviewSeat(record: RoundRecord, seat: number): Promise<SeatReview> {
  const round = idOf(record);
  const id = `${round} ${seat}`;
  let review = await seatReviews.get(id);
  if (review === undefined) {
    const judgements = await askLab((lab) => lab.judgeSeat(record, seat));
    review = {
      id,
      at: Date.now(),
      accuracy: accuracyOf(judgements),
      choices: judgements.map(({ mistake }) => mistake),
    };
    await seatReviews.put(review);
  }
  const { accuracy } = review;
  const result = await results.get(round);
  if (result && result.accuracy !== accuracy) await results.put({ ...result, accuracy });
  const tried = await firstTries.find((first) => first.round === round && first.accuracy === undefined);
  if (tried) await firstTries.put({ ...tried, accuracy });
  return review;
}

/** The review of the seat that this device played in a round of the history; null if there is none. */
export async function reviewOwnSeat(round: string): Promise<(SeatReview & { readonly past: PastRound }) | null> {
  const past = await pastRounds.get(round);
  return past?.seat == null ? null : { ...(await reviewSeat(past.record, past.seat)), past };
}

let judging = false;

/** Has a worker judge the moves of a game in play, so that little is left to do when it ends. */
export function reviewAhead(store: GameStore): void {
  const table = store.get()?.table;
  if (judging || table === undefined) return;
  judging = true;
  askLab((lab) => lab.judgeAhead(table)).then(
    () => {
      judging = false;
      if (store.get()?.table !== table) reviewAhead(store);
    },
    // A worker that can't start isn't tried at every move. The review is then made when it is opened.
    console.warn,
  );
}
