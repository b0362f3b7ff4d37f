// The network's inputs. Each count is sorted into a bucket, and each bucket is an input. Changing anything here, or
// what features.ts measures, needs `npm run tune`. New inputs go last, so that training can go on from the stored weights.
import { ROLE_COUNT } from "../perception/card-roles.ts";
import type { Inputs } from "./network.ts";
import { NORMAL_MODEL } from "./opponent-models.ts";
import type { Measure } from "./rule-profile.ts";

/** By count: its input, or -1 for a count below the first bucket, which switches none on. */
export type Buckets = Int16Array;

let allotted = 0;

/** Buckets that begin at these counts. */
function from(...starts: number[]): Buckets {
  const first = allotted;
  allotted += starts.length;
  return Int16Array.from({ length: starts.at(-1)! + 1 }, (_, count) => {
    const bucket = starts.findLastIndex((start) => start <= count);
    return bucket < 0 ? -1 : first + bucket;
  });
}

function upTo(most: number): Buckets {
  return from(...Array.from({ length: most }, (_, index) => index + 1));
}

const handSize = (): Buckets => from(1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 25);
const roughHandSize = (): Buckets => from(1, 2, 3, 4, 6, 9);
const damage = (): Buckets => from(1, 3, 4, 5, 7, 10, 13, 17);
const nearLimit = (): Buckets => from(1, 5, 8, 10);

/** In hundredths. */
export const PROFILE_BUCKETS: Readonly<Record<Measure, Buckets>> = {
  roundLength: from(3000, 9000),
  freedom: from(50),
  cardsPerDraw: from(150),
  tempoAfterDraw: from(50),
  cardsPerPayment: from(100, 310, 450, 750),
  tempoAfterPayment: from(50),
  answers: from(22, 33, 45),
  attacks: from(11, 17, 30),
  tempo: from(4, 12, 21),
  suitControl: from(5, 20),
  cardsPerPlay: from(103),
  cleanFinish: from(90),
};

export const BUCKETS = {
  // The position.
  model: upTo(NORMAL_MODEL + 1),
  seatsIn: from(3, 4, 5, 6, 8),
  nextSize: roughHandSize(),
  secondSize: roughHandSize(),
  previousSize: roughHandSize(),
  smallestSize: roughHandSize(),
  nextNearLimit: nearLimit(),
  nextLacksAnswers: upTo(4),
  unseenJokers: upTo(2),
  unseenHeavy: from(1, 2, 3, 4, 6),
  unseenAttacks: from(1, 2, 3, 4, 5, 7, 9, 12),
  unseenDefence: upTo(4),
  unseenSuitNamers: from(1, 2, 3, 4),
  stockSize: from(1, 4, 8, 14, 22, 30),

  // The move.
  played: upTo(ROLE_COUNT),
  answered: upTo(3),
  given: upTo(ROLE_COUNT),
  declined: upTo(3),
  /** It reveals cards, trades some, cedes the suit, or may be contested. */
  sideEffect: upTo(4),
  damageTaken: damage(),
  damagePassed: damage(),
  followUps: upTo(4),

  // The seat that faces it.
  targetSize: handSize(),
  lead: from(1, 3, 5, 6, 7, 8, 9, 10, 12),
  targetDoubtful: upTo(5),
  targetReplies: from(1, 2, 3, 4, 6, 8, 11, 15, 20, 28),
  targetUnknown: upTo(3),
  targetKnownReplies: upTo(3),
  targetKnownAttacks: upTo(2),

  // The hand that it leaves.
  size: handSize(),
  unknown: from(1, 2, 4),
  nearLimit: nearLimit(),
  ordinary: from(1, 2, 3, 4, 5, 6, 8, 11),
  ranks: from(1, 2, 3, 4, 5, 6, 8),
  followers: upTo(4),
  linkedExtraTurns: upTo(5),
  loneExtraTurns: upTo(3),
  skippers: upTo(2),
  reversers: upTo(2),
  handSwappers: upTo(2),
  drawForcers: upTo(2),
  suitNamers: upTo(3),
  defence: upTo(3),
  lightAttacks: upTo(3),
  heavyAttacks: upTo(3),
  jokers: upTo(3),
  strongest: from(3, 4, 6, 8),
  suitsMissing: upTo(4),
  longestSuit: from(2, 3, 4, 6),
  fitting: upTo(5),
  fittingExtraTurns: upTo(2),
  fittingAttacks: upTo(3),
  /** In tenths: the share of the replies, and of all unseen cards, that the hand has a card for. */
  coveredReplies: from(1, 3, 5, 7, 9, 10),
  covered: from(3, 5, 7, 8, 9, 10),
  waysOut: upTo(4),
  runsOutNow: upTo(1),
  goodLastCards: upTo(3),

  /** The next seat plays better than `normal`. */
  skilled: upTo(1),
  targetKnownJokers: upTo(2),
  targetKnownHeavy: upTo(2),
  targetKnownDefence: upTo(2),
  targetKnownExtraTurns: upTo(3),
  targetKnownOrdinary: from(1, 2, 3, 5),
  targetKnownAttackingReplies: upTo(1),
  /** One more than the cards in hand that could cover the card laid, or meet the demand. */
  covers: upTo(3),
  meetsDemand: upTo(4),
  waits: upTo(2),
  targetWaits: upTo(3),
  /** In hundredths: how much further from going out the others are put, or how much nearer. */
  relief: from(1, 4, 10, 25, 50),
  help: from(1, 10, 35),
  attacksLeader: upTo(1),
  /** One more than the cards that can be in no run. */
  isolated: upTo(6),
} as const;

export const INPUT_COUNT = allotted;

/** Switches on the input for this count. */
export function mark(inputs: Inputs, buckets: Buckets, count: number): void {
  const input = buckets[Math.max(0, Math.min(count, buckets.length - 1))]!;
  inputs.on[inputs.count] = input;
  inputs.count += ~input >>> 31;
}
