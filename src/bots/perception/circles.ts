import { cardId } from "../../engine/cards.ts";
import { bitOf, CARD_COUNT, halfOf } from "../../engine/core/bits.ts";
import { DRAW, PASS } from "../../engine/core/packed-move.ts";
import { cardMovements, type DrawReason, type RoundEvent } from "../../engine/events.ts";
import type { View } from "../../engine/view.ts";
import { resize } from "./known-cards.ts";

/** A number for a position as one seat sees it: the two masks of its hand, and how many cards everyone holds. */
export function positionKey(seat: number, low: number, high: number, sizes: readonly number[]): number {
  let key = Math.imul(low, 0x9e3779b1) ^ Math.imul(high + 1, 0x85ebca6b) ^ seat;
  for (const size of sizes) key = Math.imul(key ^ (key >>> 15), 0xc2b2ae35) + size;
  return key >>> 0;
}

/** Whether the draw is its seat's own move. */
export function isTurnDraw({ reason }: { readonly reason: DrawReason }): boolean {
  return reason === "turn" || reason === "attack" || reason === "cover";
}

/** The last card that the event's seat laid, or DRAW or PASS; null if the event is no such move. */
function cardOrDecline(event: RoundEvent): number | null {
  if (event.type === "play") return cardId(event.cards.at(-1)!);
  if (event.type === "pass") return PASS;
  return event.type === "draw" && isTurnDraw(event) ? DRAW : null;
}

/**
 * How often each move has been made from each position. A move is known by its last card, or is DRAW or PASS. No
 * position can come back until played cards do, so counting starts at the first reshuffle.
 */
export class Circles {
  private readonly counts = new Map<number, number>();
  private lastTurn = -1;

  /** The moves of the view's seat, found by taking the history back. */
  static fromView(view: View): Circles {
    const circles = new Circles();
    const sizes = [...view.sizes];
    const copies = new Int8Array(CARD_COUNT);
    for (const card of view.hand) copies[cardId(card)]!++;
    for (let index = view.history.length - 1, { shuffles } = view; index >= 0 && shuffles > 0; index--) {
      const event = view.history[index]!;
      // A reshuffle is told just before the draw that needed it, and belongs to that move.
      if (view.history[index - 1]?.type === "reshuffle") shuffles--;
      const movements = cardMovements(event);
      resize(sizes, movements, -1);
      for (const { from, to, cards } of movements) {
        const change = Number(from === view.seat) - Number(to === view.seat);
        for (const card of cards ?? []) copies[cardId(card)]! += change;
      }
      const move = "seat" in event && event.seat === view.seat ? cardOrDecline(event) : null;
      if (move === null || shuffles === 0) continue;
      const masks: [number, number] = [0, 0];
      copies.forEach((count, card) => (masks[halfOf(card)]! |= count > 0 ? bitOf(card) : 0));
      circles.add(positionKey(view.turn, ...masks, sizes), move);
    }
    return circles;
  }

  /** Forgets everything if this turn is not a later one of the same round. */
  beginTurn(moves: number, shuffles: number): void {
    if (this.counts.size > 0 && (shuffles === 0 || moves <= this.lastTurn)) this.counts.clear();
    this.lastTurn = moves;
  }

  times(position: number, move: number): number {
    return this.counts.get(position * 64 + move) ?? 0;
  }

  add(position: number, move: number): void {
    this.counts.set(position * 64 + move, this.times(position, move) + 1);
  }
}
