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
import { cardAt, cardCount, firstCard, isRun, isWholeSuit } from "../../engine/core/packed-move.ts";
import { fitIndex } from "../../engine/core/compiled.ts";
import type { CardRoles } from "./card-roles.ts";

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

function canRunOut(roles: CardRoles, low: number, high: number, fit: number): boolean {
  const { fits, extraTurns, badLast } = roles;
  const fitLow = low & fits[fit]!;
  const fitHigh = high & fits[fit + 1]!;
  if (countBits(low) + countBits(high) === 1) return ((fitLow & ~badLast.low) | (fitHigh & ~badLast.high)) !== 0;

  for (let left = fitLow & extraTurns.low; left !== 0; left &= left - 1) {
    if (canRunOut(roles, low ^ (left & -left), high, fitIndex(lowestBit(left), NONE))) return true;
  }
  for (let left = fitHigh & extraTurns.high; left !== 0; left &= left - 1) {
    if (canRunOut(roles, low, high ^ (left & -left), fitIndex(HIGH_START + lowestBit(left), NONE))) return true;
  }
  return false;
}

/** Some cards, each up to twice, as the masks of a core. One is made and used again and again. */
export class Hand {
  low = 0;
  high = 0;
  private twinLow = 0;
  private twinHigh = 0;
  size = 0;

  set(low: number, high: number, twinLow: number, twinHigh: number, size: number): this {
    this.low = low;
    this.high = high;
    this.twinLow = twinLow;
    this.twinHigh = twinHigh;
    this.size = size;
    return this;
  }

  copyFrom({ low, high, twinLow, twinHigh, size }: Hand): this {
    return this.set(low, high, twinLow, twinHigh, size);
  }

  clear(): this {
    return this.set(0, 0, 0, 0, 0);
  }

  add(card: number): void {
    const bit = bitOf(card);
    const inHigh = -halfOf(card);
    this.size++;
    this.twinLow |= this.low & bit & ~inHigh;
    this.twinHigh |= this.high & bit & inHigh;
    this.low |= bit & ~inHigh;
    this.high |= bit & inHigh;
  }

  /** Removes a card that it holds. */
  remove(card: number): void {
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

  removePlay(play: number): this {
    if (isWholeSuit(play)) {
      const { low, high } = SUIT_CARDS[suitOn(firstCard(play), NONE)]!;
      const size = this.size - this.countOf(low, high);
      return this.set(this.low & ~low, this.high & ~high, this.twinLow & ~low, this.twinHigh & ~high, size);
    }
    if (isRun(play)) return this;
    for (let i = cardCount(play) - 1; i >= 0; i--) this.remove(cardAt(play, i));
    return this;
  }

  /** Its cards, twins once each and then again. */
  toList(): number[] {
    const cards: number[] = [];
    [this.low, this.high, this.twinLow, this.twinHigh].forEach((mask, index) => {
      for (let left = mask; left !== 0; left &= left - 1) cards.push((index & 1) * HIGH_START + lowestBit(left));
    });
    return cards;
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

  /** Twins count once. */
  get longestSuit(): number {
    const { low, high } = this;
    const inLow = Math.max(countBits(low & SUIT_BITS), countBits(low >> 13));
    return Math.max(inLow, countBits(high & SUIT_BITS), countBits((high >> 13) & SUIT_BITS));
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

  /** How many cards outside this set share their suit with a card in it. */
  countFollowers(set: CardSet): number {
    return this.countOf(~set.low & wholeSuits(this.low & set.low), ~set.high & wholeSuits(this.high & set.high));
  }

  /** On how many suits the hand `runsOut`, with the top card's rank as it is. */
  countWaysOut(roles: CardRoles, top: number): number {
    let ways = 0;
    for (let suit = 0; suit < 4; suit++) if (this.runsOut(roles, top % FIRST_JOKER, suit)) ways++;
    return ways;
  }

  /** How many of the cards fit on this top card, counting only those `among` a set if one is given. */
  countFitting({ fits }: CardRoles, top: number, named: number, among = EVERY_CARD): number {
    const fit = fitIndex(top, named);
    return this.countOf(fits[fit]! & among.low, fits[fit + 1]! & among.high);
  }

  /** Whether every card can be played in one go on this top card, each but the last giving another turn. */
  runsOut(roles: CardRoles, top: number, named: number): boolean {
    if (this.size > LONGEST_RUN || (this.twinLow | this.twinHigh) !== 0) return false;
    if (this.size - this.count(roles.extraTurns) > 1) return false;
    return canRunOut(roles, this.low, this.high, fitIndex(top, named));
  }
}
