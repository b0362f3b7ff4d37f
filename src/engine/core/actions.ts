// What a turn and the mechanisms do to a round. Each action reports its event.
import { cardOf, type Card } from "../cards.ts";
import type { DrawReason, EndReason } from "../events.ts";
import { HIGH_START, lowestBit, NONE } from "./bits.ts";
import type { Core } from "./state.ts";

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

export function placesOf(core: Core): number[] {
  return core.sizes.map((_, seat) => core.placeOf(seat));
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

/** Gives the seat up to `count` cards, and returns the last of them, or NONE if there was none. */
export function take(core: Core, seat: number, count: number, reason: DrawReason): number {
  const cards: Card[] | null = core.log === null ? null : [];
  let card = NONE;
  for (let taken = 0; taken < count && (core.stockTop < core.stockEnd || reshuffle(core)); taken++) {
    card = core.stock[core.stockTop++]!;
    core.give(seat, card);
    cards?.push(cardOf(card));
  }
  if (cards !== null) core.log?.add({ type: "draw", seat, reason, count: cards.length, cards });
  return card;
}

/** Adds to the pending attack, or starts one. `last` is the damage of the last attack card laid. */
export function attack(core: Core, seat: number, added: number, last: number): void {
  core.lastDamage = last;
  if (core.damage === 0) core.attackStarter = seat;
  core.damage = Math.min(core.damage + added, core.tables.maxDamage);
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
