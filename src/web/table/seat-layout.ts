export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A middle. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Company {
  /** The seats round the felt: all but the one at the bottom. */
  readonly count: number;
  readonly longNames: boolean;
  /** How many open cards a seat needs room for; 0 when hands are hidden. */
  readonly openCards: number;
}

interface SeatShape extends Size {
  readonly font: number;
  readonly nameLines: number;
  /** The width of the strip that shows of an open card. */
  readonly strip: number;
}

export interface SeatLayout {
  readonly seat: SeatShape;
  /** From the bottom seat's right, round to its left. */
  readonly spots: readonly Point[];
  readonly piles: Point;
  /** The width of a card on the piles. */
  readonly card: number;
  /** More than the felt's height only if nothing else fits; the felt then scrolls. */
  readonly height: number;
}

const SEAT_WIDTHS = [176, 148, 124, 104, 88, 78, 69, 61];
const GAP = 2;
/** The stock, the discard pile and the signs beside them, in card widths. */
export const PILES: Size = { width: 3.4, height: 1.62 };
const SMALLEST_PILE = 46;

function seatShape(width: number, nameLines: number, openCards: number): SeatShape {
  const font = Math.max(11, Math.round(width * 0.122));
  const strip = Math.max(16, Math.floor(width / 7));
  const open = Math.ceil(openCards / Math.floor(width / (strip + 1))) * (strip * 1.9 + 1);
  return { width, height: Math.ceil(width * 0.5 + nameLines * font * 1.15 + 6 + open), font, nameLines, strip };
}

export function overlap(a: Point & Size, b: Point & Size): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** Evenly along the rim of an oval table. */
function oval(felt: Size, seat: Size, count: number): Point[] {
  const across = Math.min(felt.width - seat.width - 24, felt.height * 2.1) / 2;
  const down = (felt.height - seat.height) / 2;
  const span = Math.min(0.68, (count - 1) / (count + 1)) * 2 * Math.PI;
  return Array.from({ length: count }, (_, index) => {
    const angle = Math.PI / 2 + (count === 1 ? 0 : span * (index / (count - 1) - 0.5));
    return { x: felt.width / 2 + across * Math.cos(angle), y: felt.height / 2 - down * Math.sin(angle) };
  });
}

/** A row along the top, and `side` seats down each edge. */
function horseshoe(felt: Size, seat: Size, count: number, side: number): Point[] {
  const top = count - 2 * side;
  const spare = Math.max(0, felt.height - (side + 1) * (seat.height + GAP));
  const arch = side === 0 && top > 2 ? Math.min(18, spare / 10) : 0;
  const first = seat.height / 2 + Math.min(8, spare / 12);
  const row = Array.from({ length: top }, (_, index): Point => {
    const along = (top - index - 0.5) / top;
    return { x: felt.width * along, y: first + arch * (2 * along - 1) ** 2 * 2 };
  });
  const step = seat.height + GAP + Math.min(20, spare / (side + 2));
  const edge = (x: number): Point[] =>
    Array.from({ length: side }, (_, index) => ({ x, y: first + (index + 1) * step }));
  return [...edge(felt.width - seat.width / 2 - GAP).reverse(), ...row, ...edge(seat.width / 2 + GAP)];
}

/** The layout with the largest piles that these seats leave room for; null if they collide or leave too little. */
function withPiles(felt: Size, seat: SeatShape, spots: Point[], wanted: number, least: number): SeatLayout | null {
  const boxes = spots.map((spot) => ({ ...spot, width: seat.width, height: seat.height }));
  const inside = ({ x, y }: Point): boolean =>
    Math.min(x, felt.width - x) >= seat.width / 2 && y + seat.height / 2 <= felt.height;
  if (!boxes.every((box, index) => inside(box) && !boxes.slice(0, index).some((other) => overlap(box, other))))
    return null;

  const under = Math.min(...spots.map(({ y }) => y)) + seat.height / 2;
  const piles = { x: felt.width / 2, y: (under + felt.height) / 2 };
  const largest = Math.min(wanted, (felt.width - 16) / PILES.width, (felt.height - under) / PILES.height);
  for (let card = Math.floor(largest); card >= least; card -= 2) {
    const box = { ...piles, width: card * PILES.width, height: card * PILES.height - 1 };
    if (!boxes.some((other) => overlap(box, other))) return { seat, spots, piles, card, height: felt.height };
  }
  return null;
}

function tryShape(felt: Size, seat: SeatShape, count: number, wanted: number, least: number): SeatLayout | null {
  const roomy = felt.width >= 700 && felt.height >= 330;
  let layout = roomy ? withPiles(felt, seat, oval(felt, seat, count), wanted, least) : null;
  for (let side = 0; layout === null && 2 * side < count; side++) {
    if (!roomy || seat.width <= 88) layout = withPiles(felt, seat, horseshoe(felt, seat, count, side), wanted, least);
  }
  return layout;
}

/** Places the seats and the piles, each as large as the felt allows. `card` is the size the piles would like. */
export function layOutSeats(felt: Size, { count, longNames, openCards }: Company, card: number): SeatLayout {
  const widths = SEAT_WIDTHS.filter((width) => width <= Math.max(88, card * 1.25));
  for (let height = felt.height; ; height += 16) {
    const room = { width: Math.max(felt.width, 288), height };
    for (const nameLines of longNames ? [2, 1] : [1]) {
      for (const width of widths) {
        // Seats and piles shrink together.
        const least = width > 69 ? Math.min(card, width * 0.72) : SMALLEST_PILE;
        const layout = tryShape(room, seatShape(width, nameLines, openCards), count, card, least);
        if (layout !== null) return layout;
      }
    }
  }
}
