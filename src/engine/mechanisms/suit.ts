// Cards that name the suit to follow.
import { isJoker, type Card } from "../cards.ts";
import { cardsWhere } from "../core/bits.ts";
import { wildNote, type BarredOptions } from "./barred.ts";
import { cardsWith, effectOf, FLAG, type Mechanism, type Powers } from "./mechanism.ts";

export interface SuitOptions {
  readonly suitCardWild: boolean;
}

/** A joker keeps its own rule of what it goes on. */
function isSuitCard(rules: Powers, card: Card): boolean {
  return effectOf(rules, card) === "suit" && !isJoker(card);
}

export const suit: Mechanism<SuitOptions, "suit", BarredOptions> = {
  effects: {
    suit: {
      doc: ["a suit is named; if the move gives none, the last card's own", "the next seat"],
      icon: "four-pips",
      sign: "✱",
      damage: "allowed",
      refusals: ["no-match"],
      power: () => ({ namesSuit: true }),
    },
  },
  options: {
    suitCardWild: {
      values: FLAG,
      default: false,
      doc: "A `suit` card fits on any card",
      section: "cards",
      group: "turn",
      needs: { ...cardsWith("suit"), met: (rules, { cards }) => cards.some((card) => isSuitCard(rules, card)) },
      refusals: ["no-match"],
    },
  },
  compile(compiled, rules) {
    if (!rules.suitCardWild) return;
    const wild = cardsWhere((card) => isSuitCard(rules, card));
    compiled.fitRules.push(() => wild);
  },
  cardNote: (rules, card) => (rules.suitCardWild && isSuitCard(rules, card) ? wildNote(rules, card) : null),
};
