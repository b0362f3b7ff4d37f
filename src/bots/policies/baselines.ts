// `random` and `greedy` are what every other bot is measured against, so how they play never changes.
import { NONE, suitOn } from "../../engine/core/bits.ts";
import { cardCount, DRAW, firstCard, givenCard, isPlay, namedSuit, PASS } from "../../engine/core/packed-move.ts";
import { DEFENCE, JOKER } from "../perception/card-roles.ts";
import { Hand } from "../perception/hand.ts";
import { bestMove, type MoveScorer, type Policy } from "./policy.ts";

// Each of these outweighs all that follow it.
const TIER = 1 << 16;
const STEP = 16;
const PACK_ORDER = 1 / 8;

const plays: number[] = [];
const hand = new Hand();

/** Any legal play; it draws or passes only when it must. */
export const playRandom: Policy = (sight, rng) => {
  const count = sight.listPlays(plays);
  return count === 0 ? sight.declineMove() : plays[count === 1 ? 0 : rng.below(count)]!;
};

export const randomScore: MoveScorer = (_, move) => (move === DRAW || move === PASS ? 0 : TIER);

/** Names the longest suit, and gives the least valuable card, from the shortest suit. */
const choiceScore: MoveScorer = (sight, move) => {
  sight.readHand(hand);
  const suit = namedSuit(move);
  if (suit !== NONE) return hand.countSuit(suit) * STEP - suit * PACK_ORDER;
  const card = givenCard(move);
  return -sight.roles.role[card]! * TIER - hand.countSuit(suitOn(card, NONE)) * STEP - card * PACK_ORDER;
};

/** Only plays that differ in a choice other than the suit score the same. */
export const greedyScore: MoveScorer = (sight, move) => {
  if (!isPlay(move)) return move === DRAW || move === PASS ? 0 : choiceScore(sight, move);
  if (cardCount(move) > 1) return -TIER;
  const card = firstCard(move);
  const order = -card * PACK_ORDER;
  if (sight.damage > 0) {
    const damage = sight.compiled.damage[card]!;
    return (damage > 0 ? 2 * TIER - damage * STEP : TIER) + order;
  }

  const role = sight.roles.role[card];
  const suit = suitOn(card, NONE);
  const named = namedSuit(move);
  sight.readHand(hand);
  if (named !== NONE && named !== longestSuit(suit)) return 1;
  return (role === JOKER ? 1 : role === DEFENCE ? 2 : 3) * TIER + hand.countSuit(suit) * STEP + order;
};

/** Of two suits that are equally long, the one that the card being played doesn't shorten; then the first. */
function longestSuit(played: number): number {
  const length = (suit: number): number => 2 * hand.countSuit(suit) - (suit === played ? 1 : 0);
  let longest = 0;
  for (let suit = 1; suit < 4; suit++) if (length(suit) > length(longest)) longest = suit;
  return longest;
}

/**
 * One card of the suit it holds most of, naming that suit, keeping defence cards and then jokers for last. Under
 * attack, its weakest attack card, or else a defence card. Of equals, the first in pack order. It draws or passes
 * only when it must.
 */
export const playGreedy: Policy = (sight, rng) => bestMove(greedyScore, sight, rng);
