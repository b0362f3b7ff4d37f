// A turn move as one small integer:
//   bits 0–5    the first card, or DRAW or PASS
//   bits 6–8    the named suit plus one; 0 if none
//   bit  9      the call
//   bits 10–12  how many more cards follow (two packs hold eight of a rank)
//   bits 13–26  their suit indexes, two bits each, in the order laid
import { cardOf, PACK, type Card } from "../cards.ts";
import { sibling, suitIndex } from "./bits.ts";

export const DRAW = 62;
export const PASS = 63;
export const CALL_FLAG = 1 << 9;

export function firstCard(move: number): number {
  return move & 63;
}

export function cardCount(move: number): number {
  return ((move >> 10) & 7) + 1;
}

export function cardAt(move: number, index: number): number {
  return index === 0 ? firstCard(move) : sibling(firstCard(move), (move >> (11 + 2 * index)) & 3);
}

export function lastCard(move: number): number {
  return cardAt(move, cardCount(move) - 1);
}

/** The suit that the move names, or -1. */
export function namedSuit(move: number): number {
  return ((move >> 6) & 7) - 1;
}

export function withSuit(move: number, suit: number): number {
  return move | ((suit + 1) << 6);
}

export function withoutSuit(move: number): number {
  return move & ~(7 << 6);
}

/** Lays one more card of the same rank. */
export function withCard(move: number, card: number): number {
  return (move | (suitIndex(card) << (11 + 2 * cardCount(move)))) + (1 << 10);
}

// Most plays are one card, so these lists are made once and shared.
const SINGLE_CARDS = PACK.map((card) => Object.freeze([card]));

export function cardsOfMove(move: number): readonly Card[] {
  if (cardCount(move) === 1) return SINGLE_CARDS[firstCard(move)]!;
  return Array.from({ length: cardCount(move) }, (_, index) => cardOf(cardAt(move, index)));
}
