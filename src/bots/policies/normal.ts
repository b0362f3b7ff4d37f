import { has, NONE } from "../../engine/core/bits.ts";
import { cardCount, DRAW, isPlay, lastCard, namedSuit } from "../../engine/core/packed-move.ts";
import {
  DEFENCE,
  EXTRA_TURN,
  JOKER,
  ORDINARY,
  REVERSER,
  ROLE_COUNT,
  SKIPPER,
  SUIT_NAMER,
} from "../perception/card-roles.ts";
import { countSuits, Hand, suitAfter } from "../perception/hand.ts";
import type { Sight } from "../perception/sight.ts";
import { NORMAL_WEIGHTS } from "../weights/normal.ts";
import { TERM, type Terms } from "./normal-terms.ts";
import { bestMove, keepsTurn, repliesTo, type MoveScorer, type Policy } from "./policy.ts";

/** The score of a move that surely wins, or with a minus, loses. No terms are added to it. */
const SURE = 1000;
/** Cards are counted in these, so that all the terms are of a like size for tuning. */
const MANY_CARDS = 5;

/** The hand that the move being described leaves. */
const rest = new Hand();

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
}

function describeCards(terms: Terms, sight: Sight, move: number, nextSize: number): void {
  const { roles } = sight;
  const role = roles.role[lastCard(move)]!;
  terms.add(TERM.play + role, 1);
  terms.add(TERM.playInDanger + role, 1 / nextSize);
  terms.add(TERM.playNearEnd + role, 1 / sight.size);
  terms.add(TERM.playWhenReady + role, 1 / (1 + rest.count(roles.cards[ORDINARY]!)));
  if (sight.damage > 0) terms.add(TERM.answer + role, 1);
  if (cardCount(move) > 1) terms.add(role >= DEFENCE ? TERM.extraPreciousCards : TERM.extraCards, cardCount(move) - 1);
  if (has(roles.badLast, lastCard(move))) terms.add(TERM.shedsBadLast, 1);
}

function describeAttack(terms: Terms, sight: Sight, card: number, nextSize: number): void {
  const damage = sight.tables.damage[card]! / MANY_CARDS;
  const backing = Math.min(rest.count(sight.roles.attacks) + rest.count(sight.roles.cards[DEFENCE]!), 3) / 3;
  terms.add(TERM.damage, damage);
  terms.add(TERM.damageInDanger, damage / nextSize);
  if (nextSize === 1) terms.add(TERM.attacksLastCard, 1);
  if (backing === 0) terms.add(TERM.noBacking, 1);
  terms.add(TERM.backing, backing);
  terms.add(TERM.backedStakes, (backing * sight.damage) / MANY_CARDS);
}

function describeWhatFollows(terms: Terms, sight: Sight, move: number, nextSize: number): void {
  const card = lastCard(move);
  const named = namedSuit(move);
  const role = sight.roles.role[card];
  if (keepsTurn(sight, move)) {
    if (rest.countFitting(sight, card, named) === 0) terms.add(TERM.noFollowUp, 1);
    else if (rest.countFitting(sight, card, named, sight.roles.cheap) > 0) terms.add(TERM.cheapFollowUp, 1);
  } else if (role === SKIPPER || role === REVERSER) {
    const instead = role === SKIPPER ? sight.after(sight.after(sight.seat)) : sight.previous();
    terms.add(TERM.dangerAvoided, 1 / nextSize - 1 / sight.sizeOf(instead));
  } else {
    const attacks = sight.tables.damage[card]! > 0;
    const share = sight.unseenShare(
      repliesTo(sight, card, named, attacks, 0),
      repliesTo(sight, card, named, attacks, 1),
    );
    const expected = share * nextSize;
    terms.add(attacks ? TERM.answerRisk : TERM.replyRisk, (2 * expected) / (1 + expected));
  }
}

function describeWayToGo(terms: Terms, sight: Sight, move: number, stops: number): void {
  const { badLast } = sight.roles;
  const card = lastCard(move);
  const suit = suitAfter(move);
  const ofSuit = rest.countSuit(suit);
  if (ofSuit > 0) terms.add(TERM.shareOfSuitLeft, ofSuit / rest.size);
  else if (suit !== NONE) terms.add(TERM.suitEmptied, 1);
  terms.add(TERM.suitsHeld, countSuits(rest.low, rest.high) - countSuits(sight.held(0), sight.held(1)));
  if ((badLast.low | badLast.high) !== 0 && rest.count(badLast) === rest.size) terms.add(TERM.onlyBadLastLeft, 1);
  if (rest.size > 0 && rest.size <= 3) terms.add(TERM.cardsLeft + rest.size - 1, 1);
  if (stops <= 2) terms.add(TERM.stopsLeft + stops, 1);
  if (stops > 1) return;

  const ways = rest.countWaysOut(sight, card);
  terms.add(TERM.waysOut, ways / 2);
  if (ways > 0) terms.add(TERM.anyWayOut, 1);
  if (rest.runsOut(sight, card, namedSuit(move))) terms.add(TERM.wayOutNow, 1);
}

function describeKept(terms: Terms, sight: Sight, stops: number): void {
  const { cards } = sight.roles;
  for (let role = SUIT_NAMER; role < ROLE_COUNT; role++) {
    if (!rest.holdsAny(cards[role]!)) continue;
    terms.add(TERM.keeps + role, 1);
    terms.add(TERM.keepsNearEnd + role, 1 / (1 + stops));
  }
  if (stops === rest.size) return;
  const linked = rest.countLinked(cards[EXTRA_TURN]!);
  terms.add(TERM.loneExtraTurns, rest.size - stops - linked);
  terms.add(TERM.linkedExtraTurns, linked / (1 + stops));
}

/** Gives the move's terms and returns 0, unless its result is sure: then it returns the score. */
export function describeMove(terms: Terms, sight: Sight, move: number): number {
  const nextSize = sight.sizeOf(sight.after(sight.seat));
  rest.leftAfter(sight, move);
  const stops = rest.size - rest.count(sight.roles.cards[EXTRA_TURN]!);
  if (isPlay(move)) {
    const size = sight.sizeAfter(move);
    const card = lastCard(move);
    if (size === 0) return 2 * SURE;
    if (stops <= 1 && keepsTurn(sight, move) && rest.runsOut(sight, card, NONE)) return SURE;
    if (size > rest.size) terms.add(TERM.penaltyCards, size - rest.size);
    describeCards(terms, sight, move, nextSize);
    if (sight.tables.damage[card]! > 0) describeAttack(terms, sight, card, nextSize);
    describeWhatFollows(terms, sight, move, nextSize);
    describeWayToGo(terms, sight, move, stops);
  } else {
    if (move === DRAW && sight.size + Math.max(1, sight.damage) >= sight.tables.handLimit) return -SURE;
    describeDecline(terms, sight, move, nextSize);
  }
  describeKept(terms, sight, stops);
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
  return describeMove(score, sight, move) + score.total;
};

export const playNormal: Policy = (sight, rng) => bestMove(normalScore, sight, rng);
