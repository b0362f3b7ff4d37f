// The order of a turn. What a particular rule does is in its mechanism or part, and reaches this file compiled.
import { cardId, cardOf, SUITS, type Card } from "../cards.ts";
import type { DrawReason } from "../events.ts";
import { cardsOfMove, clearAttack, end, goOut, lapse, take } from "./actions.ts";
import { NONE, suitOn } from "./bits.ts";
import type { Enough, Power } from "./compiled.ts";
import { beginGiving } from "./giving.ts";
import { powerOf } from "./legal.ts";
import { CALL_FLAG, cardAt, cardCount, DRAW, firstCard, isPlay, isSet, isSingle, namedSuit } from "./packed-move.ts";
import { DREW, OPEN, type Core } from "./state.ts";
import { endTurn, goOn, isThreatened, onward, sendOn, targetOf, timeDemand } from "./turns.ts";

/** A round ends after this many turn moves. */
export const MOVE_LIMIT = 3000;

function drawNothing(core: Core): void {
  if (core.sizes[core.turn] === 0) goOut(core, core.turn, core.laidLast);
  if (core.ended !== null) return;
  endTurn(core);
  if (++core.idle >= core.inCount || core.compiled.endsWithStock) end(core, "blocked");
}

/** The seat on turn draws, which ends any attack. Returns the last card; or NONE if it got none or went bankrupt, and its turn is over. */
export function drawCards(core: Core, count: number, reason: DrawReason, enough: Enough<Core> | null): number {
  const { compiled, turn: seat } = core;
  const card = take(core, seat, count, reason, enough);
  clearAttack(core);
  if (card === NONE) {
    drawNothing(core);
    return NONE;
  }
  core.idle = 0;
  if (core.sizes[seat]! < compiled.handLimit) return card;
  compiled.atHandLimit?.(core, seat);
  return NONE;
}

/** What follows a draw that paid no attack. */
export function afterCard(core: Core, card: number): void {
  if (card === NONE) return;
  goOn(core, core.compiled.afterCard);
  if (core.step === DREW) core.drawn = card;
}

function draw(core: Core): void {
  const { compiled, damage } = core;
  const attacked = damage > 0;
  const card = drawCards(
    core,
    damage || compiled.mostDrawn,
    attacked ? "attack" : "turn",
    attacked ? null : compiled.drawsUntil,
  );
  if (!attacked) afterCard(core, card);
  else if (card !== NONE && compiled.onPayment?.(core) !== true) goOn(core, compiled.afterPayment);
}

/** Whether the play answers an attack card that did `faced` damage with less. */
function isWeaker({ compiled }: Core, power: Power<Core>, move: number, faced: number): boolean {
  const damage = compiled.damage[power.as === NONE ? firstCard(move) : power.as]!;
  return damage > 0 && damage < faced;
}

function penalise(core: Core, seat: number, move: number, left: number, weaker: boolean): void {
  const { penalties } = core.compiled;
  for (let i = 0; i < penalties.length; i++) {
    const { reason, cards } = penalties[i]!;
    const count = cards(move, left, core.sizes[seat]!, weaker);
    if (count > 0) take(core, seat, count, reason);
  }
}

/** What follows a play that leaves few enough cards for a call, or none. */
function nearFinish(core: Core, power: Power<Core>, seat: number, move: number): void {
  if (core.sizes[seat] === 0) {
    if (!power.mustCover || isThreatened(core)) goOut(core, seat, core.laidLast);
  } else if (core.compiled.catchPenalty > 0) {
    if ((move & CALL_FLAG) !== 0) core.log?.add({ type: "call", seat });
    else core.exposed = seat;
  }
}

function layOne(core: Core, card: number): void {
  core.remove(core.turn, card);
  core.lay(card);
}

/** Lays a play of several cards, and returns how many of them act: all of a set, and else the last. */
function laySeveral(core: Core, move: number, order: readonly Card[] | null): number {
  const count = cardCount(move);
  if (order === null && isSet(move)) for (let i = 0; i < count; i++) layOne(core, cardAt(move, i));
  else for (const card of order ?? cardsOfMove(core, move)) layOne(core, cardId(card));
  return isSet(move) ? count : 1;
}

/** Adds to the pending attack, or starts one. `last` is the damage of the last attack card laid. */
export function attack(core: Core, power: Power<Core>, seat: number, added: number, last: number): void {
  core.lastDamage = last;
  if (core.damage === 0) core.attackStarter = seat;
  core.damage = Math.min(core.damage + added, core.compiled.maxDamage);
  core.log?.add({ type: "attack", seat, target: targetOf(core, seat, power.aim), added, damage: core.damage });
}

/** Lets the cards of a set act. They share their parts, but each has a plain damage of its own. */
function actTogether(core: Core, power: Power<Core>, seat: number, count: number): void {
  const { damage } = core.compiled;
  let added = 0;
  let last = 0;
  // A draw may reshuffle the pile, so it is read first.
  for (let at = core.discardSize - count; at < core.discardSize; at++) {
    const own = power.damage + damage[core.discard[at]!]! - damage[core.laidLast]!;
    added += own;
    last = own || last;
  }
  power.act?.(core, seat, count);
  if (added > 0) attack(core, power, seat, added, last);
}

/** Puts a demand, or none, in the standing one's place. */
export function makeDemand(core: Core, seat: number, demand: number): void {
  if (core.demandSeat !== NONE && demand === NONE) lapse(core);
  core.demand = demand;
  core.demandSeat = NONE;
  if (demand >= 4) core.log?.add({ type: "demand", seat, demand: core.compiled.demands[demand]!.terms });
}

