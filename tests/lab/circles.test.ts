import { expect, test } from "vitest";
import { playThrough } from "../../src/engine/records/record.ts";
import { chooseMove, Match, parseMatch } from "../../src/index.ts";
import { referee } from "../../src/lab/referee.ts";
import { simulate } from "../../src/lab/simulate.ts";

/** Once the stock is empty, a 3 makes the next seat draw the 3 below it. */
const THREES = { preset: "pesten", effects: { 3: "others-draw" } };
const greedy = (view) => chooseMove(view, { level: "greedy", seed: "" });

test.each([
  ["yardsticks", "greedy"],
  ["the user's bots", greedy],
])("a simulation ends the circles of %s, counts them, and records rounds that replay", (_, bot) => {
  const records = [];
  const onRecord = (record) => records.push(record);
  const { circles, endings, length } = simulate({ rules: THREES, bots: Array(6).fill(bot), games: 6, onRecord });
  expect(circles).toBeGreaterThan(0);
  expect(endings["move-limit"]).toBe(0);
  expect(length.longest).toBeLessThan(1500);
  for (const record of records) expect(playThrough(record).places).toEqual(record.places);
});

test("the referee ends a circle of yardsticks", () => {
  const position = { hands: ["3S 9C 10D 6C", "4D 5C 6D"], discard: "3H", stock: "", shuffles: 1 };
  const { moves } = referee({ rules: THREES, position, bots: ["greedy", "greedy"] }).position;
  expect(moves).toBeGreaterThan(300);
  expect(moves).toBeLessThan(1000);
});

test("a match offers a new deal for a round that goes in a circle, which counts for nobody", () => {
  let match = Match.start(THREES, { players: [..."abcdef"], seed: "threes" });
  expect(() => match.next()).toThrow(/once this one is over/);
  while (!match.circling && !match.round.over) match = match.play(greedy(match.view(match.turn)));
  expect(match.circling).toBe(true);
  expect(match.round.moves.length).toBeLessThan(500);
  const next = parseMatch(JSON.stringify(match.next()));
  expect([next.circling, next.round.moves, next.totals]).toEqual([false, [], match.totals]);
});
