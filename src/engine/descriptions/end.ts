import { rankOf, type Card } from "../cards.ts";
import { groupBy } from "../group-by.ts";
import { countingOf, goalOf, leavesLengthOpen } from "../mechanisms/match.ts";
import { entryFor, type Phrase } from "../mechanisms/mechanism.ts";
import type { Options } from "../mechanisms/registry.ts";
import { BANKRUPT_POINTS, matters, worthOf } from "../mechanisms/scoring.ts";
import { counts } from "../mechanisms/special-finish.ts";
import { section, type Facts, type Need } from "./description.ts";

const CALLS: Need = { lacks: "calls", example: "callPenalty: 1", met: (rules) => rules.callPenalty > 0 };

function describeSpecialFinish(rules: Options, facts: Facts): Phrase[] {
  const { specialFinish: finish, specialFinishCards: list } = rules;
  const listed = facts.cards.filter((card) => counts(rules, card));
  if (finish === "allowed" || listed.length === 0) return [{ key: "specialFinish.allowed" }];
  const cards = list === "special" ? { key: "specialCard" } : listed;
  return finish === "forbidden"
    ? [{ key: "specialFinish.forbidden", values: { cards } }]
    : [{ key: "specialFinish.penalty", values: { cards, count: finish } }];
}

/** A sentence for each value that the option gives some cards. */
function describeFinish(option: "finishBonus" | "finishMultiplier", nothing: number) {
  return (rules: Options, { cards }: Facts): Phrase[] => {
    const valueOf = (card: Card): number => entryFor(rules[option], card) ?? nothing;
    const groups = groupBy(cards, valueOf).filter(([card]) => valueOf(card) !== nothing);
    return groups.map((group) => ({ key: `${option}.each`, values: { cards: group, count: valueOf(group[0]) } }));
  };
}

function describePoints(rules: Options, { cards }: Facts): Phrase[] {
  const others = cards.filter((card) => worthOf(rules, card) !== Number(rankOf(card)));
  const worths = [...new Set(others.map((card) => worthOf(rules, card)))].sort((a, b) => a - b);
  const list = worths.map((count) => ({
    key: "points.each",
    values: { count, cards: others.filter((card) => worthOf(rules, card) === count) },
  }));
  const numbers = others.length < cards.length ? [{ key: "points.numbers" }] : [];
  const bankrupt = rules.bankruptAt > 0 ? [{ key: "points.bankrupt", values: { count: BANKRUPT_POINTS } }] : [];
  return [{ key: "points.list", values: { list: [...list, ...numbers] } }, ...bankrupt];
}

const POINTS: Need = { lacks: "points", example: "scoring: holder-pays", met: matters };

function usesTarget(rules: Options): boolean {
  const { rounds, dropOut, resetAtTarget } = goalOf({ rules });
  return !leavesLengthOpen(rules) && (rounds === 0 || dropOut || resetAtTarget);
}

function describeTarget(rules: Options): Phrase[] {
  const { counting, target, rounds, dropOut } = goalOf({ rules });
  if (!usesTarget(rules)) return [];
  return [{ key: `target.${dropOut || rounds > 0 ? "limit" : counting}`, values: { count: target } }];
}

const PENALTY_POINTS: Need = {
  lacks: "penalty-points",
  example: "scoring: holder-pays",
  met: (rules) => countingOf(rules) === "lowest",
};

export const END = section("end", {
  callPenalty: {
    doc: "Cards drawn when caught without having called the last card; 0 is no call",
    group: "common",
    picture: { icon: "one", tone: "call" },
    usual: 1,
    ifChanged: true,
  },
  callAtTwo: {
    doc: "A play that leaves two cards needs the call too",
    ifChanged: true,
    sameLine: true,
    needs: CALLS,
  },
  falseCallPenalty: {
    doc: "Cards drawn for a `!` on a play that needs none. It does nothing while `callPenalty` is 0",
    usual: 2,
    ifChanged: true,
    needs: CALLS,
  },
  specialFinish: {
    doc: "Emptying the hand with one of `specialFinishCards`; a number is a penalty in cards",
    group: "common",
    picture: ["XR"],
    usual: 2,
    ifChanged: true,
    describe: describeSpecialFinish,
  },
  specialFinishCards: {
    doc: "The cards that `specialFinish` is about",
    group: "common",
    ifChanged: true,
    needs: {
      lacks: "limits-on-the-last-card",
      example: "specialFinish: forbidden",
      met: (rules) => rules.specialFinish !== "allowed",
    },
    describe: describeSpecialFinish,
  },
  bankruptAt: {
    doc: "A seat that draws up to so many cards leaves the round. It must be above the hand size",
    usual: 20,
    ifChanged: true,
  },
  bankruptEnds: {
    doc: "The first bankruptcy ends the round",
    sameLine: true,
    needs: { lacks: "bankruptcies", example: "bankruptAt: 20", met: (rules) => rules.bankruptAt > 0 },
  },
  playOn: {
    doc: "After the winner goes out, the others play for the remaining places",
  },
  scoring: {
    doc: "What a match counts: see [points](#points)",
    ifChanged: true,
  },
  points: {
    doc: "A card's worth. Unlisted, an ace is 1, a number its number, a court card 10 and a joker 50",
    needs: POINTS,
    describe: describePoints,
  },
  finishBonus: {
    doc: "Points added for going out first on that card",
    needs: POINTS,
    describe: describeFinish("finishBonus", 0),
  },
  finishMultiplier: {
    doc: "What the other hands' worth is multiplied by, after going out first on that card",
    needs: POINTS,
    describe: describeFinish("finishMultiplier", 1),
  },
  rounding: {
    doc: "How each hand's worth is rounded to tens",
    ifChanged: true,
    needs: POINTS,
  },
  target: {
    doc: "The points that end a match. Where it counts wins, a target under 100 is the wins that take it",
    needs: { lacks: "matches-to-that-total", example: "scoring: holder-pays", met: usesTarget },
    describe: describeTarget,
  },
  dropOut: {
    doc: "A total over the target drops out, and the last one in wins",
    ifChanged: true,
    sameLine: true,
    needs: PENALTY_POINTS,
  },
  resetAtTarget: {
    doc: "A total of exactly the target returns to 0",
    describe: ({ resetAtTarget, target }) => [{ key: `resetAtTarget.${resetAtTarget}`, values: { count: target } }],
    ifChanged: true,
    sameLine: true,
    needs: PENALTY_POINTS,
  },
  rounds: {
    usual: 4,
    doc: "The match ends after so many rounds, not at the target, and goes to the best total",
    ifChanged: true,
    describe: (rules) =>
      rules.rounds === 0 ? [] : [{ key: `rounds.${countingOf(rules)}`, values: { count: rules.rounds } }],
  },
  tie: {
    doc: "Whether those who tie share the match, or play on alone until one leads",
    ifChanged: true,
  },
});
