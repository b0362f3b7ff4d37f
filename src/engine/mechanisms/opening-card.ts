// The card that is turned up to start the discard pile.
import { listOf, PACK, suitOf, SUITS, type Suit } from "../cards.ts";
import { ask } from "../core/actions.ts";
import { cardsWhere, has, NONE, type CardSet } from "../core/bits.ts";
import { NAMING, openingPower } from "../core/naming.ts";
import type { Core } from "../core/state.ts";
import { attack, handOn, logWaits, makeDemand } from "../core/step.ts";
import type { DemandTerms } from "../demand.ts";
import { isSpecial, oneOf, type Mechanism } from "./mechanism.ts";

export interface OpeningOptions {
  readonly openingCard: "inert" | "plain" | "acts" | "dealer-names" | "starter-lays";
  readonly openingSuit: "any" | Suit;
}

/** Moves the topmost of these cards to the top of the stock; the others keep their order. */
function raise({ stock, stockTop, stockEnd }: Core, cards: CardSet): void {
  let at = stockTop;
  while (at < stockEnd && !has(cards, stock[at]!)) at++;
  if (at === stockEnd) return;
  const card = stock[at]!;
  for (; at > stockTop; at--) stock[at] = stock[at - 1]!;
  stock[stockTop] = card;
}

/** Lets the top card act as if the dealer had just played it. */
function act(core: Core, dealer: number, dealerNames: boolean): void {
  const power = openingPower(core);
  const asks = dealerNames && power.naming?.byVictim === false;
  if (!asks) makeDemand(core, dealer, power.suits?.[power.usualSuit ?? NONE] ?? power.demand);
  power.act?.(core, dealer, 1);
  if (power.damage > 0) attack(core, power, dealer, power.damage, power.damage);
  if (asks) core.turn = ask(core, dealer, NAMING);
  else handOn(core, power, dealer, 1);
  if (core.log !== null) logWaits(core, null);
}

/** The card that is turned up counts for nothing, because any card may go on it, or any of the suit. */
function firstCardTerms(suit: Suit | "any"): DemandTerms {
  const cards = listOf(PACK.filter((card) => suit === "any" || suitOf(card) === suit));
  return { kind: "cards", named: null, cards, also: [], wild: false, fit: false, lasts: "until-played" };
}

export const openingCard: Mechanism<OpeningOptions> = {
  options: {
    openingCard: { values: oneOf("inert", "plain", "acts", "dealer-names", "starter-lays"), default: "inert" },
    openingSuit: { values: oneOf("any", ...SUITS), default: "any" },
  },
  compile(compiled, rules) {
    if (rules.openingCard === "plain") {
      const plain = cardsWhere((card) => !isSpecial(rules, card));
      compiled.beforeTurnUp = (core) => raise(core, plain);
    } else if (rules.openingCard === "starter-lays") {
      let demand: number | undefined;
      compiled.afterTurnUp = (core, dealer) =>
        makeDemand(core, dealer, (demand ??= compiled.demandOf(firstCardTerms(rules.openingSuit))));
    } else if (rules.openingCard !== "inert") {
      compiled.afterTurnUp = (core, dealer) => act(core, dealer, rules.openingCard === "dealer-names");
    }
  },
};
