// Rule sets, and what the rest of the program may ask about one.
import { cardId, type Card } from "../cards.ts";
import { has } from "../core/bits.ts";
import { UNLIMITED } from "../core/compiled.ts";
import { MAX_PLAYERS, PLAYER_COUNTS } from "../mechanisms/mechanism.ts";
import { dealSize } from "../mechanisms/pack.ts";
import { type Options } from "../mechanisms/registry.ts";
import type { Refusal } from "../moves.ts";
import { compiledOf } from "./compile.ts";
import type { PresetName } from "./presets.ts";

export { MOVE_LIMIT } from "../core/step.ts";
export { MAX_DAMAGE } from "../core/compiled.ts";
export { effectOf, isSpecial, MAX_PLAYERS, MIN_PLAYERS, PLAYER_COUNTS } from "../mechanisms/mechanism.ts";
export { cardsInPlay, dealSize } from "../mechanisms/pack.ts";
export { EFFECTS, type Effect, type Options } from "../mechanisms/registry.ts";
export { countingOf, goalOf, leavesLengthOpen, pointsGoalOf, type Counting, type Goal } from "../mechanisms/match.ts";
export { handWorths, worthOf } from "../mechanisms/scoring.ts";
export { nextStarter } from "../mechanisms/seating.ts";
export { damageOf, hasOwnParts, marksOf, partsOf } from "../parts/card-parts.ts";
export { MAIN_PRESETS, PRESET_NAMES, RELATED_PRESETS, type PresetName } from "./presets.ts";

/** A resolved rule set: every option is given, and nothing comes from a preset. */
export interface Rules extends Options {
  readonly preset: null;
}

/** A rule set as people write it: a preset and its changes. */
export interface RuleSet extends Partial<Options> {
  readonly preset?: PresetName | null;
}

export type RulesInput = PresetName | RuleSet;

/** Whether the card can answer some attack: it does damage, or defends. */
export function canAnswer(rules: Options, card: Card): boolean {
  return has(compiledOf(rules).answerCards, cardId(card));
}

/** Whether a last card has to be called. */
export function hasCall(rules: Options): boolean {
  return compiledOf(rules).catchPenalty > 0;
}

/** Whether a play that leaves so many cards has to carry the call. */
export function needsCall(rules: Options, size: number): boolean {
  return hasCall(rules) && size > 0 && size <= compiledOf(rules).callAt;
}

/** Whether a call that comes too early costs cards. */
export function punishesFalseCall(rules: Options): boolean {
  return compiledOf(rules).penalties.some(({ reason }) => reason === "false-call");
}

/** Whether a draw that pays no attack may bring more than one card. */
export function drawsUntilFit(rules: Options): boolean {
  return compiledOf(rules).drawsUntil !== null;
}

/** How many cards bankrupt the seat that draws up to them; null if there is no limit. */
export function handLimitOf(rules: Options): number | null {
  const { handLimit } = compiledOf(rules);
  return handLimit === UNLIMITED ? null : handLimit;
}

/** The refusals that no change of rules lifts. */
const FIXED_REFUSALS: readonly Refusal[] = [
  "round-over",
  "nothing-to-call",
  "nothing-to-catch",
  "not-your-turn",
  "must-give",
  "must-name",
  "cannot-give",
  "cannot-pass",
  "not-in-hand",
  "bad-choice",
  "must-choose",
  "cannot-name-suit",
];

/** Whether families differ on what this refusal forbids, so that a change of rules might lift it. */
export function isHouseRule(code: Refusal): boolean {
  return !FIXED_REFUSALS.includes(code);
}

/** The most players, up to this many, to whom the rules can be dealt; 0 if not even two. */
export function mostPlayers(rules: Options, wanted = MAX_PLAYERS): number {
  return Math.max(0, ...PLAYER_COUNTS.filter((count) => count <= wanted && dealSize(rules, count).stockSize > 0));
}
