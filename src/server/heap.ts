import { setFlagsFromString } from "node:v8";

/**
 * A table's state lives until its next move, which is just long enough to count as old. Left alone, V8 lets such garbage
 * reach four times the live heap, and has several threads share young collections that are too small to be worth it.
 */
export function tuneHeap(): void {
  setFlagsFromString("--heap-growing-percent=100");
  setFlagsFromString("--no-parallel-scavenge");
}
