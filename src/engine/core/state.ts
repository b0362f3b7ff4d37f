import type { DrawReason, EndReason } from "../events.ts";
import { bitOf, halfOf, NONE } from "./bits.ts";
import type { Tables } from "./tables.ts";

export const OPEN = 0;
export const PAID = 1;
export const DREW = 2;

/** Puts cards in a random order: the fixed shuffle in real rounds, a fast generator in search. */
export interface Shuffler {
  /** Shuffles `cards[0..count)` in place; `n` is 0 for the deal and counts the reshuffles. */
  shuffle(cards: number[], count: number, n: number): void;
}

/** Told what happens while a core is stepped. Search runs without one. */
export interface Observer {
  dealt(core: Core): void;
  played(seat: number, move: number, named: number): void;
  attacked(seat: number, added: number, damage: number, target: number): void;
  blocked(seat: number, damage: number): void;
  mirrored(seat: number, damage: number, target: number): void;
  reversed(direction: number): void;
  skipped(seat: number): void;
  playsAgain(seat: number): void;
  reshuffled(count: number): void;
  took(card: number): void;
  /** Closes a draw whose cards, if any, went to `took`. */
  drew(seat: number, reason: DrawReason): void;
  passed(seat: number): void;
  called(seat: number): void;
  caught(seat: number, target: number): void;
  wentOut(seat: number): void;
  wentBankrupt(seat: number, core: Core): void;
  ended(core: Core): void;
}

function zeros(length: number): number[] {
  // Pushing keeps the array packed, which `new Array(length)` would not.
  const values: number[] = [];
  for (let i = 0; i < length; i++) values.push(0);
  return values;
}

function copy(from: readonly number[], to: number[], start: number, end: number): void {
  for (let i = start; i < end; i++) to[i] = from[i]!;
}

/**
 * A round as small integers. It is copied and stepped without allocating, and nothing in it is checked:
 * `Round` is the checked API around it. Plain arrays, because they clone several times faster than typed ones.
 */
export class Core {
  readonly tables: Tables;
  readonly players: number;
  shuffler: Shuffler;
  observer: Observer | null = null;

  /** Four masks a seat: the cards it holds (low, high), then those it holds twice (low, high). */
  readonly hands: number[];
  readonly sizes: number[];
  /** The stock is `stock[stockTop..stockEnd)`, top first. */
  readonly stock: number[];
  stockTop = 0;
  stockEnd = 0;
  /** The discard pile is `discard[0..discardSize)`, bottom first. */
  readonly discard: number[];
  discardSize = 0;
  /** The cards in the discard pile, as a pair of masks. */
  readonly piled: [low: number, high: number] = [0, 0];
  top = 0;
  named = NONE;

  turn = 0;
  direction = 1;
  step = OPEN;
  drawn = NONE;
  exposed = NONE;
  /** The pending attack; 0 if there is none. */
  damage = 0;
  lastDamage = 0;
  attackStarter = NONE;

  /** A bit for each seat that is in. */
  seatsIn: number;
  inCount: number;
  /** Seats that went out fill this from the front, and bankrupt ones from the back. */
  readonly finishers: number[];
  outCount = 0;
  bankruptCount = 0;

  idle = 0;
  moves = 0;
  shuffles = 0;
  ended: EndReason | null = null;

  /** An empty round with room for so many cards, or a copy of another. */
  constructor(tables: Tables, players: number, shuffler: Shuffler, source: number | Core) {
    this.tables = tables;
    this.players = players;
    this.shuffler = shuffler;
    this.seatsIn = (1 << players) - 1;
    this.inCount = players;
    const fresh = typeof source === "number";
    this.hands = fresh ? zeros(players * 4) : source.hands.slice();
    this.sizes = fresh ? zeros(players) : source.sizes.slice();
    this.finishers = fresh ? zeros(players) : source.finishers.slice();
    this.stock = fresh ? zeros(source) : source.stock.slice();
    this.discard = fresh ? zeros(source) : source.discard.slice();
    if (!fresh) this.copyScalars(source);
  }

  clone(): Core {
    return new Core(this.tables, this.players, this.shuffler, this);
  }

  /** Becomes the same position as a core of the same rules and size. */
  copyFrom(other: Core): void {
    copy(other.hands, this.hands, 0, this.players * 4);
    copy(other.sizes, this.sizes, 0, this.players);
    copy(other.finishers, this.finishers, 0, this.players);
    copy(other.stock, this.stock, other.stockTop, other.stockEnd);
    copy(other.discard, this.discard, 0, other.discardSize);
    this.copyScalars(other);
  }

  private copyScalars(other: Core): void {
    this.stockTop = other.stockTop;
    this.stockEnd = other.stockEnd;
    this.discardSize = other.discardSize;
    this.piled[0] = other.piled[0];
    this.piled[1] = other.piled[1];
    this.top = other.top;
    this.named = other.named;
    this.turn = other.turn;
    this.direction = other.direction;
    this.step = other.step;
    this.drawn = other.drawn;
    this.exposed = other.exposed;
    this.damage = other.damage;
    this.lastDamage = other.lastDamage;
    this.attackStarter = other.attackStarter;
    this.seatsIn = other.seatsIn;
    this.inCount = other.inCount;
    this.outCount = other.outCount;
    this.bankruptCount = other.bankruptCount;
    this.idle = other.idle;
    this.moves = other.moves;
    this.shuffles = other.shuffles;
    this.ended = other.ended;
  }

  /** How many copies of the card the seat holds: 0, 1 or 2. */
  copies(seat: number, card: number): number {
    const at = seat * 4 + halfOf(card);
    const bit = bitOf(card);
    return (this.hands[at]! & bit) === 0 ? 0 : (this.hands[at + 2]! & bit) === 0 ? 1 : 2;
  }

  give(seat: number, card: number): void {
    const at = seat * 4 + halfOf(card);
    const bit = bitOf(card);
    this.hands[at + 2]! |= this.hands[at]! & bit;
    this.hands[at]! |= bit;
    this.sizes[seat]!++;
  }

  remove(seat: number, card: number): void {
    const at = seat * 4 + halfOf(card);
    const bit = bitOf(card);
    const twin = this.hands[at + 2]! & bit;
    this.hands[at + 2]! ^= twin;
    this.hands[at]! ^= bit ^ twin;
    this.sizes[seat]!--;
  }

  emptyHand(seat: number): void {
    for (let mask = 0; mask < 4; mask++) this.hands[seat * 4 + mask] = 0;
    this.sizes[seat] = 0;
  }

  lay(card: number): void {
    this.discard[this.discardSize++] = card;
    this.piled[halfOf(card)]! |= bitOf(card);
    this.top = card;
  }

  emptyPile(): void {
    this.discardSize = this.piled[0] = this.piled[1] = 0;
  }

  isIn(seat: number): boolean {
    return ((this.seatsIn >> seat) & 1) === 1;
  }

  /** The next seat that is in. */
  after(seat: number): number {
    let next = seat;
    do {
      next += this.direction;
      if (next === this.players) next = 0;
      else if (next < 0) next = this.players - 1;
    } while (!this.isIn(next));
    return next;
  }

  retire(seat: number, bankrupt: boolean): void {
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
