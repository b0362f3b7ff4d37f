import { countBits, NONE, suitOn } from "../../engine/core/bits.ts";
import { packMove, unpackMove } from "../../engine/core/convert.ts";
import { declineMove, listMoves, listPlays } from "../../engine/core/legal.ts";
import {
  CALL_FLAG,
  cardCount,
  isSingle,
  lastCard,
  namedSuit,
  wayOf,
  withSuit,
  withWay,
} from "../../engine/core/packed-move.ts";
import type { Core, CompiledRules } from "../../engine/core/state.ts";
import { sizeAfter } from "../../engine/core/step.ts";
import type { TurnStep } from "../../engine/core/compiled.ts";
import type { TurnMove } from "../../engine/moves.ts";
import { coreWithSizes, type View } from "../../engine/view.ts";
import { cardRolesOf, type CardRoles } from "./card-roles.ts";
import { Circles, positionKey } from "./circles.ts";
import type { Hand } from "./hand.ts";
import { imaginationFor, type Imagination } from "./imagination.ts";
import { KnownCards } from "./known-cards.ts";
import { Stakes } from "./stakes.ts";

const FEW_MOVES = 24;
/** Listing a move costs about 2 to this power times less than weighing it. */
const LISTING_DISCOUNT = 2;

/** Of the plays of several cards, no more than these are weighed. */
const MOST_COMBINATIONS = 8;

/**
 * Sets and runs can make thousands of moves legal. Of the plays of several cards that end in the same card and choices
 * this keeps the longest, and of those the longest few. Returns the new length.
 */
function thinOut(moves: number[], count: number): number {
  const longest = new Map<number, number>();
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const move = moves[i]!;
    if (isSingle(move)) {
      moves[kept++] = move;
      continue;
    }
    const ending = withSuit(withWay(lastCard(move), wayOf(move)), namedSuit(move));
    if (cardCount(move) > cardCount(longest.get(ending) ?? 0)) longest.set(ending, move);
  }
  const combinations = [...longest.values()].sort((a, b) => cardCount(b) - cardCount(a));
  for (const move of combinations.slice(0, MOST_COMBINATIONS)) moves[kept++] = move;
  return kept;
}

/** The suit to follow; NONE on a joker, or where something other than a suit is demanded. */
export function suitToFollow({ top, demand, named }: Core): number {
  return demand === NONE ? suitOn(top, NONE) : named;
}

/**
 * What the seat on turn can see of a core: a view that costs nothing to make. Simulation and search hand this to a
 * policy in place of the core, and there is no way through it to another hand or to the order of the stock.
 */
export class Sight {
  readonly compiled: CompiledRules;
  /** What listing and weighing moves has cost so far, in moves weighed: a measure that is the same on any machine. */
  work = 0;
  /** Null where points don't count. */
  readonly stakes: Stakes | null;
  readonly circles: Circles;
  readonly #core: Core;
  readonly #known: KnownCards | null;
  readonly #imagination: Imagination;
  readonly #duel: CardRoles;
  readonly #crowd: CardRoles;

