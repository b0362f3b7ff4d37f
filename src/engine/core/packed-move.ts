// A turn move as one integer of 31 bits:
//   bits 0–5    the first card, or GIVE, NAME, DRAW or PASS
//   bits 6–8    the named suit plus one; 0 if none
//   bit  9      the call
//   bits 10–17  which of its power's ways is chosen; in a GIVE the card given, and in a NAME which option
//   bits 18–28  of a set, the last card's suit and how many of each suit lie between, two bits each;
//               of a whole suit, the last card's rank (4 bits) and the count; of a run, the last card and the count
//   bits 29–30  0 for one card, or SET, WHOLE_SUIT or RUN
import { sibling, suitIndex } from "./bits.ts";

export const GIVE = 60;
export const NAME = 61;
export const DRAW = 62;
export const PASS = 63;
export const CALL_FLAG = 1 << 9;
export const MOST_WAYS = 256;
/** A longer run is packed with this count, so it can be played only with its cards at hand. */
export const LONGEST_PACKED_RUN = 33;
const SET = 1 << 29;
const WHOLE_SUIT = 2 << 29;
const RUN = 3 << 29;

export function firstCard(move: number): number {
  return move & 63;
}

export function isPlay(move: number): boolean {
  return firstCard(move) < GIVE;
}

export function isSingle(move: number): boolean {
  return move < SET;
}

export function isSet(move: number): boolean {
  return move >> 29 === 1;
}

export function isRun(move: number): boolean {
  return move >= RUN;
}

function countBetween(set: number, suit: number): number {
  return (set >> (20 + 2 * suit)) & 3;
}

function countSeveral(move: number): number {
  if (move >= WHOLE_SUIT) return move >= RUN ? ((move >> 24) & 31) + 2 : (move >> 22) & 127;
  return 2 + countBetween(move, 0) + countBetween(move, 1) + countBetween(move, 2) + countBetween(move, 3);
}

export function cardCount(move: number): number {
  return move < SET ? 1 : countSeveral(move);
}

export function lastCard(move: number): number {
  const first = firstCard(move);
  if (move < WHOLE_SUIT) return move < SET ? first : sibling(first, (move >> 18) & 3);
  return move >= RUN ? (move >> 18) & 63 : first - (first % 13) + ((move >> 18) & 15);
}

/** A card of a set. Those between the first and the last are sorted. */
export function cardAt(move: number, index: number): number {
  if (index === 0) return firstCard(move);
  for (let suit = 0, passed = 0; suit < 4; suit++) {
    passed += countBetween(move, suit);
    if (index <= passed) return sibling(firstCard(move), suit);
  }
  return lastCard(move);
}

/** The suit that the move names, or -1. */
export function namedSuit(move: number): number {
  return ((move >> 6) & 7) - 1;
}

export function withSuit(move: number, suit: number): number {
  return move | ((suit + 1) << 6);
}

export function wayOf(move: number): number {
  return (move >> 10) & (MOST_WAYS - 1);
}

export function withWay(move: number, way: number): number {
  return move | (way << 10);
}

/** `between` has two bits for each suit. */
export function packSet(first: number, between: number, last: number): number {
  return SET | (between << 20) | (suitIndex(last) << 18) | first;
}

export function packWholeSuit(first: number, last: number, count: number): number {
  return WHOLE_SUIT | (count << 22) | ((last % 13) << 18) | first;
}

export function packRun(first: number, last: number, count: number): number {
  return RUN | ((Math.min(count, LONGEST_PACKED_RUN) - 2) << 24) | (last << 18) | first;
}

export function giving(card: number): number {
  return withWay(GIVE, card);
}

export function givenCard(move: number): number {
  return wayOf(move);
}
