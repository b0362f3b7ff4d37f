/** The hidden units are summed this many at a time, which keeps the sums in registers. */
const BLOCK = 8;
/** The weights are stored as two letters each, in steps of 1 over this. */
const STEPS_PER_UNIT = 256;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const ZERO = LETTERS.length ** 2 / 2;

/** The inputs that are on; all others are off. */
export class Inputs {
  readonly on = new Int32Array(96);
  count = 0;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** A neural network with inputs that are on or off, one hidden layer of rectified units, and one output. */
export class Network {
  /** A row of `width` weights for each input, and a last row from the hidden units to the output. */
  readonly weights: Float32Array;
  readonly width: number;
  /** The hidden units' sums over the inputs that `prepare` was given. */
  readonly prepared: Float64Array;

  constructor(weights: Float32Array, inputCount: number) {
    this.weights = weights;
    this.width = weights.length / (inputCount + 1);
    if (this.width % BLOCK !== 0) throw new Error("The weights don't fit the inputs: run `npm run tune`.");
    this.prepared = new Float64Array(this.width);
  }

  /** Takes the inputs that the next calls of `logit` share. */
  prepare(inputs: Inputs): void {
    for (let unit = 0; unit < this.width; unit++) this.prepared[unit] = 0;
    this.extend(inputs);
  }

  /** Adds to the prepared inputs. */
  extend(inputs: Inputs): void {
    this.sum(inputs, true);
  }

  /** The output, in log odds, for the prepared inputs and these. */
  logit(inputs: Inputs): number {
    return this.sum(inputs, false);
  }

  private sum({ on, count }: Inputs, keep: boolean): number {
    const { weights, width, prepared } = this;
    let logit = 0;
    for (let unit = 0; unit < width; unit += BLOCK) {
      let a = prepared[unit]!;
      let b = prepared[unit + 1]!;
      let c = prepared[unit + 2]!;
      let d = prepared[unit + 3]!;
      let e = prepared[unit + 4]!;
      let f = prepared[unit + 5]!;
      let g = prepared[unit + 6]!;
      let h = prepared[unit + 7]!;
      for (let i = 0; i < count; i++) {
        // The mask tells the compiler that the sums below can't overflow.
        const at = (Math.imul(on[i]!, width) + unit) & 0xfffff;
        a += weights[at]!;
        b += weights[at + 1]!;
        c += weights[at + 2]!;
        d += weights[at + 3]!;
        e += weights[at + 4]!;
        f += weights[at + 5]!;
        g += weights[at + 6]!;
        h += weights[at + 7]!;
      }
      if (keep) {
        prepared[unit] = a;
        prepared[unit + 1] = b;
        prepared[unit + 2] = c;
        prepared[unit + 3] = d;
        prepared[unit + 4] = e;
        prepared[unit + 5] = f;
        prepared[unit + 6] = g;
        prepared[unit + 7] = h;
      } else {
        const at = weights.length - width + unit;
        logit += rectify(a) * weights[at]! + rectify(b) * weights[at + 1]! + rectify(c) * weights[at + 2]!;
        logit += rectify(d) * weights[at + 3]! + rectify(e) * weights[at + 4]! + rectify(f) * weights[at + 5]!;
        logit += rectify(g) * weights[at + 6]! + rectify(h) * weights[at + 7]!;
      }
    }
    return logit;
  }
}

/** `Math.max(0, sum)` without a branch, which would be mispredicted half of the time. */
export function rectify(sum: number): number {
  return (sum + Math.abs(sum)) * 0.5;
}

export function formatWeights(weights: Float32Array): string {
  return Array.from(weights, (weight) => {
    const code = Math.max(0, Math.min(2 * ZERO - 1, Math.round(weight * STEPS_PER_UNIT) + ZERO));
    return LETTERS.charAt(code >> 6) + LETTERS.charAt(code & 63);
  }).join("");
}

export function parseWeights(text: string): Float32Array {
  const digit = (at: number): number => LETTERS.indexOf(text.charAt(at));
  return new Float32Array(text.length / 2).map(
    (_, i) => (digit(2 * i) * 64 + digit(2 * i + 1) - ZERO) / STEPS_PER_UNIT,
  );
}
