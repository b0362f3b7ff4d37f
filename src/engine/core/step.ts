// The order of a turn. What a particular rule does is in its mechanism, and reaches this file through the compiled rules.
import { cardId, cardOf, SUITS, type Card } from "../cards.ts";
import { ask, attack, cardsOfMove, clearAttack, end, goOn, take } from "./actions.ts";
import { halfOf, HIGH_START, lowestBit, maskOf, NONE, SUIT_CARDS, suitIndex, suitOn } from "./bits.ts";
import {
  CALL_FLAG,
  cardAt,
  cardCount,
  DRAW,
  firstCard,
  givenCard,
  isWholeSuit,
  lastCard,
  namedSuit,
  PASS,
} from "./packed-move.ts";
import { DREW, OPEN, type Core } from "./state.ts";
import { UNLIMITED, type Choice } from "./compiled.ts";

/** A round ends after this many turn moves. */
export const MOVE_LIMIT = 3000;

function draw(core: Core): void {
  const { compiled, turn: seat } = core;
  const attacked = core.damage > 0;
  const enough = attacked ? null : compiled.drawsUntil;
  const card = take(core, seat, core.damage || (enough === null ? 1 : UNLIMITED), attacked ? "attack" : "turn", enough);
  if (attacked) clearAttack(core);

  if (card === NONE) {
    core.turn = core.after(seat);
    if (++core.idle >= core.inCount) end(core, "blocked");
    return;
  }
  core.idle = 0;
  if (core.sizes[seat]! >= compiled.handLimit) {
    compiled.atHandLimit?.(core, seat);
  } else if (attacked) {
    const first = compiled.powers[core.top]!.afterPayment;
    if (first) ask(core, seat, first);
    else goOn(core, compiled.afterPayment);
  } else {
    goOn(core, compiled.afterCard);
    if (core.step === DREW) core.drawn = card;
  }
}

function penalise(core: Core, seat: number, move: number, faced: number): void {
  const left = core.sizes[seat]!;
  const { penalties } = core.compiled;
  for (let i = 0; i < penalties.length; i++) {
    const { reason, cards } = penalties[i]!;
    const count = cards(move, left, core.sizes[seat]!, faced);
    if (count > 0) take(core, seat, count, reason);
  }
}

/** What follows a play that leaves one card or none. */
function nearFinish(core: Core, seat: number, move: number): void {
  const { compiled } = core;
  if (core.sizes[seat] === 0) {
    core.retire(seat, false);
    core.log?.add({ type: "out", seat });
    if (compiled.endsWhenOut || core.inCount === 1) end(core, "out");
  } else if (compiled.catchPenalty > 0) {
    if ((move & CALL_FLAG) !== 0) core.log?.add({ type: "call", seat });
    else core.exposed = seat;
  }
}

function layOne(core: Core, card: number): void {
  core.remove(core.turn, card);
  core.lay(card);
}

function layWholeSuit(core: Core, first: number, last: number): void {
  const half = halfOf(first);
  const suit = maskOf(SUIT_CARDS[suitIndex(first)]!, half);
  layOne(core, first);
  core.remove(core.turn, last);
  for (let held; (held = core.hands[core.turn * 4 + half]! & suit) !== 0;)
    layOne(core, half * HIGH_START + lowestBit(held));
  core.lay(last);
}

/** Lays a play of several cards, and returns how many of them act: all of a set, and the last of a whole suit. */
function laySeveral(core: Core, move: number, order: readonly Card[] | null): number {
  const count = cardCount(move);
  if (order !== null) for (const card of order) layOne(core, cardId(card));
  else if (isWholeSuit(move)) layWholeSuit(core, firstCard(move), lastCard(move));
  else for (let i = 0; i < count; i++) layOne(core, cardAt(move, i));
  return isWholeSuit(move) ? 1 : count;
}

/** The cards of a set add their damage to the attack. */
function addDamage(core: Core, seat: number, count: number): void {
  let added = 0;
  let last = 0;
  for (let at = core.discardSize - count; at < core.discardSize; at++) {
    const damage = core.compiled.damage[core.discard[at]!]!;
    added += damage;
    last = damage || last;
  }
  if (added > 0) attack(core, seat, added, last);
}

function play(core: Core, move: number, order: readonly Card[] | null): void {
  const { compiled, log, turn: seat, lastDamage: faced } = core;
  const cards = log === null ? order : (order ?? cardsOfMove(core, move));
  let count = 1;
  if (cardCount(move) === 1) layOne(core, firstCard(move));
  else count = laySeveral(core, move, cards);

  core.idle = 0;
  core.named = compiled.namesSuit[core.top] === 0 ? NONE : suitOn(core.top, namedSuit(move));
  if (log !== null) logPlay(core, cards!);
  const damage = compiled.damage[core.top]!;
  if (count > 1) addDamage(core, seat, count);
  else if (damage > 0) attack(core, seat, damage, damage);
  const power = compiled.powers[core.top]!;
  if (power.act !== null) power.act(core, seat, count);
  if (compiled.penalties.length > 0) penalise(core, seat, move, faced);
  if (core.sizes[seat]! <= 1) nearFinish(core, seat, move);
  if (core.ended === null) core.turn = power.next === null ? core.after(seat) : power.next(core, seat, count);
}

function logPlay(core: Core, cards: readonly Card[]): void {
  core.log?.add({ type: "play", seat: core.turn, cards, suit: core.named === NONE ? null : SUITS[core.named]! });
}

function choose(core: Core, choice: Choice<Core>, move: number): void {
  const seat = core.turn;
  if (choice.of === "suit") {
    core.log?.add({ type: "name", seat, suit: SUITS[namedSuit(move)]! });
    choice.resolve(core, namedSuit(move));
  } else {
    core.log?.add({ type: "give", seat, card: cardOf(givenCard(move)) });
    choice.resolve(core, givenCard(move));
  }
}

/** Makes a legal turn move for the seat on turn. `order` gives a play's cards as laid, which a whole suit leaves open. */
export function step(core: Core, move: number, order: readonly Card[] | null = null): void {
  let choice = null;
  core.moves++;
  if (core.step !== OPEN) {
    choice = core.step.choice;
    core.step = OPEN;
    core.drawn = NONE;
  }
  // Everyone picks a card at once, so that takes nobody's chance to catch.
  if (choice?.of !== "card") core.exposed = NONE;

  if (choice !== null) {
    choose(core, choice, move);
  } else if (move === DRAW) {
    draw(core);
  } else if (move === PASS) {
    core.log?.add({ type: "pass", seat: core.turn });
    core.turn = core.after(core.turn);
  } else {
    play(core, move, order);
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
  if (take(core, target, core.compiled.catchPenalty, "caught") !== NONE) core.idle = 0;
}

/** How many cards the seat on turn will hold after this play, penalties included. */
export function sizeAfter(core: Core, move: number): number {
  const size = core.sizes[core.turn]!;
  const left = size - cardCount(move);
  let held = left;
  for (const { cards } of core.compiled.penalties) held += cards(move, left, held, core.lastDamage);
  return Math.min(held, size + core.drawable);
}
