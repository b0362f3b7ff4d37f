import type { Point, Size } from "../../../table/seat-layout.ts";

export interface BigLayout {
  readonly seat: Size;
  readonly font: number;
  /** The middle of each seat, clockwise. */
  readonly spots: readonly Point[];
  /** The width of a card on the piles. */
  readonly card: number;
}

/** A seat's height and its type size, as shares of its width. */
const SEAT = { height: 0.72, font: 0.155 };
/** The piles with their signs, in card widths. */
const PILES: Size = { width: 3.7, height: 1.65 };

/** Those who don't sit at the two ends are shared between the far side and the near one, the far one first. */
export function layOutBigFelt({ width, height }: Size, count: number): BigLayout {
  const hasEnds = count !== 4;
  const sides = count - (hasEnds ? 2 : 0);
  const [far, near] = [Math.ceil(sides / 2), Math.floor(sides / 2)];
  const face = Math.floor(Math.min(width / Math.max(5.4, far * 1.12 + 1.3), height / (count > 4 ? 3.1 : 2.5)));
  const seat = { width: face, height: face * SEAT.height };
  const [left, right, top, bottom] = [
    face * 0.56,
    width - face * 0.56,
    seat.height * 0.56,
    height - seat.height * 0.56,
  ];
  // Four sit at the corners, which leaves the piles the whole height.
  const along = (index: number, of: number): number => {
    const step = hasEnds ? Math.min(face * 2, (width - 2.3 * face) / Math.max(1, of - 1)) : right - left - face * 0.5;
    return width / 2 + (index - (of - 1) / 2) * step;
  };
  const row = (of: number, y: number): Point[] =>
    Array.from({ length: of }, (_, index) => ({ x: along(index, of), y }));
  const end = (x: number): Point[] => (hasEnds ? [{ x, y: height / 2 }] : []);
  const spots = [...end(left), ...row(far, top), ...end(right), ...row(near, bottom).reverse()];
  const freeHeight = hasEnds && far > 0 ? height - 2.2 * seat.height : height * 0.75;
  const card = Math.floor(Math.min(freeHeight / PILES.height, (width - (hasEnds ? 2.3 : 2.8) * face) / PILES.width));
  return { seat, font: Math.round(face * SEAT.font), spots, card };
}
