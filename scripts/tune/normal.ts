import { expertJudgement } from "../../src/bots/expert/analyse.ts";
import type { Evaluator } from "../../src/bots/expert/evaluator.ts";
import { OPPONENT_MODELS } from "../../src/bots/expert/opponent-models.ts";
import type { Sight } from "../../src/bots/perception/sight.ts";
import { playGreedy } from "../../src/bots/policies/baselines.ts";
import { TERM_COUNT, type Terms } from "../../src/bots/policies/normal-terms.ts";
import { describeMove } from "../../src/bots/policies/normal.ts";
import { Rng } from "../../src/bots/rng.ts";
import { NORMAL_WEIGHTS } from "../../src/bots/weights/normal.ts";
import { practiceTables, type TableSize } from "./practice-tables.ts";

const GAMES_PER_STEP = 10;
const FIRST_RATE = 0.01;
/** A move whose chance is this much worse than another's is to score 1 less. */
const TOLERANCE = 0.004;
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

class Heuristic {
  readonly weights = new Float64Array(TERM_COUNT);
  private readonly gradient = new Float64Array(TERM_COUNT);
  private readonly squares = new Float64Array(TERM_COUNT);
  private readonly options: Option[] = [];

  /** Makes its own favourite move, and notes which way the weights should go for the evaluator to like it better. */
  move(sight: Sight, evaluator: Evaluator): number {
    if (sight.listCandidates(evaluator.moves) === 1) return evaluator.moves[0]!;
    const count = evaluator.rate(GREEDY);
    const moves = evaluator.moves.slice(0, count);
    const scores = moves.map((move, index) => this.score(sight, move, (this.options[index] ??= new Option())));
    const shares = softmax(scores);
    const gains = shares.map(
      (share, index) => Math.max(-1, evaluator.scores[index]!) - TOLERANCE * Math.log(share + 1e-6),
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
      if (!Number.isFinite(slope)) throw new Error(`Term ${term} of normal's has a value that is no number.`);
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
export function tuneNormal(size: TableSize, games: number, progress: (done: number) => void): number[] {
  const rng = new Rng(`tune:normal:${size}`);
  const anyTable = practiceTables(size, rng);
  const heuristic = new Heuristic();
  heuristic.weights.set(NORMAL_WEIGHTS[size]);
  for (let game = 1; game <= games; game++) {
    const table = anyTable();
    const { core, sight } = table;
    const evaluator = table.evaluatorFor(expertJudgement());
    for (table.deal(rng); !table.decided && core.moves < LONGEST_GAME;) {
      table.play(core.turn === 0 ? heuristic.move(sight, evaluator) : playGreedy(sight, rng));
    }
    if (game % GAMES_PER_STEP === 0) heuristic.learn(FIRST_RATE * (1 - game / games));
    progress(game);
  }
  return Array.from(heuristic.weights, (weight) => Number(weight.toFixed(1)));
}
