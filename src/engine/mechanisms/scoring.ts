// Points for the cards left in hand. `match.ts` says what the totals decide.
import { cardOf, rankOf, type Card } from "../cards.ts";
import { handOf, placesOf } from "../core/actions.ts";
import { NONE } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import { groupBy } from "../group-by.ts";
import type { BankruptcyOptions } from "./bankruptcy.ts";
import { entryFor, numberOr, oneOf, type CardMap, type Facts, type Mechanism, type Phrase } from "./mechanism.ts";
import { cardsInPlay, type PackOptions } from "./pack.ts";

export interface ScoringOptions {
  readonly scoring: "wins" | "winner-collects" | "holder-pays";
  readonly points: CardMap<number>;
  readonly finishBonus: CardMap<number>;
  readonly finishMultiplier: CardMap<number>;
  readonly rounding: keyof typeof ROUNDINGS;
}

const USUAL_POINTS: CardMap<number> = { A: 1, J: 10, Q: 10, K: 10, X: 50 };
/** The least that a bankrupt seat's hand is worth. */
const BANKRUPT_POINTS = 50;

const toTens = (round: (tens: number) => number) => (points: number) => 10 * round(points / 10);
const ROUNDINGS = { none: (points: number) => points, nearest: toTens(Math.round), up: toTens(Math.ceil), down: toTens(Math.floor) };

function usualWorth(card: Card): number {
  return entryFor(USUAL_POINTS, card) ?? Number(rankOf(card));
}

export function worthOf({ points }: ScoringOptions, card: Card): number {
  return entryFor(points, card) ?? usualWorth(card);
}

/** What each seat's hand counts for at the end of a round that was won with this card. */
export function handWorths(
  rules: ScoringOptions,
  hands: readonly (readonly Card[])[],
  bankrupt: readonly number[],
  wonWith: Card | null = null,
): number[] {
  const sums = hands.map((hand) => hand.reduce((sum, card) => sum + worthOf(rules, card), 0));
  const times = (wonWith && entryFor(rules.finishMultiplier, wonWith)) ?? 1;
  return sums.map((sum, seat) => ROUNDINGS[rules.rounding](times * (bankrupt.includes(seat) ? Math.max(BANKRUPT_POINTS, ...sums) : sum)));
}

function score(rules: ScoringOptions, core: Core): number[] {
  const hands = core.sizes.map((_, seat) => handOf(core, seat));
  const wonWith = core.wonWith === NONE ? null : cardOf(core.wonWith);
  const worths = handWorths(rules, hands, core.finishers.slice(core.players - core.bankruptCount), wonWith);
  const points = rules.scoring === "holder-pays" ? worths : collect(worths, placesOf(core));
  if (wonWith !== null) points[core.finishers[0]!]! += entryFor(rules.finishBonus, wonWith) ?? 0;
  return points;
}

function collect(worths: readonly number[], places: readonly number[]): number[] {
  const pot = worths.reduce((sum, worth, seat) => (places[seat] === 1 ? sum : sum + worth), 0);
  return places.map((place) => (place === 1 ? pot : 0));
}

/** A sentence for each value that the option gives some cards. */
function describeFinish(option: "finishBonus" | "finishMultiplier", nothing: number) {
  return (rules: ScoringOptions, { cards }: Facts): Phrase[] => {
    const valueOf = (card: Card): number => entryFor(rules[option], card) ?? nothing;
    const groups = groupBy(cards.filter((card) => valueOf(card) !== nothing), valueOf);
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

const matters = (rules: ScoringOptions): boolean => rules.scoring !== "wins";
const needs = { lacks: "points", example: "scoring: holder-pays", met: matters };

export const scoring: Mechanism<ScoringOptions, PackOptions & BankruptcyOptions> = {
  options: {
    scoring: {
      values: oneOf("wins", "winner-collects", "holder-pays"),
      default: "wins",
      doc: "What a match counts: see [points](#points)",
      section: "end",
      group: "end",
      ifChanged: true,
    },
    points: {
      values: { type: "map", entry: numberOr([], 0, 100), unlisted: usualWorth },
      default: {},
      doc: "A card's worth. Unlisted, an ace is 1, a number its number, a court card 10 and a joker 50",
      section: "end",
      group: "end",
      needs,
      describe: describePoints,
    },
    finishBonus: {
      values: { type: "map", entry: numberOr([], -100, 100), nothing: 0 },
      default: {},
      doc: "Points added for going out first on that card",
      section: "end",
      group: "end",
      needs,
      describe: describeFinish("finishBonus", 0),
    },
    finishMultiplier: {
      values: { type: "map", entry: numberOr([], 1, 10), nothing: 1 },
      default: {},
      doc: "What the other hands' worth is multiplied by, after going out first on that card",
      section: "end",
      group: "end",
      needs,
      describe: describeFinish("finishMultiplier", 1),
    },
    rounding: {
      values: oneOf(...Object.keys(ROUNDINGS)),
      default: "none",
      doc: "How each hand's worth is rounded to tens",
      section: "end",
      group: "end",
      ifChanged: true,
      needs,
    },
  },
  compile(compiled, rules) {
    if (matters(rules)) compiled.score = (core) => score(rules, core);
  },
  conflicts(rules) {
    if (!matters(rules) || cardsInPlay(rules).some((card) => worthOf(rules, card) > 0)) return [];
    return [
      {
        options: ["scoring", "points"],
        message: `scoring is "${rules.scoring}", but no card in the pack is worth any points: give one some, or set scoring to "wins".`,
        phrase: { key: "conflict.worthless" },
      },
    ];
  },
};
