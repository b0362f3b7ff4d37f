import {
  CARD_COUNT,
  cardsWhere,
  FIRST_JOKER,
  has,
  NO_CARDS,
  NONE,
  union,
  type CardSet,
} from "../../engine/core/bits.ts";
import { allowed } from "../../engine/core/legal.ts";
import { tryCard, type CardOutcome } from "../../engine/core/probe.ts";
import { Core, NO_SHUFFLER, type Tables } from "../../engine/core/state.ts";
import { fitIndex, UNDER_ATTACK } from "../../engine/core/tables.ts";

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
  /** The extra turns that need an odd number of cards. */
  readonly oddTurns: CardSet;
  /** The answers that end an attack, and those that turn it back. */
  readonly stoppers: CardSet;
  readonly returners: CardSet;
  /** At `fitIndex`: the cards that could answer an attack with that card on top. */
  readonly answers: Int32Array;
}

function roleOf(tables: Tables, card: number, players: number): number {
  if (card >= FIRST_JOKER) return JOKER;
  if (tables.damage[card]! > 0) return ATTACK;
  if (has(tables.answerCards, card)) return DEFENCE;
  if (tables.namesSuit[card] === 1) return SUIT_NAMER;
  const { keepsTurn, skips, reverses } = tryCard(tables, card, { players });
  return keepsTurn ? EXTRA_TURN : skips ? SKIPPER : reverses ? REVERSER : ORDINARY;
}

function answersOf(tables: Tables): Int32Array {
  const core = new Core(tables, 2, NO_SHUFFLER, 0);
  const answers = new Int32Array(UNDER_ATTACK);
  core.damage = 1;
  for (core.top = 0; core.top < CARD_COUNT; core.top++) {
    core.lastDamage = tables.damage[core.top]!;
    for (core.named = NONE; core.named < 4; core.named++) {
      answers.set([allowed(core, 0), allowed(core, 1)], fitIndex(core.top, core.named));
    }
  }
  return answers;
}

/** The roles are found by trying each card in the engine, so a new effect needs nothing here. */
function describe(tables: Tables, players: number): CardRoles {
  const role = Uint8Array.from({ length: CARD_COUNT }, (_, card) => roleOf(tables, card, players));
  const where = (test: (card: number) => boolean): CardSet => cardsWhere((_, card) => test(card));
  const answering = (card: number): CardOutcome => tryCard(tables, card, { players, attacked: true });
  const weakest = Math.min(...tables.damage.filter((damage) => damage > 0));
  const costsAsLast = (card: number): boolean => tables.penalties.some(({ cards }) => cards(card, 0, 0, 0) > 0);
  return {
    role,
    cards: Array.from({ length: ROLE_COUNT }, (_, wanted) => where((card) => role[card] === wanted)),
    cheap: where((card) => role[card]! < SUIT_NAMER),
    attacks: where((card) => tables.damage[card]! > 0),
    heavy: where((card) => tables.damage[card]! > weakest),
    badLast: union(tables.cannotFinish ?? NO_CARDS, where(costsAsLast)),
    oddTurns: where((card) => role[card] === EXTRA_TURN && !tryCard(tables, card, { players, count: 2 }).keepsTurn),
    stoppers: where((card) => has(tables.answerCards, card) && answering(card).stopsAttack),
    returners: where((card) => has(tables.answerCards, card) && answering(card).reverses),
    answers: answersOf(tables),
  };
}

const known = new WeakMap<Tables, readonly [duel: CardRoles, crowd: CardRoles]>();

/** The roles of the cards while two seats are in, and while more are. */
export function cardRolesOf(tables: Tables): readonly [duel: CardRoles, crowd: CardRoles] {
  let roles = known.get(tables);
  if (roles === undefined) known.set(tables, (roles = [describe(tables, 2), describe(tables, 4)]));
  return roles;
}
