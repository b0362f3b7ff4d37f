import { INPUT_COUNT } from "../../src/bots/expert/feature-buckets.ts";
import { Network, rectify, sigmoid, type Inputs } from "../../src/bots/expert/network.ts";

/** The output weights see every example, so they take smaller steps. */
const OUTPUT_PACE = 0.2;
/** An input that is seldom on takes larger steps, up to the root of 1 over this. */
const RARE = 0.1;

/** Weights for today's inputs from those of a network that may have had fewer: the inputs added since start at zero. */
export function grown(weights: Float32Array, width: number): Float32Array {
  const all = new Float32Array((INPUT_COUNT + 1) * width);
  all.set(weights.subarray(0, -width));
  all.set(weights.subarray(-width), INPUT_COUNT * width);
  return all;
}

/** A network, and gradient descent on it. */
export class Learner {
  readonly network: Network;
  private readonly weights: Float32Array;
  private readonly sums: Float64Array;
  /** Where the weights from the hidden units to the output begin. */
  private readonly output: number;
  private readonly timesOn = new Float64Array(INPUT_COUNT);
  private examples = 0;

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.network = new Network(weights, INPUT_COUNT);
    this.sums = new Float64Array(this.network.width);
    this.output = INPUT_COUNT * this.network.width;
  }

  /** The chance that the network gives to a move. `nudge` then changes it. */
  chanceOf(position: Inputs, move: Inputs): number {
    const { sums, weights } = this;
    this.network.prepare(position);
    this.network.extend(move);
    let logit = 0;
    for (let unit = 0; unit < sums.length; unit++) {
      sums[unit] = rectify(this.network.prepared[unit]!);
      logit += sums[unit]! * weights[this.output + unit]!;
    }
    return sigmoid(logit);
  }

  /** Raises the chance that was last asked for, or lowers it if `pull` is negative. */
  nudge(position: Inputs, move: Inputs, pull: number): void {
    const { sums, weights } = this;
    this.examples++;
    for (let unit = 0; unit < sums.length; unit++) {
      const activity = sums[unit]!;
      sums[unit] = activity > 0 ? pull * weights[this.output + unit]! : 0;
      weights[this.output + unit]! += pull * activity * OUTPUT_PACE;
    }
    this.nudgeRows(position);
    this.nudgeRows(move);
  }

  private nudgeRows({ on, count }: Inputs): void {
    const { sums, weights } = this;
    for (let i = 0; i < count; i++) {
      const pace = 1 / Math.sqrt(++this.timesOn[on[i]!]! / this.examples + RARE);
      const row = (on[i]! * sums.length) & 0xfffff;
      for (let unit = 0; unit < sums.length; unit += 4) {
        weights[row + unit]! += pace * sums[unit]!;
        weights[row + unit + 1]! += pace * sums[unit + 1]!;
        weights[row + unit + 2]! += pace * sums[unit + 2]!;
        weights[row + unit + 3]! += pace * sums[unit + 3]!;
      }
    }
  }
}
