import { expect, test } from "vitest";
import { chooseMove, formatMove, Round } from "../../src/index.ts";
import { simulate } from "../../src/lab/simulate.ts";

/** Once the stock is empty, a 3 makes the next seat draw the 3 below it. */
const THREES = { preset: "pesten", effects: { 3: "others-draw" } };

test.each(["easy", "normal"])(
  "six %s bots finish where each could play the card that it was just made to draw",
  (level) => {
    const { length } = simulate({ rules: THREES, bots: Array(6).fill(level), games: 60, seed: "threes" });
    expect(length.longest).toBeLessThan(1500);
  },
);

test("bots finish where hands grow faster than they can be shed", () => {
  const rules = { preset: "makao", attacks: { 2: 3, 8: 4 }, effects: { A: "rotate" }, specialFinish: 5, playOn: true };
  const { endings, length } = simulate({ rules, bots: Array(10).fill("easy"), games: 10, seed: "heavy" });
  expect(length.longest).toBeGreaterThan(1000);
  expect(endings["move-limit"]).toBe(0);
});

test.each(["easy", "normal", "hard", "expert"])("%s leaves a position that has come round again", (level) => {
  const start = Round.at(THREES, { hands: ["3S 9S 9H 10D 6C", "4D 5C 6D"], discard: "3H", stock: "", shuffles: 1 });
  const again = start.play("3S").play("3H");
  expect(again.position()).toMatchObject({ hands: start.position().hands, discard: "3H", turn: 0 });
  for (const seed of "abcdefgh") {
    expect(formatMove(chooseMove(again.view(0), { level, seed, playouts: 100 }))).not.toBe("3S");
  }
});
