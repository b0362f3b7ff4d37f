import { NONE } from "../../engine/core/bits.ts";
import { DRAW, isPlay, lastCard, PASS } from "../../engine/core/packed-move.ts";
import { ATTACK, JOKER, SUIT_NAMER } from "../perception/card-roles.ts";
import type { Sight } from "../perception/sight.ts";
import { greedyScore, playGreedy, playRandom, randomScore } from "../policies/baselines.ts";
import { normalScore, playNormal } from "../policies/normal.ts";
import type { MoveScorer, Policy } from "../policies/policy.ts";

/** A way in which an opponent might play. The expert is never told which it faces: it judges by the moves made. */
export interface OpponentModel {
  readonly prior: number;
  readonly scorer: MoveScorer;
  /** A move that scores 1 less than another is made e to this power times less often. */
  readonly decisiveness: number;
  readonly policy: Policy;
  /** Whether it draws by choice. */
  readonly hoards: boolean;
}

/**
 * The log odds of a strong player's move, fitted to games between experts. Such a player mostly plays a cheap card,
 * and spends a good one as someone nears the end, but often draws though it could play.
 */
const skilledScore: MoveScorer = (sight, move) => {
  const danger = 1 / sight.smallestRival;
  if (move === DRAW || move === PASS) return -0.2 + 1.5 * danger - 0.1 * sight.damage;
  if (!isPlay(move) || sight.damage > 0) return 0.6;
  const role = sight.roles.role[lastCard(move)]!;
  return role < SUIT_NAMER
    ? 1.8
    : (role === JOKER ? -0.8 : role === ATTACK ? 0.4 : -0.4) + 2.4 * danger + 1.5 / sight.size;
};

export const OPPONENT_MODELS: readonly OpponentModel[] = [
  // Plays its long suit.
  { prior: 0.2, scorer: greedyScore, decisiveness: 4, policy: playGreedy, hoards: false },
  // Plays whatever fits.
  { prior: 0.15, scorer: randomScore, decisiveness: 4, policy: playRandom, hoards: false },
  // Holds its good cards back.
  { prior: 0.25, scorer: normalScore, decisiveness: 4, policy: playNormal, hoards: true },
  // Plays well, but by its own lights, as people and experts do. Its moves say little of its hand.
  { prior: 0.4, scorer: skilledScore, decisiveness: 1, policy: playNormal, hoards: true },
];

export const NORMAL_MODEL = 2;
export const SKILLED_MODEL = 3;

/** How often a player of any model makes just any move. No move is ever taken as proof. */
const RANDOM_MOVE_RATE = 0.03;
const NEGLIGIBLE = -12;
/** For what the rules rule out: small, but not 0, so that a sample can still be put right card by card. */
const IMPOSSIBLE = 1e-6;

const moves: number[] = [];
const scores: number[] = [];

function odds(power: number): number {
  return power >= 0 ? 1 : power < NEGLIGIBLE ? 0 : Math.exp(power);
}

/** The chance that a player of this model, on turn, would make this move. */
export function chanceOfMove({ scorer, decisiveness }: OpponentModel, sight: Sight, move: number): number {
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
  for (let i = 0; i < count; i++) total += odds((scores[i]! - best) * decisiveness);
  return RANDOM_MOVE_RATE / count + ((1 - RANDOM_MOVE_RATE) * odds((made - best) * decisiveness)) / Math.max(1, total);
}
