import { InputError, isWhole, quote } from "../engine/errors.ts";
import { positionOf, type Position } from "../engine/position.ts";
import type { View } from "../engine/view.ts";
import { Belief } from "./expert/belief.ts";
import { readHistory } from "./expert/public-history.ts";
import { checkSearchOptions } from "./levels.ts";
import { Rng } from "./rng.ts";

const MOST_DEALS = 100_000;

export interface SampleOptions {
  /** The same view and seed give the same deals. */
  readonly seed: string;
  /** 1 by default. */
  readonly count?: number;
  /** By default a deal comes up as often as it explains the others' moves. With false, all that fit are equally likely. */
  readonly weighted?: boolean;
}

/** Whole positions that the view's seat can't tell from the real one. Cards that it gave or was shown stay in place. */
export function sampleDeals(view: View, { seed, count = 1, weighted = true }: SampleOptions): Position[] {
  checkSearchOptions({ seed });
  if (!isWhole(count, 1, MOST_DEALS)) {
    throw new InputError("bad-request", `count must be a whole number from 1 to ${MOST_DEALS}, not ${quote(count)}.`);
  }
  if (view.seat === null || view.places !== null) {
    throw new InputError("bad-seat", "Deals are sampled from a seat's view of a round that is not over.");
  }
  const history = readHistory(view);
  const evidence = weighted ? history : { ...history, moves: history.moves.map(() => []) };
  const rng = new Rng(`deals:${seed}`);
  return Array.from({ length: count }, () => {
    // A chain of its own for each deal, as the deals of one chain are alike.
    const belief = new Belief(view, evidence, rng);
    const deal = belief.newCore();
    belief.sample(deal, []);
    return positionOf(deal, (rng.next() >>> 0).toString(36));
  });
}
