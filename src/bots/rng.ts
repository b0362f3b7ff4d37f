import type { Shuffler } from "../engine/core/state.ts";

/** A fast seeded generator (a small chaotic one with a counter) for bots and simulations; never for real deals. */
export class Rng implements Shuffler {
  // In a typed array the 32-bit words are never boxed.
  private readonly words = new Int32Array(4);

  constructor(seed: string) {
    const { words } = this;
    for (let i = 0; i < seed.length; i++) {
      words[0]! ^= Math.imul(seed.charCodeAt(i) + 1, 0x9e3779b1);
      this.next();
      this.next();
    }
    for (let i = 0; i < 12; i++) this.next();
  }

  /** Starts the numbered stream of another generator, which is left as it is. Much quicker than a seed in text. */
  branch(parent: Rng, stream: number): void {
    const { words } = this;
    for (let i = 0; i < 4; i++) words[i] = parent.words[i]!;
    words[0]! ^= Math.imul(stream + 1, 0x9e3779b1);
    for (let i = 0; i < 12; i++) this.next();
  }

  /** 32 random bits, signed. */
  next(): number {
    const { words } = this;
    const b = words[1]!;
    const c = words[2]!;
    const counter = (words[3]! + 1) | 0;
    const result = (((words[0]! + b) | 0) + counter) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = (c + (c << 3)) | 0;
    words[2] = (((c << 21) | (c >>> 11)) + result) | 0;
    words[3] = counter;
    return result;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return ((this.next() >>> 0) * bound * 2 ** -32) | 0;
  }

  /** At least 0 and below 1. */
  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  /** Draws the same numbers as `below` would, with the state in registers: the shuffle is a tenth of a game. */
  shuffle(cards: number[], count: number): void {
    const { words } = this;
    let a = words[0]!;
    let b = words[1]!;
    let c = words[2]!;
    let counter = words[3]!;
    for (let i = count - 1; i > 0; i--) {
      counter = (counter + 1) | 0;
      const bits = (((a + b) | 0) + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + bits) | 0;
      const other = ((bits >>> 0) * (i + 1) * 2 ** -32) | 0;
      const card = cards[i]!;
      cards[i] = cards[other]!;
      cards[other] = card;
    }
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = counter;
  }
}
