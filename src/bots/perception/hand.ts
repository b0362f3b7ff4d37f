import {
  ALL_LOW,
  bitOf,
  countBits,
  EVERY_CARD,
  FIRST_JOKER,
  halfOf,
  HIGH_START,
  lowestBit,
  NONE,
  SUIT_CARDS,
  suitOn,
  type CardSet,
} from "../../engine/core/bits.ts";
import {
  cardAt,
  cardCount,
  firstCard,
  isPlay,
  isWholeSuit,
  lastCard,
  namedSuit,
  PASS,
} from "../../engine/core/packed-move.ts";
import { fitIndex } from "../../engine/core/tables.ts";
import { EXTRA_TURN } from "./card-roles.ts";
import type { Sight } from "./sight.ts";

const SUIT_BITS = (1 << 13) - 1;
/** Longer runs are not looked for: the search for one grows as a factorial. */
const LONGEST_RUN = 7;

/** How many suits these two masks have cards of. */
export function countSuits(low: number, high: number): number {
  const some = (suit: number): number => -(suit & SUIT_BITS) >>> 31;
  return some(low) + some(low >> 13) + some(high) + some(high >> 13);
}

/** Every card of each suit that this mask has a card of. */
function wholeSuits(mask: number): number {
  return ((mask & SUIT_BITS) === 0 ? 0 : SUIT_BITS) | (((mask >> 13) & SUIT_BITS) === 0 ? 0 : SUIT_BITS << 13);
}

/** The suit that a play leaves in force. */
export function suitAfter(move: number): number {
  return suitOn(lastCard(move), namedSuit(move));
}

function canRunOut(sight: Sight, low: number, high: number, fit: number): boolean {
  const { fits } = sight.tables;
  const { cards, badLast } = sight.roles;
  const fitLow = low & fits[fit]!;
  const fitHigh = high & fits[fit + 1]!;
  if (countBits(low) + countBits(high) === 1) return ((fitLow & ~badLast.low) | (fitHigh & ~badLast.high)) !== 0;

  for (let left = fitLow & cards[EXTRA_TURN]!.low; left !== 0; left &= left - 1) {
    if (canRunOut(sight, low ^ (left & -left), high, fitIndex(lowestBit(left), NONE))) return true;
  }
  for (let left = fitHigh & cards[EXTRA_TURN]!.high; left !== 0; left &= left - 1) {
    if (canRunOut(sight, low, high ^ (left & -left), fitIndex(HIGH_START + lowestBit(left), NONE))) return true;
  }
  return false;
}

/** A bot's own hand as it would be after a move. One is made and used again and again. */
export class Hand {
  low = 0;
  high = 0;
  private twinLow = 0;
  private twinHigh = 0;
  size = 0;

  /** Becomes the seat's hand without the cards that the move plays. */
  leftAfter(sight: Sight, move: number): this {
    this.low = sight.held(0);
    this.high = sight.held(1);
    this.twinLow = sight.held(2);
    this.twinHigh = sight.held(3);
    this.size = sight.size;
    if (isWholeSuit(move)) this.removeAll(SUIT_CARDS[suitOn(firstCard(move), NONE)]!);
    else if (isPlay(move)) for (let i = cardCount(move) - 1; i >= 0; i--) this.remove(cardAt(move, i));
    return this;
  }

  private removeAll({ low, high }: CardSet): void {
    this.size -= this.countOf(low, high);
    this.low &= ~low;
    this.twinLow &= ~low;
    this.high &= ~high;
    this.twinHigh &= ~high;
  }

  /** Becomes all the cards that the seat can see: its hand and the discard pile. */
  seenBy(sight: Sight): this {
    this.leftAfter(sight, PASS);
    for (let i = sight.discardSize - 1; i >= 0; i--) this.add(sight.discardAt(i));
    return this;
  }

  private add(card: number): void {
    const bit = bitOf(card);
    const inHigh = -halfOf(card);
    this.size++;
    this.twinLow |= this.low & bit & ~inHigh;
    this.twinHigh |= this.high & bit & inHigh;
    this.low |= bit & ~inHigh;
    this.high |= bit & inHigh;
  }

  private remove(card: number): void {
    const bit = bitOf(card);
    this.size--;
    if (halfOf(card) === 0) {
      this.low ^= bit & ~this.twinLow;
      this.twinLow &= ~bit;
    } else {
      this.high ^= bit & ~this.twinHigh;
      this.twinHigh &= ~bit;
    }
  }

  countOf(low: number, high: number): number {
    const once = countBits(this.low & low) + countBits(this.high & high);
    if ((this.twinLow | this.twinHigh) === 0) return once;
    return once + countBits(this.twinLow & low) + countBits(this.twinHigh & high);
  }

  count(set: CardSet): number {
    return this.countOf(set.low, set.high);
  }

  countSuit(suit: number): number {
    return suit === NONE ? 0 : this.count(SUIT_CARDS[suit]!);
  }

  /** How many different ranks there are among the suited cards outside this set. */
  countRanksOutside(set: CardSet): number {
    const cards = (this.low & ~set.low) | (this.high & ~set.high & ALL_LOW);
    return countBits((cards | (cards >> 13)) & SUIT_BITS);
  }

  holdsAny(set: CardSet): boolean {
    return ((this.low & set.low) | (this.high & set.high)) !== 0;
  }

  /** How many of the cards in this set share their suit with a card outside it. */
  countLinked(set: CardSet): number {
    return this.countOf(set.low & wholeSuits(this.low & ~set.low), set.high & wholeSuits(this.high & ~set.high));
  }

  /** On how many suits the hand `runsOut`, with the top card's rank as it is. */
  countWaysOut(sight: Sight, top: number): number {
    let ways = 0;
    for (let suit = 0; suit < 4; suit++) if (this.runsOut(sight, top % FIRST_JOKER, suit)) ways++;
    return ways;
  }

  /** How many of the cards fit on this top card, counting only those `among` a set if one is given. */
  countFitting(sight: Sight, top: number, named: number, among = EVERY_CARD): number {
    const fit = fitIndex(top, named);
    return this.countOf(sight.tables.fits[fit]! & among.low, sight.tables.fits[fit + 1]! & among.high);
  }

  /** Whether every card can be played in one go on this top card, each but the last giving another turn. */
  runsOut(sight: Sight, top: number, named: number): boolean {
    if (this.size > LONGEST_RUN || (this.twinLow | this.twinHigh) !== 0) return false;
    if (this.size - this.count(sight.roles.cards[EXTRA_TURN]!) > 1) return false;
    return canRunOut(sight, this.low, this.high, fitIndex(top, named));
  }
}
