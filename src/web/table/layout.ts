import { useLayoutEffect, useMemo, useState, type RefObject } from "react";
import { dealSize } from "../../engine/rules/rules.ts";
import { afterPaint } from "../platform/rendering.ts";
import { layOutHand, type HandLayout } from "./hand-layout.ts";
import type { TableProps } from "./props.ts";
import { layOutSeats, type Opponents, type SeatLayout } from "./seat-layout.ts";
import { useShape } from "./useShape.ts";

export interface Layout {
  readonly hand: HandLayout;
  /** The height on show of the hand; if the hand needs more, it scrolls. */
  readonly handHeight: number;
  readonly felt: SeatLayout;
  readonly feltWidth: number;
  readonly feltScrolls: boolean;
  /** There is room for the seats' open cards. */
  readonly open: boolean;
}

/** Shares the room between a hand of so many cards and the felt. `zoom` makes the hand's cards larger or smaller. */
export function layOutTable(space: TableSize, cards: number, zoom: number, opponents: Opponents): Layout {
  const card = Math.max(64, Math.min(space.height * 0.18, space.handWidth * 0.235, 160));
  const leastFelt = layOutSeats(
    { width: space.feltWidth, height: 120 },
    { ...opponents, longNames: false, openCards: 0 },
    64,
  ).height;
  const most = Math.max(
    96,
    Math.min(space.height - leastFelt, space.height * (zoom > 1 || space.height < 560 ? 0.62 : 0.48)),
  );
  const hand = layOutHand(cards, { width: space.handWidth, height: most, card: Math.min(card * zoom, 176) });
  // A hand that shrinks leaves its room empty, so that the table doesn't shift with every card.
  const usual = layOutHand(1, { width: space.handWidth, height: most, card: Math.min(card * zoom, 176) }).height;
  const handHeight = Math.floor(Math.min(most, Math.max(hand.height, usual)));
  const height = space.height - handHeight - (space.lent ?? 0);
  const felt = layOutSeats({ width: space.feltWidth, height }, opponents, card * 1.08);
  const [feltScrolls, open] = [felt.height > height, opponents.openCards > 0];
  if (feltScrolls && open) return layOutTable(space, cards, zoom, { ...opponents, openCards: 0 });
  return { hand, handHeight, felt, feltWidth: space.feltWidth, feltScrolls, open };
}

/** What a hand that has the table to itself leaves free, so that a question above it moves no card. */
const QUESTION_ROOM = 120;

function layOutHandOnly(space: TableSize, cards: number, opponents: Opponents): Layout {
  const handHeight = Math.max(96, Math.floor(space.height - QUESTION_ROOM));
  const hand = layOutHand(cards, { width: space.handWidth, height: handHeight, card: 176 });
  return { ...layOutTable(space, cards, 1, opponents), hand, handHeight, feltScrolls: false };
}

export interface TableSize {
  readonly feltWidth: number;
  readonly handWidth: number;
  /** What the felt and the hand share. It stays the same when the hand grows, so laying out needs no second pass. */
  readonly height: number;
  /** What the felt has lent of that to a question, a message or shown hands. The hand keeps its size meanwhile. */
  readonly lent?: number;
}

/** The room between the felt and the hand that the last moves and the prompt always have. */
const USUAL_GAP = 102;

/** Measures the table; null until it has been. */
function useTableSize(table: RefObject<HTMLElement | null>): TableSize | null {
  const [space, setSpace] = useState<TableSize | null>(null);
  useLayoutEffect(() => {
    const felt = table.current?.querySelector<HTMLElement>(".table-felt");
    const hand = table.current?.querySelector<HTMLElement>(".table-hand");
    const shown = table.current?.querySelector<HTMLElement>(".table-shown");
    if (!felt || !hand || !shown) return undefined;

    let known: TableSize | null = null;
    let cancel: (() => void) | undefined;
    const measure = (): void => {
      const gap = hand.offsetTop - shown.offsetTop - shown.offsetHeight;
      const lent = shown.offsetHeight + Math.max(0, gap - USUAL_GAP);
      const next = {
        feltWidth: felt.offsetWidth,
        handWidth: hand.offsetWidth,
        height: felt.offsetHeight + hand.offsetHeight + lent,
        lent,
      };
      const resized = (["feltWidth", "handWidth", "height"] as const).some((size) => next[size] !== known?.[size]);
      if (next.feltWidth === 0 || (!resized && lent === known?.lent)) return;
      known = next;
      cancel?.();
      // The seats and piles slide out of a question's way, so the frame that shows it needn't wait for them.
      if (resized) setSpace(next);
      else cancel = afterPaint(() => setSpace(next));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(felt);
    measure();
    return () => {
      observer.disconnect();
      cancel?.();
    };
  }, [table]);
  return space;
}

const LONG_NAME = 10;

export function useLayout(
  table: RefObject<HTMLElement | null>,
  { view, seats, hands, handOnly }: TableProps,
  cards: number,
  zoom: number,
): Layout | null {
  useShape(table);
  const space = useTableSize(table);
  const count = view.sizes.length - 1;
  const longNames = seats.some(({ name }) => name.length > LONG_NAME);
  const openCards = hands ? Math.max(dealSize(view.rules, count + 1).handSize, ...view.sizes) : 0;
  return useMemo(() => {
    if (space === null) return null;
    const opponents = { count, longNames, openCards };
    return handOnly ? layOutHandOnly(space, cards, opponents) : layOutTable(space, cards, zoom, opponents);
  }, [space, cards, zoom, count, longNames, openCards, handOnly]);
}
