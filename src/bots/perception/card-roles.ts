// What each card is good for. Bots think in these roles and never in ranks or rules, so they can play any house rules.
import { CARD_COUNT, cardsWhere, countBits, FIRST_JOKER, has, NONE, type CardSet } from "../../engine/core/bits.ts";
import { fitIndex } from "../../engine/core/compiled.ts";
import type { CompiledRules } from "../../engine/core/state.ts";
import { goesOutOn, leadsItsSuit, tryCard, type CardOutcome } from "./card-trial.ts";

// Roughly from the least valuable to the most.
export const ORDINARY = 0;
/** Its player moves again: with two seats in, that goes for skips and reverses too. */
export const EXTRA_TURN = 1;
export const SKIPPER = 2;
export const REVERSER = 3;
/** Its player ends up with another seat's hand. */
export const HAND_SWAPPER = 4;
/** It puts cards into other hands, and can't be answered. */
export const DRAW_FORCER = 5;
/** The rest of its suit may follow it. */
export const SUIT_LEADER = 6;
/** It says what must follow, or goes on anything. */
export const SUIT_NAMER = 7;
export const DEFENCE = 8;
export const ATTACK = 9;
export const JOKER = 10;
export const ROLE_COUNT = 11;

export interface CardRoles {
  /** By card. */
  readonly role: Uint8Array;
  readonly outcomes: readonly CardOutcome[];
  /** By card: the top cards that it fits on. */
  readonly goesOn: readonly CardSet[];
  /** By role. */
  readonly cards: readonly CardSet[];
  /** The cards that are not worth hoarding: all but suit, defence and attack cards and jokers. */
  readonly cheap: CardSet;
  /** The suit cards that fit on most of the pack. */
  readonly wild: CardSet;
  /** The cards that do damage, jokers among them. */
  readonly attacks: CardSet;
  /** The attack cards that do more damage than the weakest. */
  readonly heavy: CardSet;
  /** The cards that may not end a hand, or cost a penalty if they do. */
  readonly badLast: CardSet;
  /** The cards that give another turn, jokers among them. */
  readonly extraTurns: CardSet;
  /** The damage of an average card. */
  readonly meanDamage: number;
  /** Whether any card lets a seat know cards in another hand. */
  readonly reveals: boolean;
}

function sizeIn(pack: CardSet, { low, high }: CardSet): number {
  return countBits(low & pack.low) + countBits(high & pack.high);
}

function where(test: (card: number) => boolean): CardSet {
  return cardsWhere((_, card) => test(card));
}

function givesExtraTurn({ keepsTurn, holds }: CardOutcome, players: number): boolean {
  return keepsTurn || (players === 2 && holds);
}

function roleOf(compiled: CompiledRules, card: number, outcome: CardOutcome, players: number, steers: boolean): number {
  if (card >= FIRST_JOKER) return JOKER;
  if (compiled.damage[card]! > 0) return ATTACK;
  if (has(compiled.answerCards, card)) return DEFENCE;
  if (steers) return SUIT_NAMER;
  if (leadsItsSuit(compiled, card)) return SUIT_LEADER;
  if (outcome.dealsOut) return DRAW_FORCER;
  if (outcome.handsOver === "all") return HAND_SWAPPER;
  if (givesExtraTurn(outcome, players)) return EXTRA_TURN;
  return outcome.skips ? SKIPPER : outcome.reverses ? REVERSER : ORDINARY;
}

/** The roles are found by trying each card in the engine, so a new part needs nothing here. */
function describe(compiled: CompiledRules, players: number): CardRoles {
  const { damage, pack } = compiled;
  const outcomes = Array.from({ length: CARD_COUNT }, (_, card) => tryCard(compiled, card, players));
  const steering = where((card) => outcomes[card]!.names || (card < FIRST_JOKER && has(compiled.everIn.wild, card)));
  // Where most cards steer the game, none is worth saving for that.
  const areScarce = 2 * sizeIn(pack, steering) <= sizeIn(pack, pack);
  const role = Uint8Array.from(outcomes, (outcome, card) =>
    roleOf(compiled, card, outcome, players, areScarce && has(steering, card)),
  );
  const weakest = Math.min(...damage.filter((count, card) => count > 0 && has(pack, card)));
  const totalDamage = damage.reduce((sum, count, card) => sum + (has(pack, card) ? count : 0), 0);
  const fitting = outcomes.map((_, top) => ({
    low: compiled.fits[fitIndex(top, NONE)]!,
    high: compiled.fits[fitIndex(top, NONE) + 1]!,
  }));
  const goesOn = outcomes.map((_, card) => where((top) => has(fitting[top]!, card)));
  return {
    role,
    outcomes,
    goesOn,
    cards: Array.from({ length: ROLE_COUNT }, (_, wanted) => where((card) => role[card] === wanted)),
    cheap: where((card) => role[card]! < SUIT_NAMER),
    wild: where((card) => role[card] === SUIT_NAMER && 2 * sizeIn(pack, goesOn[card]!) > sizeIn(pack, pack)),
    attacks: where((card) => damage[card]! > 0),
    heavy: where((card) => damage[card]! > weakest),
    badLast: where((card) => !goesOutOn(compiled, card)),
    extraTurns: where((card) => givesExtraTurn(outcomes[card]!, players)),
    meanDamage: totalDamage / sizeIn(pack, pack),
    reveals: outcomes.some(({ reveals }) => reveals),
  };
}

const described = new WeakMap<CompiledRules, readonly [duel: CardRoles, crowd: CardRoles]>();

/** The roles of the cards while two seats are in, and while more are. */
export function cardRolesOf(compiled: CompiledRules): readonly [duel: CardRoles, crowd: CardRoles] {
  let roles = described.get(compiled);
  if (roles === undefined) described.set(compiled, (roles = [describe(compiled, 2), describe(compiled, 4)]));
  return roles;
}
