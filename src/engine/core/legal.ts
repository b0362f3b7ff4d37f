import type { Refusal } from "../moves.ts";
import { bitOf, FIRST_JOKER, halfOf, HIGH_START, lowestBit, NONE, sibling, suitIndex } from "./bits.ts";
import { cardCount, DRAW, firstCard, lastCard, namedSuit, PASS, withCard, withSuit } from "./packed-move.ts";
import { DREW, OPEN, type Core } from "./state.ts";
import { fitIndex, NAME_SUIT } from "./tables.ts";

// Each of these is one half of a set of cards. `playable` intersects them and `refusePlay` tests them in turn,
// so the list of legal moves and the refusals can't disagree.

function drawnOnly(core: Core, half: number): number {
  if (core.step !== DREW) return -1;
  return halfOf(core.drawn) === half ? bitOf(core.drawn) : 0;
}

function mustTake(core: Core): boolean {
  return core.tables.fullCircle && core.attackStarter === core.turn;
}

function answering(core: Core, half: number): number {
  return core.tables.answers[core.top * 2 + half]!;
}

function matching(core: Core, half: number): number {
  const fitting = core.tables.fits[fitIndex(core.top, core.named) + half]!;
  return core.damage === 0 ? fitting : fitting | core.tables.looseDefence[half]!;
}

function tooWeak(core: Core, half: number): number {
  return core.tables.weakerForbidden ? core.tables.weaker[core.lastDamage * 2 + half]! : 0;
}

function cannotFinish(core: Core, count: number, last: number): boolean {
  return core.tables.finishForbidden && core.sizes[core.turn] === count && core.tables.specialFinishCard[last] === 1;
}

/** One half of the set of cards, held or not, that the seat on turn could lead with. */
function allowed(core: Core, half: number): number {
  if (core.damage === 0) return matching(core, half) & drawnOnly(core, half);
  return mustTake(core) ? 0 : matching(core, half) & answering(core, half) & ~tooWeak(core, half);
}

/** One half of the set of cards that the seat on turn may play alone, or first in a set. */
function playable(core: Core, half: number): number {
  const cards = core.hands[core.turn * 4 + half]! & allowed(core, half);
  if (core.tables.finishForbidden && cards !== 0 && cannotFinish(core, 1, half * HIGH_START + lowestBit(cards)))
    return 0;
  return cards;
}

/** The move that plays no card, DRAW or PASS; NONE if the seat must play. */
export function declineMove(core: Core): number {
  if (core.step !== OPEN) return PASS;
  if (core.tables.voluntaryDraw || core.damage > 0) return DRAW;
  return (playable(core, 0) | playable(core, 1)) === 0 ? DRAW : NONE;
}

/** Judges a play of cards that the seat on turn holds, all of one rank. */
export function refusePlay(core: Core, move: number): Refusal | null {
  const card = firstCard(move);
  const half = halfOf(card);
  const bit = bitOf(card);
  const attacked = core.damage > 0;
  if (namedSuit(move) !== NONE && core.tables.effect[card] !== NAME_SUIT) return "cannot-name-suit";
  if ((drawnOnly(core, half) & bit) === 0) return "only-drawn-card";
  if (attacked && mustTake(core)) return "must-take";
  if (attacked && (answering(core, half) & bit) === 0) return "must-answer";
  if ((matching(core, half) & bit) === 0) return "no-match";
  if (attacked && (tooWeak(core, half) & bit) !== 0) return "too-weak";
  return cannotFinish(core, cardCount(move), lastCard(move)) ? "cannot-finish" : null;
}

function addPlay(core: Core, move: number, out: number[], start: number): number {
  let count = start;
  if (core.tables.effect[firstCard(move)] !== NAME_SUIT) out[count++] = move;
  else for (let suit = 0; suit < 4; suit++) out[count++] = withSuit(move, suit);
  return count;
}

/**
 * Adds every set that continues `move`. `spare` counts the unused cards of the rank, two bits a suit.
 * The cards between first and last are sorted, so they come from `fromSuit` up.
 */
function addSets(core: Core, move: number, spare: number, fromSuit: number, out: number[], start: number): number {
  let count = start;
  for (let suit = 0; suit < 4; suit++) {
    if (((spare >> (suit * 2)) & 3) === 0) continue;
    const card = sibling(firstCard(move), suit);
    const longer = withCard(move, card);
    if (!cannotFinish(core, cardCount(longer), card)) count = addPlay(core, longer, out, count);
    if (suit >= fromSuit) count = addSets(core, longer, spare - (1 << (suit * 2)), suit, out, count);
  }
  return count;
}

function spareCards(core: Core, card: number): number {
  let spare = -(1 << (suitIndex(card) * 2));
  const suits = card < FIRST_JOKER ? 4 : 2;
  for (let suit = 0; suit < suits; suit++) spare += core.copies(core.turn, sibling(card, suit)) << (suit * 2);
  return spare;
}

/** Writes the legal plays of the seat on turn to the start of `out`, and returns how many there are. */
export function listPlays(core: Core, out: number[]): number {
  const { tables, hands } = core;
  const { effect, sets } = tables;
  // On most turns nothing but the fit matters. This is the innermost loop of every search, so it is kept flat.
  const fitAlone = core.damage === 0 && core.step !== DREW && !tables.finishForbidden;
  const fit = fitIndex(core.top, core.named);
  let low = hands[core.turn << 2]! & (fitAlone ? tables.fits[fit]! : playable(core, 0));
  let high = hands[(core.turn << 2) | 1]! & (fitAlone ? tables.fits[fit | 1]! : playable(core, 1));
  let count = 0;
  while ((low | high) !== 0) {
    // All ones once the low cards are used up: choosing the mask by a branch would often be mispredicted.
    const inHigh = (low - 1) >> 31;
    const cards = low | (high & inHigh);
    const card = (HIGH_START & inHigh) + 31 - Math.clz32(cards & (~cards + 1));
    high &= high + inHigh;
    low &= low - 1;
    if (effect[card] === NAME_SUIT) count = addPlay(core, card, out, count);
    else out[count++] = card;
    if (sets) count = addSets(core, card, spareCards(core, card), 0, out, count);
  }
  return count;
}

/** As `listPlays`, followed by the draw or pass if it is legal. */
export function listMoves(core: Core, out: number[]): number {
  let count = listPlays(core, out);
  const decline = declineMove(core);
  if (decline !== NONE) out[count++] = decline;
  return count;
}
