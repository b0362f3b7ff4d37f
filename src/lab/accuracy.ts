/** With less winning chance than this at stake in a whole round, the search's own error would decide. */
const LEAST_STAKE = 0.04;

/**
 * From 0 to 1: of the winning chance that a seat's choices could have thrown away, the share that it kept. Good and bad
 * cards move both alike. Null if next to nothing was at stake.
 */
export function accuracyOf(judgements: readonly Readonly<Record<"loss" | "stake", number>>[]): number | null {
  const total = (field: "loss" | "stake"): number => judgements.reduce((sum, judged) => sum + judged[field], 0);
  return total("stake") < LEAST_STAKE ? null : 1 - total("loss") / total("stake");
}
