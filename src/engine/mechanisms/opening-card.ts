// The card that is turned up to start the discard pile.
import { ask, attack } from "../core/actions.ts";
import { cardsWhere, has, NONE, suitOn, type CardSet } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import { isSpecial, oneOf, type Mechanism } from "./mechanism.ts";
import { NAMING } from "./victim-suit.ts";

export interface OpeningOptions {
  readonly openingCard: "inert" | "plain" | "acts" | "dealer-names";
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
  const power = core.compiled.powers[core.top]!;
  if (!power.opens) return;
  const damage = core.compiled.damage[core.top]!;
  if (power.namesSuit && !dealerNames) core.named = suitOn(core.top, NONE);
  if (damage > 0) attack(core, dealer, damage, damage);
  power.act?.(core, dealer, 1);
  if (power.namesSuit && dealerNames) core.turn = ask(core, dealer, NAMING);
  else core.turn = power.next?.(core, dealer, 1) ?? core.after(dealer);
}

export const openingCard: Mechanism<OpeningOptions> = {
  options: {
    openingCard: {
      values: oneOf("inert", "plain", "acts", "dealer-names"),
      default: "inert",
      doc: "See [the deal](#the-deal)",
      section: "deal",
      group: "deal",
      describe: ({ openingCard: rule }, { idleOpeners: cards }) => [
        { key: `openingCard.${rule}` },
        ...(rule === "inert" || rule === "plain" || cards.length === 0
          ? []
          : [{ key: "openingCard.idle", values: { cards } }]),
      ],
    },
  },
  compile(compiled, rules) {
    if (rules.openingCard === "plain") {
      const plain = cardsWhere((card) => !isSpecial(rules, card));
      compiled.beforeTurnUp = (core) => raise(core, plain);
    } else if (rules.openingCard !== "inert") {
      compiled.afterTurnUp = (core, dealer) => act(core, dealer, rules.openingCard === "dealer-names");
    }
  },
};
