// `random` and `greedy` are what every other bot is measured against, so how they play never changes.
import { NONE } from "../engine/core/bits.ts";
import { cardCount, firstCard, namedSuit, PASS } from "../engine/core/packed-move.ts";
import { Hand, isPlay, suitOn } from "./hand.ts";
import { favourite, type Policy, type Taste } from "./policy.ts";
import { DEFENCE, JOKER } from "./traits.ts";

const plays: number[] = [];
const hand = new Hand();

/** Any legal play; it draws or passes only when it must. */
export const playRandom: Policy = (sight, rng) => {
  const count = sight.listPlays(plays);
  return count === 0 ? sight.declineMove() : plays[count === 1 ? 0 : rng.below(count)]!;
};

// Each step outweighs all that follow it.
const TIER = 1 << 16;
const SUIT_LENGTH = 1 << 8;

export const greedyTaste: Taste = (sight, move) => {
  if (!isPlay(move)) return 0;
  if (cardCount(move) > 1) return -TIER;
  const card = firstCard(move);
  if (sight.damage > 0) {
    const damage = sight.tables.damage[card]!;
    return damage > 0 ? 2 * TIER - damage : TIER;
  }

  const role = sight.traits.role[card];
  const suit = suitOn(card, NONE);
  const named = namedSuit(move);
  hand.leftAfter(sight, PASS);
  // Of two suits that are equally long, the one that this card doesn't shorten.
  const naming = named === NONE ? 0 : 2 * hand.countSuit(named) + (named === suit ? 0 : 1) - longestNaming(suit);
  return (role === JOKER ? 1 : role === DEFENCE ? 2 : 3) * TIER + hand.countSuit(suit) * SUIT_LENGTH + naming;
};

/** The best that naming a suit can score, so that a suit card ties with the other cards of its suit. */
function longestNaming(own: number): number {
  let best = 0;
  for (let suit = 0; suit < 4; suit++) best = Math.max(best, 2 * hand.countSuit(suit) + (suit === own ? 0 : 1));
  return best;
}

/**
 * One card of the suit it holds most of, naming that suit, keeping defence cards and then jokers for last. Under
 * attack, its weakest attack card, or else a defence card. It draws or passes only when it must.
 */
export const playGreedy: Policy = (sight, rng) => favourite(greedyTaste, sight, rng);
