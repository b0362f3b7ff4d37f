import { NONE } from "../../engine/core/bits.ts";
import { DRAW, namedSuit, withoutSuit, withSuit } from "../../engine/core/packed-move.ts";
import { Hand } from "../perception/hand.ts";
import { playGreedy, playRandom } from "./baselines.ts";
import type { Policy } from "./policy.ts";

const OVERLOOKS_ANSWER = 0.15;

const hand = new Hand();

/** A beginner: any card that fits, naming its longest suit. Now and then it overlooks an answer. */
export const playEasy: Policy = (sight, rng) => {
  if (sight.step.choice !== null) return playGreedy(sight, rng);
  if (sight.damage > 0 && rng.fraction() < OVERLOOKS_ANSWER) return DRAW;
  let move = playRandom(sight, rng);
  if (namedSuit(move) !== NONE) {
    sight.readHand(hand).removePlay(move);
    for (let suit = 0; suit < 4; suit++) {
      if (hand.countSuit(suit) > hand.countSuit(namedSuit(move))) move = withSuit(withoutSuit(move), suit);
    }
  }
  return move;
};
