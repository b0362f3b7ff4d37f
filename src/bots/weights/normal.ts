import type { Weights } from "../normal.ts";

const first: Weights = {
  play: [3, 3, 3, 3, 2, 0.5, 1.5, 0.5],
  playInDanger: [0, 0, 0, 0, 0, 0, 3, 3],
  playNearEnd: [0, 0, 0, 0, 0, 0, 0, 0],
  answer: [0, 0, 0, 0, 0, 0, 0, 0],
  shedBadLast: 1,
  onlyBadLastLeft: -2,
  damage: -0.1,
  damageInDanger: 0,
  covered: 0.5,
  uncoveredAttack: 0,
  suitLeft: 1,
  suitEmptied: 0,
  followUp: 1,
  noFollowUp: -1,
  dangerAvoided: 2,
  extraCard: 1,
  extraSpecialCard: 0,
  penaltyCard: -1,
  pass: 0,
  drawPerCardHeld: -0.1,
  takePerDamage: -0.5,
};

export const NORMAL_WEIGHTS: Readonly<Record<"duel" | "crowd", Weights>> = { duel: first, crowd: first };
