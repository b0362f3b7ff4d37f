import { NONE } from "../engine/core/bits.ts";
import { cardCount, lastCard, namedSuit, PASS } from "../engine/core/packed-move.ts";
import { countSuits, Hand, isPlay, suitAfter } from "./hand.ts";
import { favourite, keepsTurn, sizeAfter, type Policy, type Taste } from "./policy.ts";
import type { Sight } from "./sight.ts";
import { DEFENCE, has, ORDINARY, REVERSER, ROLE_COUNT, SKIPPER } from "./traits.ts";
import { NORMAL_WEIGHTS } from "./weights/normal.ts";

// A move's score is a weighted sum of these terms. The first five have a weight for each role of the card played.
const PLAY = 0;
/** Times the danger from the next seat: 1 over the cards that it holds. */
const PLAY_IN_DANGER = ROLE_COUNT;
/** Times the nearness of going out: 1 over the cards in hand. */
const PLAY_NEAR_END = 2 * ROLE_COUNT;
const ANSWER = 3 * ROLE_COUNT;
/** Times 1 over the ordinary cards left, plus one: good cards are hoarded until the dull ones are gone. */
const PLAY_WHEN_READY = 4 * ROLE_COUNT;
const DAMAGE = 5 * ROLE_COUNT;
const DAMAGE_IN_DANGER = DAMAGE + 1;
/** An attack or defence card stays in hand. */
const COVERED = DAMAGE + 2;
const UNCOVERED_ATTACK = DAMAGE + 3;
const SHARE_OF_SUIT_LEFT = DAMAGE + 4;
const SUIT_EMPTIED = DAMAGE + 5;
const SUITS_HELD = DAMAGE + 6;
const FOLLOW_UP = DAMAGE + 7;
const NO_FOLLOW_UP = DAMAGE + 8;
/** The follow-up is an ordinary card or another extra turn, so nothing precious is spent. */
const CHEAP_FOLLOW_UP = DAMAGE + 9;
/** The danger that a skip or a reverse takes away. */
const DANGER_AVOIDED = DAMAGE + 10;
const EXTRA_CARDS = DAMAGE + 11;
const EXTRA_PRECIOUS_CARDS = DAMAGE + 12;
const PENALTY_CARDS = DAMAGE + 13;
/** Under a last-card rule, the card played could not end a hand; or only such cards are left. */
const SHEDS_BAD_LAST = DAMAGE + 14;
const ONLY_BAD_LAST_LEFT = DAMAGE + 15;
const PASSES = DAMAGE + 16;
const DRAWS_WITH_CARDS = DAMAGE + 17;
const TAKES_DAMAGE = DAMAGE + 18;
/** The attack and defence cards behind an attack, and those times the attack that is already pending. */
const BACKING = DAMAGE + 19;
const BACKED_STAKES = DAMAGE + 20;
/** A draw, times the share of the cards in the two hands that the next seat holds. */
const DRAWS_WHEN_AHEAD = DAMAGE + 21;
export const TERM_COUNT = DAMAGE + 22;

/** The score of a move that surely wins, or with a minus, loses. No terms are added to it. */
export const SURE = 1000;
/** Cards are counted in these, so that all the terms are of a like size for tuning. */
const MANY_CARDS = 5;

/** Takes the terms of a move: play adds them up, and tuning keeps them. */
export interface Terms {
  add(term: number, value: number): void;
}

const rest = new Hand();

function describeFight(terms: Terms, sight: Sight, card: number, danger: number): void {
  const { attacks, cards } = sight.traits;
  const damage = sight.tables.damage[card]! / MANY_CARDS;
  terms.add(DAMAGE, damage);
  terms.add(DAMAGE_IN_DANGER, damage * danger);
  const backing = Math.min(rest.count(attacks) + rest.count(cards[DEFENCE]!), 3) / 3;
  if (backing > 0) terms.add(COVERED, 1);
  if (damage === 0) return;
  if (backing === 0) terms.add(UNCOVERED_ATTACK, 1);
  terms.add(BACKING, backing);
  terms.add(BACKED_STAKES, (backing * sight.damage) / MANY_CARDS);
}

