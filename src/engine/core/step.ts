import type { DrawReason, EndReason } from "../events.ts";
import { MOVE_LIMIT } from "../rules/rules.ts";
import { CARD_COUNT, NONE, suitIndex } from "./bits.ts";
import { CALL_FLAG, cardAt, cardCount, DRAW, firstCard, namedSuit, PASS } from "./packed-move.ts";
import { DREW, OPEN, PAID, type Core } from "./state.ts";
import { AGAIN, MIRROR, NAME_SUIT, PLAIN, REVERSE, SHIELD, SKIP } from "./tables.ts";

function end(core: Core, reason: EndReason): void {
  core.ended = reason;
  core.exposed = NONE;
  core.observer?.ended(core);
}

function reshuffle(core: Core): void {
  const count = core.discardSize - 1;
  core.unshare();
  for (let i = 0; i < count; i++) core.stock[i] = core.discard[i]!;
  core.shuffler.shuffle(core.stock, count, ++core.shuffles);
  core.stockTop = 0;
  core.stockEnd = count;
  core.emptyPile();
  core.lay(core.top);
  core.observer?.reshuffled(count);
}

/** Gives the seat up to `count` cards, and returns the last of them, or NONE if there was none. */
function take(core: Core, seat: number, count: number, reason: DrawReason): number {
  let card = NONE;
  for (let taken = 0; taken < count; taken++) {
    if (core.stockTop === core.stockEnd) {
      if (core.discardSize === 1) break;
      reshuffle(core);
    }
    card = core.stock[core.stockTop++]!;
    core.give(seat, card);
    core.observer?.took(card);
  }
  core.observer?.drew(seat, reason);
  return card;
}

function clearAttack(core: Core): void {
  core.damage = 0;
  core.lastDamage = 0;
  core.attackStarter = NONE;
}

function goBankrupt(core: Core, seat: number): void {
  core.observer?.wentBankrupt(seat, core);
  const count = core.sizes[seat]!;
  core.unshare();
  core.piledLow |= core.hands[seat * 4]!;
  core.piledHigh |= core.hands[seat * 4 + 1]!;
  for (let i = core.discardSize - 1; i >= 0; i--) core.discard[i + count] = core.discard[i]!;
  core.discardSize += count;
  for (let card = 0, at = 0; card < CARD_COUNT; card++) {
    while (core.copies(seat, card) > 0) {
      core.remove(seat, card);
      core.discard[at++] = card;
    }
  }
  core.retire(seat, true);
  if (core.tables.bankruptEnds || core.inCount === 1) end(core, "bankrupt");
  else core.turn = core.after(seat);
}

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
  if (core.sizes[seat]! >= tables.bankruptAt) {
    goBankrupt(core, seat);
  } else if (attacked && tables.playsOnAfterAttack) {
    core.step = PAID;
  } else if (!attacked && tables.mayPlayDrawn) {
    core.step = DREW;
    core.drawn = card;
  } else {
    core.turn = core.after(seat);
  }
}

function flip(core: Core): void {
  core.direction = -core.direction;
  core.observer?.reversed(core.direction);
}

/** The seat whose turn follows these cards, counted once the player is known to be in or out. */
function nextSeat(core: Core, seat: number, effect: number, count: number): number {
  const stays = core.isIn(seat);
  if (stays && (effect === AGAIN || (effect === REVERSE && count % 2 === 1 && core.inCount === 2))) {
    core.observer?.playsAgain(seat);
    return seat;
  }
  let next = core.after(seat);
  if (effect === SKIP) {
    for (let skips = Math.min(count, core.inCount - (stays ? 1 : 0)); skips > 0; skips--) {
      core.observer?.skipped(next);
      next = core.after(next);
    }
  }
  return next;
}

function attack(core: Core, seat: number, added: number, last: number): void {
  core.lastDamage = last;
  if (core.damage === 0) core.attackStarter = seat;
  core.damage = Math.min(core.damage + added, core.tables.attackCap);
  core.observer?.attacked(seat, added, core.damage, core.after(seat));
}

/** Lets so many cards have their effect. Who is next is counted later, by `nextSeat`. */
function act(core: Core, seat: number, effect: number, count: number): void {
  if (effect === REVERSE) {
    if (count % 2 === 1) flip(core);
  } else if (effect === SHIELD && core.damage > 0) {
    core.observer?.blocked(seat, core.damage);
    clearAttack(core);
  } else if (effect === MIRROR && core.damage > 0) {
    flip(core);
    core.attackStarter = seat;
    core.observer?.mirrored(seat, core.damage, core.after(seat));
  }
}

function suitNamed(core: Core, move: number): number {
  return namedSuit(move) === NONE ? suitIndex(core.top) : namedSuit(move);
}

/** What follows a play that leaves one card or none. */
function nearFinish(core: Core, seat: number, move: number): void {
  const { tables } = core;
  if (core.sizes[seat] === 0 && tables.finishPenalty > 0 && tables.specialFinishCard[core.top] === 1) {
    take(core, seat, tables.finishPenalty, "special-finish");
  }
  const left = core.sizes[seat];
  if (left === 0) {
    core.retire(seat, false);
    core.observer?.wentOut(seat);
    if (!tables.playOn || core.inCount === 1) end(core, "out");
  } else if (left === 1 && tables.callPenalty > 0) {
    if ((move & CALL_FLAG) !== 0) core.observer?.called(seat);
    else core.exposed = seat;
  }
}

function play(core: Core, move: number): void {
  const { tables, turn: seat, lastDamage } = core;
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

  const effect = tables.effect[core.top]!;
  core.idle = 0;
  core.named = effect === NAME_SUIT ? suitNamed(core, move) : NONE;
  core.observer?.played(seat, move, core.named);
  if (added > 0) {
    attack(core, seat, added, last);
    const first = tables.damage[firstCard(move)]!;
    if (tables.weakerCosts && first > 0 && first < lastDamage) take(core, seat, 1, "weaker-counter");
  } else if (effect !== PLAIN) {
    act(core, seat, effect, count);
  }
  if (core.sizes[seat]! <= 1) nearFinish(core, seat, move);
  if (core.ended === null) core.turn = effect === PLAIN ? core.after(seat) : nextSeat(core, seat, effect, count);
}

/** Makes a turn move for the seat on turn. The move must be legal. */
export function step(core: Core, move: number): void {
  core.moves++;
  core.exposed = NONE;
  core.step = OPEN;
  core.drawn = NONE;

  if (move === DRAW) {
    draw(core);
  } else if (move === PASS) {
    core.observer?.passed(core.turn);
    core.turn = core.after(core.turn);
  } else {
    play(core, move);
  }
  if (core.moves >= MOVE_LIMIT && core.ended === null) end(core, "move-limit");
}

/** The exposed seat calls. */
export function makeCall(core: Core): void {
  core.observer?.called(core.exposed);
  core.exposed = NONE;
}

/** A seat catches the exposed one. */
export function makeCatch(core: Core, seat: number): void {
  const target = core.exposed;
  core.exposed = NONE;
  core.observer?.caught(seat, target);
  if (take(core, target, core.tables.callPenalty, "caught") !== NONE) core.idle = 0;
}

/** Lets the top card act as if the dealer had just played it. */
export function actOpeningCard(core: Core, dealer: number): void {
  const effect = core.tables.effect[core.top]!;
  const damage = core.tables.damage[core.top]!;
  if (effect === NAME_SUIT) core.named = suitNamed(core, core.top);
  if (damage > 0) attack(core, dealer, damage, damage);
  else act(core, dealer, effect, 1);
  core.turn = nextSeat(core, dealer, effect, 1);
}
