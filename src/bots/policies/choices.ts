// Naming a suit, and picking a card to give, without looking ahead.
import { NONE, suitOn } from "../../engine/core/bits.ts";
import { givenCard, namedSuit, PASS } from "../../engine/core/packed-move.ts";
import { Hand } from "../perception/hand.ts";
import { bestMove, type MoveScorer, type Policy } from "./policy.ts";

/** A card's role outweighs the length of its suit. */
const ROLE_WEIGHT = 32;

const hand = new Hand();

/** The longest suit; or the least useful card, from the shortest suit. */
export const choiceScore: MoveScorer = (sight, move) => {
  hand.leftAfter(sight, PASS);
  if (namedSuit(move) !== NONE) return hand.countSuit(namedSuit(move));
  const card = givenCard(move);
  return -ROLE_WEIGHT * sight.roles.role[card]! - hand.countSuit(suitOn(card, NONE));
};

/** The policy, for every step that is not a choice. */
export function withChoices(policy: Policy): Policy {
  return (sight, rng) => (sight.step.choice === null ? policy(sight, rng) : bestMove(choiceScore, sight, rng));
}
