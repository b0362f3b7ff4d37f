import { bitOf, CARD_COUNT, FIRST_JOKER, halfOf } from "../../engine/core/bits.ts";
import { AGAIN, MIRROR, NAME_SUIT, REVERSE, SHIELD, SKIP, type Tables } from "../../engine/core/tables.ts";

// What a card is good for. Bots think in these roles and never in ranks, so they can play any house rules.
export const ORDINARY = 0;
/** Its player moves again: with two seats in, that goes for skips and reverses too. */
export const EXTRA_TURN = 1;
export const SKIPPER = 2;
export const REVERSER = 3;
export const SUIT_NAMER = 4;
export const DEFENCE = 5;
export const ATTACK = 6;
export const JOKER = 7;
export const ROLE_COUNT = 8;

/** A set of cards as the core's two masks. */
export interface CardSet {
  readonly low: number;
  readonly high: number;
}

export interface CardRoles {
  /** By card. */
  readonly role: Uint8Array;
  /** By role. */
  readonly cards: readonly CardSet[];
  /** The cards that are not worth hoarding: all but suit, defence and attack cards and jokers. */
  readonly cheap: CardSet;
  /** The cards that do damage, jokers among them. */
  readonly attacks: CardSet;
  /** The attack cards that do more damage than the weakest. */
  readonly heavy: CardSet;
  /** The cards that may not end a hand, or cost a penalty if they do. */
  readonly badLast: CardSet;
}

export function has(set: CardSet, card: number): boolean {
  return ((halfOf(card) === 0 ? set.low : set.high) & bitOf(card)) !== 0;
}

function cardsWhere(test: (card: number) => boolean): CardSet {
  const halves = [0, 0];
  for (let card = 0; card < CARD_COUNT; card++) if (test(card)) halves[halfOf(card)]! |= bitOf(card);
  return { low: halves[0]!, high: halves[1]! };
}

function roleOf(tables: Tables, card: number, duel: boolean): number {
  if (card >= FIRST_JOKER) return JOKER;
  if (tables.damage[card]! > 0) return ATTACK;
  switch (tables.effect[card]) {
    case AGAIN:
      return EXTRA_TURN;
    case SKIP:
      return duel ? EXTRA_TURN : SKIPPER;
    case REVERSE:
      return duel ? EXTRA_TURN : REVERSER;
    case NAME_SUIT:
      return SUIT_NAMER;
    case SHIELD:
    case MIRROR:
      return DEFENCE;
    default:
      return ORDINARY;
  }
}

function describe(tables: Tables, duel: boolean): CardRoles {
  const role = Uint8Array.from({ length: CARD_COUNT }, (_, card) => roleOf(tables, card, duel));
  const weakest = Math.min(...tables.damage.filter((damage) => damage > 0));
  const lastCardRule = tables.finishForbidden || tables.finishPenalty > 0;
  return {
    role,
    cards: Array.from({ length: ROLE_COUNT }, (_, wanted) => cardsWhere((card) => role[card] === wanted)),
    cheap: cardsWhere((card) => role[card]! < SUIT_NAMER),
    attacks: cardsWhere((card) => tables.damage[card]! > 0),
    heavy: cardsWhere((card) => tables.damage[card]! > weakest),
    badLast: cardsWhere((card) => lastCardRule && tables.specialFinishCard[card] === 1),
  };
}

const known = new WeakMap<Tables, readonly [duel: CardRoles, crowd: CardRoles]>();

/** The roles of the cards while two seats are in, and while more are. */
export function cardRolesOf(tables: Tables): readonly [duel: CardRoles, crowd: CardRoles] {
  let roles = known.get(tables);
  if (roles === undefined) known.set(tables, (roles = [describe(tables, true), describe(tables, false)]));
  return roles;
}
