// What a turn and the mechanisms do to a round. Each action reports its event.
import { cardId, cardOf, PACK, suitOf, type Card } from "../cards.ts";
import type { DrawReason, EndReason } from "../events.ts";
import { has, HIGH_START, lowestBit, NONE } from "./bits.ts";
import { cardAt, cardCount, firstCard, isRun, isSet, isSingle, lastCard } from "./packed-move.ts";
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
      if ((twins & cards & -cards) === 0) continue;
      for (let more = core.copies(seat, cardId(card)) - 1; more > 0; more--) hand.push(card);
    }
  }
  return hand;
}

// Most plays are one card, so these lists are made once and shared.
export const SINGLE_CARDS = PACK.map((card) => Object.freeze([card]));

/** The cards of a play that the seat on turn has yet to make. Of a whole suit, those between first and last are sorted. */
export function cardsOfMove(core: Core, move: number): readonly Card[] {
  if (isSingle(move)) return SINGLE_CARDS[firstCard(move)]!;
  if (isRun(move)) return core.compiled.runs!.cardsOf(core, move).map(cardOf);
  if (isSet(move)) return Array.from({ length: cardCount(move) }, (_, index) => cardOf(cardAt(move, index)));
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
  core.clearWaits();
  core.log?.add({ type: "end", reason, places: placesOf(core) });
}

/** Ends a demand that outlasts plays. */
export function lapse(core: Core): void {
  core.demand = core.demandSeat = NONE;
  core.log?.add({ type: "lapse" });
}

/** A seat with no cards left goes out. `card` is the one that it laid last, or NONE if it gave that away. */
export function goOut(core: Core, seat: number, card: number): void {
  if (core.outCount === 0) core.wonWith = card;
  core.setWait(seat, 0);
  if (core.demandSeat === seat) lapse(core);
  core.retire(seat, false);
  core.log?.add({ type: "out", seat });
  if (core.compiled.endsWhenOut || core.inCount === 1) end(core, "out");
}

/** Makes a new stock of the discard pile, but for its top card. False if that leaves nothing to shuffle. */
function reshuffle(core: Core): boolean {
  const count = core.discardSize - 1;
  if (count === 0 || !core.compiled.reshuffles) return false;
  core.unshare();
  for (let i = 0; i < count; i++) core.stock[i] = core.discard[i]!;
  core.shuffler.shuffle(core.stock, count, ++core.shuffles);
  core.stockTop = 0;
  core.stockEnd = count;
  const { top, laidLast } = core;
  core.emptyPile();
  core.lay(laidLast);
  core.top = top;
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

export function clearAttack(core: Core): void {
  core.damage = 0;
  core.lastDamage = 0;
  core.attackStarter = NONE;
}

export function reverse(core: Core): void {
  core.direction = -core.direction;
  core.reversed = true;
  core.log?.add({ type: "reverse", direction: core.direction as 1 | -1 });
}

/** Puts the seat in a step in which it must choose something. Returns the seat, whose turn it is then. */
export function ask(core: Core, seat: number, step: TurnStep<Core>): number {
  core.step = step;
  core.log?.add({ type: "choose", seat, step: step.name });
  return seat;
}

/** The seats that are in, in order of play, starting after this one. It comes last itself, if it is in. */
export function seatsAfter(core: Core, seat: number): number[] {
  const seats = [core.after(seat)];
  while (seats.length < core.inCount) seats.push(core.after(seats.at(-1)!));
  return seats;
}

/** The seat that made this one of the `picks`. */
export function pickerOf(core: Core, index: number): number {
  return core.giving!.gifts[index]!.seat;
}

/** The card whose attack is pending or was just paid. The card in force may be the one below it. */
export function attackCardOf(core: Core): number {
  const { top, laidLast, compiled } = core;
  return top !== laidLast && has(compiled.everIn.veils, laidLast) && has(compiled.everIn.attacks, laidLast)
    ? laidLast
    : top;
}
