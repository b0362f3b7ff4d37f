import type { EndReason, EventLog, Gift } from "../events.ts";
import { bitOf, halfOf, NONE, UNSEEN } from "./bits.ts";
import {
  ATTACKED,
  DEMANDED,
  LAST_CARD,
  REVERSED,
  suitNamed,
  TWO_IN,
  WAITING,
  type Compiled,
  type TurnStep,
} from "./compiled.ts";

export type CompiledRules = Compiled<Core>;

/** The seat plays or draws. It may be under attack. */
export const OPEN: TurnStep<Core> = { name: "open", limit: null, choice: null, decline: null };
/** It has just drawn for an attack. */
export const PAID: TurnStep<Core> = { name: "paid", limit: null, choice: null, decline: null };
/** It has just drawn one card, and may play no other. */
export const DREW: TurnStep<Core> = {
  name: "drew",
  limit: { refusal: "only-drawn-card", allows: ({ drawn }, half) => (halfOf(drawn) === half ? bitOf(drawn) : 0) },
  choice: null,
  decline: null,
};

export const NO_PICKS: readonly number[] = [];
const NO_WAITS: readonly number[] = [];
const NO_THIRDS: number[] = [];

/** The cards that seats have yet to pick and give, and the turn that follows. */
export interface Giving {
  readonly gifts: readonly Gift[];
  /** Whether all are picked before any moves. */
  readonly together: boolean;
  readonly turn: number;
  readonly step: TurnStep<Core>;
}

/** Puts cards in a random order: the fixed shuffle in real rounds, a fast generator in search. */
export interface Shuffler {
  /** Shuffles `cards[0..count)` in place; `n` is 0 for the deal and counts the reshuffles. */
  shuffle(cards: number[], count: number, n: number): void;
}

/** For a core whose stock is unknown anyway. */
export const NO_SHUFFLER: Shuffler = { shuffle: () => undefined };

// By card. In the methods that every move uses, a look-up is quicker than the call that it saves.
const HALVES = Int32Array.from({ length: UNSEEN + 1 }, (_, card) => halfOf(card));
const BITS = HALVES.map((_, card) => (card === UNSEEN ? 0 : bitOf(card)));
const LOW_BITS = BITS.map((bit, card) => bit * (1 - HALVES[card]!));
const HIGH_BITS = BITS.map((bit, card) => bit * HALVES[card]!);

function zeros(length: number): number[] {
  // Pushing keeps the array packed, which `new Array(length)` would not.
  const values: number[] = [];
  for (let i = 0; i < length; i++) values.push(0);
  return values;
}

function swap(values: number[], a: number, b: number): void {
  const value = values[a]!;
  values[a] = values[b]!;
  values[b] = value;
}

function copy(from: readonly number[], to: number[], start: number, end: number): void {
  for (let i = start; i < end; i++) to[i] = from[i]!;
}

/**
 * A round as small integers. It is copied and stepped without allocating, and nothing in it is checked:
 * `Round` is the checked API around it. Plain arrays, because they clone several times faster than typed ones.
 */
export class Core {
  // A field that the constructor sets is only declared: one that starts as undefined makes V8 check its type for ever.
  declare readonly compiled: CompiledRules;
  declare readonly players: number;
  shuffler: Shuffler;
  /** Search runs without one. */
  log: EventLog | null = null;

  /** Four masks a seat: the cards it holds (low, high), then those it holds twice (low, high). */
  declare readonly hands: number[];
  /** With three packs, two masks a seat: the cards that it holds three times. */
  declare readonly thirds: number[];
  declare readonly sizes: number[];
  /** The stock is `stock[stockTop..stockEnd)`, top first. */
  declare stock: number[];
  stockTop = 0;
  stockEnd = 0;
  /** The discard pile is `discard[0..discardSize)`, bottom first. */
  declare discard: number[];
  discardSize = 0;
  /** The cards in the discard pile, as a pair of masks. */
  piledLow = 0;
  piledHigh = 0;
  /** The card in force: the one on top of the pile, unless that counts as another. */
  top = 0;
  /** The standing demand, as an index in the compiled `demands`, and the seat with whose turn it ends. */
  demand = NONE;
  demandSeat = NONE;

