// What `normal` weighs. A move's score is the sum of these terms, each times its weight; changing them needs
// `npm run tune`, and new ones go last. "Danger" is 1 over the cards that the next seat holds. A "stop" is a card that ends the turn.
import { ROLE_COUNT } from "../perception/card-roles.ts";

let allotted = 0;

function term(weights = 1): number {
  allotted += weights;
  return allotted - weights;
}

export const TERM = {
  // With a weight for each role of the card played.
  play: term(ROLE_COUNT),
  playInDanger: term(ROLE_COUNT),
  playNearEnd: term(ROLE_COUNT),
  /** Good cards are hoarded until the ordinary ones are gone. */
  playWhenReady: term(ROLE_COUNT),
  answer: term(ROLE_COUNT),
  gives: term(ROLE_COUNT),

  extraCards: term(),
  extraPreciousCards: term(),
  penaltyCards: term(),
  shedsBadLast: term(),
  /** How much smaller the hand that it gets is than the one that it hands over. */
  swapGain: term(),
  /** The cards that could follow a suit leader kept in hand. */
  followersKept: term(),

  damage: term(),
  damageInDanger: term(),
  attacksLastCard: term(),
  /** The attack and defence cards behind an attack; none; and those times the attack that is already pending. */
  backing: term(),
  noBacking: term(),
  backedStakes: term(),
  /** How many answers, or on any other card how many replies, the next seat may be expected to hold. */
  answerRisk: term(),
  replyRisk: term(),
  /** From cards that it gave or was shown: the next seat's last card is a reply; none of its cards is. */
  letsOut: term(),
  surelyNoReply: term(),

  noFollowUp: term(),
  cheapFollowUp: term(),
  /** The danger that a skip or a reverse takes away. */
  dangerAvoided: term(),

  shareOfSuitLeft: term(),
  suitEmptied: term(),
  suitsHeld: term(),
  onlyBadLastLeft: term(),
  /** For one, two and three cards left; and for none, one and two stops left. */
  cardsLeft: term(3),
  stopsLeft: term(3),
  /** On how many suits the cards left could be played in one go; on any; on the suit left in force. */
  waysOut: term(),
  anyWayOut: term(),
  wayOutNow: term(),

  // With a weight for each role of which a card stays in hand; the second is divided by the stops left.
  keeps: term(ROLE_COUNT),
  keepsNearEnd: term(ROLE_COUNT),
  /** Extra turns in a suit with no stop for them to lead to, and the others. */
  loneExtraTurns: term(),
  linkedExtraTurns: term(),

  passes: term(),
  declines: term(),
  declinesWithCards: term(),
  declinesWithOrdinary: term(),
  declinesWithJoker: term(),
  declinesWhenAhead: term(),
  declinesAtLastCard: term(),
  /** A draw brings so many more cards than one; it may be followed by a play; the pack is rich in attacks. */
  drawsMore: term(),
  drawsAndPlays: term(),
  drawsForAttacks: term(),
  takes: term(),
  takesInDanger: term(),

  /** A suit card that goes on any suit: played, and kept, divided by the stops left. */
  playsWild: term(),
  keepsWild: term(),
  /** It must cover its card, and can't. */
  uncovered: term(),
  /** It leaves a demand for more than a suit, which it can meet itself, or can't. */
  demandMet: term(),
  demandUnmet: term(),
  /** As the fields of `Outlook`. */
  dealt: term(),
  relief: term(),
  /** The turns that the target has to miss, less the seat's own. */
  waitsGained: term(),
  /** The cards that can be in no run. */
  isolated: term(),
} as const;

export const TERM_COUNT = allotted;

/** Takes the terms of a move: play adds them up, and tuning keeps them. */
export interface Terms {
  add(term: number, value: number): void;
}
