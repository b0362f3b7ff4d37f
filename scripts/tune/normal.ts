import { describeMove, TERM_COUNT, type Terms } from "../../src/bots/normal.ts";
import { Rng } from "../../src/bots/rng.ts";
import type { Sight } from "../../src/bots/sight.ts";
import { SUIT_NAMER } from "../../src/bots/traits.ts";
import { playGreedy } from "../../src/bots/yardsticks.ts";
import { dealCore } from "../../src/engine/core/deal.ts";
import { step } from "../../src/engine/core/step.ts";
import { arenas, isDecided, type Company } from "./arena.ts";

const GAMES_PER_STEP = 200;
const FIRST_RATE = 0.08;
/** Small weights keep the moves varied, so that it goes on trying what it has given up. */
const SHRINKING = 0.015;
/** The tuning starts from a liking for playing the cheap cards, and nothing else. */
const EAGERNESS = 3;
const LONGEST_GAME = 300;
const LARGEST_HAND = 15;

/** A legal move's terms and score. */
class Option implements Terms {
  private readonly terms = new Int32Array(TERM_COUNT);
  private readonly values = new Float64Array(TERM_COUNT);
  private count = 0;
  score = 0;
  odds = 0;

  add(term: number, value: number): void {
    this.terms[this.count] = term;
    this.values[this.count++] = value;
  }

  rate(sight: Sight, move: number, weights: Float64Array): number {
    this.count = 0;
    this.score = describeMove(this, sight, move);
    for (let i = 0; i < this.count; i++) this.score += weights[this.terms[i]!]! * this.values[i]!;
    return this.score;
  }

  addTo(sums: Float64Array, times: number): void {
    for (let i = 0; i < this.count; i++) sums[this.terms[i]!]! += times * this.values[i]!;
  }
}

/** Policy gradient: the moves are drawn by the softmax of their scores, and those of won games are made likelier. */
class Pupil {
  readonly weights = new Float64Array(TERM_COUNT).fill(EAGERNESS, 0, SUIT_NAMER);
  /** How the weights would make this game's moves likelier, and the same weighed by the chance at each move. */
  private readonly trace = new Float64Array(TERM_COUNT);
  private readonly expected = new Float64Array(TERM_COUNT);
  private readonly gradient = new Float64Array(TERM_COUNT);
  private readonly squares = new Float64Array(TERM_COUNT);
  /** The chance of winning by the sizes of the own and the next hand, which takes some of the luck out of a result. */
  private readonly chances = new Float64Array((LARGEST_HAND + 1) ** 2).fill(0.5);
  private met: number[] = [];
  private readonly moves: number[] = [];
  private readonly options: Option[] = [];

  move(sight: Sight, rng: Rng, learning: boolean): number {
    const { moves, options } = this;
    const count = sight.listMoves(moves);
    if (count === 1) return moves[0]!;
    let best = -Infinity;
    for (let i = 0; i < count; i++)
      best = Math.max(best, (options[i] ??= new Option()).rate(sight, moves[i]!, this.weights));
    let total = 0;
    for (let i = 0; i < count; i++) total += options[i]!.odds = Math.exp(options[i]!.score - best);
    let chosen = 0;
    for (let left = rng.fraction() * total; chosen < count - 1 && (left -= options[chosen]!.odds) > 0;) chosen++;
    if (!learning) return moves[chosen]!;

    const nextSize = Math.min(sight.sizeOf(sight.after(sight.seat)), LARGEST_HAND);
    const sizes = Math.min(sight.size, LARGEST_HAND) * (LARGEST_HAND + 1) + nextSize;
    this.met.push(sizes);
    for (let i = 0; i < count; i++) {
      const surprise = (i === chosen ? 1 : 0) - options[i]!.odds / total;
      options[i]!.addTo(this.trace, surprise);
      options[i]!.addTo(this.expected, surprise * this.chances[sizes]!);
    }
    return moves[chosen]!;
  }

  endGame(won: number): void {
    for (let term = 0; term < TERM_COUNT; term++) {
      this.gradient[term]! += won * this.trace[term]! - this.expected[term]!;
      this.trace[term] = this.expected[term] = 0;
    }
    for (const sizes of this.met) this.chances[sizes]! += (won - this.chances[sizes]!) / 1000;
    this.met = [];
  }

  /** Each weight's step is scaled by the usual size of its gradient (RMSProp). */
  learn(rate: number): void {
    this.gradient.forEach((slope, term) => {
      this.squares[term] = 0.98 * (this.squares[term] || slope ** 2) + 0.02 * slope ** 2;
      this.weights[term]! += rate * (slope / (Math.sqrt(this.squares[term]) + 0.1) - SHRINKING * this.weights[term]!);
    });
    this.gradient.fill(0);
  }
}

/** Tunes the heuristic's weights by play against `greedy`, and one game in four against itself. */
export function tuneNormal(company: Company, games: number, progress: (done: number) => void): number[] {
  const rng = new Rng(`tune:normal:${company}`);
  const anyArena = arenas(company, rng);
  const pupil = new Pupil();
  for (let game = 1; game <= games; game++) {
    const { core, sight } = anyArena(rng);
    dealCore(core, rng.below(core.players));
    while (!isDecided(core, 0) && core.moves < LONGEST_GAME) {
      step(core, core.turn === 0 || game % 4 === 0 ? pupil.move(sight, rng, core.turn === 0) : playGreedy(sight, rng));
    }
    pupil.endGame(core.shareOf(0, 1));
    if (game % GAMES_PER_STEP === 0) pupil.learn(FIRST_RATE * (1 - game / games));
    progress(game);
  }
  return Array.from(pupil.weights, (weight) => Number(weight.toFixed(2)));
}