  constructor(core: Core, known: KnownCards | null = null, stakes: Stakes | null = null, circles = new Circles()) {
    this.circles = circles;
    this.#core = core;
    this.#known = known;
    this.stakes = stakes;
    this.compiled = core.compiled;
    this.#imagination = imaginationFor(core.compiled, core.players);
    [this.#duel, this.#crowd] = cardRolesOf(core.compiled);
  }

  get roles(): CardRoles {
    return this.#core.inCount === 2 ? this.#duel : this.#crowd;
  }

  get seat(): number {
    return this.#core.turn;
  }

  get players(): number {
    return this.#core.players;
  }

  get inCount(): number {
    return this.#core.inCount;
  }

  /** How many cards the seat holds. */
  get size(): number {
    return this.#core.sizes[this.#core.turn]!;
  }

  /** The suit to follow, or NONE. */
  get suit(): number {
    return suitToFollow(this.#core);
  }

  /** Whether the seat must answer or miss a turn. */
  get isHeld(): boolean {
    return this.#core.wait > 0;
  }

  get step(): TurnStep<Core> {
    return this.#core.step;
  }

  get damage(): number {
    return this.#core.damage;
  }

  /** Turn moves so far. */
  get moves(): number {
    return this.#core.moves;
  }

  get shuffles(): number {
    return this.#core.shuffles;
  }

  /** The same number whenever the seat holds these cards, and the others as many as now. */
  get position(): number {
    return positionKey(this.seat, this.held(0), this.held(1), this.#core.sizes);
  }

  /** A bit for each seat that will miss its next turn. */
  get waiting(): number {
    return this.#core.waiting;
  }

  /** How many cards are in the round, seen or not. */
  get cardCount(): number {
    return this.#core.stock.length;
  }

  get stockSize(): number {
    return this.#core.stockEnd - this.#core.stockTop;
  }

  get drawable(): number {
    return this.#core.drawable;
  }

  readHand(into: Hand): Hand {
    return into.read(this.#core.hands, this.#core.turn * 4);
  }

  /** The seat's hand and the discard pile. */
  readSeen(into: Hand): Hand {
    const { discard, discardSize } = this.#core;
    this.readHand(into);
    for (let i = 0; i < discardSize; i++) into.add(discard[i]!);
    return into;
  }

  /** One of the two masks of the seat's own hand. */
  held(mask: 0 | 1): number {
    return this.#core.hands[this.#core.turn * 4 + (mask & 1)]!;
  }

  /** Of the cards that are neither in the hand nor in the pile, the share that is in these masks. Twins count once. */
  unseenShare(low: number, high: number): number {
    const unseenLow = this.compiled.pack.low & ~(this.held(0) | this.#core.piledLow);
    const unseenHigh = this.compiled.pack.high & ~(this.held(1) | this.#core.piledHigh);
    return (
      (countBits(unseenLow & low) + countBits(unseenHigh & high)) / (countBits(unseenLow) + countBits(unseenHigh) || 1)
    );
  }

  sizeOf(seat: number): number {
    return this.#core.sizes[seat]!;
  }

  /** The fewest cards that another seat still in holds. */
  get smallestRival(): number {
    let smallest = this.cardCount;
    for (let seat = this.after(this.seat); seat !== this.seat; seat = this.after(seat)) {
      smallest = Math.min(smallest, this.sizeOf(seat));
    }
    return smallest;
  }

  /** The next seat that is in. */
  after(seat: number): number {
    return this.#core.after(seat);
  }

  /** The seat that would be next if play turned round. */
  previous(): number {
    return this.#core.before(this.seat, 1);
  }

  listPlays(out: number[]): number {
    const count = listPlays(this.#core, out);
    this.work += count >> LISTING_DISCOUNT;
    return count;
  }

  /** The legal moves; a list that is too long to weigh is thinned out. */
  listCandidates(out: number[]): number {
    const listed = listMoves(this.#core, out);
    const count = listed > FEW_MOVES ? thinOut(out, listed) : listed;
    this.work += count + (listed >> LISTING_DISCOUNT);
    return count;
  }

  /** How many cards the seat will hold after this play and what it costs, before any hands move. */
  sizeAfter(play: number): number {
    return sizeAfter(this.#core, play);
  }

  /** The round as the seat knows it, to try a move on. It lasts until the next call, by any sight. */
  imagine(): Imagination {
    this.#imagination.see(this.#core, this.#known);
    return this.#imagination;
  }

  /** A legal move, without its call. */
  pack(move: TurnMove): number {
    return packMove(this.#core, move) & ~CALL_FLAG;
  }

  unpack(move: number): TurnMove {
    return unpackMove(this.#core, move);
  }

  declineMove(): number {
    return declineMove(this.#core);
  }
}

/** The sight of a view whose seat is on turn. */
export function sightOf(view: View, totals?: readonly number[]): Sight {
  const core = coreWithSizes(view);
  const known = cardRolesOf(core.compiled)[0].reveals ? KnownCards.fromView(view) : null;
  return new Sight(core, known, Stakes.of(view.rules, core.players, totals), Circles.fromView(view));
}
