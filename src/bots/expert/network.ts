/** The hidden units. */
export const WIDTH = 32;
const PAIRS = 16;
const NO_SUMS = new Int32Array(PAIRS);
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
export interface Network {
  /** Takes the inputs that the next calls of `logit` share. */
  prepare(inputs: Inputs): void;
  /** The output, in log odds, for the prepared inputs and these. */
  logit(inputs: Inputs): number;
}

/** Holds the weights in whole steps, two to a word, so that one addition serves two hidden units. */
export class PackedNetwork implements Network {
  private readonly pairs: Int32Array;
  private readonly output: Int32Array;
  private readonly prepared = new Int32Array(PAIRS);
  private readonly sums = new Int32Array(PAIRS);

  /** A row of `WIDTH` weights for each input, and a last row from the hidden units to the output. */
  constructor(weights: Float32Array, inputCount: number) {
    if (weights.length !== (inputCount + 1) * WIDTH)
      throw new Error("The weights don't fit the inputs: run `npm run tune`.");
    const steps = Int32Array.from(weights, (weight) => Math.round(weight * STEPS_PER_UNIT));
    this.pairs = new Int32Array(inputCount * PAIRS).map((_, pair) => steps[2 * pair]! + (steps[2 * pair + 1]! << 16));
    this.output = steps.slice(-WIDTH);
  }

  prepare(inputs: Inputs): void {
    this.sum(inputs, NO_SUMS, this.prepared);
  }

  logit(inputs: Inputs): number {
    const { sums, output } = this;
    this.sum(inputs, this.prepared, sums);
    let logit = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const low = (sums[pair]! << 16) >> 16;
      const high = (sums[pair]! - low) >> 16;
      // Rectifies without a branch, which would be mispredicted half of the time.
      logit = (logit + Math.imul(low & ~(low >> 31), output[2 * pair]!)) | 0;
      logit = (logit + Math.imul(high & ~(high >> 31), output[2 * pair + 1]!)) | 0;
    }
    return logit / STEPS_PER_UNIT ** 2;
  }

  /** Goes through the pairs eight at a time, which keeps the sums in registers. */
  private sum({ on, count }: Inputs, from: Int32Array, to: Int32Array): void {
    const { pairs } = this;
    for (let pair = 0; pair < PAIRS; pair += 8) {
      let a = from[pair]!;
      let b = from[pair + 1]!;
      let c = from[pair + 2]!;
      let d = from[pair + 3]!;
      let e = from[pair + 4]!;
      let f = from[pair + 5]!;
      let g = from[pair + 6]!;
      let h = from[pair + 7]!;
      for (let i = 0; i < count; i++) {
        // The mask tells the compiler that the indices below can't overflow.
        const at = (Math.imul(on[i]!, PAIRS) + pair) & 0xfffff;
        a = (a + pairs[at]!) | 0;
        b = (b + pairs[at + 1]!) | 0;
        c = (c + pairs[at + 2]!) | 0;
        d = (d + pairs[at + 3]!) | 0;
        e = (e + pairs[at + 4]!) | 0;
        f = (f + pairs[at + 5]!) | 0;
        g = (g + pairs[at + 6]!) | 0;
        h = (h + pairs[at + 7]!) | 0;
      }
      to[pair] = a;
      to[pair + 1] = b;
      to[pair + 2] = c;
      to[pair + 3] = d;
      to[pair + 4] = e;
      to[pair + 5] = f;
      to[pair + 6] = g;
      to[pair + 7] = h;
    }
  }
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
