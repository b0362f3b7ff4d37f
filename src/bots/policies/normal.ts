import { has, NONE, suitOn } from "../../engine/core/bits.ts";
import { cardCount, DRAW, firstCard, GIVE, givenCard, isPlay, PASS } from "../../engine/core/packed-move.ts";
import {
  DEFENCE,
  HAND_SWAPPER,
  JOKER,
  ORDINARY,
  REVERSER,
  ROLE_COUNT,
  SKIPPER,
  SUIT_LEADER,
} from "../perception/card-roles.ts";
import { countSuits } from "../perception/hand.ts";
import { isSureLoss, Outlook } from "../perception/outlook.ts";
import type { Sight } from "../perception/sight.ts";
import { NORMAL_WEIGHTS } from "../weights/normal.ts";
import { TERM, type Terms } from "./normal-terms.ts";
import { bestMove, type MoveScorer, type Policy } from "./policy.ts";

/** The score of a move that surely wins, or with a minus, loses. No terms are added to it. */
const SURE = 1000;
/** Cards are counted in these, so that all the terms are of a like size for tuning. */
const MANY_CARDS = 5;
/** The score for making a lost round as good for the match as a won one. */
const POINTS_WEIGHT = 60;

/** What the move being described leads to. */
const outlook = new Outlook();
const { rest } = outlook;

function describeDecline(terms: Terms, sight: Sight, move: number, nextSize: number): void {
  const { size, damage, roles } = sight;
  terms.add(move === DRAW ? TERM.declines : TERM.passes, 1);
  terms.add(TERM.declinesWithCards, size / MANY_CARDS);
  terms.add(TERM.declinesWithOrdinary, rest.count(roles.cards[ORDINARY]!) / size);
  terms.add(TERM.declinesWithJoker, rest.count(roles.cards[JOKER]!));
  terms.add(TERM.declinesWhenAhead, nextSize / (size + nextSize));
  if (nextSize === 1) terms.add(TERM.declinesAtLastCard, 1);
  terms.add(TERM.takes, damage / MANY_CARDS);
  terms.add(TERM.takesInDanger, damage / MANY_CARDS / nextSize);
  if (move !== DRAW || damage > 0) return;
  terms.add(TERM.drawsMore, (outlook.size - size - 1) / 2);
  if (sight.compiled.afterCard !== null) terms.add(TERM.drawsAndPlays, 1);
  terms.add(TERM.drawsForAttacks, Math.min(1, roles.meanDamage));
}

function describeCards(terms: Terms, sight: Sight, play: number, nextSize: number): void {
  const { roles } = sight;
  const role = roles.role[outlook.top]!;
  const left = sight.size - cardCount(play);
  terms.add(TERM.play + role, 1);
  terms.add(TERM.playInDanger + role, 1 / nextSize);
  terms.add(TERM.playNearEnd + role, 1 / sight.size);
  terms.add(TERM.playWhenReady + role, 1 / (1 + rest.count(roles.cards[ORDINARY]!)));
  if (sight.damage > 0) terms.add(TERM.answer + role, 1);
  if (cardCount(play) > 1) terms.add(role >= DEFENCE ? TERM.extraPreciousCards : TERM.extraCards, cardCount(play) - 1);
  if (has(roles.wild, outlook.top)) terms.add(TERM.playsWild, 1);
  if (has(roles.badLast, outlook.top)) terms.add(TERM.shedsBadLast, 1);
  if (roles.outcomes[outlook.top]!.handsOver === "all") {
    terms.add(TERM.swapGain, (4 * (left - outlook.size)) / (left + outlook.size));
  } else if (outlook.size > left) {
    terms.add(TERM.penaltyCards, outlook.size - left);
  }
}

function describeAttack(terms: Terms, sight: Sight, nextSize: number): void {
  const damage = sight.compiled.damage[outlook.top]! / MANY_CARDS;
  const backing = Math.min(rest.count(sight.roles.attacks) + rest.count(sight.roles.cards[DEFENCE]!), 3) / 3;
  terms.add(TERM.damage, damage);
  terms.add(TERM.damageInDanger, damage / nextSize);
  if (nextSize === 1) terms.add(TERM.attacksLastCard, 1);
  if (backing === 0) terms.add(TERM.noBacking, 1);
  terms.add(TERM.backing, backing);
  terms.add(TERM.backedStakes, (backing * sight.damage) / MANY_CARDS);
}

function describeWhatFollows(terms: Terms, sight: Sight, move: number, nextSize: number): void {
  const { roles } = sight;
  const { top, named } = outlook;
  if (outlook.keepsTurn) {
    if (rest.countFitting(roles, top, named) === 0) terms.add(TERM.noFollowUp, 1);
    else if (rest.countFitting(roles, top, named, roles.cheap) > 0) terms.add(TERM.cheapFollowUp, 1);
  } else if (isPlay(move) && (roles.role[top] === SKIPPER || roles.role[top] === REVERSER)) {
    const instead = roles.role[top] === SKIPPER ? sight.after(sight.after(sight.seat)) : sight.previous();
    terms.add(TERM.dangerAvoided, 1 / nextSize - 1 / sight.sizeOf(instead));
  } else {
    const expected = outlook.expectedReplies(sight);
    terms.add(outlook.damage > 0 ? TERM.answerRisk : TERM.replyRisk, (2 * expected) / (1 + expected));
  }
}

