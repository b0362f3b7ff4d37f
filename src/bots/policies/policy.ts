import { CALL_FLAG, isPlay } from "../../engine/core/packed-move.ts";
import type { Sight } from "../perception/sight.ts";
import type { Rng } from "../rng.ts";

/** Picks a legal packed move for the seat on turn. */
export type Policy = (sight: Sight, rng: Rng) => number;

/** How much a player likes a legal move: higher is better. */
export type MoveScorer = (sight: Sight, move: number) => number;

const moves: number[] = [];

/** The move with the highest score; the generator settles ties. */
export function bestMove(scorer: MoveScorer, sight: Sight, rng: Rng): number {
  const count = sight.listCandidates(moves);
  let chosen = moves[0]!;
  if (count === 1) return chosen;
  let best = -Infinity;
  let ties = 0;
  for (let i = 0; i < count; i++) {
    const score = scorer(sight, moves[i]!);
    if (score > best) ties = 1;
    else if (score < best || rng.below(++ties) !== 0) continue;
    best = score;
    chosen = moves[i]!;
  }
  return chosen;
}

/** The move with the call, if it needs one. */
export function withCall(sight: Sight, move: number): number {
  if (sight.compiled.catchPenalty === 0 || !isPlay(move)) return move;
  const size = sight.sizeAfter(move);
  return size > 0 && size <= sight.compiled.callAt ? move | CALL_FLAG : move;
}
