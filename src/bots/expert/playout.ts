import type { Core } from "../../engine/core/state.ts";
import { step } from "../../engine/core/step.ts";
import type { View } from "../../engine/view.ts";
import { Sight } from "../perception/sight.ts";
import { choiceScore } from "../policies/choices.ts";
import { bestMove } from "../policies/policy.ts";
import { Rng } from "../rng.ts";
import { CROWD_WEIGHTS } from "../weights/crowd.ts";
import { DUEL_WEIGHTS } from "../weights/duel.ts";
import { Belief } from "./belief.ts";
import { Evaluator, type Networks } from "./evaluator.ts";
import { INPUT_COUNT } from "./feature-buckets.ts";
import { Network, parseWeights, sigmoid } from "./network.ts";
import { OPPONENT_MODELS } from "./opponent-models.ts";
import { readHistory } from "./public-history.ts";
import { VoidTracker } from "./void-tracker.ts";

/** How many times play comes back to the expert before a playout stops and the network judges the position. */
const HORIZON = 2;

/** Several times what a playout usually costs. Under rules that make them dearer, a search makes fewer. */
const WORK_PER_PLAYOUT = 250;

let networks: Networks | undefined;

export function loadNetworks(): Networks {
  const load = (text: string): Network => new Network(parseWeights(text), INPUT_COUNT);
  return (networks ??= { duel: load(DUEL_WEIGHTS), crowd: load(CROWD_WEIGHTS) });
}

/** Plays moves out on deals sampled from a view. In a playout too, each seat acts only on what it can see. */
export class Playouts {
  private readonly belief: Belief;
  private readonly deal: Core;
  private readonly styles: number[];
  private readonly notesNow: VoidTracker;
  private readonly core: Core;
  private readonly sight: Sight;
  private readonly notes: VoidTracker;
  private readonly judge: Evaluator;
  private readonly seeds: Rng;
  private readonly rng = new Rng("");
  private readonly allowance: number;
  private deals = 0;

  constructor(view: View, seed: string, budget: number) {
    this.allowance = budget * WORK_PER_PLAYOUT;
    const memory = readHistory(view);
    this.seeds = new Rng(`playouts:${seed}`);
    this.belief = new Belief(view, memory, new Rng(`belief:${seed}`), this.allowance / 3);
    this.deal = this.belief.newCore();
    this.styles = view.sizes.map(() => 0);
    this.notesNow = memory.notes;
    this.core = this.belief.newCore();
    this.core.shuffler = this.rng;
    this.sight = new Sight(this.core);
    this.notes = new VoidTracker(view.sizes.length);
    this.judge = new Evaluator(this.sight, this.notes, view, loadNetworks());
  }

  /** Whether the search has done all the work that its budget allows. */
  get exhausted(): boolean {
    return this.sight.work + this.belief.work >= this.allowance;
  }

  nextDeal(): void {
    this.belief.sample(this.deal, this.styles);
    this.deals++;
  }

  /** The moves worth trying, the most promising first. Needs a deal. */
  firstOpinions(): number[] {
    const { judge } = this;
    this.restart();
    if (this.sight.step.choice !== null) {
      const choices = judge.moves.slice(0, this.sight.listCandidates(judge.moves));
      return choices.sort((a, b) => choiceScore(this.sight, b) - choiceScore(this.sight, a));
    }
    const count = this.rate();
    return judge.moves
      .slice(0, count)
      .map((move, index) => ({ move, chance: sigmoid(judge.logits[index]!) }))
      .sort((a, b) => b.chance - a.chance)
      .map(({ move }) => move);
  }

  /** The chance of taking the best place left, if this move is made on the current deal. */
  play(first: number): number {
    const { core, sight, judge, notes } = this;
    const { turn: seat, outCount } = this.deal;
    this.restart();
    let returns = 0;
    for (let move = first; ;) {
      const mover = core.turn;
      notes.see(sight, move);
      step(core, move);
      if (core.ended !== null || core.outCount > outCount || !core.isIn(seat)) return core.shareOf(seat, outCount + 1);
      if (core.step.choice !== null) {
        move = bestMove(choiceScore, sight, this.rng);
        continue;
      }
      if (core.turn !== seat) {
        move = OPPONENT_MODELS[this.styles[core.turn]!]!.policy(sight, this.rng);
        continue;
      }
      this.rate();
      if (mover !== seat && ++returns === HORIZON) return sigmoid(judge.logits[judge.best]!);
      move = judge.moves[judge.best]!;
    }
  }

  /** Every move meets the same luck on the same deal, as far as their playouts stay alike. */
  private restart(): void {
    this.core.copyFrom(this.deal);
    this.notes.copyFrom(this.notesNow);
    this.rng.branch(this.seeds, this.deals);
  }

  private rate(): number {
    return this.judge.rate(this.styles[this.core.after(this.core.turn)]!);
  }
}
