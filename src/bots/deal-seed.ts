import { sha256Hex } from "../engine/shuffle.ts";

/**
 * The bots' luck after so many turn moves of a deal on one device. Whoever plays that deal the same way meets the same
 * moves. It is hashed, so that it tells a bot nothing of the cards.
 */
export function botSeedIn(dealSeed: string, moves: number): string {
  return sha256Hex(`bots ${moves} ${dealSeed}`);
}
