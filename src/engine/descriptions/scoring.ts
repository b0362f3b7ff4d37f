import { rankOf, type Card } from "../cards.ts";
import { groupBy } from "../group-by.ts";
import type { BankruptcyOptions } from "../mechanisms/bankruptcy.ts";
import { entryFor, type Phrase } from "../mechanisms/mechanism.ts";
import type { PackOptions } from "../mechanisms/pack.ts";
import { type ScoringOptions, BANKRUPT_POINTS, worthOf, matters } from "../mechanisms/scoring.ts";
import type { Descriptions, Facts } from "./description.ts";

/** A sentence for each value that the option gives some cards. */
function describeFinish(option: "finishBonus" | "finishMultiplier", nothing: number) {
  return (rules: ScoringOptions, { cards }: Facts): Phrase[] => {
    const valueOf = (card: Card): number => entryFor(rules[option], card) ?? nothing;
    const groups = groupBy(
      cards.filter((card) => valueOf(card) !== nothing),
      valueOf,
    );
    return groups.map((group) => ({ key: `${option}.each`, values: { cards: group, count: valueOf(group[0]) } }));
  };
}

function describePoints(rules: ScoringOptions & BankruptcyOptions, { cards }: Facts): Phrase[] {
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

const needs = { lacks: "points", example: "scoring: holder-pays", met: matters };

export const scoring: Descriptions<ScoringOptions, PackOptions & BankruptcyOptions> = {
  scoring: {
    doc: "What a match counts: see [points](#points)",
    section: "end",
    group: "end",
    ifChanged: true,
  },
  points: {
    doc: "A card's worth. Unlisted, an ace is 1, a number its number, a court card 10 and a joker 50",
    section: "end",
    group: "end",
    needs,
    describe: describePoints,
  },
  finishBonus: {
    doc: "Points added for going out first on that card",
    section: "end",
    group: "end",
    needs,
    describe: describeFinish("finishBonus", 0),
  },
  finishMultiplier: {
    doc: "What the other hands' worth is multiplied by, after going out first on that card",
    section: "end",
    group: "end",
    needs,
    describe: describeFinish("finishMultiplier", 1),
  },
  rounding: {
    doc: "How each hand's worth is rounded to tens",
    section: "end",
    group: "end",
    ifChanged: true,
    needs,
  },
};
