import { DEFAULTS, type Options } from "../mechanisms/registry.ts";

const classic: Options = {
  ...DEFAULTS,
  attacks: { "2": 2, A: 3, AS: 5, XB: 7, XR: 10 },
  effects: { K: "again", Q: "reverse", J: "skip", "7": "suit", "3": "shield" },
};

export const PRESET_NAMES = ["classic", "korean", "pesten", "yksi-kortti"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** A released preset never changes its meaning. */
export const PRESETS: Readonly<Record<PresetName, Options>> = {
  classic,
  korean: {
    ...classic,
    attacks: { "2": 2, A: 3, AS: 5, XB: 5, XR: 7 },
    answers: { X: ["X", "AS"] },
    handSize: 7,
    openingCard: "plain",
    jokerColour: "none",
    afterAttack: "turn-ends",
    weakerCounter: "forbidden",
    defence: "matching",
    callPenalty: 1,
    bankruptAt: 20,
  },
  pesten: {
    ...classic,
    attacks: { "2": 2, XB: 5, XR: 5 },
    effects: { "7": "again", A: "reverse", "8": "skip", J: "suit" },
    handSize: 7,
    openingCard: "plain",
    seating: "clockwise",
    jokerColour: "none",
    suitCardWild: true,
    afterDraw: "may-play",
    callPenalty: 2,
    specialFinish: 2,
  },
  "yksi-kortti": { ...classic, starter: "loser", sets: true },
};
