// A card that the rest of its suit may follow.
import { cardId, isJoker, isOneRank, sortCards, suitOf } from "../cards.ts";
import { handOf } from "../core/actions.ts";
import {
  bitOf,
  cardsWhere,
  countBits,
  halfOf,
  has,
  HIGH_START,
  lowestBit,
  maskOf,
  SUIT_CARDS,
  suitIndex,
  type CardSet,
} from "../core/bits.ts";
import { addPlay } from "../core/legal.ts";
import { wholeSuit } from "../core/packed-move.ts";
import type { Core } from "../core/state.ts";
import type { Combination } from "../core/compiled.ts";
import { effectOf, type Mechanism } from "./mechanism.ts";

/** Adds the shed that starts with this card, once for each card that could be its last. */
function addSheds(core: Core, first: number, out: number[], start: number): number {
  const half = halfOf(first);
  const suit = maskOf(SUIT_CARDS[suitIndex(first)]!, half);
  const held = core.hands[core.turn * 4 + half]! & suit;
  const twins = core.hands[core.turn * 4 + half + 2]! & suit;
  if (held === bitOf(first)) return start;
  const size = countBits(held) + countBits(twins);
  let count = start;
  for (let lasts = (held ^ bitOf(first)) | twins; lasts !== 0; lasts &= lasts - 1) {
    count = addPlay(core, wholeSuit(first, half * HIGH_START + lowestBit(lasts), size), out, count);
  }
  return count;
}

function shedding(starters: CardSet): Combination<Core> {
  return {
    starters,
    covers: (cards) => has(starters, cardId(cards[0]!)) && !isOneRank(cards),
    refuse(core, cards) {
      const held = handOf(core, core.turn).filter((card) => suitOf(card) === suitOf(cards[0]!));
      return sortCards(cards).join() === held.join() ? null : "whole-suit";
    },
    list: addSheds,
  };
}

export const shed: Mechanism<unknown, "shed"> = {
  effects: {
    shed: {
      doc: [
        "all the hand's other cards of its suit may follow it, and then the last alone acts",
        "as for the last card laid",
      ],
      icon: "stack-down",
      sign: "⇊",
      rare: true,
      power: () => ({}),
    },
  },
  compile(compiled, rules) {
    const starters = cardsWhere((card) => effectOf(rules, card) === "shed" && !isJoker(card));
    // First, since a set would refuse these cards for their ranks.
    if ((starters.low | starters.high) !== 0) compiled.combinations.unshift(shedding(starters));
  },
};
