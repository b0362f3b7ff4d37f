export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The centre of a seat or of the piles. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Opponents {
  /** The seats round the felt: all but the one at the bottom. */
  readonly count: number;
  readonly longNames: boolean;
  /** How many open cards a seat needs room for; 0 when hands are hidden. */
  readonly openCards: number;
}

interface SeatShape extends Size {
  /** The width of the portrait and name; open cards may spread wider. */
  readonly face: number;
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
  readonly reach: number;
  /** The width of a card on the piles. */
  readonly card: number;
  /** More than the felt's height only if nothing else fits; the felt then scrolls. */
  readonly height: number;
}

const SEAT_WIDTHS = [176, 148, 124, 104, 88, 78, 69, 61];
/** The least that shows of an open card, and what will do if there is no room for that. */
const STRIPS = [16, 11];
const GAP = 2;
/** The stock, the discard pile and the signs beside them, in card widths. */
const PILES: Size = { width: 3.5, height: 1.62 };
const SMALLEST_PILE = 48;
/** From this size on, the table is an oval. */
const ROOMY: Size = { width: 700, height: 330 };

function seatShape(face: number, nameLines: number, openCards: number, spread: number, least: number): SeatShape {
  const font = Math.max(11, Math.round(face * 0.122));
  const strip = Math.max(least, Math.floor(face / 8));
  const width = Math.max(face, Math.min(spread, openCards * (strip + 1)));
  const open = Math.ceil(openCards / Math.floor(width / (strip + 1))) * (strip * 1.9 + 1);
  return { face, width, height: Math.ceil(face * 0.5 + nameLines * font * 1.15 + 6 + open), font, nameLines, strip };
}

function overlap(a: Point & Size, b: Point & Size): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** How far the table's rim reaches from its middle, to either side. */
function reachOf(felt: Size, seat: Size): number {
  const margin = felt.width < ROOMY.width ? 20 : seat.width * 1.15;
  return Math.min(felt.width - margin, Math.max(felt.height * 2.1, 520)) / 2;
}

/** Evenly along the rim of a table with round ends, leaving its near side to the bottom seat. */
function oval(felt: Size, seat: Size, count: number): Point[] {
  const across = reachOf(felt, seat);
  const down = (felt.height - seat.height) / 2;
  const radius = Math.min(across, down);
  const straight = across - radius;
  const span = Math.min(straight + radius * 2.7, ((2 * straight + Math.PI * radius) * (count - 1)) / (count + 1));
  return Array.from({ length: count }, (_, index) => {
    const along = count === 1 ? 0 : span * (1 - (2 * index) / (count - 1));
    const angle = Math.max(0, Math.abs(along) - straight) / radius;
    const out = Math.min(Math.abs(along), straight) + radius * Math.sin(angle);
    return { x: felt.width / 2 + Math.sign(along) * out, y: felt.height / 2 - down * Math.cos(angle) };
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

  const edges = spots.map(({ y }) => y + seat.height / 2);
  // On a phone the piles go under all the seats if they can be as large there, and else between them.
  const tops =
    felt.width < ROOMY.width ? [Math.max(...edges), Math.min(...edges)] : [Math.min(...edges) - seat.height / 3];
  for (let card = Math.floor(Math.min(wanted, (felt.width - 40) / PILES.width)); card >= least; card -= 2) {
    for (const top of tops) {
      const piles = { x: felt.width / 2, y: (top + felt.height) / 2 };
      const box = { ...piles, width: card * PILES.width, height: card * PILES.height };
      const fits = box.height <= felt.height - top && !boxes.some((other) => overlap(box, other));
      if (fits) return { seat, spots, piles, reach: reachOf(felt, seat), card, height: felt.height };
    }
  }
  return null;
}

function tryShape(felt: Size, seat: SeatShape, count: number, wanted: number, least: number): SeatLayout | null {
  const roomy = felt.width >= ROOMY.width && felt.height >= ROOMY.height;
  let layout = roomy ? withPiles(felt, seat, oval(felt, seat, count), wanted, least) : null;
  for (let side = 0; layout === null && 2 * side < count; side++) {
    if (!roomy || seat.width <= 88) layout = withPiles(felt, seat, horseshoe(felt, seat, count, side), wanted, least);
  }
  return layout;
}

/** Places the seats and the piles, each as large as the felt allows. `card` is the size the piles would like. */
export function layOutSeats(felt: Size, { count, longNames, openCards }: Opponents, card: number): SeatLayout {
  const widths = SEAT_WIDTHS.filter((width) => width <= Math.max(88, card * 1.3));
  // Where the seats stand in a row, each may spread its open cards over its share of it.
  const spread = felt.width < ROOMY.width ? Math.floor(felt.width / count) - 12 : 0;
  const styles = (openCards > 0 ? STRIPS : [0]).flatMap((strip) =>
    (longNames ? [2, 1] : [1]).map((nameLines) => [nameLines, strip] as const),
  );
  for (let height = felt.height; ; height += Math.max(12, Math.round((height - felt.height) / 4))) {
    const space = { width: Math.max(felt.width, 288), height };
    for (const [nameLines, strip] of styles) {
      for (const width of widths) {
        // Seats and piles shrink together.
        const least = width > 69 && strip !== STRIPS[1] ? Math.min(card, width * 0.72) : SMALLEST_PILE;
        const layout = tryShape(space, seatShape(width, nameLines, openCards, spread, strip), count, card, least);
        if (layout !== null) return layout;
      }
    }
  }
}
