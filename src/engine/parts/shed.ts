// A card that the rest of its suit may follow.
import { cardId, isJoker, isOneRank, sortCards, suitOf, type Card } from "../cards.ts";
import { handOf } from "../core/actions.ts";
import { bitOf, cardsWhere, halfOf, has, HIGH_START, lowestBit, maskOf, SUIT_CARDS, suitIndex } from "../core/bits.ts";
import type { Combination } from "../core/compiled.ts";
import { addPlay } from "../core/legal.ts";
import { packWholeSuit } from "../core/packed-move.ts";
import type { Core } from "../core/state.ts";
import { holdsIn, type Conditions, type PartSpec } from "./part.ts";

/** Adds the shed that starts with this card, once for each card that could be its last. */
function addSheds(core: Core, first: number, out: number[], start: number): number {
  const half = halfOf(first);
  const suit = maskOf(SUIT_CARDS[suitIndex(first)]!, half);
  const held = core.hands[core.turn * 4 + half]! & suit;
  const twins = core.hands[core.turn * 4 + half + 2]! & suit;
  if (held === bitOf(first)) return start;
  let size = 0;
  for (let left = held; left !== 0; left &= left - 1)
    size += core.copies(core.turn, half * HIGH_START + lowestBit(left));
  let count = start;
  for (let lasts = (held ^ bitOf(first)) | twins; lasts !== 0; lasts &= lasts - 1) {
    count = addPlay(core, packWholeSuit(first, half * HIGH_START + lowestBit(lasts), size), out, count);
  }
  return count;
}

function shedding(first: Card, conditions: Conditions): Combination<Core> {
  const starters = cardsWhere((card) => card === first);
  const always = conditions.when === "always" && conditions.unless === "never";
  const holds = (core: Core): boolean => always || holdsIn(conditions, core.context);
  return {
    starters,
    covers: (core, cards) => has(starters, cardId(cards[0]!)) && !isOneRank(cards) && holds(core),
    refuse(core, cards) {
      const held = handOf(core, core.turn).filter((card) => suitOf(card) === suitOf(cards[0]!));
      return sortCards(cards).join() === held.join() ? null : "whole-suit";
    },
    pack: (cards) => packWholeSuit(cards[0]!, cards.at(-1)!, cards.length),
    list: (core, first, out, start) => (holds(core) ? addSheds(core, first, out, start) : start),
  };
}

export const shed: PartSpec = {
  settings: {},
  icon: "stack-down",
  sign: "⇊",
  idleAtOpening: true,
  ofFit: true,
  claims: () => ["shed"],
  install(part, { compiled, card }) {
    // Parts are installed before the table's options, so this comes before a set, which would refuse the cards.
    if (!isJoker(card)) compiled.combinations.push(shedding(card, part));
  },
};
