/** No card offers less than this to tap, across or down. */
export const FINGERTIP = 44;
export const CARD_RATIO = 1.4;

const SMALLEST_CARD = 48;
/** How much of a card its neighbour, and the row below, must leave free: the index, the badge and the middle. */
const FREE_ACROSS = 0.56;
const FREE_DOWN = 0.92;
const MARGIN = 12;
/** Playable cards rise by this share of their width, where the hand is a single row. */
const LIFT = 0.16;

export interface HandRoom {
  readonly width: number;
  readonly height: number;
  /** The width of a card when there is room to spare. */
  readonly card: number;
}

export interface CardSpot {
  readonly x: number;
  readonly y: number;
  readonly degrees: number;
}

export interface HandLayout {
  readonly card: number;
  readonly lift: number;
  /** More than the room's height only if even the smallest cards don't fit; the hand then scrolls. */
  readonly height: number;
  readonly spots: readonly CardSpot[];
}

function rowStep(card: number): number {
  return Math.max(FINGERTIP, card * FREE_DOWN);
}

function heightOf(card: number, rows: number): number {
  return rows === 1 ? card * (CARD_RATIO + LIFT + 0.08) : card * CARD_RATIO + (rows - 1) * rowStep(card) + 4;
}

/** The widest card with which so many rows fit; less than the smallest card if they don't. */
function widestCard(count: number, rows: number, space: HandRoom): number {
  const gaps = Math.ceil(count / rows) - 1;
  const width = space.width - (rows === 1 ? 2 * MARGIN : 4);
  const wanted = rows === 1 ? space.card : Math.max(SMALLEST_CARD, space.card * 0.8);
  let card = Math.floor(Math.min(wanted, width / (1 + gaps * FREE_ACROSS), width - gaps * FINGERTIP));
  while (card >= SMALLEST_CARD && heightOf(card, rows) > space.height) card--;
  return card;
}

function chooseRows(count: number, space: HandRoom): { rows: number; card: number } {
  const perRow = Math.max(1, Math.floor((space.width - 4 - SMALLEST_CARD) / FINGERTIP) + 1);
  let best = { rows: Math.max(1, Math.ceil(count / perRow)), card: 0 };
  for (let rows = best.rows; rows <= Math.max(1, count); rows++) {
    const card = widestCard(count, rows, space);
    // Another row takes room from the table, so it must make the cards clearly larger.
    if (card >= SMALLEST_CARD && card > best.card * 1.15) best = { rows, card };
    if (best.card >= space.card * 0.7) break;
  }
  return { rows: best.rows, card: Math.max(SMALLEST_CARD, best.card) };
}

/** Places a hand: one fanned row while it fits, then straight rows that overlap like tiles on a roof. */
export function layOutHand(count: number, space: HandRoom): HandLayout {
  const { rows, card } = chooseRows(count, space);
  const perRow = Math.max(1, Math.ceil(count / rows));
  const spread = (space.width - 2 * MARGIN - card) / Math.max(1, perRow - 1);
  const step = Math.max(FINGERTIP, card * FREE_ACROSS, Math.min(spread, card * (rows === 1 ? 0.8 : 1.04)));
  const lift = rows === 1 ? card * LIFT : 0;

  const spots = Array.from({ length: count }, (_, index): CardSpot => {
    const row = Math.floor(index / perRow);
    const fromMiddle = (index % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2;
    const x = (space.width - card) / 2 + fromMiddle * step;
    if (rows > 1) return { x, y: 4 + row * rowStep(card), degrees: 0 };
    const bend = fromMiddle / Math.max(3, (count - 1) / 2);
    return { x, y: lift + bend * bend * card * 0.07, degrees: bend * 3 };
  });
  return { card, lift, height: Math.ceil(heightOf(card, rows)), spots };
}
