import { Evaluator } from "../../src/bots/expert/evaluator.ts";
import { sigmoid } from "../../src/bots/expert/network.ts";
import { OPPONENT_MODELS } from "../../src/bots/expert/opponent-models.ts";
import { loadNetworks } from "../../src/bots/expert/playout.ts";
import { VoidTracker } from "../../src/bots/expert/void-tracker.ts";
import type { Sight } from "../../src/bots/perception/sight.ts";
import { playGreedy } from "../../src/bots/policies/baselines.ts";
import { TERM_COUNT, type Terms } from "../../src/bots/policies/normal-terms.ts";
import { describeMove } from "../../src/bots/policies/normal.ts";
import { Rng } from "../../src/bots/rng.ts";
import { dealCore } from "../../src/engine/core/deal.ts";
import { isPlay } from "../../src/engine/core/packed-move.ts";
import { step } from "../../src/engine/core/step.ts";
import { arenas, isDecided, type Company } from "./arena.ts";

const GAMES_PER_STEP = 10;
const FIRST_RATE = 0.12;
/** A move whose chance is this much worse than another's is to score 1 less. */
const TOLERANCE = 0.004;
/** The networks make more of a drawn card than the heuristic can, so their liking for a draw is marked down. */
const DRAW_DISCOUNT = 0.01;
const LONGEST_GAME = 150;
const GREEDY = OPPONENT_MODELS.findIndex(({ policy }) => policy === playGreedy);

/** A legal move's terms. */
class Option implements Terms {
  readonly values = new Float64Array(TERM_COUNT);

  add(term: number, value: number): void {
    this.values[term]! += value;
  }
}

function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

class Pupil {
  readonly weights = new Float64Array(TERM_COUNT);
  private readonly gradient = new Float64Array(TERM_COUNT);
  private readonly squares = new Float64Array(TERM_COUNT);
  private readonly options: Option[] = [];

  /** Makes its own favourite move, and notes which way the weights should go for the judge to like it better. */
  move(sight: Sight, judge: Evaluator): number {
    const count = judge.rate(GREEDY);
    const moves = judge.moves.slice(0, count);
    const scores = moves.map((move, index) => this.score(sight, move, (this.options[index] ??= new Option())));
    const shares = softmax(scores);
    const gains = moves.map(
      (move, index) =>
        sigmoid(judge.logits[index]!) -
        (isPlay(move) ? 0 : DRAW_DISCOUNT) -
        TOLERANCE * Math.log(shares[index]! + 1e-6),
    );
    const mean = gains.reduce((sum, gain, index) => sum + gain * shares[index]!, 0);
    gains.forEach((gain, index) => {
      const { values } = this.options[index]!;
      const pull = shares[index]! * (gain - mean);
      for (let term = 0; term < TERM_COUNT; term++) this.gradient[term]! += pull * values[term]!;
    });
    return moves[scores.indexOf(Math.max(...scores))]!;
  }

  /** Each weight's step is scaled by the usual size of its gradient (RMSProp). */
  learn(rate: number): void {
    this.gradient.forEach((slope, term) => {
      this.squares[term] = 0.98 * (this.squares[term] || slope ** 2) + 0.02 * slope ** 2;
      this.weights[term]! += (rate * slope) / (Math.sqrt(this.squares[term]) + 1e-3);
    });
    this.gradient.fill(0);
  }

  private score(sight: Sight, move: number, option: Option): number {
    option.values.fill(0);
    let score = describeMove(option, sight, move);
    for (let term = 0; term < TERM_COUNT; term++) score += this.weights[term]! * option.values[term]!;
    return score;
  }
}

/** Tunes the heuristic's weights: it plays against `greedy`, and the expert's networks grade each of its choices. */
export function tuneNormal(company: Company, games: number, progress: (done: number) => void): number[] {
  const rng = new Rng(`tune:normal:${company}`);
  const anyArena = arenas(company, rng);
  const pupil = new Pupil();
  for (let game = 1; game <= games; game++) {
    const arena = anyArena(rng);
    const { core, sight } = arena;
    const notes = new VoidTracker(core.players);
    const judge = new Evaluator(sight, notes, arena, loadNetworks());
    dealCore(core, rng.below(core.players));
    while (!isDecided(core, 0) && core.moves < LONGEST_GAME) {
      const move = core.turn === 0 ? pupil.move(sight, judge) : playGreedy(sight, rng);
      notes.see(sight, move);
      step(core, move);
    }
    if (game % GAMES_PER_STEP === 0) pupil.learn(FIRST_RATE * (1 - game / games));
    progress(game);
  }
  return Array.from(pupil.weights, (weight) => Number(weight.toFixed(1)));
}
