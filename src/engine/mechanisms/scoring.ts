// Points for the cards left in hand. `match.ts` says what the totals decide.
import { cardOf, rankOf, type Card } from "../cards.ts";
import { handOf, placesOf } from "../core/actions.ts";
import { NONE } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import type { BankruptcyOptions } from "./bankruptcy.ts";
import { entryFor, numberOr, oneOf, type CardMap, type Mechanism } from "./mechanism.ts";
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
export const BANKRUPT_POINTS = 50;

const toTens = (round: (tens: number) => number) => (points: number) => 10 * round(points / 10);
const ROUNDINGS = {
  none: (points: number) => points,
  nearest: toTens(Math.round),
  up: toTens(Math.ceil),
  down: toTens(Math.floor),
};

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
  return sums.map((sum, seat) =>
    ROUNDINGS[rules.rounding](times * (bankrupt.includes(seat) ? Math.max(BANKRUPT_POINTS, ...sums) : sum)),
  );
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

export const matters = (rules: ScoringOptions): boolean => rules.scoring !== "wins";

export const scoring: Mechanism<ScoringOptions, PackOptions & BankruptcyOptions> = {
  options: {
    scoring: { values: oneOf("wins", "winner-collects", "holder-pays"), default: "wins" },
    points: { values: { type: "map", entry: numberOr([], 0, 100), unlisted: usualWorth }, default: {} },
    finishBonus: { values: { type: "map", entry: numberOr([], -100, 100), nothing: 0 }, default: {} },
    finishMultiplier: { values: { type: "map", entry: numberOr([], 1, 10), nothing: 1 }, default: {} },
    rounding: { values: oneOf(...Object.keys(ROUNDINGS)), default: "none" },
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
