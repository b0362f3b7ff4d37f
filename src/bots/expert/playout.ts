import { NONE } from "../../engine/core/bits.ts";
import type { Core } from "../../engine/core/state.ts";
import type { View } from "../../engine/view.ts";
import { DEFAULT_PLAYOUTS, type SearchOptions } from "../levels.ts";
import { Hand } from "../perception/hand.ts";
import { Sight } from "../perception/sight.ts";
import { WORST_LOSS } from "../perception/stakes.ts";
import { playNormal } from "../policies/normal.ts";
import { Rng } from "../rng.ts";
import { Belief } from "./belief.ts";
import { delays, Evaluator, type Judgement } from "./evaluator.ts";
import { Memory } from "./memory.ts";
import { OPPONENT_MODELS, SKILLED_MODEL } from "./opponent-models.ts";
import { readHistory } from "./public-history.ts";

/**
 * How many times play comes back to the expert before a playout stops and the network judges the position. With few
 * seats in, it can look further for the same work.
 */
const horizonOf = (seatsIn: number): number => (seatsIn === 2 ? 4 : seatsIn <= 4 ? 3 : 2);
/** Several times what a playout usually costs. Under rules that make them dearer, a search makes fewer. */
const WORK_PER_PLAYOUT = 200;
/** The most of a search's work that may go into finding its first deal. */
const BURN_IN_SHARE = 0.4;
/** What is held against a move for the root of the hands' harmonic mean size, as a share of the expert's impatience. */
const LENGTH_COST = 0.4;
const MOST_SETBACK = 7;
const MOST_VERDICTS = 20_000;

/** The network's favourite move in a position, with its value and its chance of winning. */
interface Verdict {
  readonly move: number;
  readonly value: number;
  readonly chance: number;
}

/** Plays moves out on deals sampled from a view. In a playout too, each seat acts only on what it can see. */
export class Playouts {
  /** After `play`: the chance of winning the round, which is all of the value unless points count. */
  chance = 0;
  private readonly belief: Belief;
  private readonly deal: Core;
  /** By seat: an index in `OPPONENT_MODELS`. */
  private readonly models: number[];
  private readonly memoryNow: Memory;
  private readonly core: Core;
  private readonly sight: Sight;
  private readonly memory: Memory;
  private readonly evaluator: Evaluator;
  private readonly seeds: Rng;
  private readonly rng = new Rng("");
  private readonly hand = new Hand();
  private readonly allowance: number;
  /** By the next seat's model. */
  private readonly impatiences: readonly number[];
  private deals = 0;
  /** A hash of the playout's moves so far. A seat often meets the same moves with the same cards, on different deals. */
  private path = 0;
  private readonly verdicts = new Map<number, Verdict>();

  constructor(view: View, { seed, playouts = DEFAULT_PLAYOUTS, totals }: SearchOptions, judgement: Judgement) {
    const history = readHistory(view, totals);
    const players = view.sizes.length;
    this.allowance = playouts * WORK_PER_PLAYOUT;
    this.seeds = new Rng(`playouts:${seed}`);
    this.belief = new Belief(view, history, new Rng(`belief:${seed}`), this.allowance * BURN_IN_SHARE);
    this.deal = this.belief.newCore();
    this.models = view.sizes.map(() => SKILLED_MODEL);
    this.memoryNow = history.memory;
    this.core = this.belief.newCore();
    this.core.shuffler = this.rng;
    this.memory = new Memory(players);
    this.sight = new Sight(this.core, this.memory.known, history.stakes);
    this.evaluator = new Evaluator(this.sight, this.memory, view.packs, judgement);
    this.impatiences = OPPONENT_MODELS.map((_, model) => this.evaluator.impatienceWith(model));
  }

  /** Whether the search has done all the work that its budget allows. */
  get exhausted(): boolean {
    return this.sight.work + this.belief.work >= this.allowance;
  }

  nextDeal(): void {
    this.belief.sample(this.deal, this.models);
    this.deals++;
  }

  /** The moves worth trying, the most promising first, with the network's score of each. Needs a deal. */
  firstOpinions(): { move: number; opinion: number }[] {
    const { evaluator } = this;
    this.restart();
    const second = playNormal(this.sight, this.rng);
    const count = evaluator.rate(this.nextModel);
    // The network has seen little of some rare rules, so even the smallest search tries what `normal` would do.
    const promise = (index: number): number =>
      index === evaluator.best ? 3 : evaluator.moves[index] === second ? 2 : evaluator.scores[index]!;
    return evaluator.moves
      .slice(0, count)
      .map((move, index) => ({
        move,
        opinion: Math.max(WORST_LOSS, evaluator.scores[index]!),
        index,
      }))
      .sort((a, b) => promise(b.index) - promise(a.index));
  }

