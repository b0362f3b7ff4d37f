// Several cards of one rank in one play.
import { cardId, isOneRank, PACK, type Card } from "../cards.ts";
import { EVERY_CARD, FIRST_JOKER, sibling, suitIndex } from "../core/bits.ts";
import type { Combination } from "../core/compiled.ts";
import { addPlay } from "../core/legal.ts";
import { packSet } from "../core/packed-move.ts";
import type { Core } from "../core/state.ts";
import type { Refusal } from "../moves.ts";
import { partsOf } from "../parts/card-parts.ts";
import { bitsOf, type PartRules } from "../parts/part.ts";
import { FLAG, isSpecial, oneOf, type Mechanism } from "./mechanism.ts";

export interface SetOptions {
  readonly sets: boolean;
  readonly setSizes: "any" | readonly number[];
  readonly setCards: "any" | "identical" | "plain";
}

/** Three packs have twelve cards of a rank. */
const SIZES = Array.from({ length: 11 }, (_, index) => index + 2);

/** The same for cards that may share a set: they have the same parts, but for a plain attack. */
export function kindOf(rules: PartRules, card: Card): string {
  return JSON.stringify(
    partsOf(rules, card).filter((part) => part.part !== "attack" || part.who !== "next" || bitsOf(part) !== 0),
  );
}

function setOf(rules: SetOptions & PartRules): Combination<Core> {
  const { setSizes, setCards } = rules;
  const kinds = PACK.map((card) => kindOf(rules, card));
  const refuseCards = (cards: readonly Card[]): Refusal | null => {
    if (cards.some((card) => kinds[cardId(card)] !== kinds[cardId(cards[0]!)])) return "mixed-effects";
    if (setCards === "identical" && new Set(cards).size > 1) return "unlike-cards";
    return setCards === "plain" && cards.some((card) => isSpecial(rules, card)) ? "special-set" : null;
  };
  /** By card: a bit for each suit whose card may join it. */
  const mates = PACK.map((card, id) =>
    [0, 1, 2, 3]
      .slice(0, id < FIRST_JOKER ? 4 : 2)
      .reduce((bits, suit) => (refuseCards([card, PACK[sibling(id, suit)]!]) === null ? bits | (1 << suit) : bits), 0),
  );
  const sizes = setSizes === "any" ? -1 : setSizes.reduce((bits, size) => bits | (1 << size), 0);

  /** Adds every set of `size` cards or more that goes on from those `between`, which are sorted and so come from `fromSuit` up. */
  function addSets(
    core: Core,
    first: number,
    between: number,
    size: number,
    spare: number,
    fromSuit: number,
    out: number[],
    start: number,
  ): number {
    let count = start;
    for (let suit = 0; suit < 4; suit++) {
      if (((spare >> (suit * 2)) & 3) === 0) continue;
      const one = 1 << (suit * 2);
      if (((sizes >> size) & 1) === 1)
        count = addPlay(core, packSet(first, between, sibling(first, suit)), out, count, size);
      if (suit >= fromSuit) count = addSets(core, first, between + one, size + 1, spare - one, suit, out, count);
    }
    return count;
  }

  return {
    starters: EVERY_CARD,
    covers: ({ compiled }, cards) => compiled.runs === null || isOneRank(cards),
    refuse: (_, cards) =>
      !isOneRank(cards)
        ? "mixed-ranks"
        : (refuseCards(cards) ?? (((sizes >> cards.length) & 1) === 1 ? null : "set-size")),
    pack: (cards) =>
      packSet(
        cards[0]!,
        cards.slice(1, -1).reduce((between, card) => between + (1 << (suitIndex(card) * 2)), 0),
        cards.at(-1)!,
      ),
    list(core, first, out, start) {
      // How many more cards of each suit the seat could add, two bits each.
      let spare = 0;
      for (let suit = 0; suit < 4; suit++) {
        if (((mates[first]! >> suit) & 1) === 0) continue;
        spare += (core.copies(core.turn, sibling(first, suit)) - Number(suit === suitIndex(first))) << (suit * 2);
      }
      return addSets(core, first, 0, 2, spare, 0, out, start);
    },
  };
}

export const sets: Mechanism<SetOptions, PartRules> = {
  options: {
    sets: { values: FLAG, default: false },
    setSizes: { values: { type: "several", choices: SIZES, word: "any" }, default: "any" },
    setCards: { values: oneOf("any", "identical", "plain"), default: "any" },
  },
  compile(compiled, rules) {
    if (rules.sets) compiled.combinations.push(setOf(rules));
  },
};
