import { REFUSALS, type Refusal } from "../moves.ts";
import { bitOf, halfOf, has, HIGH_START, lowestBit, maskOf, NONE } from "./bits.ts";
import { cardCount, DRAW, firstCard, giving, lastCard, NAME, namedSuit, PASS, withSuit } from "./packed-move.ts";
import { DREW, OPEN, type Core } from "./state.ts";
import { fitIndex, UNDER_ATTACK, type Choice } from "./compiled.ts";

/** Where `fits` has the cards for this pile and attack. A branch on the attack would often be mispredicted. */
function indexOf({ top, named, damage }: Core): number {
  return fitIndex(top, named) + (UNDER_ATTACK & (-damage >> 31));
}

/** Whether anything besides `fits` has a say in what may be played. */
function isLimited({ compiled, step, damage }: Core): boolean {
  return step.limit !== null || compiled.cannotFinish !== null || (compiled.attackLimits.length > 0 && damage > 0);
}

/** One half of the set of cards, held or not, that the seat on turn could lead with. */
export function allowed(core: Core, half: number): number {
  const { compiled } = core;
  let cards = compiled.fits[indexOf(core) + half]!;
  if (core.damage === 0) return cards & (core.step.limit?.allows(core, half) ?? -1);
  for (let i = 0; i < compiled.attackLimits.length; i++) cards &= compiled.attackLimits[i]!.allows(core, half);
  return cards;
}

/** One half of the set of cards that the seat on turn may play alone, or first of several. */
function playable(core: Core, half: number): number {
  const { cannotFinish } = core.compiled;
  const cards = core.hands[core.turn * 4 + half]! & allowed(core, half);
  return cannotFinish !== null && core.sizes[core.turn] === 1 ? cards & ~maskOf(cannotFinish, half) : cards;
}

function hasPlay(core: Core): boolean {
  return (playable(core, 0) | playable(core, 1)) !== 0;
}

function mayNotFinish(core: Core, move: number): boolean {
  const { cannotFinish } = core.compiled;
  return cannotFinish !== null && core.sizes[core.turn] === cardCount(move) && has(cannotFinish, lastCard(move));
}

/** The move that plays no card, DRAW or PASS; NONE if the seat must play. */
export function declineMove(core: Core): number {
  const { compiled, step } = core;
  if (step === OPEN) return compiled.mayDrawByChoice || core.damage > 0 || !hasPlay(core) ? DRAW : NONE;
  return step.choice === null && (step !== DREW || compiled.mayKeepDrawn || !hasPlay(core)) ? PASS : NONE;
}

/** Of the limits that keep this card out of `allowed`, the one whose refusal comes first. */
function whyNotAllowed(core: Core, card: number): Refusal {
  const { compiled } = core;
  const limits =
    core.damage === 0
      ? [...compiled.playLimits, core.step.limit]
      : [...compiled.answerLimits, ...compiled.attackLimits];
  const broken = limits.filter((limit) => limit !== null && (limit.allows(core, halfOf(card)) & bitOf(card)) === 0);
  return REFUSALS.find((code) => broken.some((limit) => limit?.refusal === code))!;
}

/** Judges a play of cards that the seat on turn holds, and may lay together. */
export function refusePlay(core: Core, move: number): Refusal | null {
  const card = firstCard(move);
  if (namedSuit(move) !== NONE && core.compiled.namesSuit[lastCard(move)] === 0) return "cannot-name-suit";
  if ((allowed(core, halfOf(card)) & bitOf(card)) === 0) return whyNotAllowed(core, card);
  return mayNotFinish(core, move) ? "cannot-finish" : null;
}

/** Adds a play to `out` at `start`, once for each suit if it names one. Returns the new length. */
export function addPlay(core: Core, move: number, out: number[], start: number): number {
  if (mayNotFinish(core, move)) return start;
  let count = start;
  if (core.compiled.namesSuit[lastCard(move)] === 0) out[count++] = move;
  else for (let suit = 0; suit < 4; suit++) out[count++] = withSuit(move, suit);
  return count;
}

function addCombinations(core: Core, card: number, out: number[], start: number): number {
  let count = start;
  for (const { starters, list } of core.compiled.combinations)
    if (has(starters, card)) count = list(core, card, out, count);
  return count;
}

function listChoices(core: Core, { of }: Choice<Core>, out: number[]): number {
  let count = 0;
  if (of === "suit") for (; count < 4; count++) out[count] = withSuit(NAME, count);
  for (let half = 0; of === "card" && half < 2; half++) {
    for (let cards = core.hands[core.turn * 4 + half]!; cards !== 0; cards &= cards - 1) {
      out[count++] = giving(half * HIGH_START + lowestBit(cards));
    }
  }
  return count;
}

/** Writes the legal plays of the seat on turn, or its choices, to the start of `out`. Returns how many there are. */
export function listPlays(core: Core, out: number[]): number {
  const { compiled, hands, step } = core;
  if (step.choice !== null) return listChoices(core, step.choice, out);
  const { namesSuit, combines } = compiled;
  // On most turns the compiled masks say it all. This is the innermost loop of every search, and V8 inlines it only
  // while it stays this small.
  const at = indexOf(core);
  let low = hands[core.turn << 2]! & compiled.fits[at]!;
  let high = hands[(core.turn << 2) | 1]! & compiled.fits[at | 1]!;
  if (isLimited(core)) {
    low &= playable(core, 0);
    high &= playable(core, 1);
  }
  let count = 0;
  while ((low | high) !== 0) {
    // All ones once the low cards are used up: choosing the mask by a branch would often be mispredicted.
    const inHigh = (low - 1) >> 31;
    const cards = low | (high & inHigh);
    const card = (HIGH_START & inHigh) + 31 - Math.clz32(cards & (~cards + 1));
    high &= high + inHigh;
    low &= low - 1;
    if (namesSuit[card] === 0) out[count++] = card;
    else count = addPlay(core, card, out, count);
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
