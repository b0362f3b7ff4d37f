// The order of a turn. What a particular rule does is in its mechanism, and reaches this file through the tables.
import { SUITS } from "../cards.ts";
import { attack, clearAttack, end, take } from "./actions.ts";
import { NONE, suitOn } from "./bits.ts";
import { CALL_FLAG, cardAt, cardCount, cardsOfMove, DRAW, firstCard, namedSuit, PASS } from "./packed-move.ts";
import { DREW, OPEN, type Core } from "./state.ts";

/** A round ends after this many turn moves. */
export const MOVE_LIMIT = 3000;

function draw(core: Core): void {
  const { tables, turn: seat } = core;
  const attacked = core.damage > 0;
  const card = take(core, seat, attacked ? core.damage : 1, attacked ? "attack" : "turn");
  if (attacked) clearAttack(core);

  if (card === NONE) {
    core.turn = core.after(seat);
    if (++core.idle >= core.inCount) end(core, "blocked");
    return;
  }
  core.idle = 0;
  const next = attacked ? tables.afterPayment : tables.afterCard;
  if (core.sizes[seat]! >= tables.handLimit) {
    tables.atHandLimit?.(core, seat);
  } else if (next === null) {
    core.turn = core.after(seat);
  } else {
    core.step = next;
    if (next === DREW) core.drawn = card;
  }
}

function penalise(core: Core, seat: number, move: number, faced: number): void {
  const left = core.sizes[seat]!;
  for (const { reason, cards } of core.tables.penalties) {
    const count = cards(move, left, core.sizes[seat]!, faced);
    if (count > 0) take(core, seat, count, reason);
  }
}

/** What follows a play that leaves one card or none. */
function nearFinish(core: Core, seat: number, move: number): void {
  const { tables } = core;
  if (core.sizes[seat] === 0) {
    core.retire(seat, false);
    core.log?.add({ type: "out", seat });
    if (tables.endsWhenOut || core.inCount === 1) end(core, "out");
  } else if (tables.catchPenalty > 0) {
    if ((move & CALL_FLAG) !== 0) core.log?.add({ type: "call", seat });
    else core.exposed = seat;
  }
}

function logPlay(core: Core, move: number): void {
  const suit = core.named === NONE ? null : SUITS[core.named]!;
  core.log?.add({ type: "play", seat: core.turn, cards: cardsOfMove(move), suit });
}

function play(core: Core, move: number): void {
  const { tables, turn: seat, lastDamage: faced } = core;
  const count = cardCount(move);
  let added = 0;
  let last = 0;
  for (let i = 0, card = firstCard(move); ; card = cardAt(move, i)) {
    core.remove(seat, card);
    core.lay(card);
    added += tables.damage[card]!;
    last = tables.damage[card]! || last;
    if (++i === count) break;
  }

  const power = tables.powers[core.top] ?? null;
  core.idle = 0;
  core.named = power?.namesSuit === true ? suitOn(core.top, namedSuit(move)) : NONE;
  if (core.log !== null) logPlay(core, move);
  if (added > 0) attack(core, seat, added, last);
  power?.act?.(core, seat, count);
  if (tables.penalties.length > 0) penalise(core, seat, move, faced);
  if (core.sizes[seat]! <= 1) nearFinish(core, seat, move);
  if (core.ended === null) core.turn = power?.next?.(core, seat, count) ?? core.after(seat);
}

/** Makes a turn move for the seat on turn. The move must be legal. */
export function step(core: Core, move: number): void {
  core.moves++;
  core.exposed = NONE;
  if (core.step !== OPEN) {
    core.step = OPEN;
    core.drawn = NONE;
  }

  if (move === DRAW) {
    draw(core);
  } else if (move === PASS) {
    core.log?.add({ type: "pass", seat: core.turn });
    core.turn = core.after(core.turn);
  } else {
    play(core, move);
  }
  if (core.moves >= MOVE_LIMIT && core.ended === null) end(core, "move-limit");
}

/** The exposed seat calls. */
export function makeCall(core: Core): void {
  core.log?.add({ type: "call", seat: core.exposed });
  core.exposed = NONE;
}

/** A seat catches the exposed one. */
export function makeCatch(core: Core, seat: number): void {
  const target = core.exposed;
  core.exposed = NONE;
  core.log?.add({ type: "catch", seat, target });
  if (take(core, target, core.tables.catchPenalty, "caught") !== NONE) core.idle = 0;
}

/** How many cards the seat on turn will hold after this play, penalties included. */
export function sizeAfter(core: Core, move: number): number {
  const size = core.sizes[core.turn]!;
  const left = size - cardCount(move);
  let held = left;
  for (const { cards } of core.tables.penalties) held += cards(move, left, held, core.lastDamage);
  return Math.min(held, size + core.drawable);
}
