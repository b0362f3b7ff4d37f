// What a turn and the mechanisms do to a round. Each action reports its event.
import { cardOf, PACK, suitOf, type Card } from "../cards.ts";
import type { DrawReason, EndReason } from "../events.ts";
import { HIGH_START, lowestBit, NONE } from "./bits.ts";
import { cardAt, cardCount, firstCard, isWholeSuit, lastCard } from "./packed-move.ts";
import type { Core } from "./state.ts";
import type { Enough, TurnStep } from "./compiled.ts";

/** The seat's cards, sorted. */
export function handOf(core: Core, seat: number): Card[] {
  const hand: Card[] = [];
  for (let half = 0; half < 2; half++) {
    const twins = core.hands[seat * 4 + half + 2]!;
    for (let cards = core.hands[seat * 4 + half]!; cards !== 0; cards &= cards - 1) {
      const card = cardOf(half * HIGH_START + lowestBit(cards));
      hand.push(card);
      if ((twins & cards & -cards) !== 0) hand.push(card);
    }
  }
  return hand;
}

// Most plays are one card, so these lists are made once and shared.
export const SINGLE_CARDS = PACK.map((card) => Object.freeze([card]));

/** The cards of a play that the seat on turn has yet to make. Of a whole suit, those between first and last are sorted. */
export function cardsOfMove(core: Core, move: number): readonly Card[] {
  if (cardCount(move) === 1) return SINGLE_CARDS[firstCard(move)]!;
  if (!isWholeSuit(move)) return Array.from({ length: cardCount(move) }, (_, index) => cardOf(cardAt(move, index)));
  const [first, last] = [cardOf(firstCard(move)), cardOf(lastCard(move))];
  const between = handOf(core, core.turn).filter((card) => suitOf(card) === suitOf(first));
  for (const card of [first, last]) between.splice(between.indexOf(card), 1);
  return [first, ...between, last];
}

export function placesOf(core: Core): number[] {
  return core.sizes.map((_, seat) => core.placeOf(seat));
}

export function pointsOf(core: Core): number[] | null {
  return core.ended === null ? null : (core.compiled.score?.(core) ?? null);
}

export function end(core: Core, reason: EndReason): void {
  core.ended = reason;
  core.exposed = NONE;
  core.log?.add({ type: "end", reason, places: placesOf(core) });
}

/** Makes a new stock of the discard pile, but for its top card. False if that leaves nothing to shuffle. */
function reshuffle(core: Core): boolean {
  const count = core.discardSize - 1;
  if (count === 0) return false;
  core.unshare();
  for (let i = 0; i < count; i++) core.stock[i] = core.discard[i]!;
  core.shuffler.shuffle(core.stock, count, ++core.shuffles);
  core.stockTop = 0;
  core.stockEnd = count;
  core.emptyPile();
  core.lay(core.top);
  core.log?.add({ type: "reshuffle", count });
  return true;
}

/**
 * Gives the seat up to `count` cards, or fewer once it has `enough`. Returns the last of them, or NONE if there was none.
 */
export function take(
  core: Core,
  seat: number,
  count: number,
  reason: DrawReason,
  enough: Enough<Core> | null = null,
): number {
  const cards: Card[] | null = core.log === null ? null : [];
  let card = NONE;
  for (let taken = 0; taken < count && (core.stockTop < core.stockEnd || reshuffle(core)); taken++) {
    card = core.stock[core.stockTop++]!;
    core.give(seat, card);
    cards?.push(cardOf(card));
    if (enough?.(core, card) === true) break;
  }
  if (cards !== null) core.log?.add({ type: "draw", seat, reason, count: cards.length, cards });
  return card;
}

/** Adds to the pending attack, or starts one. `last` is the damage of the last attack card laid. */
export function attack(core: Core, seat: number, added: number, last: number): void {
  core.lastDamage = last;
  if (core.damage === 0) core.attackStarter = seat;
  core.damage = Math.min(core.damage + added, core.compiled.maxDamage);
  core.log?.add({ type: "attack", seat, target: core.after(seat), added, damage: core.damage });
}

export function clearAttack(core: Core): void {
  core.damage = 0;
  core.lastDamage = 0;
  core.attackStarter = NONE;
}

export function reverse(core: Core): void {
  core.direction = -core.direction;
  core.log?.add({ type: "reverse", direction: core.direction as 1 | -1 });
}

/** The seat that follows a play which gives another turn: the same one, unless it went out. */
export function keepTurn(core: Core, seat: number): number {
  if (!core.isIn(seat)) return core.after(seat);
  core.log?.add({ type: "again", seat });
  return seat;
}

/** Puts the seat in a step in which it must choose something. Returns the seat, whose turn it is then. */
export function ask(core: Core, seat: number, step: TurnStep<Core>): number {
  core.step = step;
  core.log?.add({ type: "choose", seat, step: step.name });
  return seat;
}

/** The seat on turn goes on in this step; with null, its turn ends. */
export function goOn(core: Core, step: TurnStep<Core> | null): void {
  if (step === null) core.turn = core.after(core.turn);
  else core.step = step;
}

/** The seats that are in, in order of play, starting after this one. It comes last itself, if it is in. */
export function seatsAfter(core: Core, seat: number): number[] {
  const seats = [core.after(seat)];
  while (seats.length < core.inCount) seats.push(core.after(seats.at(-1)!));
  return seats;
}

/** The seat that made this one of the `picks`. */
export function pickerOf(core: Core, index: number): number {
  return core.before(core.turn, core.picks.length - index);
}