/** Decides which card and demand are in force after a play on `below`, where that takes more than the card laid. */
function enforce(core: Core, power: Power<Core>, move: number, below: number, cards: readonly Card[] | null): void {
  const suit = power.suits === null ? NONE : namedSuit(move) === NONE ? (power.usualSuit ?? NONE) : namedSuit(move);
  if (power.seeThrough) core.top = below;
  else if (power.as !== NONE) core.top = power.as;
  core.log?.add({
    type: "play",
    seat: core.turn,
    cards: cards!,
    suit: SUITS[suit] ?? null,
    ...(power.choices.length > 0 && { choices: power.choices }),
    ...(core.top !== core.laidLast && { as: cardOf(core.top) }),
  });
  const stands = core.demandSeat === NONE ? power.seeThrough : core.demandSeat !== core.turn;
  if (power.demands || !stands) makeDemand(core, core.turn, suit === NONE ? power.demand : power.suits![suit]!);
}

/** All that follows a play once it is known that the round goes on: hands move, the turn passes, and gifts are picked. */
export function handOn(core: Core, power: Power<Core>, seat: number, count: number): void {
  // A player who has no cards but must cover would hand on an empty hand.
  if (power.moveHands !== null && (core.sizes[seat]! > 0 || !core.isIn(seat))) power.moveHands(core, seat, count);
  if (core.ended !== null) {
    core.giving = null;
    return;
  }
  if (isThreatened(core)) core.turn = sendOn(core, seat, power.aim);
  else core.turn = power.next === null ? onward(core, seat) : power.next(core, seat, count);
  timeDemand(core, seat);
  if (core.giving !== null) beginGiving(core, core.giving);
}

function play(core: Core, move: number, order: readonly Card[] | null): void {
  const { compiled, log, turn: seat, top: below, lastDamage: faced } = core;
  const cards = log === null ? order : (order ?? cardsOfMove(core, move));
  const power = powerOf(core, move, cards);
  let count = 1;
  if (isSingle(move)) layOne(core, firstCard(move));
  else count = laySeveral(core, move, cards);
  const left = core.sizes[seat]!;
  core.idle = 0;
  core.reversed = false;

  if (power.intricate || core.demandSeat !== NONE) {
    enforce(core, power, move, below, cards);
  } else {
    core.demand = power.suits === null ? NONE : suitOn(core.top, namedSuit(move));
    log?.add({ type: "play", seat, cards: cards!, suit: core.demand === NONE ? null : SUITS[core.demand]! });
  }
  if (count > 1) {
    actTogether(core, power, seat, count);
  } else {
    if (power.act !== null) power.act(core, seat, 1);
    if (power.damage > 0) attack(core, power, seat, power.damage, power.damage);
  }
  if (compiled.penalties.length > 0) penalise(core, seat, move, left, isWeaker(core, power, move, faced));
  if (core.sizes[seat]! <= compiled.callAt) nearFinish(core, power, seat, move);
  if (core.ended !== null) return;
  if (power.intricate) handOn(core, power, seat, count);
  else core.turn = power.next === null || isThreatened(core) ? onward(core, seat) : power.next(core, seat, count);
}

/** A move that lays no card, in any step but `open`. */
function moveInStep(core: Core, { choice, decline }: Core["step"], move: number): void {
  if (choice !== null) {
    choice.resolve(core, move);
  } else if (decline !== null) {
    decline.make(core);
  } else {
    core.log?.add({ type: "pass", seat: core.turn });
    endTurn(core);
  }
}

export function waitsOf(core: Core): number[] {
  return core.sizes.map((_, seat) => core.waitOf(seat));
}

/** Reports the seats that have more turns to miss than they had. */
export function logWaits(core: Core, before: readonly number[] | null): void {
  waitsOf(core).forEach((turns, seat) => {
    if (turns > (before?.[seat] ?? 0)) core.log?.add({ type: "wait", seat, turns });
  });
}

/** Makes a legal turn move for the seat on turn. `order` gives a play's cards as laid, which its packed form leaves open. */
export function step(core: Core, move: number, order: readonly Card[] | null = null): void {
  const { step: was, log } = core;
  const waits = log !== null && core.waiting !== 0 ? waitsOf(core) : null;
  core.moves++;
  if (was !== OPEN) {
    core.step = OPEN;
    core.drawn = NONE;
  }
  // Picking a card to give takes nobody's chance to catch.
  if (was === OPEN || was.choice?.of !== "gift") core.exposed = NONE;

  if (isPlay(move)) {
    play(core, move, order);
  } else {
    core.reversed = false;
    if (was === OPEN && move === DRAW) draw(core);
    else moveInStep(core, was, move);
  }
  if (log !== null && core.waiting !== 0) logWaits(core, waits);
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

/** How many cards the seat on turn will hold after this play and what it has to draw for it, before any hands move. */
export function sizeAfter(core: Core, move: number): number {
  const size = core.sizes[core.turn]!;
  const power = powerOf(core, move);
  const left = size - cardCount(move);
  let held = left + power.costs * (isSet(move) ? size - left : 1);
  const { penalties } = core.compiled;
  const weaker = penalties.length > 0 && isWeaker(core, power, move, core.lastDamage);
  for (const { cards } of penalties) held += cards(move, left, held, weaker);
  return Math.min(held, size + core.drawable);
}
