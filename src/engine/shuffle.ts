import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const WORDS = 2 ** 32;

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Shuffles the first `count` items in place with the fixed, checkable shuffle. */
export function shuffleInPlace(items: unknown[], count: number, seed: string, n: number): void {
  let block = 0;
  let bytes: Uint8Array = new Uint8Array(0);
  let at = 0;

  for (let i = count - 1; i >= 1; i--) {
    // Unsigned, so that the remainder below is an integer division and not a slow one of floats.
    const choices = (i + 1) >>> 0;
    let word: number;
    do {
      if (at === bytes.length) {
        bytes = sha256(utf8ToBytes(`${seed}:${n}:${block++}`));
        at = 0;
      }
      word = ((bytes[at]! << 24) | (bytes[at + 1]! << 16) | (bytes[at + 2]! << 8) | bytes[at + 3]!) >>> 0;
      at += 4;
      // Words from the incomplete last stretch would favour low indexes.
    } while (word >= WORDS - choices && word >= WORDS - (WORDS % choices));

    const other = word % choices;
    const item = items[i];
    items[i] = items[other];
    items[other] = item;
  }
}

/** The fixed shuffle: a deal uses `n = 0`, and its reshuffles 1, 2 and so on. */
export function shuffle<Item>(items: readonly Item[], seed: string, n = 0): Item[] {
  const shuffled = [...items];
  shuffleInPlace(shuffled, shuffled.length, seed, n);
  return shuffled;
}
