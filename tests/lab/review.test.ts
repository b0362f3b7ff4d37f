import { expect, test } from "vitest";
import { chooseMove, recordOf, reviewRecord, Round, roundsOf } from "../../src/index.ts";
import { winningChances } from "../../src/lab/chances.ts";
import { randomRecord } from "../support/games.ts";

const greedy = (view) => chooseMove(view, { level: "greedy", seed: "" });

/** A short round between greedy bots, but for the first move that `blunder` has; and that move's index. */
function roundWith(blunder, rules, seed) {
  let index = -1;
  let round = Round.deal({ handSize: 3, ...rules }, { players: 2, seed });
  while (!round.over) {
    const view = round.view(round.turn);
    const bad = index < 0 ? blunder(view) : undefined;
    if (bad !== undefined) index = view.moves;
    round = round.play(bad ?? greedy(view));
  }
  return { record: recordOf(round), index };
}

const drawsAtLastCard = (view) => (view.hand.length === 1 && view.legal.length > 1 ? "draw" : undefined);
const { record, index } = roundWith(drawsAtLastCard, {}, "145");

test("drawing instead of going out is found, with the winning card as the better move", () => {
  const progress = [];
  const review = reviewRecord(record, { playouts: 60, onProgress: (done, total) => progress.push(done / total) });
  const round = roundsOf(record)[index];
  const mistake = review.mistakes.find((found) => found.index === index);
  expect(mistake).toMatchObject({ seat: round.turn, move: "draw", betterChance: 1, reason: { code: "goes-out" } });
  expect(round.play(mistake.better).over).toBe(true);
  expect(review.chances).toHaveLength(record.moves.length + 1);
  expect(review.chances[index][round.turn]).toBe(1);
  expect(review.chances.at(-1)).toEqual(record.places.map((place) => (place === 1 ? 1 : 0)));
  expect(progress.at(-1)).toBe(1);

  // A move is graded the same each time, whatever happened after it.
  const earlier = reviewRecord({ ...record, moves: record.moves.slice(0, index + 1) }, { playouts: 60 });
  expect(earlier.mistakes).toEqual(review.mistakes.filter((found) => found.index <= index));
});

test("a budget too small to tell finds no mistake", () => {
  expect(reviewRecord(record, { playouts: 3 }).mistakes).toEqual([]);
});

test("giving a joker away is found too", () => {
  const givesJoker = (view) =>
    view.step === "give" && view.hand.length > 1 && view.hand.includes("XB") ? "give XB" : undefined;
  const given = roundWith(givesJoker, { effects: { 5: "pass-card", 6: "pass-card", 8: "pass-card" } }, "13");
  const { mistakes } = reviewRecord(
    { ...given.record, moves: given.record.moves.slice(0, given.index + 1) },
    { playouts: 200 },
  );
  expect(mistakes.find((found) => found.index === given.index)).toMatchObject({
    move: "give XB",
    better: expect.stringMatching(/^give/),
  });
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

test("a round with picks, rotated and shown hands and points is reviewed to its end", () => {
  const effects = { 3: "show", 4: "others-draw", 5: "rotate", 6: "shed", 9: "show-all", 10: "pass-card" };
  const record = randomRecord({ rules: { preset: "blank", effects, scoring: "holder-pays" } });
  expect(record.moves.some((move) => move.includes("give"))).toBe(true);
  const { chances, decisions } = reviewRecord(record, { playouts: 20 });
  expect(chances).toHaveLength(record.moves.length + 1);
  expect(Math.min(...decisions)).toBeGreaterThan(0);
});
