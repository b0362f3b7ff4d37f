/** With less winning chance than this at stake in a whole round, the search's own error would decide. */
const LEAST_STAKE = 0.02;
/** No choice weighs more than one with this at stake. Luck decides who gets the choices on which a round turns. */
const FULL_STAKE = 0.05;

/**
 * From 0 to 1: of the winning chance that each of a seat's choices could have thrown away, the share that it kept, on
 * average. Null if next to nothing was at stake.
 */
export function accuracyOf(judgements: readonly Readonly<Record<"loss" | "stake", number>>[]): number | null {
  let [kept, weights] = [0, 0];
  for (const { loss, stake } of judgements.filter(({ stake }) => stake > 0)) {
    const weight = Math.min(stake, FULL_STAKE);
    kept += weight * (1 - loss / stake);
    weights += weight;
  }
  return weights < LEAST_STAKE ? null : kept / weights;
}