  turn = 0;
  direction = 1;
  step: TurnStep<Core> = OPEN;
  drawn = NONE;
  /** The cards picked so far in a choice that goes round the table. It is replaced, never changed, so cores share it. */
  picks = NO_PICKS;
  giving: Giving | null = null;
  exposed = NONE;
  /** The pending attack; 0 if there is none. */
  damage = 0;
  lastDamage = 0;
  attackStarter = NONE;
  /** The pending wait, in turns, which the seat on turn may pass on; and whether each turn falls on another seat. */
  wait = 0;
  waitSpreads = false;
  /** Where an attack or wait went to a seat out of turn, the seat after which play goes on. */
  resume = NONE;
  /** A bit for each seat that will miss its next turn. */
  waiting = 0;
  /** By seat: how many turns it will miss after that one. It is replaced, never changed. */
  private laterWaits = NO_WAITS;
  /** Whether the last move turned the direction. */
  reversed = false;

  /** A bit for each seat that is in. */
  seatsIn = 0;
  inCount = 0;
  /** Seats that went out fill this from the front, and bankrupt ones from the back. */
  declare finishers: number[];
  outCount = 0;
  bankruptCount = 0;
  /** The card on which the first seat went out. */
  wonWith = NONE;

  idle = 0;
  moves = 0;
  shuffles = 0;
  ended: EndReason | null = null;

  /** Whether `stock`, `discard` and `finishers` are also another core's; see `fork`. */
  private sharing = false;
  private forked = false;

  /** An empty round with room for so many cards, or one that shares another's arrays. */
  constructor(compiled: CompiledRules, players: number, shuffler: Shuffler, source: number | Core) {
    this.compiled = compiled;
    this.players = players;
    this.shuffler = shuffler;
    this.seatsIn = (1 << players) - 1;
    this.inCount = players;
    const fresh = typeof source === "number";
    this.hands = fresh ? zeros(players * 4) : source.hands.slice();
    this.thirds = !compiled.threePacks ? NO_THIRDS : fresh ? zeros(players * 2) : source.thirds.slice();
    this.sizes = fresh ? zeros(players) : source.sizes.slice();
    this.finishers = fresh ? zeros(players) : source.finishers;
    this.stock = fresh ? zeros(source) : source.stock;
    this.discard = fresh ? zeros(source) : source.discard;
    this.sharing = !fresh;
    if (!fresh) this.copyScalars(source);
  }

  clone(): Core {
    return new Core(this.compiled, this.players, this.shuffler, this).unshare();
  }

  /**
   * A cheaper clone, to be stepped, of a core that will never change again. Most moves only read the stock and add to
   * the pile above this core's part of it, so the first fork can use the same arrays.
   */
  fork(): Core {
    if (this.forked) return this.clone();
    this.forked = true;
    return new Core(this.compiled, this.players, this.shuffler, this);
  }

  /** Must come before any change to the stock, the finishers, or the cards already in the pile. */
  unshare(): this {
    if (this.sharing) {
      this.stock = this.stock.slice();
      this.discard = this.discard.slice();
      this.finishers = this.finishers.slice();
      this.sharing = false;
    }
    return this;
  }

  /** Becomes the same position as a core of the same rules and size. */
  copyFrom(other: Core): void {
    copy(other.hands, this.hands, 0, this.players * 4);
    copy(other.thirds, this.thirds, 0, this.thirds.length);
    copy(other.sizes, this.sizes, 0, this.players);
    copy(other.finishers, this.finishers, 0, this.players);
    copy(other.stock, this.stock, other.stockTop, other.stockEnd);
    copy(other.discard, this.discard, 0, other.discardSize);
    this.copyScalars(other);
  }

