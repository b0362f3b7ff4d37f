import { REFUSALS, type Refusal } from "../moves.ts";
import { bitOf, halfOf, has, HIGH_START, lowestBit, maskOf, NONE } from "./bits.ts";
import { ATTACKED, fitIndex, UNDER_ATTACK, WAITING, type Power } from "./compiled.ts";
import {
  cardCount,
  DRAW,
  firstCard,
  isSet,
  isSingle,
  lastCard,
  PASS,
  wayOf,
  withSuit,
  withWay,
} from "./packed-move.ts";
import { DREW, OPEN, type Core } from "./state.ts";

/** Where `fits` has the cards for this pile and attack. A branch on the attack would often be mispredicted. */
function indexOf({ top, demand, damage }: Core): number {
  return fitIndex(top, demand) + (UNDER_ATTACK & (-damage >> 31));
}

/** Whether anything besides `fits` has a say in what may be played. */
function isLimited({ compiled, step, damage }: Core): boolean {
  return step.limit !== null || compiled.limited || (compiled.attackLimits.length > 0 && damage > 0);
}

/** One half of the set of cards that go on the pile, whichever card was drawn. */
function fitting(core: Core, half: number): number {
  const { compiled } = core;
  const isUsual = compiled.fitContext === 0 || (compiled.fitContext & core.context) === 0;
  let cards = isUsual ? compiled.fits[indexOf(core) + half]! : compiled.fitsIn(core, half);
  if (core.damage === 0) return core.step === DREW ? cards : cards & (core.step.limit?.allows(core, half) ?? -1);
  for (let i = 0; i < compiled.attackLimits.length; i++) cards &= compiled.attackLimits[i]!.allows(core, half);
  return cards;
}

/** One half of the set of cards, held or not, that the seat on turn could lead with. */
export function allowed(core: Core, half: number): number {
  return core.step === DREW ? fitting(core, half) & DREW.limit!.allows(core, half) : fitting(core, half);
}

export function fits(core: Core, card: number): boolean {
  return (fitting(core, halfOf(card)) & bitOf(card)) !== 0;
}

/** The power that the card would have as the last of so many, with its ways if it has any. */
export function powerFor(core: Core, card: number, count: number): Power<Core> {
  const power = core.compiled.powers[card]!;
  return power.select === null ? power : power.select(core, count);
}

function chosenPower(core: Core, move: number, count: number): Power<Core> {
  const power = powerFor(core, lastCard(move), count);
  return power.ways === null ? power : power.ways[wayOf(move)]!;
}

/** The power of a play that the seat on turn has yet to make. `cards` are its cards, where they are at hand. */
export function powerOf(core: Core, move: number, cards: readonly unknown[] | null = null): Power<Core> {
  const power = core.compiled.powers[lastCard(move)]!;
  return power.intricate ? chosenPower(core, move, cards?.length ?? cardCount(move)) : power;
}

/** Of the limits that keep this card out, the one whose refusal comes first. */
function whyNotAllowed(core: Core, card: number, stepLimit = core.step.limit): Refusal {
  const { compiled } = core;
  const limits =
    core.damage === 0 ? [...compiled.playLimits, stepLimit] : [...compiled.answerLimits, ...compiled.attackLimits];
  const broken = limits.filter((limit) => limit !== null && (limit.allows(core, halfOf(card)) & bitOf(card)) === 0);
  return REFUSALS.find((code) => broken.some((limit) => limit?.refusal === code))!;
}

/** Whether the seat that a way chooses is another that is in. */
export function hasSeat(core: Core, { seat }: Power<Core>): boolean {
  return seat === NONE || (seat !== core.turn && core.isIn(seat));
}

function threatOf({ damage, wait }: Core): number {
  return damage > 0 ? ATTACKED : wait > 0 ? WAITING : 0;
}

/** Whether the card that a way counts as has to fit, and doesn't. A copy of the card below goes on it while nothing is asked. */
function mimicsInVain(core: Core, { as, seeThrough }: Power<Core>): boolean {
  if (as === NONE) return false;
  return (!seeThrough || threatOf(core) !== 0 || (core.demand !== NONE && core.named === NONE)) && !fits(core, as);
}

/** Whether the card may be played in this way. */
export function isOpen(core: Core, way: Power<Core>): boolean {
  return hasSeat(core, way) && (threatOf(core) & ~way.answers) === 0 && !mimicsInVain(core, way);
}

function refuseWay(core: Core, way: Power<Core>): Refusal | null {
  if (isOpen(core, way)) return null;
  if (mimicsInVain(core, way)) return whyNotAllowed(core, way.as, core.step === DREW ? null : core.step.limit);
  return core.damage > 0 ? "must-answer" : "held";
}

/** Whether there is some way to play a card that `fits`. */
function hasWay(core: Core, card: number): boolean {
  const power = powerFor(core, card, 1);
  return power.ways === null ? isOpen(core, power) : power.ways.some((way) => isOpen(core, way));
}

/** Whether a seat that draws until a card fits stops at this one. */
export function stopsDrawing(core: Core, card: number): boolean {
  const { compiled } = core;
  return (
    (fits(core, card) && (compiled.asks[card] === 0 || hasWay(core, card))) ||
    core.sizes[core.turn]! >= compiled.handLimit
  );
}

