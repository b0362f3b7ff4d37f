// A turn move as one small integer:
//   bits 0–5    the first card, or GIVE, NAME, DRAW or PASS
//   bits 6–8    the named suit plus one; 0 if none
//   bit  9      the call
//   bits 10–14  how many more cards follow
//   bits 15–28  in a set, their suit indexes, two bits each, in the order laid (two packs hold eight of a rank);
//               in a whole suit, the last card; in a GIVE, the card given
//   bit  29     the play is all the hand's cards of the first card's suit
import { sibling, suitIndex } from "./bits.ts";

export const GIVE = 60;
export const NAME = 61;
export const DRAW = 62;
export const PASS = 63;
export const CALL_FLAG = 1 << 9;
const WHOLE_SUIT = 1 << 29;

export function firstCard(move: number): number {
  return move & 63;
}

export function isPlay(move: number): boolean {
  return firstCard(move) < GIVE;
}

export function isWholeSuit(move: number): boolean {
  return move >= WHOLE_SUIT;
}

export function cardCount(move: number): number {
  return ((move >> 10) & 31) + 1;
}

/** A card of a set. */
export function cardAt(move: number, index: number): number {
  return index === 0 ? firstCard(move) : sibling(firstCard(move), (move >> (13 + 2 * index)) & 3);
}

export function lastCard(move: number): number {
  return isWholeSuit(move) ? (move >> 15) & 63 : cardAt(move, cardCount(move) - 1);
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
  return (move | (suitIndex(card) << (13 + 2 * cardCount(move)))) + (1 << 10);
}

export function wholeSuit(first: number, last: number, count: number): number {
  return WHOLE_SUIT | (last << 15) | ((count - 1) << 10) | first;
}

export function giving(card: number): number {
  return GIVE | (card << 15);
}

export function givenCard(move: number): number {
  return move >> 15;
}
