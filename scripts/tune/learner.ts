import { INPUT_COUNT } from "../../src/bots/expert/feature-buckets.ts";
import { Network, rectify, sigmoid, type Inputs } from "../../src/bots/expert/network.ts";
import type { Rng } from "../../src/bots/rng.ts";

const WIDTH = 32;
/** The output weights see every example, so they take smaller steps. */
const OUTPUT_PACE = 0.2;
/** An input that is seldom on takes larger steps, up to the root of 1 over this. */
const RARE = 0.1;
const OUTPUT = INPUT_COUNT * WIDTH;

/** A network, and gradient descent on it. */
export class Learner {
  readonly network: Network;
  private readonly weights: Float32Array;
  private readonly sums = new Float64Array(WIDTH);
  private readonly timesOn = new Float64Array(INPUT_COUNT);
  private examples = 0;

  constructor(rng: Rng) {
    const start = (at: number): number => (at < OUTPUT ? (rng.fraction() - 0.5) * 0.2 : at % 2 === 0 ? 0.3 : -0.3);
    this.weights = Float32Array.from({ length: OUTPUT + WIDTH }, (_, at) => start(at));
    this.network = new Network(this.weights, INPUT_COUNT);
  }

  /** The chance that the network gives to a move. `nudge` then changes it. */
  chanceOf(position: Inputs, move: Inputs): number {
    const { sums, weights } = this;
    this.network.prepare(position);
    this.network.extend(move);
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      sums[unit] = rectify(this.network.prepared[unit]!);
      logit += sums[unit]! * weights[OUTPUT + unit]!;
    }
    return sigmoid(logit);
  }

  /** Raises the chance that was last asked for, or lowers it if `pull` is negative. */
  nudge(position: Inputs, move: Inputs, pull: number): void {
    const { sums, weights } = this;
    this.examples++;
    for (let unit = 0; unit < WIDTH; unit++) {
      const activity = sums[unit]!;
      sums[unit] = activity > 0 ? pull * weights[OUTPUT + unit]! : 0;
      weights[OUTPUT + unit]! += pull * activity * OUTPUT_PACE;
    }
    this.nudgeRows(position);
    this.nudgeRows(move);
  }

  private nudgeRows({ on, count }: Inputs): void {
    const { sums, weights } = this;
    for (let i = 0; i < count; i++) {
      const pace = 1 / Math.sqrt(++this.timesOn[on[i]!]! / this.examples + RARE);
      const row = (on[i]! * WIDTH) & 0xfffff;
      for (let unit = 0; unit < WIDTH; unit += 4) {
        weights[row + unit]! += pace * sums[unit]!;
        weights[row + unit + 1]! += pace * sums[unit + 1]!;
        weights[row + unit + 2]! += pace * sums[unit + 2]!;
        weights[row + unit + 3]! += pace * sums[unit + 3]!;
      }
    }
  }
}
