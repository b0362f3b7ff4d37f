// A set of cards is two masks. `low` has spades and hearts (ids 0–25) and `high` has diamonds, clubs and the jokers
// (ids 26–53). Both stay below 2^30, so they are small integers in every JavaScript engine.
import { PACK, type Card } from "../cards.ts";

export const CARD_COUNT = 54;
export const HIGH_START = 26;
export const FIRST_JOKER = 52;
export const NONE = -1;
/** A card that a seat can't see, in a core made of its view. It changes only the size of a hand, and never fits. */
export const UNSEEN = 54;

export const ALL_LOW = (1 << HIGH_START) - 1;

/** 0 for a card in the low mask, 1 for one in the high mask. */
export function halfOf(card: number): number {
  return (HIGH_START - 1 - card) >>> 31;
}

export function bitOf(card: number): number {
  return 1 << (card - halfOf(card) * HIGH_START);
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Which card of its rank this is: the suit's index, or 0 and 1 for the jokers. */
export function suitIndex(card: number): number {
  return card < FIRST_JOKER ? (card / 13) | 0 : card - FIRST_JOKER;
}

/** The card of the same rank with this suit index. */
export function sibling(card: number, suit: number): number {
  return card < FIRST_JOKER ? (card % 13) + suit * 13 : FIRST_JOKER + suit;
}

export interface CardSet {
  readonly low: number;
  readonly high: number;
}

export const NO_CARDS: CardSet = { low: 0, high: 0 };
export const EVERY_CARD: CardSet = { low: -1, high: -1 };

export function maskOf(set: CardSet, half: number): number {
  return half === 0 ? set.low : set.high;
}

export function has(set: CardSet, card: number): boolean {
  return (maskOf(set, halfOf(card)) & bitOf(card)) !== 0;
}

export function union(a: CardSet, b: CardSet): CardSet {
  return { low: a.low | b.low, high: a.high | b.high };
}

export function cardsWhere(test: (card: Card, id: number) => boolean): CardSet {
  const halves = [0, 0];
  PACK.forEach((card, id) => {
    if (test(card, id)) halves[halfOf(id)]! |= bitOf(id);
  });
  return { low: halves[0]!, high: halves[1]! };
}

/** By suit index. */
export const SUIT_CARDS: readonly CardSet[] = [0, 1, 2, 3].map((suit) =>
  cardsWhere((_, card) => suitOn(card, NONE) === suit),
);

/** The suit in force on this top card; NONE on a joker with no suit named. */
export function suitOn(top: number, named: number): number {
  return named !== NONE ? named : top < FIRST_JOKER ? suitIndex(top) : NONE;
}

export function isEmpty({ low, high }: CardSet): boolean {
  return (low | high) === 0;
}