function describeTempo(terms: Terms, sight: Sight, move: number, danger: number): void {
  const card = lastCard(move);
  const role = sight.traits.role[card];
  if (keepsTurn(sight, move)) {
    const followUps = rest.countFitting(sight, card, namedSuit(move));
    terms.add(followUps > 0 ? FOLLOW_UP : NO_FOLLOW_UP, 1);
    if (rest.countFitting(sight, card, namedSuit(move), sight.traits.cheap) > 0) terms.add(CHEAP_FOLLOW_UP, 1);
  } else if (role === SKIPPER || role === REVERSER) {
    const instead = role === SKIPPER ? sight.after(sight.after(sight.seat)) : sight.previous();
    terms.add(DANGER_AVOIDED, danger - 1 / sight.sizeOf(instead));
  }
}

function describeRest(terms: Terms, sight: Sight, move: number): void {
  const { badLast } = sight.traits;
  const suit = suitAfter(move);
  const ofSuit = rest.countSuit(suit);
  if (ofSuit > 0) terms.add(SHARE_OF_SUIT_LEFT, ofSuit / rest.size);
  else if (suit !== NONE) terms.add(SUIT_EMPTIED, 1);
  terms.add(SUITS_HELD, countSuits(rest.low, rest.high) - countSuits(sight.held(0), sight.held(1)));
  if (has(badLast, lastCard(move))) terms.add(SHEDS_BAD_LAST, 1);
  if ((badLast.low | badLast.high) !== 0 && rest.count(badLast) === rest.size) terms.add(ONLY_BAD_LAST_LEFT, 1);
}

/** Gives the move's terms and returns 0, unless its result is sure: then it returns the score. */
export function describeMove(terms: Terms, sight: Sight, move: number): number {
  if (move === PASS) {
    terms.add(PASSES, 1);
    return 0;
  }
  if (!isPlay(move)) {
    if (sight.size + Math.max(1, sight.damage) >= sight.tables.bankruptAt) return -SURE;
    terms.add(DRAWS_WITH_CARDS, sight.size / MANY_CARDS);
    terms.add(DRAWS_WHEN_AHEAD, 1 - sight.size / (sight.size + sight.sizeOf(sight.after(sight.seat))));
    terms.add(TAKES_DAMAGE, sight.damage / MANY_CARDS);
    return 0;
  }

  const size = sizeAfter(sight, move);
  if (size === 0) return 2 * SURE;
  const card = lastCard(move);
  rest.leftAfter(sight, move);
  if (keepsTurn(sight, move) && rest.runsOut(sight, card, NONE)) return SURE;

  const role = sight.traits.role[card]!;
  const danger = 1 / sight.sizeOf(sight.after(sight.seat));
  terms.add(PLAY + role, 1);
  terms.add(PLAY_IN_DANGER + role, danger);
  terms.add(PLAY_NEAR_END + role, 1 / sight.size);
  terms.add(PLAY_WHEN_READY + role, 1 / (1 + rest.count(sight.traits.cards[ORDINARY]!)));
  if (sight.damage > 0) terms.add(ANSWER + role, 1);
  if (cardCount(move) > 1) terms.add(role >= DEFENCE ? EXTRA_PRECIOUS_CARDS : EXTRA_CARDS, cardCount(move) - 1);
  if (size > rest.size) terms.add(PENALTY_CARDS, size - rest.size);
  describeFight(terms, sight, card, danger);
  describeTempo(terms, sight, move, danger);
  describeRest(terms, sight, move);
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

export const normalTaste: Taste = (sight, move) => {
  const score = sight.inCount === 2 ? duel : crowd;
  score.total = 0;
  return describeMove(score, sight, move) + score.total;
};

export const playNormal: Policy = (sight, rng) => favourite(normalTaste, sight, rng);