  /** Copies all but the hands, the sizes, the finishers and the cards of the two piles. */
  copyScalars(other: Core): void {
    this.stockTop = other.stockTop;
    this.stockEnd = other.stockEnd;
    this.discardSize = other.discardSize;
    this.piledLow = other.piledLow;
    this.piledHigh = other.piledHigh;
    this.top = other.top;
    this.demand = other.demand;
    this.demandSeat = other.demandSeat;
    this.turn = other.turn;
    this.direction = other.direction;
    this.step = other.step;
    this.drawn = other.drawn;
    this.picks = other.picks;
    this.giving = other.giving;
    this.exposed = other.exposed;
    this.damage = other.damage;
    this.lastDamage = other.lastDamage;
    this.attackStarter = other.attackStarter;
    this.wait = other.wait;
    this.waitSpreads = other.waitSpreads;
    this.resume = other.resume;
    this.waiting = other.waiting;
    this.laterWaits = other.laterWaits;
    this.reversed = other.reversed;
    this.wonWith = other.wonWith;
    this.seatsIn = other.seatsIn;
    this.inCount = other.inCount;
    this.outCount = other.outCount;
    this.bankruptCount = other.bankruptCount;
    this.idle = other.idle;
    this.moves = other.moves;
    this.shuffles = other.shuffles;
    this.ended = other.ended;
  }

  /** The suit that the demand puts in force, or NONE. */
  get named(): number {
    return suitNamed(this.compiled, this.demand);
  }

  /** The card that lies on top of the pile. */
  get laidLast(): number {
    return this.discard[this.discardSize - 1]!;
  }

  /** The context in which the seat on turn would lay one card. */
  get context(): number {
    return (
      (this.damage > 0 ? ATTACKED : 0) |
      (this.wait > 0 ? WAITING : 0) |
      (this.demand !== NONE ? DEMANDED : 0) |
      (this.reversed ? REVERSED : 0) |
      (this.sizes[this.turn] === 1 ? LAST_CARD : 0) |
      (this.inCount === 2 ? TWO_IN : 0)
    );
  }

  /** How many turns the seat has yet to miss. */
  waitOf(seat: number): number {
    return ((this.waiting >> seat) & 1) + (seat < this.laterWaits.length ? this.laterWaits[seat]! : 0);
  }

  setWait(seat: number, turns: number): void {
    this.waiting = turns > 0 ? this.waiting | (1 << seat) : this.waiting & ~(1 << seat);
    if (turns > 1 || this.laterWaits !== NO_WAITS) this.setLaterWaits(seat, Math.max(turns - 1, 0));
  }

  private setLaterWaits(seat: number, turns: number): void {
    const later = this.sizes.map((_, other) => (other === seat ? turns : (this.laterWaits[other] ?? 0)));
    this.laterWaits = later.some(Boolean) ? later : NO_WAITS;
  }

  clearWaits(): void {
    this.wait = this.waiting = 0;
    this.laterWaits = NO_WAITS;
  }

  /** How many copies of the card the seat holds, up to 3. */
  copies(seat: number, card: number): number {
    const at = seat * 4 + halfOf(card);
    const bit = bitOf(card);
    return (this.hands[at]! & bit) === 0 ? 0 : (this.hands[at + 2]! & bit) === 0 ? 1 : 2 + this.third(seat, card);
  }

  private third(seat: number, card: number): number {
    return this.thirds.length > 0 && (this.thirds[seat * 2 + halfOf(card)]! & bitOf(card)) !== 0 ? 1 : 0;
  }

  private giveAgain(seat: number, card: number): void {
    const at = seat * 4 + halfOf(card) + 2;
    if ((this.hands[at]! & bitOf(card)) === 0) this.hands[at]! |= bitOf(card);
    else if (this.thirds.length > 0) this.thirds[seat * 2 + halfOf(card)]! |= bitOf(card);
  }

