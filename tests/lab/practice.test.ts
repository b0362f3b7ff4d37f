import { expect, test } from "vitest";
import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { accuracyOf } from "../../src/lab/accuracy.ts";
import { dailyDeal, winsOf } from "../../src/lab/daily.ts";
import { FIRST_RATING, LEVEL_RATINGS, ratingsOver } from "../../src/lab/rating.ts";
import { botsPlayAlike, playSetDeal } from "../../src/lab/set-deal.ts";

const tableOf = (seed, levels = [null, "normal"]) => ({
  rules: resolveRules("classic"),
  deal: { players: levels.length, seed, starter: 0 },
  ...{ seat: 0, levels, totals: levels.map(() => 0) },
});

test("a day and a preset give one deal, which careless play seldom wins", () => {
  const deal = dailyDeal("2027-01-02", "classic");
  expect(dailyDeal("2027-01-02", "classic")).toEqual(deal);
  expect(winsOf(deal, "normal", 8)).toBeGreaterThan(winsOf(deal, "random", 8));
});

test("a round is known to be by our bots only if they would make its moves", () => {
  const rounds = ["a", "b", "c", "d", "e"]
    .map((seed) => tableOf(seed))
    .map((set) => [set, playSetDeal(set, "greedy", "").moves]);
  expect(rounds.every(([set, moves]) => botsPlayAlike(set, moves))).toBe(true);
  expect(rounds.every(([set, moves]) => botsPlayAlike({ ...set, levels: [null, "random"] }, moves))).toBe(false);
});

test("the rating settles at the strength that the results show, and grows surer", () => {
  const rounds = Array.from({ length: 200 }, (_, index) => ({
    level: "hard",
    places: index % 4 === 0 ? [2, 1] : [1, 2],
  }));
  const { value, doubt } = ratingsOver(rounds).at(-1);
  // Three wins in four are a lead of 191 on Elo's scale.
  expect(Math.abs(value - LEVEL_RATINGS.hard - 191)).toBeLessThan(25);
  expect(doubt).toBeLessThan(FIRST_RATING.doubt / 2);
});

test("among equals, a large table's places leave the rating where it was", () => {
  const rounds = Array.from({ length: 200 }, (_, index) => ({
    level: "normal",
    places: [0, 1, 2, 3].map((seat) => ((seat + index) % 4) + 1),
  }));
  expect(Math.abs(ratingsOver(rounds).at(-1).value - LEVEL_RATINGS.normal)).toBeLessThan(25);
});

test("accuracy is the share kept of what was at stake, and no one choice decides it", () => {
  const judged = (size) => [
    { loss: 0, stake: 3 * size },
    { loss: size, stake: size },
  ];
  expect([1 / 128, 0.25, 0].map((size) => accuracyOf(judged(size)))).toEqual([0.75, 0.5, null]);
});