  /**
   * The value of making this move on the current deal: 1 for the best place left, and about 0 for any other. It is a
   * mean of the network's verdicts each time that play comes back, in which the later ones count for more.
   */
  play(first: number): number {
    const { core, sight, memory, deal } = this;
    const { turn: seat, outCount } = deal;
    const isEvenDuel = deal.inCount === 2 && this.models[deal.after(seat)] === SKILLED_MODEL;
    const horizon = horizonOf(deal.inCount);
    this.restart();
    const workLimit = sight.work + this.allowance;
    let value = 0;
    let chance = 0;
    let left = 1;
    for (let move = first, returns = 0; ;) {
      const mover = core.turn;
      memory.play(core, sight, move);
      this.path = Math.imul(this.path ^ (this.path >>> 15) ^ (move + 1), 0x9e3779b1);
      if (core.ended !== null || core.outCount > outCount || !core.isIn(seat) || sight.work > workLimit) {
        const share = core.shareOf(seat, outCount + 1);
        this.chance = chance + left * share;
        return value + left * this.valueOfEnd(seat, share);
      }
      if (core.turn !== seat || mover === seat) {
        const byNetwork = core.turn === seat || isEvenDuel;
        move = byNetwork ? this.networkMove() : OPPONENT_MODELS[this.models[core.turn]!]!.policy(sight, this.rng);
        continue;
      }
      const verdict = this.verdict(sight.listCandidates(this.evaluator.moves));
      const weight = (++returns / horizon) ** 2 - (1 - left);
      value += weight * verdict.value;
      this.chance = chance += weight * verdict.chance;
      left -= weight;
      if (returns === horizon) return value;
      move = verdict.move;
    }
  }

  /**
   * After `play`: what is held against the move for delay, and for leaving the round far from its end. Holding the leader back
   * prolongs a round most where many take turns at it, or where one draw brings many cards.
   */
  costOf(move: number): number {
    const { core, deal } = this;
    const impatience = this.impatiences[this.models[deal.after(deal.turn)]!]!;
    const delay = delays(move) ? impatience : 0;
    if (core.ended !== null || core.outCount > deal.outCount) return delay;
    let nearness = 0;
    for (const size of core.sizes) nearness += size === 0 ? 0 : 1 / size;
    const { cardsPerDraw } = this.evaluator.profile;
    const setback = Math.max(1, (deal.players - 1) * Math.max(1, cardsPerDraw) - 1);
    return delay + LENGTH_COST * impatience * Math.min(setback, MOST_SETBACK) * Math.sqrt(core.inCount / nearness);
  }

  private valueOfEnd(seat: number, chance: number): number {
    const { core, hand } = this;
    const { stakes } = this.sight;
    if (stakes === null) return chance;
    if (chance === 1) return stakes.winValue(seat, this.deal.outCount === 0 ? core.wonWith : NONE);
    const worth = core.isIn(seat) ? stakes.worthOf(hand.read(core.hands, seat * 4), core.sizes[seat]!) : null;
    return chance + (1 - chance) * (worth === null ? WORST_LOSS : stakes.lossValue(seat, worth));
  }

  /** Every move meets the same luck on the same deal, as far as their playouts stay alike. */
  private restart(): void {
    this.core.copyFrom(this.deal);
    this.memory.resume(this.memoryNow, this.core, this.sight.roles.reveals || this.belief.knowsCards);
    this.rng.branch(this.seeds, this.deals);
    this.path = 0;
  }

  private networkMove(): number {
    const count = this.sight.listCandidates(this.evaluator.moves);
    return count === 1 ? this.evaluator.moves[0]! : this.verdict(count).move;
  }

  /** The evaluator must have just been given the `count` candidates. */
  private verdict(count: number): Verdict {
    const { evaluator, nextModel } = this;
    const key = ((this.path ^ this.sight.position) >> 2) ^ nextModel;
    const known = this.verdicts.get(key);
    // Two positions may share a key, and an illegal move would wreck the playout.
    if (known !== undefined && evaluator.moves.lastIndexOf(known.move, count - 1) >= 0) return known;
    evaluator.rate(nextModel, count);
    const { moves, values, chances, best } = evaluator;
    const verdict = { move: moves[best]!, value: values[best]!, chance: chances[best]! };
    if (this.verdicts.size < MOST_VERDICTS) this.verdicts.set(key, verdict);
    return verdict;
  }

  private get nextModel(): number {
    return this.models[this.core.after(this.core.turn)]!;
  }
}
