import type { Options } from "./rules.ts";

export type CardOption = "attacks" | "effects" | "answers" | "specialFinishCards";
export type SimpleOption = Exclude<keyof Options, CardOption>;

/** What a value may be: one of `choices`, or a whole number within `range`. */
export interface ValueSpec {
  readonly choices: readonly (string | number | boolean)[];
  readonly range?: readonly [min: number, max: number];
}

const FLAG: ValueSpec = { choices: [true, false] };

export const DAMAGE: ValueSpec = { choices: [], range: [0, 20] };

/** The values of every option that doesn't name cards. A choice of 0 means "off". */
export const SIMPLE_OPTIONS: Readonly<Record<SimpleOption, ValueSpec>> = {
  handSize: { choices: ["auto"], range: [2, 15] },
  packs: { choices: ["auto", 1, 2] },
  jokers: FLAG,
  openingCard: { choices: ["inert", "plain", "acts"] },
  starter: { choices: ["after-dealer", "loser", "winner"] },
  seating: { choices: ["counterclockwise", "clockwise"] },
  jokerColour: { choices: ["none", "coloured", "both"] },
  suitCardWild: FLAG,
  sets: FLAG,
  voluntaryDraw: FLAG,
  afterDraw: { choices: ["turn-ends", "may-play"] },
  afterAttack: { choices: ["plays-on", "turn-ends"] },
  weakerCounter: { choices: ["free", "costs-card", "forbidden"] },
  defence: { choices: ["any", "matching"] },
  attackCap: { choices: [0], range: [1, 100] },
  fullCircle: FLAG,
  callPenalty: { choices: [0], range: [1, 10] },
  specialFinish: { choices: ["allowed", "forbidden"], range: [1, 10] },
  bankruptAt: { choices: [0], range: [12, 100] },
  bankruptEnds: FLAG,
  playOn: FLAG,
};
