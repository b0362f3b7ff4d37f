// What each card is good for. Bots think in these roles and never in ranks or rules, so they can play any house rules.
import {
  CARD_COUNT,
  cardsWhere,
  countBits,
  EVERY_CARD,
  FIRST_JOKER,
  has,
  NO_CARDS,
  NONE,
  union,
  type CardSet,
} from "../../engine/core/bits.ts";
import { allowed } from "../../engine/core/legal.ts";
import { leadsItsSuit, tryCard, type CardOutcome } from "../../engine/core/probe.ts";
import { Core, NO_SHUFFLER, type CompiledRules } from "../../engine/core/state.ts";
import { fitIndex } from "../../engine/core/compiled.ts";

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
  /** The cards that give another turn, jokers among them, and those of which it takes an odd number. */
  readonly extraTurns: CardSet;
  readonly oddTurns: CardSet;
  /** The cards that cost the next seat its turn unless it has the right reply. */
  readonly contested: CardSet;
  /** The answers that end an attack, and those that turn it back. */
  readonly stoppers: CardSet;
  readonly returners: CardSet;
  /** At `fitIndex`: the cards that fit, and those that could answer an attack with that card on top. */
  readonly fits: Int32Array;
  readonly answers: Int32Array;
  /** The damage of an average card. */
  readonly meanDamage: number;
  /** Whether any card lets a seat know cards in another hand. */
  readonly reveals: boolean;
}

/** Where most cards name a suit, none is worth saving for that. */
function suitCardsAreScarce({ namesSuit, pack }: CompiledRules): boolean {
  const inPack = namesSuit.filter((_, card) => has(pack, card));
  return 2 * inPack.filter((names) => names === 1).length <= inPack.length;
}

function roleOf(compiled: CompiledRules, card: number, outcome: CardOutcome, players: number): number {
  if (card >= FIRST_JOKER) return JOKER;
  if (compiled.damage[card]! > 0) return ATTACK;
  if (has(compiled.answerCards, card)) return DEFENCE;
  if (compiled.namesSuit[card] === 1 && suitCardsAreScarce(compiled)) return SUIT_NAMER;
  if (leadsItsSuit(compiled, card)) return SUIT_LEADER;
  if (outcome.dealsOut > 0) return DRAW_FORCER;
  if (outcome.handsOver === "all") return HAND_SWAPPER;
  if (givesExtraTurn(outcome, players)) return EXTRA_TURN;
  return outcome.skips || outcome.leaves !== EVERY_CARD ? SKIPPER : outcome.reverses ? REVERSER : ORDINARY;
}

function givesExtraTurn({ keepsTurn, leaves }: CardOutcome, players: number): boolean {
  return keepsTurn || (players === 2 && leaves !== EVERY_CARD);
}

function answersOf(compiled: CompiledRules): Int32Array {
  const core = new Core(compiled, 2, NO_SHUFFLER, 1);
  core.lay(0);
  const answers = new Int32Array(compiled.fits.length);
  core.damage = 1;
  for (core.top = 0; core.top < CARD_COUNT; core.top++) {
    core.discard[0] = core.top;
    core.lastDamage = compiled.damage[core.top]!;
    for (core.demand = NONE; core.demand < 4; core.demand++) {
      answers.set([allowed(core, 0), allowed(core, 1)], fitIndex(core.top, core.demand));
    }
  }
  return answers;
}

/** The roles are found by trying each card in the engine, so a new effect needs nothing here. */
function describe(compiled: CompiledRules, players: number): CardRoles {
  const { damage, fits, pack } = compiled;
  const outcomes = Array.from({ length: CARD_COUNT }, (_, card) => tryCard(compiled, card, { players }));
  const role = Uint8Array.from(outcomes, (outcome, card) => roleOf(compiled, card, outcome, players));
  const where = (test: (card: number) => boolean): CardSet => cardsWhere((_, card) => test(card));
  const answering = (card: number): CardOutcome => tryCard(compiled, card, { players, attacked: true });
  const weakest = Math.min(...damage.filter((count, card) => count > 0 && has(pack, card)));
  const costsAsLast = (card: number): boolean => compiled.penalties.some(({ cards }) => cards(card, 0, 0, false) > 0);
  const fitting = outcomes.map((_, top) => ({ low: fits[fitIndex(top, NONE)]!, high: fits[fitIndex(top, NONE) + 1]! }));
  const totalDamage = damage.reduce((sum, count, card) => sum + (has(pack, card) ? count : 0), 0);
  const goesOn = outcomes.map((_, card) => where((top) => has(fitting[top]!, card)));
  const sizeOf = ({ low, high }: CardSet): number => countBits(low & pack.low) + countBits(high & pack.high);
  return {
    role,
    outcomes,
    goesOn,
    cards: Array.from({ length: ROLE_COUNT }, (_, wanted) => where((card) => role[card] === wanted)),
    cheap: where((card) => role[card]! < SUIT_NAMER),
    wild: where((card) => role[card] === SUIT_NAMER && 2 * sizeOf(goesOn[card]!) > sizeOf(pack)),
    attacks: where((card) => damage[card]! > 0),
    heavy: where((card) => damage[card]! > weakest),
    badLast: union(compiled.cannotFinish ?? NO_CARDS, where(costsAsLast)),
    extraTurns: where((card) => givesExtraTurn(outcomes[card]!, players)),
    oddTurns: where((card) => outcomes[card]!.keepsTurn && !tryCard(compiled, card, { players, count: 2 }).keepsTurn),
    contested: where((card) => outcomes[card]!.leaves !== EVERY_CARD),
    stoppers: where((card) => has(compiled.answerCards, card) && answering(card).stopsAttack),
    returners: where((card) => has(compiled.answerCards, card) && answering(card).reverses),
    fits,
    answers: answersOf(compiled),
    meanDamage: totalDamage / sizeOf(pack),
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
