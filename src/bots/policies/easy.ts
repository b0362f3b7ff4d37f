import { DRAW, isPlay, lastCard } from "../../engine/core/packed-move.ts";
import { normalScore, playNormal } from "./normal.ts";
import { bestMove, type MoveScorer, type Policy } from "./policy.ts";

const OVERLOOKS_ANSWER = 0.1;

const plays: number[] = [];

/**
 * A beginner. It notices no more than two of the cards that it could play, and takes the one that `normal` prefers.
 * Now and then it overlooks an answer.
 */
export const playEasy: Policy = (sight, rng) => {
  if (sight.step.choice !== null) return playNormal(sight, rng);
  if (sight.damage > 0 && rng.fraction() < OVERLOOKS_ANSWER) return DRAW;
  const count = sight.listPlays(plays);
  if (count === 0) return sight.declineMove();
  const noticed = [lastCard(plays[rng.below(count)]!), lastCard(plays[rng.below(count)]!)];
  const score: MoveScorer = (_, move) =>
    isPlay(move) && noticed.includes(lastCard(move)) ? normalScore(sight, move) : -Infinity;
  return bestMove(score, sight, rng);
};
