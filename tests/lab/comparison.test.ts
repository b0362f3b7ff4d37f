import { expect, test } from "vitest";
import { compareRules, figuresOf, rankRivals, sumDeals } from "../../src/lab/comparison.ts";
import { planOf } from "../../src/lab/simulate.ts";
import { Simulation } from "../../src/lab/simulation.ts";
import { deviateFor } from "../../src/lab/statistics.ts";

function play(plans, rivals = undefined) {
  const figures = plans.map(() => []);
  const [counts] = plans.map(
    (plan, at) =>
      new Simulation(plan).play(0, plan.games, { onDeal: (deal) => figures[at].push(figuresOf(deal)) }).next().value,
  );
  return [sumDeals({ plans, rivals }, figures), counts];
}

function capOf10(seed, games) {
  const plans = [0, 10].map((attackCap) => planOf({ rules: { attackCap }, bots: ["random", "random"], games, seed }));
  return compareRules(...play(plans), 1);
}

test("the deviates are those of the statistical tables", () => {
  const deviates = [deviateFor(1, 1e9), deviateFor(5, 1e9), deviateFor(1, 11)];
  [1.96, 2.576, 2.228].forEach((expected, at) => expect(deviates[at]).toBeCloseTo(expected, 2));
});

test("a paired interval holds the true change about 95 times in 100, and is narrower than the means' own", () => {
  const [, { changes, means }] = capOf10("truth", 30_000);
  expect(changes.length.high - changes.length.low).toBeLessThan(means.length.high - means.length.low);
  const intervals = Array.from({ length: 100 }, (_, seed) => capOf10(`${seed}`, 200)[1].changes.length);
  const held = intervals.filter(
    ({ low, high }) => low <= changes.length.change && changes.length.change <= high,
  ).length;
  expect([held >= 88, held < 100]).toEqual([true, true]);
}, 60_000);

test("a handful of deals shows no difference, however large", () => {
  const plans = [2, 12].map((handSize) => planOf({ rules: { handSize }, bots: ["easy", "easy"], games: 3 }));
  expect(compareRules(...play(plans), 1)[1].changes.length.shown).toBe(false);
});

test("a round robin ranks the levels, and its scores average a half", () => {
  const rivals = ["random", "normal", "greedy"];
  const duels = [
    ["random", "normal"],
    ["random", "greedy"],
    ["normal", "greedy"],
  ];
  const { scores, differences } = rankRivals(
    rivals,
    ...play(
      duels.map((bots) => planOf({ bots, games: 600 })),
      rivals,
    ),
  );
  expect(scores.map(({ bot }) => bot)).toEqual(["normal", "greedy", "random"]);
  expect(scores.reduce((sum, { mean }) => sum + mean, 0)).toBeCloseTo(1.5);
  expect(differences[0]).toMatchObject({ better: "normal", worse: "greedy", shown: true });
  expect(differences[0].change).toBeCloseTo(scores[0].mean - scores[1].mean);
});
