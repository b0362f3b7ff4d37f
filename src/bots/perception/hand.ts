import {
  ALL_LOW,
  bitOf,
  countBits,
  FIRST_JOKER,
  halfOf,
  HIGH_START,
  lowestBit,
  NONE,
  SUIT_CARDS,
  type CardSet,
} from "../../engine/core/bits.ts";
import { fitIndex } from "../../engine/core/compiled.ts";

/** What it takes to tell whether a hand can be played in one go; `CardRoles` has it. */
interface TurnRoles {
  readonly outcomes: readonly { readonly leaves: CardSet }[];
  readonly extraTurns: CardSet;
  readonly badLast: CardSet;
}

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

function canRunOut(roles: TurnRoles, low: number, high: number, fitsLow: number, fitsHigh: number): boolean {
  const { outcomes, extraTurns, badLast } = roles;
  if (countBits(low) + countBits(high) === 1)
    return ((low & fitsLow & ~badLast.low) | (high & fitsHigh & ~badLast.high)) !== 0;

  for (let left = low & fitsLow & extraTurns.low; left !== 0; left &= left - 1) {
    const { leaves } = outcomes[lowestBit(left)]!;
    if (canRunOut(roles, low ^ (left & -left), high, leaves.low, leaves.high)) return true;
  }
  for (let left = high & fitsHigh & extraTurns.high; left !== 0; left &= left - 1) {
    const { leaves } = outcomes[HIGH_START + lowestBit(left)]!;
    if (canRunOut(roles, low, high ^ (left & -left), leaves.low, leaves.high)) return true;
  }
  return false;
}

function sumOver(mask: number, firstId: number, values: Float64Array): number {
  let sum = 0;
  for (let left = mask; left !== 0; left &= left - 1) sum += values[firstId + lowestBit(left)]!;
  return sum;
}

/** Some cards, each up to twice, as the masks of a core. A third copy is left out. One is made and used again and again. */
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

  /** Takes the four masks that a core has at this index of its `hands`. */
  read(hands: readonly number[], at: number): this {
    this.set(hands[at]!, hands[at + 1]!, hands[at + 2]!, hands[at + 3]!, 0);
    this.size = this.countOf(-1, -1);
    return this;
  }

  writeTo(hands: number[], at: number): void {
    hands[at] = this.low;
    hands[at + 1] = this.high;
    hands[at + 2] = this.twinLow;
    hands[at + 3] = this.twinHigh;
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
    if ((((this.twinLow & ~inHigh) | (this.twinHigh & inHigh)) & bit) === 0) this.size++;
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

  /** How many suited cards have no other of their rank, and no neighbour in their suit. */
  countIsolated(): number {
    const [spades, hearts, diamonds, clubs] = [this.low, this.low >> 13, this.high, this.high >> 13];
    const paired = ((spades | hearts) & (diamonds | clubs)) | (spades & hearts) | (diamonds & clubs);
    const isolated = (suit: number): number => countBits(suit & ~(paired | (suit << 1) | (suit >> 1)));
    return (
      isolated(spades & SUIT_BITS) +
      isolated(hearts & SUIT_BITS) +
      isolated(diamonds & SUIT_BITS) +
      isolated(clubs & SUIT_BITS)
    );
  }

  /** The sum of a value for each of its cards. */
  sum(values: Float64Array): number {
    const { low, high, twinLow, twinHigh } = this;
    return (
      sumOver(low, 0, values) +
      sumOver(twinLow, 0, values) +
      sumOver(high, HIGH_START, values) +
      sumOver(twinHigh, HIGH_START, values)
    );
  }

  /** On how many suits the hand `runsOut`, with the top card's rank as it is. */
  countWaysOut(roles: TurnRoles, fits: Int32Array, top: number): number {
    let ways = 0;
    for (let suit = 0; suit < 4; suit++) {
      const at = fitIndex(top % FIRST_JOKER, suit);
      if (this.runsOut(roles, fits[at]!, fits[at + 1]!)) ways++;
    }
    return ways;
  }

  /** Whether it seems that every card can be played in one go, starting with one of these, each giving another turn. */
  runsOut(roles: TurnRoles, fitsLow: number, fitsHigh: number): boolean {
    if (this.size > LONGEST_RUN || (this.twinLow | this.twinHigh) !== 0) return false;
    if (this.size - this.count(roles.extraTurns) > 1) return false;
    return canRunOut(roles, this.low, this.high, fitsLow, fitsHigh);
  }
}
