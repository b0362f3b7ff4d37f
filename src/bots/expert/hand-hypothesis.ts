import { cardAt, cardCount, isPlay } from "../../engine/core/packed-move.ts";
import { DREW, type Core } from "../../engine/core/state.ts";
import { Sight } from "../perception/sight.ts";
import type { Rng } from "../rng.ts";
import { chanceOfMove, OPPONENT_MODELS } from "./opponent-models.ts";
import type { PastMove } from "./public-history.ts";

/** Older moves say little of a hand, and cost time. */
const MOVES_REMEMBERED = 16;
/** So do moves made with more cards than this. */
const TELLING_HAND = 16;

/** A card's stay in the hand: it is there for the remembered moves numbered `from` up to `to`. */
export interface Stay {
  card: number;
  from: number;
  readonly to: number;
}

/**
 * A guess at one opponent: its style, the cards it holds, and when each card that it holds or has played came into
 * its hand. That gives its hand at each of its past moves, and so how well the guess explains those moves.
 */
export class HandHypothesis {
  readonly seat: number;
  /** An index in `STYLES`. */
  style = 0;
  /** The cards that it holds now. */
  readonly held: Stay[];
  /** What weighing its moves has cost so far; see `Sight.work`. */
  work = 0;
  private readonly stays: Stay[] = [];
  private readonly past: readonly PastMove[];
  private readonly sights: readonly Sight[];
  /** The chance of each past move under the guess, and under a change that is being tried. */
  private readonly chances: Float64Array;
  private readonly tried: Float64Array;

  /** The first guess is that it holds `cards`. */
  constructor(seat: number, moves: readonly PastMove[], cards: readonly number[], rng: Rng) {
    this.seat = seat;
    this.past = moves.slice(-MOVES_REMEMBERED);
    this.sights = this.past.map(({ core }) => new Sight(core));
    this.chances = new Float64Array(this.past.length);
    this.tried = new Float64Array(this.past.length);

    // When each card now in hand arrived, as the moves go by.
    const arrivals: number[] = [];
    this.past.forEach(({ core, move }, index) => {
      while (arrivals.length < core.sizes[seat]!) arrivals.push(index);
      for (let laid = 0; isPlay(move) && laid < cardCount(move); laid++) {
        const at = core.step === DREW && laid === 0 ? arrivals.length - 1 : rng.below(arrivals.length);
        this.stays.push({ card: cardAt(move, laid), from: arrivals.splice(at, 1)[0] ?? index, to: index + 1 });
      }
    });
    this.held = cards.map((card, index) => ({ card, from: arrivals[index] ?? this.past.length, to: this.past.length }));
    this.stays.push(...this.held);
    this.past.forEach((_, index) => (this.chances[index] = this.chanceOf(index)));
  }

  /** Tries the swap of the times at which two of its cards arrived. */
  trySwapArrivals(rng: Rng): void {
    const a = this.stays[rng.below(this.stays.length)]!;
    const b = this.stays[rng.below(this.stays.length)]!;
    const from = Math.min(a.from, b.from);
    const to = Math.max(a.from, b.from);
    if (from === to || !this.mayArrive(a, b.from) || !this.mayArrive(b, a.from)) return;
    [a.from, b.from] = [b.from, a.from];
    const bar = rng.fraction();
    // The move just after a draw depends on which card was drawn.
    const end = Math.min(to + 1, this.past.length);
    if (!this.adopt(from, end, this.oddsOfChange(from, end, bar) > bar)) [a.from, b.from] = [b.from, a.from];
  }

  /** Tries another style. */
  tryOtherModel(rng: Rng): void {
    const before = this.style;
    this.style = (before + 1 + rng.below(OPPONENT_MODELS.length - 1)) % OPPONENT_MODELS.length;
    const bar = (rng.fraction() * OPPONENT_MODELS[before]!.prior) / OPPONENT_MODELS[this.style]!.prior;
    if (!this.adopt(0, this.past.length, this.oddsOfChange(0, this.past.length, bar) > bar)) this.style = before;
  }

  /**
   * How many times better the guess now explains the moves `from` up to `to` than it did. It may stop early, and
   * answer 0, once it is sure to be no more than `bar`.
   */
  oddsOfChange(from: number, to: number, bar: number): number {
    let odds = 1;
    for (let index = from; index < to; index++) odds /= this.chances[index]!;
    for (let index = to - 1; index >= from; index--) {
      odds *= this.tried[index] = this.chanceOf(index);
      if (odds < bar) return 0;
    }
    return odds;
  }

  /** If `accepted`, keeps the change that was last weighed. */
  adopt(from: number, to: number, accepted: boolean): boolean {
    if (accepted) for (let index = from; index < to; index++) this.chances[index] = this.tried[index]!;
    return accepted;
  }

  private mayArrive(stay: Stay, from: number): boolean {
    if (this.held.includes(stay)) return true;
    // A card played straight after a draw was the card drawn.
    return from < stay.to && this.past[stay.to - 1]!.core.step !== DREW;
  }

  private chanceOf(index: number): number {
    const { core, move } = this.past[index]!;
    if (core.sizes[this.seat]! > TELLING_HAND) return 1;
    this.fillHand(core, index);
    const sight = this.sights[index]!;
    sight.work = 0;
    const chance = chanceOfMove(OPPONENT_MODELS[this.style]!, sight, move);
    this.work += sight.work;
    return chance;
  }

  private fillHand(core: Core, index: number): void {
    core.emptyHand(this.seat);
    for (const { card, from, to } of this.stays) {
      if (from > index || to <= index) continue;
      core.give(this.seat, card);
      if (from === index) core.drawn = card;
    }
  }
}
