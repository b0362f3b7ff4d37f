import { SEVEN_TO_ACE } from "../mechanisms/pack.ts";
import { DEFAULTS, type Options } from "../mechanisms/registry.ts";

const classic: Options = {
  ...DEFAULTS,
  attacks: { "2": 2, A: 3, AS: 5, XB: 7, XR: 10 },
  effects: { K: "again", Q: "reverse", J: "skip", "7": "suit", "3": "shield" },
};

/** No card has a power: the place to start a game that no preset is near. */
const blank: Options = {
  ...DEFAULTS,
  jokers: false,
  openingCard: "plain",
  seating: "clockwise",
  jokerColour: "none",
  suitCardWild: true,
  afterAttack: "turn-ends",
};

/** A plain king stops only a king's attack. */
const MAKAO_ATTACKS = ["2", "3", "KH", "KS"] as const;

/** One Card under its own names, and then its relatives. */
export const MAIN_PRESETS = ["classic", "korean", "pesten", "yksi-kortti"] as const;
export const RELATED_PRESETS = ["crazy-eights", "mau-mau", "prsi", "switch", "makao", "hundred-one", "blank"] as const;
export const PRESET_NAMES = [...MAIN_PRESETS, ...RELATED_PRESETS] as const;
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
  "crazy-eights": {
    ...blank,
    effects: { "8": "suit" },
    afterDraw: "may-play",
    drawUntilFit: true,
    scoring: "winner-collects",
    points: { "8": 50 },
  },
  "mau-mau": {
    ...blank,
    attacks: { "7": 2 },
    effects: { "8": "skip", J: "suit" },
    ranks: SEVEN_TO_ACE,
    handSize: 5,
    openingCard: "inert",
    afterDraw: "may-play",
    callPenalty: 2,
    barred: { J: ["J"] },
    packs: { 2: 1, 6: 2 },
    points: { A: 11, J: 20, Q: 3, K: 4 },
  },
  prsi: {
    ...blank,
    attacks: { "7": 2 },
    effects: { A: "skip", Q: "suit" },
    ranks: SEVEN_TO_ACE,
    handSize: 4,
    openingCard: "acts",
    skipAnswer: true,
  },
  switch: {
    ...blank,
    attacks: { "2": 2, JS: 5, JC: 5 },
    effects: { "8": "skip", A: "suit", K: "reverse", JH: "shield", JD: "shield" },
    handSize: 7,
    callPenalty: 1,
    answers: { "2": ["2"], J: ["J"] },
    packs: { 2: 1, 5: 2 },
  },
  makao: {
    ...blank,
    attacks: { "2": 2, "3": 3, KH: 5 },
    effects: {
      "4": [{ wait: 1, passOn: "adding" }],
      A: [{ name: "suit" }],
      J: [{ name: "rank", from: ["5", "6", "7", "8", "9", "10"], lasts: "circuit", optional: true }],
      KC: "shield",
      KD: "shield",
      KS: [{ attack: 5, who: "previous" }],
      Q: [
        { wild: true, when: "calm" },
        { open: true, when: "calm" },
      ],
    },
    handSize: 5,
    sets: true,
    setSizes: [3, 4],
    afterDraw: "may-play",
    defence: "matching",
    answers: { "2": MAKAO_ATTACKS, "3": MAKAO_ATTACKS },
    callPenalty: 5,
    playOn: true,
  },
  "hundred-one": {
    ...blank,
    effects: {
      "6": [{ draw: 1, skip: true }],
      "7": [{ draw: 2, skip: true }],
      "9": [{ cover: "draw-until" }],
      A: "skip",
      KS: [{ draw: 4, skip: true }],
      Q: "suit",
    },
    ranks: ["6", ...SEVEN_TO_ACE],
    handSize: 5,
    openingCard: "dealer-names",
    afterDraw: "may-play",
    scoring: "holder-pays",
    points: { "9": 0, A: 11, J: 2, K: 4, Q: 3 },
    finishBonus: { Q: -20, QS: -40 },
    target: 101,
    dropOut: true,
    resetAtTarget: true,
  },
  blank,
};
