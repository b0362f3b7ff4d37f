import { has, NONE } from "../../engine/core/bits.ts";
import { cardCount, DRAW, firstCard, GIVE, givenCard, isPlay, PASS } from "../../engine/core/packed-move.ts";
import { DEFENCE, HAND_SWAPPER, JOKER, ORDINARY, ROLE_COUNT, SUIT_LEADER } from "../perception/card-roles.ts";
import { countSuits } from "../perception/hand.ts";
import { Outlook } from "../perception/outlook.ts";
import type { Sight } from "../perception/sight.ts";
import { NORMAL_WEIGHTS } from "../weights/normal.ts";
import { TERM, type Terms } from "./normal-terms.ts";
import { bestMove, type MoveScorer, type Policy } from "./policy.ts";

/** The score of a move that surely wins, or with a minus, loses. No terms are added to it. */
const SURE = 1000;
/** Cards are counted in these, so that all the terms are of a like size for tuning. */
const MANY_CARDS = 5;
/** The score for a gain in points that does as much for the match as winning a round. */
const POINTS_WEIGHT = 120;
const EVEN_CHANCE = 0.5;

/** What the move being described leads to. */
const outlook = new Outlook();
const { rest } = outlook;

function describeDecline(terms: Terms, sight: Sight, move: number, nextSize: number): void {
  const { size, damage, roles } = sight;
  terms.add(move === DRAW ? TERM.declines : TERM.passes, 1);
  terms.add(TERM.declinesWithCards, size / MANY_CARDS);
  terms.add(TERM.declinesWithOrdinary, rest.count(roles.cards[ORDINARY]!) / Math.max(1, size));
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
  const { card } = outlook;
  const role = roles.role[card]!;
  const left = sight.size - cardCount(play);
  terms.add(TERM.play + role, 1);
  terms.add(TERM.playInDanger + role, 1 / nextSize);
  terms.add(TERM.playNearEnd + role, 1 / sight.size);
  terms.add(TERM.playWhenReady + role, 1 / (1 + rest.count(roles.cards[ORDINARY]!)));
  if (sight.damage > 0) terms.add(TERM.answer + role, 1);
  if (cardCount(play) > 1) terms.add(role >= DEFENCE ? TERM.extraPreciousCards : TERM.extraCards, cardCount(play) - 1);
  if (has(roles.wild, card)) terms.add(TERM.playsWild, 1);
  if (has(roles.badLast, card)) terms.add(TERM.shedsBadLast, 1);
  if (rest.size < left) {
    terms.add(TERM.swapGain, (4 * (left - outlook.size)) / (left + outlook.size));
  } else if (outlook.size > left) {
    terms.add(TERM.penaltyCards, outlook.size - left);
  }
}

function describeAttack(terms: Terms, sight: Sight): void {
  const { targetSize } = outlook;
  const damage = (outlook.damage - sight.damage) / MANY_CARDS;
  const backing = Math.min(rest.count(sight.roles.attacks) + rest.count(sight.roles.cards[DEFENCE]!), 3) / 3;
  terms.add(TERM.damage, damage);
  terms.add(TERM.damageInDanger, damage / targetSize);
  if (targetSize === 1) terms.add(TERM.attacksLastCard, 1);
  if (backing === 0) terms.add(TERM.noBacking, 1);
  terms.add(TERM.backing, backing);
  terms.add(TERM.backedStakes, (backing * sight.damage) / MANY_CARDS);
}

function describeWhatFollows(terms: Terms, sight: Sight, nextSize: number): void {
  const { cheap } = sight.roles;
  if (outlook.keepsTurn) {
    if (outlook.countFitting() === 0) terms.add(outlook.mustGoOn ? TERM.uncovered : TERM.noFollowUp, 1);
    else if (outlook.countFitting(cheap.low, cheap.high) > 0) terms.add(TERM.cheapFollowUp, 1);
    return;
  }
  const expected = outlook.expectedReplies(sight);
  terms.add(outlook.damage > 0 ? TERM.answerRisk : TERM.replyRisk, (2 * expected) / (1 + expected));
  if (outlook.damage === 0)
    terms.add(TERM.dangerAvoided, outlook.holdsTarget ? 1 / nextSize : 1 / nextSize - 1 / sight.sizeOf(outlook.target));
  if (outlook.demands) terms.add(outlook.countFitting() === 0 ? TERM.demandUnmet : TERM.demandMet, 1);
}

function describeHarm(terms: Terms): void {
  if (outlook.relief !== 0) {
    terms.add(TERM.dealt, Math.max(-1, Math.min(2, outlook.dealt / MANY_CARDS)));
    terms.add(TERM.relief, 2 * outlook.relief);
  }
  if (outlook.waits !== outlook.targetWaits) terms.add(TERM.waitsGained, outlook.targetWaits - outlook.waits);
}

function describeKnownHand(terms: Terms): void {
  const { targetCards, targetSize } = outlook;
  if (outlook.keepsTurn || targetCards.size < targetSize) return;
  if (targetCards.countOf(outlook.repliesLow, outlook.repliesHigh) === 0) terms.add(TERM.surelyNoReply, 1);
  else if (targetSize === 1) terms.add(TERM.letsOut, 1);
}

function describeWayToGo(terms: Terms, sight: Sight, stops: number): void {
  const { roles } = sight;
  const { suit, size } = outlook;
  const ofSuit = rest.countSuit(suit);
  if (ofSuit > 0) terms.add(TERM.shareOfSuitLeft, ofSuit / size);
  else if (suit !== NONE) terms.add(TERM.suitEmptied, 1);
  if (rest.size > 0)
    terms.add(TERM.suitsHeld, countSuits(rest.low, rest.high) - countSuits(sight.held(0), sight.held(1)));
  if (rest.holdsAny(roles.badLast) && rest.count(roles.badLast) === size) terms.add(TERM.onlyBadLastLeft, 1);
  if (sight.compiled.runs !== null) terms.add(TERM.isolated, rest.countIsolated());
  if (size <= 3) terms.add(TERM.cardsLeft + Math.max(0, size - 1), 1);
  if (stops <= 2) terms.add(TERM.stopsLeft + stops, 1);
  if (stops > 1 || size > rest.size) return;

  const ways = rest.countWaysOut(roles, sight.compiled.fits, outlook.top);
  terms.add(TERM.waysOut, ways / 2);
  if (ways > 0) terms.add(TERM.anyWayOut, 1);
  if (rest.runsOut(roles, outlook.fitsLow, outlook.fitsHigh)) terms.add(TERM.wayOutNow, 1);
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
  if (outlook.result !== NONE)
    return outlook.result === 0 ? -SURE : outlook.size === 0 ? 2 * SURE : SURE * outlook.result;

  if (move === DRAW || move === PASS) {
    describeDecline(terms, sight, move, nextSize);
  } else {
    if (isPlay(move)) describeCards(terms, sight, move, nextSize);
    else if (firstCard(move) === GIVE) terms.add(TERM.gives + sight.roles.role[givenCard(move)]!, 1);
    if (outlook.damage > sight.damage) describeAttack(terms, sight);
    describeWhatFollows(terms, sight, nextSize);
    describeWayToGo(terms, sight, outlook.size - rest.count(sight.roles.extraTurns));
  }
  describeHarm(terms);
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
  return (
    total +
    POINTS_WEIGHT *
      sight.stakes.valueOf(
        sight.seat,
        sight.smallestRival,
        outlook,
        outlook.result === NONE ? EVEN_CHANCE : outlook.result,
      )
  );
};

export const playNormal: Policy = (sight, rng) => bestMove(normalScore, sight, rng);