  private removeSpare(seat: number, card: number): void {
    if (this.third(seat, card) === 0) this.hands[seat * 4 + halfOf(card) + 2]! ^= bitOf(card);
    else this.thirds[seat * 2 + halfOf(card)]! ^= bitOf(card);
  }

  give(seat: number, card: number): void {
    const { hands } = this;
    const at = (seat << 2) | HALVES[card]!;
    const bit = BITS[card]!;
    const held = hands[at]!;
    if ((held & bit) === 0) hands[at] = held | bit;
    else this.giveAgain(seat, card);
    this.sizes[seat]!++;
  }

  remove(seat: number, card: number): void {
    const { hands } = this;
    const at = (seat << 2) | HALVES[card]!;
    const bit = BITS[card]!;
    if ((hands[at | 2]! & bit) === 0) hands[at]! ^= bit;
    else this.removeSpare(seat, card);
    this.sizes[seat]!--;
  }

  swapHands(a: number, b: number): void {
    for (let mask = 0; mask < 4; mask++) swap(this.hands, a * 4 + mask, b * 4 + mask);
    for (let half = 0; half < 2 && this.thirds.length > 0; half++) swap(this.thirds, a * 2 + half, b * 2 + half);
    swap(this.sizes, a, b);
  }

  emptyHand(seat: number): void {
    for (let mask = 0; mask < 4; mask++) this.hands[seat * 4 + mask] = 0;
    if (this.thirds.length > 0) this.thirds[seat * 2] = this.thirds[seat * 2 + 1] = 0;
    this.sizes[seat] = 0;
  }

  lay(card: number): void {
    this.discard[this.discardSize++] = card;
    this.piledLow |= LOW_BITS[card]!;
    this.piledHigh |= HIGH_BITS[card]!;
    this.top = card;
  }

  emptyPile(): void {
    this.discardSize = this.piledLow = this.piledHigh = 0;
  }

  /** How many cards could be drawn: the stock, and if it is reshuffled the pile but for its top card. */
  get drawable(): number {
    return this.stockEnd - this.stockTop + (this.compiled.reshuffles ? this.discardSize - 1 : 0);
  }

  isIn(seat: number): boolean {
    return ((this.seatsIn >> seat) & 1) === 1;
  }

  /** The next seat that is in. */
  after(seat: number): number {
    let next = seat;
    do {
      next += this.direction;
      // Wraps round without a branch, which would often be mispredicted.
      next += (this.players & (next >> 31)) - (this.players & ((this.players - 1 - next) >> 31));
    } while (!this.isIn(next));
    return next;
  }

  /** The seat that is so many turns before this one. */
  before(seat: number, turns = 1): number {
    let found = seat;
    for (let left = turns; left > 0; left -= Number(this.isIn(found))) {
      found = (found - this.direction + this.players) % this.players;
    }
    return found;
  }

  retire(seat: number, bankrupt: boolean): void {
    this.unshare();
    this.finishers[bankrupt ? this.players - ++this.bankruptCount : this.outCount++] = seat;
    this.seatsIn &= ~(1 << seat);
    this.inCount--;
  }

  /** The seat's place if the round ended now. */
  placeOf(seat: number): number {
    if (!this.isIn(seat)) {
      let at = 0;
      while (this.finishers[at] !== seat || (at >= this.outCount && at < this.players - this.bankruptCount)) at++;
      return at + 1;
    }
    let place = this.outCount + 1;
    for (let other = 0; other < this.players; other++) {
      if (this.isIn(other) && this.sizes[other]! < this.sizes[seat]!) place++;
    }
    return place;
  }

  /** The seat's share of this place if the round ended now: 0, 1, or a fraction where equal hands tie. */
  shareOf(seat: number, place: number): number {
    if (this.placeOf(seat) !== place) return 0;
    if (!this.isIn(seat)) return 1;
    let tied = 0;
    for (let other = 0; other < this.players; other++) {
      if (this.isIn(other) && this.sizes[other] === this.sizes[seat]) tied++;
    }
    return 1 / tied;
  }
}
