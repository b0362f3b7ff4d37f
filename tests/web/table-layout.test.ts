import fc from "fast-check";
import { expect, test } from "vitest";
import { FINGERTIP } from "../../src/web/table/hand-layout.ts";
import { layOutTable } from "../../src/web/table/layout.ts";

const anyTable = fc.record({
  width: fc.integer({ min: 320, max: 2560 }),
  height: fc.integer({ min: 200, max: 1400 }),
  cards: fc.integer({ min: 0, max: 107 }),
  zoom: fc.constantFrom(1, 1.5),
  count: fc.integer({ min: 1, max: 9 }),
  longNames: fc.boolean(),
  openCards: fc.constantFrom(0, 0, 7, 30),
});

function forAnyTable(check) {
  const property = fc.property(anyTable, ({ width, height, cards, zoom, ...company }) => {
    check(layOutTable({ feltWidth: width, handWidth: width, height }, cards, zoom, company), {
      width,
      cards,
      ...company,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}

/** The least room between any two spots, as a share of the room they need. */
function closest(spots, { width, height }) {
  const pairs = spots.flatMap((a, index) => spots.slice(0, index).map((b) => [a, b]));
  return Math.min(...pairs.map(([a, b]) => Math.max(Math.abs(a.x - b.x) / width, Math.abs(a.y - b.y) / height)));
}

test("every card is on the screen and offers a fingertip", () => {
  forAnyTable(({ hand }, { width, cards }) => {
    expect(hand.spots).toHaveLength(cards);
    expect(hand.spots.filter(({ x }) => x < 0 || x + hand.card > width)).toEqual([]);
    expect(closest(hand.spots, { width: FINGERTIP, height: FINGERTIP })).toBeGreaterThan(0.999);
  });
});

test("every seat is on the felt, clear of the others, and they go round from right to left", () => {
  forAnyTable(({ felt: { seat, spots, height } }, { width, count }) => {
    expect(spots).toHaveLength(count);
    expect(closest(spots, seat)).toBeGreaterThanOrEqual(1);
    for (const { x, y } of spots) {
      expect(Math.min(x, width - x)).toBeGreaterThanOrEqual(seat.width / 2);
      expect(Math.min(y, height - y)).toBeGreaterThan(seat.height / 2 - 0.001);
    }
    const bearings = spots.map(({ x, y }) => Math.atan2(height - y, x - width / 2));
    expect(bearings).toEqual(bearings.toSorted((a, b) => a - b));
  });
});
