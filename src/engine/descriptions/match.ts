import type { Phrase } from "../mechanisms/mechanism.ts";
import { type MatchOptions, type MatchRules, countingOf, leavesLengthOpen, goalOf } from "../mechanisms/match.ts";
import type { Descriptions } from "./description.ts";

function usesTarget(rules: MatchRules): boolean {
  const { rounds, dropOut, resetAtTarget } = goalOf({ rules });
  return !leavesLengthOpen(rules) && (rounds === 0 || dropOut || resetAtTarget);
}

function describeTarget(rules: MatchRules): Phrase[] {
  const { counting, target, rounds, dropOut } = goalOf({ rules });
  if (!usesTarget(rules)) return [];
  return [{ key: `target.${dropOut || rounds > 0 ? "limit" : counting}`, values: { count: target } }];
}

const PENALTY_POINTS = {
  lacks: "penalty-points",
  example: "scoring: holder-pays",
  met: (rules: MatchRules) => countingOf(rules) === "lowest",
};

export const match: Descriptions<MatchOptions, MatchRules> = {
  target: {
    section: "end",
    group: "end",
    doc: "The points that end a match. Where it counts wins, a target under 100 is the wins that take it",
    needs: { lacks: "matches-to-that-total", example: "scoring: holder-pays", met: usesTarget },
    describe: describeTarget,
  },
  dropOut: {
    section: "end",
    group: "end",
    doc: "A total over the target drops out, and the last one in wins",
    ifChanged: true,
    sameLine: true,
    needs: PENALTY_POINTS,
  },
  resetAtTarget: {
    section: "end",
    group: "end",
    doc: "A total of exactly the target returns to 0",
    describe: ({ resetAtTarget, target }) => [{ key: `resetAtTarget.${resetAtTarget}`, values: { count: target } }],
    ifChanged: true,
    sameLine: true,
    needs: PENALTY_POINTS,
  },
  rounds: {
    section: "end",
    group: "end",
    usual: 4,
    doc: "The match ends after so many rounds, not at the target, and goes to the best total",
    ifChanged: true,
    describe: (rules) =>
      rules.rounds === 0 ? [] : [{ key: `rounds.${countingOf(rules)}`, values: { count: rules.rounds } }],
  },
  tie: {
    section: "end",
    group: "end",
    doc: "Whether those who tie share the match, or play on alone until one leads",
    ifChanged: true,
  },
};
