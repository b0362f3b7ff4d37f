import { expect, test } from "vitest";
import { formatSeatMove } from "../../src/engine/notation.ts";
import { chooseMove, resolveRules, reviewRecord, Round, roundsOf } from "../../src/index.ts";
import { winningChances } from "../../src/lab/chances.ts";

const rules = resolveRules("classic");

function recordOf(seed, choose) {
  const deal = { players: 2, seed, starter: 0 };
  const moves = [];
  let round = Round.deal(rules, deal);
  while (!round.over) {
    const move = choose(round.view(round.turn), moves.length);
    moves.push(formatSeatMove(round.turn, move));
    round = round.play(move);
  }
  return { format: 1, rules, deal, names: ["A", "B"], moves, places: round.places };
}

const normal = (view, index) => chooseMove(view, { level: "normal", seed: `${index}` });
const canWin = (view) => view.hand.length === 1 && view.legal.length > 1;

/** A round in which a seat once draws though it could go out, and the index of that move. */
function thrownAway(seed) {
  let index = -1;
  const record = recordOf(seed, (view, at) => {
    if (index >= 0 || !canWin(view)) return normal(view, at);
    index = at;
    return { type: "draw" };
  });
  return { record, index };
}

test("drawing instead of going out is found, with the winning card as the better move", () => {
  const { record, index } = thrownAway("one");
  const progress = [];
  const review = reviewRecord(record, { playouts: 100, onProgress: (done, total) => progress.push(done / total) });
  const round = roundsOf(record)[index];
  const mistake = review.mistakes.find((found) => found.index === index);
  expect(mistake).toMatchObject({ seat: round.turn, move: "draw", betterChance: 1, reason: { code: "goes-out" } });
  expect(round.play(mistake.better).over).toBe(true);
  expect(review.chances).toHaveLength(record.moves.length + 1);
  expect(review.chances[index][round.turn]).toBe(1);
  expect(review.chances.at(-1)).toEqual(record.places.map((place) => (place === 1 ? 1 : 0)));
  expect(progress.at(-1)).toBe(1);
  expect(reviewRecord(record, { playouts: 100 })).toEqual(review);
});

test("a small budget finds fewer mistakes, not false ones", () => {
  const record = recordOf("two", normal);
  expect(reviewRecord(record, { playouts: 3 }).mistakes).toEqual([]);
  const thorough = reviewRecord(record, { playouts: 250 }).mistakes.map(({ index }) => index);
  for (const { index } of reviewRecord(record, { playouts: 25 }).mistakes) expect(thorough).toContain(index);
});

test("a move is graded the same whatever happened after it", () => {
  const { record, index } = thrownAway("one");
  const upTo = (length) => reviewRecord({ ...record, moves: record.moves.slice(0, length) }, { playouts: 60 }).mistakes;
  const earlier = upTo(index + 1);
  expect(earlier).not.toEqual([]);
  expect(upTo(Infinity).filter((mistake) => mistake.index <= index)).toEqual(earlier);
});

test("chances add up to one, and favour the seat that is about to go out", () => {
  const round = Round.at("classic", {
    hands: ["4S 6S 8S 9S", "XB", "4D 6D 8D"],
    discard: "9H",
    stock: "4C 5C 6C 8C 10C",
    turn: 2,
  });
  const chances = winningChances(round, 200, "seed");
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  expect(chances[1]).toBe(Math.max(...chances));
});