/** One half of the set of cards that the seat on turn may play alone, or first of several. */
function playable(core: Core, half: number): number {
  const { cannotFinish, limited, asks } = core.compiled;
  let cards = core.hands[core.turn * 4 + half]! & allowed(core, half);
  if (!limited) return cards;
  if (cannotFinish !== null && core.sizes[core.turn] === 1) cards &= ~maskOf(cannotFinish, half);
  for (let left = cards; left !== 0; left &= left - 1) {
    const card = half * HIGH_START + lowestBit(left);
    if (asks[card] === 1 && !hasWay(core, card)) cards ^= left & -left;
  }
  return cards;
}

export function hasPlay(core: Core): boolean {
  return (playable(core, 0) | playable(core, 1)) !== 0;
}

function mayNotFinish(core: Core, move: number, count: number): boolean {
  const { cannotFinish } = core.compiled;
  return cannotFinish !== null && core.sizes[core.turn] === count && has(cannotFinish, lastCard(move));
}

/** Whether the play faces an attack or a wait, and its one card that acts is no answer to it. */
function endsUnanswered(core: Core, move: number): boolean {
  if (isSingle(move) || isSet(move) || threatOf(core) === 0) return false;
  const { answers, answersWait, mimic } = core.compiled.rolesIn(core.context);
  return !has(core.damage > 0 ? answers : answersWait, lastCard(move)) && !has(mimic, lastCard(move));
}

/** The move that plays no card, DRAW or PASS; NONE if the seat must play or choose. */
export function declineMove(core: Core): number {
  const { compiled, step } = core;
  if (step === OPEN) return compiled.mayDrawByChoice || core.damage > 0 || !hasPlay(core) ? DRAW : NONE;
  if (step.decline !== null) return step.decline.isFree(core) || !hasPlay(core) ? step.decline.move : NONE;
  return step.choice === null && (step !== DREW || compiled.mayKeepDrawn || !hasPlay(core)) ? PASS : NONE;
}

/** Why the seat on turn may not lead with a card that it holds, however it goes on. */
export function refuseLead(core: Core, card: number): Refusal | null {
  if ((allowed(core, halfOf(card)) & bitOf(card)) === 0) return whyNotAllowed(core, card);
  if (core.compiled.asks[card] === 0 || hasWay(core, card)) return null;
  const power = powerFor(core, card, 1);
  const way = power.ways?.find((one) => hasSeat(core, one)) ?? power;
  return refuseWay(core, way);
}

/** Judges a play of `count` cards that the seat on turn holds and may lay together, with choices that its card offers. */
export function refusePlay(core: Core, move: number, count = cardCount(move)): Refusal | null {
  const refusal = refuseLead(core, firstCard(move));
  if (refusal !== null) return refusal;
  if (endsUnanswered(core, move)) return core.damage > 0 ? "must-answer" : "held";
  return refuseWay(core, chosenPower(core, move, count)) ?? (mayNotFinish(core, move, count) ? "cannot-finish" : null);
}

function addSuits({ suits, usualSuit, naming }: Power<Core>, move: number, out: number[], start: number): number {
  let count = start;
  if (suits === null || (usualSuit === NONE && naming?.optional === true)) out[count++] = move;
  for (let suit = 0; suits !== null && suit < 4; suit++) if (suits[suit] !== NONE) out[count++] = withSuit(move, suit);
  return count;
}

function addWays(core: Core, move: number, cards: number, out: number[], start: number): number {
  const power = powerFor(core, lastCard(move), cards);
  const { ways } = power;
  if (ways === null) return isOpen(core, power) ? addSuits(power, move, out, start) : start;
  let count = start;
  for (let way = 0; way < ways.length; way++) {
    if (isOpen(core, ways[way]!)) count = addSuits(ways[way]!, withWay(move, way), out, count);
  }
  return count;
}

/** Adds a play of so many cards to `out` at `start`, once for each way to make its choices. Returns the new length. */
export function addPlay(core: Core, move: number, out: number[], start: number, cards = cardCount(move)): number {
  if (mayNotFinish(core, move, cards) || endsUnanswered(core, move)) return start;
  const power = core.compiled.powers[lastCard(move)]!;
  return power.intricate ? addWays(core, move, cards, out, start) : addSuits(power, move, out, start);
}

function addCombinations(core: Core, card: number, out: number[], start: number): number {
  let count = start;
  for (const { starters, list } of core.compiled.combinations)
    if (has(starters, card)) count = list(core, card, out, count);
  return count;
}

/**
 * Writes the legal plays of the seat on turn, or its choices, to the start of `out`, and returns how many there are.
 * Of runs it lists only some.
 */
export function listPlays(core: Core, out: number[]): number {
  const { compiled, hands, step } = core;
  if (step.choice !== null) return step.choice.list(core, out);
  const { asks, combines } = compiled;
  // On most turns the compiled masks say it all. This is the innermost loop of every search, and V8 inlines it only
  // while it stays this small.
  const at = indexOf(core);
  let low = hands[core.turn << 2]! & compiled.fits[at]!;
  let high = hands[(core.turn << 2) | 1]! & compiled.fits[at | 1]!;
  if (isLimited(core)) {
    low = playable(core, 0);
    high = playable(core, 1);
  }
  let count = 0;
  while ((low | high) !== 0) {
    // All ones once the low cards are used up: choosing the mask by a branch would often be mispredicted.
    const inHigh = (low - 1) >> 31;
    const cards = low | (high & inHigh);
    const card = (HIGH_START & inHigh) + 31 - Math.clz32(cards & (~cards + 1));
    high &= high + inHigh;
    low &= low - 1;
    if (asks[card] === 0) out[count++] = card;
    else count = addPlay(core, card, out, count, 1);
    if (combines[card] === 1) count = addCombinations(core, card, out, count);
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
