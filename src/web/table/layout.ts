import { layOutHand, type HandLayout } from "./hand-layout.ts";
import { layOutSeats, type Company, type SeatLayout } from "./seat-layout.ts";
import type { TableSize } from "./useTableSize.ts";

export interface Layout {
  readonly hand: HandLayout;
  /** The height on show of the hand; if the hand needs more, it scrolls. */
  readonly handHeight: number;
  readonly felt: SeatLayout;
  readonly feltWidth: number;
  readonly feltScrolls: boolean;
}

/** Shares the room between a hand of so many cards and the felt. `zoom` makes the hand's cards larger or smaller. */
export function layOutTable(room: TableSize, cards: number, zoom: number, company: Company): Layout {
  const card = Math.max(64, Math.min(room.height * 0.18, room.handWidth * 0.235, 160));
  const leastFelt = layOutSeats({ width: room.feltWidth, height: 120 }, { ...company, longNames: false }, 64).height;
  const most = Math.max(
    96,
    Math.min(room.height - leastFelt, room.height * (zoom > 1 || room.height < 560 ? 0.62 : 0.48)),
  );
  const hand = layOutHand(cards, { width: room.handWidth, height: most, card: Math.min(card * zoom, 176) });
  // A hand that shrinks leaves its room empty, so that the table doesn't shift with every card.
  const usual = layOutHand(1, { width: room.handWidth, height: most, card: Math.min(card * zoom, 176) }).height;
  const handHeight = Math.floor(Math.min(most, Math.max(hand.height, usual)));
  const height = room.height - handHeight;
  const felt = layOutSeats({ width: room.feltWidth, height }, company, card * 1.08);
  return { hand, handHeight, felt, feltWidth: room.feltWidth, feltScrolls: felt.height > height };
}
