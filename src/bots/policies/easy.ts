import { NONE } from "../../engine/core/bits.ts";
import { DRAW, namedSuit, withoutSuit } from "../../engine/core/packed-move.ts";
import { Outlook } from "../perception/outlook.ts";
import { playGreedy, playRandom } from "./baselines.ts";
import type { Policy } from "./policy.ts";

const OVERLOOKS_ANSWER = 0.15;

const outlook = new Outlook();
const plays: number[] = [];

/** A beginner: any card that fits, naming its longest suit. Now and then it overlooks an answer. */
export const playEasy: Policy = (sight, rng) => {
  if (sight.step.choice !== null) return playGreedy(sight, rng);
  if (sight.damage > 0 && rng.fraction() < OVERLOOKS_ANSWER) return DRAW;
  const move = playRandom(sight, rng);
  if (namedSuit(move) === NONE) return move;
  const { rest } = outlook.of(sight, move);
  const alike = plays
    .slice(0, sight.listPlays(plays))
    .filter((play) => namedSuit(play) !== NONE && withoutSuit(play) === withoutSuit(move));
  return alike.reduce(
    (best, play) => (rest.countSuit(namedSuit(play)) > rest.countSuit(namedSuit(best)) ? play : best),
    move,
  );
};
