import { NONE } from "../engine/core/bits.ts";
import { cardCount, DRAW, lastCard, namedSuit, PASS } from "../engine/core/packed-move.ts";
import { Hand, isPlay, suitAfter } from "./hand.ts";
import { favourite, keepsTurn, sizeAfter, type Policy, type Taste } from "./policy.ts";
import type { Sight } from "./sight.ts";
import { DEFENCE, REVERSER, SKIPPER } from "./traits.ts";
import { NORMAL_WEIGHTS } from "./weights/normal.ts";

/** What each consideration adds to a move's score. The lists go by the role of the card played. */
export interface Weights {
  readonly play: readonly number[];
  /** Times the danger from the next seat: 1 over the cards it holds. */
  readonly playInDanger: readonly number[];
  /** Times the nearness of going out: 1 over the cards in hand. */
  readonly playNearEnd: readonly number[];
  /** Under attack. */
  readonly answer: readonly number[];
  /** Under a last-card rule, for a card that can't end a hand. */
  readonly shedBadLast: number;
  readonly onlyBadLastLeft: number;
  readonly damage: number;
  readonly damageInDanger: number;
  /** Another attack or defence card stays in hand. */
  readonly covered: number;
  readonly uncoveredAttack: number;
  readonly suitLeft: number;
  readonly suitEmptied: number;
  readonly followUp: number;
  readonly noFollowUp: number;
  /** Times the danger that a skip or a reverse takes away. */
  readonly dangerAvoided: number;
  readonly extraCard: number;
  readonly extraSpecialCard: number;
  readonly penaltyCard: number;
  readonly pass: number;
  readonly drawPerCardHeld: number;
  readonly takePerDamage: number;
}

const CERTAIN = 1000;
const rest = new Hand();

function declineScore(weights: Weights, sight: Sight, move: number): number {
  if (move === PASS) return weights.pass;
  if (sight.size + Math.max(1, sight.damage) >= sight.tables.bankruptAt) return -CERTAIN;
  return weights.drawPerCardHeld * sight.size + weights.takePerDamage * sight.damage;
}

function playScore(weights: Weights, sight: Sight, move: number): number {
  const size = sizeAfter(sight, move);
  if (size === 0) return 2 * CERTAIN;
  const { traits } = sight;
  const card = lastCard(move);
  const role = traits.role[card]!;
  const damage = sight.tables.damage[card]!;
  const next = sight.after(sight.seat);
  const danger = 1 / sight.sizeOf(next);
  rest.leftAfter(sight, move);

  let score = weights.play[role]! + weights.playInDanger[role]! * danger + weights.playNearEnd[role]! / sight.size;
  if (sight.damage > 0) score += weights.answer[role]!;
  score += damage * (weights.damage + weights.damageInDanger * danger) + weights.penaltyCard * (size - rest.size);
  score += (cardCount(move) - 1) * (role >= DEFENCE ? weights.extraSpecialCard : weights.extraCard);
  if (rest.holdsAny(traits.attacks) || rest.holdsAny(traits.cards[DEFENCE]!)) score += weights.covered;
  else if (damage > 0) score += weights.uncoveredAttack;

  const suit = suitAfter(move);
  const ofSuit = rest.countSuit(suit);
  if (suit !== NONE) score += ofSuit === 0 ? weights.suitEmptied : (weights.suitLeft * ofSuit) / rest.size;

  if (keepsTurn(sight, move)) {
    if (rest.runsOut(sight, card, NONE)) return CERTAIN;
    score += rest.countFitting(sight, card, namedSuit(move)) > 0 ? weights.followUp : weights.noFollowUp;
  } else if (role === SKIPPER || role === REVERSER) {
    score +=
      weights.dangerAvoided * (danger - 1 / sight.sizeOf(role === SKIPPER ? sight.after(next) : sight.previous()));
  }

  if (traits.badLast.low !== 0 || traits.badLast.high !== 0) {
    const badLeft = rest.count(traits.badLast);
    if (badLeft === rest.size) score += weights.onlyBadLastLeft;
    if (badLeft < rest.leftAfter(sight, DRAW).count(traits.badLast)) score += weights.shedBadLast;
  }
  return score;
}

/** The heuristic with one set of weights for two seats and one for more. */
export function tasteWith(duel: Weights, crowd: Weights): Taste {
  return (sight, move) => {
    const weights = sight.inCount === 2 ? duel : crowd;
    return isPlay(move) ? playScore(weights, sight, move) : declineScore(weights, sight, move);
  };
}

export const normalTaste = tasteWith(NORMAL_WEIGHTS.duel, NORMAL_WEIGHTS.crowd);

export const playNormal: Policy = (sight, rng) => favourite(normalTaste, sight, rng);
