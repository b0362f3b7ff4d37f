import { cardId, rankOf, RANKS, suitOf, type Card, type Suit } from "../engine/cards.ts";

export const SORTS = ["suit", "rank"] as const;
export type Sort = (typeof SORTS)[number];

/** A card in a hand. The key tells its copies from other packs apart. */
export interface HandCard {
  readonly key: string;
  readonly card: Card;
}

/** Black and red take turns, so that neighbouring suits never look alike. */
const ALTERNATING: readonly Suit[] = ["S", "H", "C", "D"];
const RANK_ORDER = [...RANKS, "X"];

/** Jokers come last. */
export function arrangeHand(cards: readonly Card[], sort: Sort, suits = ALTERNATING): HandCard[] {
  const suitOrder = [...suits, null];
  const bySuit = (a: Card, b: Card): number => suitOrder.indexOf(suitOf(a)) - suitOrder.indexOf(suitOf(b));
  const byRank = (a: Card, b: Card): number => RANK_ORDER.indexOf(rankOf(a)) - RANK_ORDER.indexOf(rankOf(b));
  return [...cards]
    .sort((a, b) => (sort === "rank" ? byRank(a, b) : 0) || bySuit(a, b) || cardId(a) - cardId(b))
    .map((card, index, sorted) => ({ card, key: card + "'".repeat(index - sorted.indexOf(card)) }));
}
