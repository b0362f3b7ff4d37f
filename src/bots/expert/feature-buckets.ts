// The network's inputs. Each scale sorts a count into steps and has an input for each step. Changing anything here,
// or what features.ts measures, needs `npm run tune`.
import type { Inputs } from "./network.ts";
import { OPPONENT_MODELS } from "./opponent-models.ts";

/** By count: its input, or -1 for a count below the first step, which switches none on. */
export type Buckets = Int16Array;

let allotted = 0;

/** A scale whose steps begin at these counts. */
function steps(...starts: number[]): Buckets {
  const first = allotted;
  allotted += starts.length;
  return Int16Array.from({ length: starts.at(-1)! + 1 }, (_, count) => {
    const step = starts.findLastIndex((start) => start <= count);
    return step < 0 ? -1 : first + step;
  });
}

function upTo(most: number): Buckets {
  return steps(...Array.from({ length: most }, (_, index) => index + 1));
}

const handSize = (): Buckets => steps(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 19, 23, 28);
const roughHandSize = (): Buckets => steps(1, 2, 3, 4, 5, 7, 10, 14);
const damage = (): Buckets => steps(1, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19);

export const RULE_COUNT = 18;

export const BUCKETS = {
  // The position.
  rule: upTo(RULE_COUNT),
  style: upTo(OPPONENT_MODELS.length),
  nextSize: handSize(),
  seatsIn: steps(3, 4, 5, 6, 8),
  secondSize: roughHandSize(),
  previousSize: roughHandSize(),
  smallestSize: roughHandSize(),
  nextNearBankruptcy: steps(1, 4, 6, 8, 10),
  nextLacksAnswers: upTo(4),
  unseenJokers: upTo(2),
  unseenHeavy: steps(1, 2, 3, 4, 5, 7),
  unseenAttacks: steps(1, 2, 3, 4, 5, 6, 7, 9, 12),
  unseenDefence: upTo(5),
  stockSize: steps(1, 4, 8, 14, 22, 30),

  // The move.
  played: upTo(8),
  answered: upTo(8),
  declined: upTo(3),
  damageTaken: damage(),
  damagePassed: damage(),
  followUps: upTo(4),
  targetSize: roughHandSize(),
  targetDoubtful: upTo(5),
  targetReplies: steps(1, 2, 3, 4, 6, 8, 11, 15, 20, 28),

  // The hand that it leaves.
  size: handSize(),
  nearBankruptcy: steps(1, 4, 6, 8, 10),
  ordinary: steps(1, 2, 3, 4, 5, 6, 8, 11),
  ranks: steps(1, 2, 3, 4, 5, 6, 8),
  linkedExtraTurns: upTo(5),
  loneExtraTurns: upTo(3),
  skippers: upTo(2),
  reversers: upTo(2),
  suitNamers: upTo(3),
  defence: upTo(3),
  lightAttacks: upTo(3),
  heavyAttacks: upTo(3),
  jokers: upTo(3),
  strongest: steps(3, 4, 6, 8),
  suitsMissing: upTo(4),
  fitting: upTo(5),
  fittingExtraTurns: upTo(2),
  fittingAttacks: upTo(3),
  waysOut: upTo(4),
  runsOutNow: upTo(1),
  goodLastCards: upTo(3),
} as const;

export const INPUT_COUNT = allotted;

/** Switches on the scale's input for this count. */
export function mark(inputs: Inputs, scale: Buckets, count: number): void {
  const input = scale[Math.max(0, Math.min(count, scale.length - 1))]!;
  inputs.on[inputs.count] = input;
  inputs.count += ~input >>> 31;
}
