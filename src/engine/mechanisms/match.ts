// When a match ends, and who wins it. `engine/match-score.ts` does the counting.
import { InputError, isWhole, quote } from "../errors.ts";
import { FLAG, numberOr, oneOf, type Mechanism } from "./mechanism.ts";

export interface MatchOptions {
  readonly target: number;
  readonly rounds: number;
  readonly dropOut: boolean;
  readonly resetAtTarget: boolean;
  readonly tie: "shared" | "play-off";
}

export type MatchRules = MatchOptions & { readonly scoring: "wins" | "winner-collects" | "holder-pays" };

/** What a match counts: wins, points that are good, or points that are bad. */
export type Counting = "wins" | "highest" | "lowest";

/** What decides a match, with every option that makes no difference switched off. */
export interface Goal extends MatchOptions {
  readonly counting: Counting;
}

const USUAL_TARGET = 100;
const MOST_WINS = 99;

/** The wins that a program has asked a match to take; 3 by default. */
export function checkFirstTo(firstTo: unknown = 3): number {
  if (isWhole(firstTo, 1, MOST_WINS)) return firstTo;
  throw new InputError("bad-request", `firstTo must be a whole number from 1 to ${MOST_WINS}, not ${quote(firstTo)}.`);
}

export function countingOf({ scoring }: MatchRules): Counting {
  return scoring === "wins" ? "wins" : scoring === "holder-pays" ? "lowest" : "highest";
}

/** Whether the rules leave it to the table how many wins take the match. */
export function leavesLengthOpen(rules: MatchRules): boolean {
  return rules.scoring === "wins" && rules.rounds === 0 && rules.target > MOST_WINS;
}

export function goalOf({ rules, firstTo = 0 }: { readonly rules: MatchRules; readonly firstTo?: number }): Goal {
  const counting = countingOf(rules);
  return {
    counting,
    target: leavesLengthOpen(rules) ? firstTo : rules.target,
    rounds: rules.rounds,
    dropOut: rules.dropOut && counting === "lowest",
    resetAtTarget: rules.resetAtTarget && counting === "lowest",
    tie: rules.tie,
  };
}

/** The target of a match on points, and which total is `best`; null for a match on wins. */
export function pointsGoalOf(rules: MatchRules): { target: number; best: "highest" | "lowest" } | null {
  const best = countingOf(rules);
  return best === "wins" ? null : { target: rules.target, best };
}

export const match: Mechanism<MatchOptions, MatchRules> = {
  options: {
    target: { values: numberOr([], 1, 9999), default: USUAL_TARGET },
    dropOut: { values: FLAG, default: false },
    resetAtTarget: { values: FLAG, default: false },
    rounds: { values: numberOr([0], 1, 99), default: 0 },
    tie: { values: oneOf("shared", "play-off"), default: "shared" },
  },
};

/** Rules stored before a target could count wins, with a target that counted nothing then taken out. */
export function withoutIdleTarget<Rules extends MatchRules>(stored: Rules): Rules {
  return stored.scoring === "wins" && !Object.hasOwn(stored, "rounds") ? { ...stored, target: USUAL_TARGET } : stored;
}
