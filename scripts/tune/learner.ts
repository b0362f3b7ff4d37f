import { INPUT_COUNT } from "../../src/bots/expert/feature-buckets.ts";
import { sigmoid, WIDTH, type Inputs, type Network } from "../../src/bots/expert/network.ts";

/** The output weights see every example, so they take smaller steps. */
const OUTPUT_PACE = 0.2;
/** An input that is seldom on takes larger steps, up to the root of 1 over this. */
const RARE = 0.1;

/** Weights for today's inputs from those of a network that may have had fewer: the inputs added since start at zero. */
function grown(weights: Float32Array): Float32Array {
  const all = new Float32Array((INPUT_COUNT + 1) * WIDTH);
  all.set(weights.subarray(0, -WIDTH));
  all.set(weights.subarray(-WIDTH), INPUT_COUNT * WIDTH);
  return all;
}

/** A network whose weights are fractions, and gradient descent on it. */
export class Learner implements Network {
  readonly weights: Float32Array;
  private readonly prepared = new Float64Array(WIDTH);
  private readonly sums = new Float64Array(WIDTH);
  /** Where the weights from the hidden units to the output begin. */
  private readonly output = INPUT_COUNT * WIDTH;
  private readonly timesOn = new Float64Array(INPUT_COUNT);
  private examples = 0;

  constructor(weights: Float32Array) {
    this.weights = grown(weights);
  }

  prepare(inputs: Inputs): void {
    this.addRows(inputs, this.prepared.fill(0));
  }

  logit(inputs: Inputs): number {
    const { sums, weights } = this;
    sums.set(this.prepared);
    this.addRows(inputs, sums);
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++)
      logit += (sums[unit] = Math.max(0, sums[unit]!)) * weights[this.output + unit]!;
    return logit;
  }

  /** The chance that the network gives to a move. `nudge` then changes it. */
  chanceOf(position: Inputs, move: Inputs): number {
    this.prepare(position);
    return sigmoid(this.logit(move));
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

  private addRows({ on, count }: Inputs, sums: Float64Array): void {
    const { weights } = this;
    for (let unit = 0; unit < WIDTH; unit += 4) {
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let i = 0; i < count; i++) {
        const at = (on[i]! * WIDTH + unit) & 0xfffff;
        a += weights[at]!;
        b += weights[at + 1]!;
        c += weights[at + 2]!;
        d += weights[at + 3]!;
      }
      sums[unit]! += a;
      sums[unit + 1]! += b;
      sums[unit + 2]! += c;
      sums[unit + 3]! += d;
    }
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