function describeKnownHand(terms: Terms): void {
  const { targetCards, targetSize } = outlook;
  if (outlook.keepsTurn || targetCards.size < targetSize) return;
  if (targetCards.countOf(outlook.repliesLow, outlook.repliesHigh) === 0) terms.add(TERM.surelyNoReply, 1);
  else if (targetSize === 1) terms.add(TERM.letsOut, 1);
}

function describeWayToGo(terms: Terms, sight: Sight, stops: number): void {
  const { roles } = sight;
  const { top, named, size } = outlook;
  const suit = suitOn(top, named);
  const ofSuit = rest.countSuit(suit);
  if (ofSuit > 0) terms.add(TERM.shareOfSuitLeft, ofSuit / size);
  else if (suit !== NONE) terms.add(TERM.suitEmptied, 1);
  if (rest.size > 0)
    terms.add(TERM.suitsHeld, countSuits(rest.low, rest.high) - countSuits(sight.held(0), sight.held(1)));
  if (rest.holdsAny(roles.badLast) && rest.count(roles.badLast) === size) terms.add(TERM.onlyBadLastLeft, 1);
  if (size <= 3) terms.add(TERM.cardsLeft + size - 1, 1);
  if (stops <= 2) terms.add(TERM.stopsLeft + stops, 1);
  if (stops > 1 || size > rest.size) return;

  const ways = rest.countWaysOut(roles, top);
  terms.add(TERM.waysOut, ways / 2);
  if (ways > 0) terms.add(TERM.anyWayOut, 1);
  if (rest.runsOut(roles, top, named)) terms.add(TERM.wayOutNow, 1);
}

function describeKept(terms: Terms, { roles: { cards, extraTurns, wild } }: Sight): void {
  const stops = rest.size - rest.count(extraTurns);
  for (let role = HAND_SWAPPER; role < ROLE_COUNT; role++) {
    if (!rest.holdsAny(cards[role]!)) continue;
    terms.add(TERM.keeps + role, 1);
    terms.add(TERM.keepsNearEnd + role, 1 / (1 + stops));
    if (role === SUIT_LEADER) terms.add(TERM.followersKept, rest.countFollowers(cards[role]!));
  }
  if (rest.holdsAny(wild)) terms.add(TERM.keepsWild, 1 / (1 + stops));
  if (stops === rest.size) return;
  const linked = rest.countLinked(extraTurns);
  terms.add(TERM.loneExtraTurns, rest.size - stops - linked);
  terms.add(TERM.linkedExtraTurns, linked / (1 + stops));
}

/** Gives the move's terms and returns 0, unless its result is sure: then it returns the score. */
export function describeMove(terms: Terms, sight: Sight, move: number): number {
  const nextSize = sight.sizeOf(sight.after(sight.seat));
  outlook.of(sight, move);
  if (outlook.isSureWin(sight)) return outlook.size === 0 ? 2 * SURE : SURE;
  if (isSureLoss(sight, move)) return -SURE;

  if (move === DRAW || move === PASS) {
    describeDecline(terms, sight, move, nextSize);
  } else {
    if (isPlay(move)) describeCards(terms, sight, move, nextSize);
    else if (firstCard(move) === GIVE) terms.add(TERM.gives + sight.roles.role[givenCard(move)]!, 1);
    if (outlook.damage > sight.damage) describeAttack(terms, sight, nextSize);
    describeWhatFollows(terms, sight, move, nextSize);
    describeWayToGo(terms, sight, outlook.size - rest.count(sight.roles.extraTurns));
  }
  describeKnownHand(terms);
  describeKept(terms, sight);
  return 0;
}

class Score implements Terms {
  total = 0;
  private readonly weights: Float64Array;

  constructor(weights: readonly number[]) {
    this.weights = Float64Array.from(weights);
  }

  add(term: number, value: number): void {
    this.total += this.weights[term]! * value;
  }
}

const duel = new Score(NORMAL_WEIGHTS.duel);
const crowd = new Score(NORMAL_WEIGHTS.crowd);

export const normalScore: MoveScorer = (sight, move) => {
  const score = sight.inCount === 2 ? duel : crowd;
  score.total = 0;
  const total = describeMove(score, sight, move) + score.total;
  if (sight.stakes === null) return total;
  return total + POINTS_WEIGHT * sight.stakes.laterLossValue(sight.seat, rest, outlook.size, sight.smallestRival);
};

export const playNormal: Policy = (sight, rng) => bestMove(normalScore, sight, rng);
