import { goalOf, type Rules } from "../engine/rules/rules.ts";
import type { FirstText } from "./compiled/first.ts";

export interface MatchTerms {
  readonly rules: Rules;
  readonly firstTo: number;
}

/** What decides a match, in a few words. */
export function describeGoal(t: FirstText, terms: MatchTerms, progress?: { readonly playOff: boolean }): string {
  const { counting, target, rounds, dropOut } = goalOf(terms);
  if (progress?.playOff) return t("goal.playOff");
  if (rounds > 0) return t("goal.rounds", { count: rounds, counting });
  return t(dropOut ? "goal.dropOut" : `goal.${counting}`, { count: target });
}
