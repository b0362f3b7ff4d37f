import { isSet, isSingle } from "../../engine/core/packed-move.ts";
import { DREW, type Core } from "../../engine/core/state.ts";
import { Sight } from "../perception/sight.ts";
import type { Rng } from "../rng.ts";
import { chanceOfMove, OPPONENT_MODELS } from "./opponent-models.ts";
import type { PastMove } from "./public-history.ts";

/** Moves made with more cards than this say little of a hand, and cost time. */
const TELLING_HAND = 16;

/** A card and its time in the hand: it is there for the remembered moves numbered `from` up to `to`. */
export interface Holding {
  card: number;
  from: number;
  readonly to: number;
}

/**
 * A guess at one opponent: its model, the cards it holds, and when each card that it holds or has played came into
 * its hand. That gives its hand at each of its past moves, and so how well the guess explains those moves.
 */
export class HandHypothesis {
  readonly seat: number;
  /** An index in `OPPONENT_MODELS`. */
  model = 0;
  /** The cards that it holds now, and those of them that are only guessed. */
  readonly held: Holding[];
  readonly guessed: Holding[];
  /** What weighing its moves has cost so far; see `Sight.work`. */
  work = 0;
  private readonly holdings: Holding[] = [];
  private readonly past: readonly PastMove[];
  private readonly sights: readonly Sight[];
  /** The chance of each past move under the guess, and under a change that is being tried. */
  private readonly chances: Float64Array;
  private readonly tried: Float64Array;

  /** It holds the `known` cards, and at first is guessed to hold the others. */
  constructor(seat: number, past: readonly PastMove[], known: readonly number[], others: readonly number[], rng: Rng) {
    this.seat = seat;
    this.past = past;
    this.sights = past.map(({ core, stakes }) => new Sight(core, null, stakes));
    this.chances = new Float64Array(past.length);
    this.tried = new Float64Array(past.length);

    // When each card now in hand arrived, as the moves go by.
    const arrivals: number[] = [];
    past.forEach(({ core, cards }, index) => {
      while (arrivals.length < core.sizes[seat]!) arrivals.push(index);
      for (const [laid, card] of cards.entries()) {
        const at = core.step === DREW && laid === 0 ? arrivals.length - 1 : rng.below(arrivals.length);
        this.holdings.push({ card, from: arrivals.splice(at, 1)[0] ?? index, to: index + 1 });
      }
    });
    this.held = [...known, ...others].map((card, at) => ({ card, from: arrivals[at] ?? past.length, to: past.length }));
    this.guessed = this.held.slice(known.length);
    this.holdings.push(...this.held);
    past.forEach((_, index) => (this.chances[index] = this.chanceOf(index)));
  }

  /** Tries the swap of the times at which two of its cards arrived. */
  trySwapArrivals(rng: Rng): void {
    const a = this.holdings[rng.below(this.holdings.length)]!;
    const b = this.holdings[rng.below(this.holdings.length)]!;
    const from = Math.min(a.from, b.from);
    const to = Math.max(a.from, b.from);
    if (from === to || !this.mayArrive(a, b.from) || !this.mayArrive(b, a.from)) return;
    [a.from, b.from] = [b.from, a.from];
    const bar = rng.fraction();
    // The move just after a draw depends on which card was drawn.
    const end = Math.min(to + 1, this.past.length);
    if (!this.adopt(from, end, this.oddsOfChange(from, end, bar) > bar)) [a.from, b.from] = [b.from, a.from];
  }

  /** Tries another model. */
  tryOtherModel(rng: Rng): void {
    const before = this.model;
    this.model = (before + 1 + rng.below(OPPONENT_MODELS.length - 1)) % OPPONENT_MODELS.length;
    const bar = (rng.fraction() * OPPONENT_MODELS[before]!.prior) / OPPONENT_MODELS[this.model]!.prior;
    if (!this.adopt(0, this.past.length, this.oddsOfChange(0, this.past.length, bar) > bar)) this.model = before;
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

  private mayArrive(holding: Holding, from: number): boolean {
    if (this.held.includes(holding)) return true;
    // A card played straight after a draw was the card drawn.
    return from < holding.to && this.past[holding.to - 1]!.core.step !== DREW;
  }

  private chanceOf(index: number): number {
    const { core, move } = this.past[index]!;
    // The packed form of a longer play means something only with the very hand that it was made from.
    if (core.sizes[this.seat]! > TELLING_HAND || !(isSingle(move) || isSet(move))) return 1;
    this.fillHand(core, index);
    const sight = this.sights[index]!;
    sight.work = 0;
    const chance = chanceOfMove(OPPONENT_MODELS[this.model]!, sight, move);
    this.work += sight.work;
    return chance;
  }

  private fillHand(core: Core, index: number): void {
    core.emptyHand(this.seat);
    for (const { card, from, to } of this.holdings) {
      if (from > index || to <= index) continue;
      core.give(this.seat, card);
      if (from === index) core.drawn = card;
    }
  }
}
