import { REFUSALS, type Refusal } from "../moves.ts";
import { bitOf, halfOf, has, HIGH_START, maskOf, NONE } from "./bits.ts";
import { cardCount, DRAW, firstCard, lastCard, namedSuit, PASS, withSuit } from "./packed-move.ts";
import { OPEN, type Core } from "./state.ts";
import { fitIndex } from "./tables.ts";

/** One half of the set of cards, held or not, that the seat on turn could lead with. */
export function allowed(core: Core, half: number): number {
  const { tables } = core;
  const at = fitIndex(core.top, core.named) + half;
  if (core.damage === 0) return tables.fits[at]! & (core.step.limit?.allows(core, half) ?? -1);
  let cards = tables.answers[at]!;
  for (let i = 0; i < tables.attackLimits.length; i++) cards &= tables.attackLimits[i]!.allows(core, half);
  return cards;
}

/** One half of the set of cards that the seat on turn may play alone, or first of several. */
function playable(core: Core, half: number): number {
  const { cannotFinish } = core.tables;
  const cards = core.hands[core.turn * 4 + half]! & allowed(core, half);
  return cannotFinish !== null && core.sizes[core.turn] === 1 ? cards & ~maskOf(cannotFinish, half) : cards;
}

function mayNotFinish(core: Core, move: number): boolean {
  const { cannotFinish } = core.tables;
  return cannotFinish !== null && core.sizes[core.turn] === cardCount(move) && has(cannotFinish, lastCard(move));
}

/** The move that plays no card, DRAW or PASS; NONE if the seat must play. */
export function declineMove(core: Core): number {
  if (core.step !== OPEN) return PASS;
  if (core.tables.mayDrawByChoice || core.damage > 0) return DRAW;
  return (playable(core, 0) | playable(core, 1)) === 0 ? DRAW : NONE;
}

/** Of the limits that keep this card out of `allowed`, the one whose refusal comes first. */
function whyNotAllowed(core: Core, card: number): Refusal {
  const { tables } = core;
  const limits =
    core.damage === 0 ? [...tables.playLimits, core.step.limit] : [...tables.answerLimits, ...tables.attackLimits];
  const broken = limits.filter((limit) => limit !== null && (limit.allows(core, halfOf(card)) & bitOf(card)) === 0);
  return REFUSALS.find((code) => broken.some((limit) => limit?.refusal === code))!;
}

/** Judges a play of cards that the seat on turn holds, and may lay together. */
export function refusePlay(core: Core, move: number): Refusal | null {
  const card = firstCard(move);
  if (namedSuit(move) !== NONE && core.tables.namesSuit[lastCard(move)] === 0) return "cannot-name-suit";
  if ((allowed(core, halfOf(card)) & bitOf(card)) === 0) return whyNotAllowed(core, card);
  return mayNotFinish(core, move) ? "cannot-finish" : null;
}

/** Adds a play to `out` at `start`, once for each suit if it names one. Returns the new length. */
export function addPlay(core: Core, move: number, out: number[], start: number): number {
  if (mayNotFinish(core, move)) return start;
  let count = start;
  if (core.tables.namesSuit[lastCard(move)] === 0) out[count++] = move;
  else for (let suit = 0; suit < 4; suit++) out[count++] = withSuit(move, suit);
  return count;
}

function addCombinations(core: Core, card: number, out: number[], start: number): number {
  let count = start;
  for (const { list } of core.tables.combinations) count = list(core, card, out, count);
  return count;
}

/** Writes the legal plays of the seat on turn to the start of `out`, and returns how many there are. */
export function listPlays(core: Core, out: number[]): number {
  const { tables, hands } = core;
  const { namesSuit } = tables;
  const combines = tables.combinations.length > 0;
  // On most turns nothing but the fit matters. This is the innermost loop of every search, so it is kept flat.
  const fitAlone = core.damage === 0 && core.step === OPEN && tables.cannotFinish === null;
  const fit = fitIndex(core.top, core.named);
  let low = fitAlone ? hands[core.turn << 2]! & tables.fits[fit]! : playable(core, 0);
  let high = fitAlone ? hands[(core.turn << 2) | 1]! & tables.fits[fit | 1]! : playable(core, 1);
  let count = 0;
  while ((low | high) !== 0) {
    // All ones once the low cards are used up: choosing the mask by a branch would often be mispredicted.
    const inHigh = (low - 1) >> 31;
    const cards = low | (high & inHigh);
    const card = (HIGH_START & inHigh) + 31 - Math.clz32(cards & (~cards + 1));
    high &= high + inHigh;
    low &= low - 1;
    if (namesSuit[card] === 0) out[count++] = card;
    else for (let suit = 0; suit < 4; suit++) out[count++] = withSuit(card, suit);
    if (combines) count = addCombinations(core, card, out, count);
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
