import { NONE } from "../../engine/core/bits.ts";
import { isPlay } from "../../engine/core/packed-move.ts";
import type { Sight } from "../perception/sight.ts";
import { greedyScore, playGreedy, playRandom, randomScore } from "../policies/baselines.ts";
import { normalScore, playNormal } from "../policies/normal.ts";
import type { MoveScorer, Policy } from "../policies/policy.ts";

/** A way in which an opponent might play. The expert is never told which it faces: it judges by the moves made. */
export interface OpponentModel {
  readonly prior: number;
  readonly scorer: MoveScorer;
  readonly policy: Policy;
}

export const OPPONENT_MODELS: readonly OpponentModel[] = [
  // Plays its long suit.
  { prior: 0.35, scorer: greedyScore, policy: playGreedy },
  // Plays whatever fits.
  { prior: 0.3, scorer: randomScore, policy: playRandom },
  // Holds its good cards back.
  { prior: 0.35, scorer: normalScore, policy: playNormal },
];

/** The model for an opponent of whom nothing is known. */
export const NORMAL_MODEL = 2;

/** How often a player of any model makes just any move. No move is ever taken as proof. */
const RANDOM_MOVE_RATE = 0.03;
/** A move that scores 1 less than another is made e to this power times less often. */
const DECISIVENESS = 4;
const NEGLIGIBLE = -12;
/** For what the rules rule out: small, but not 0, so that a sample can still be put right card by card. */
const IMPOSSIBLE = 1e-6;

const moves: number[] = [];
const scores: number[] = [];

function relativeOdds(score: number, best: number): number {
  const power = (score - best) * DECISIVENESS;
  return power >= 0 ? 1 : power < NEGLIGIBLE ? 0 : Math.exp(power);
}

/** The chance that a player of this model, on turn, would make this move. */
export function chanceOfMove({ scorer }: OpponentModel, sight: Sight, move: number): number {
  if (!isPlay(move) && sight.declineMove() === NONE) return IMPOSSIBLE;
  const count = sight.listCandidates(moves);
  if (count === 1) return 1;
  const made = scorer(sight, move);
  let best = made;
  for (let i = 0; i < count; i++) {
    scores[i] = moves[i] === move ? made : scorer(sight, moves[i]!);
    best = Math.max(best, scores[i]!);
  }
  let total = 0;
  for (let i = 0; i < count; i++) total += relativeOdds(scores[i]!, best);
  return RANDOM_MOVE_RATE / count + ((1 - RANDOM_MOVE_RATE) * relativeOdds(made, best)) / Math.max(1, total);
}
