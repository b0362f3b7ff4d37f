import { expect, test } from "vitest";
import { formatCards, formatMove, parseCards } from "../../src/engine/notation.ts";
import { Round } from "../../src/engine/round.ts";
import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { PRESET_NAMES } from "../../src/engine/rules/rules.ts";
import { outcomeOf } from "../../src/lab/outcome.ts";
import { answerPuzzle, makePuzzle } from "../../src/lab/puzzle-maker.ts";
import { GRADE_MOVES, GRADES, OPEN_STOCK } from "../../src/lab/puzzle.ts";

/** A second reading, with no pruning: the seat goes out first within so many moves of its own. */
function forces(round, seat, moves) {
  if (round.over) return round.hand(seat).length === 0 && round.places[seat] === 1;
  if (round.turn !== seat) return round.legal.every((move) => forces(round.play(move), seat, moves));
  return moves > 0 && round.legal.some((move) => forces(round.play(move), seat, moves - 1));
}

const HOUSE = { preset: "korean", sets: true, effects: { 4: "rotate", 5: "pass-card", 6: "others-draw" } };
const cases = [...PRESET_NAMES, HOUSE].map((rules, index) => [rules, GRADES[index % 3]]);

test.each(cases)(
  "under %j a puzzle asked for as %s has one winning move, whatever lies under the open stock",
  (given, grade) => {
    const rules = resolveRules(given);
    const puzzle = makePuzzle(rules, grade, "test");
    expect(puzzle.moves).toBeGreaterThanOrEqual(GRADE_MOVES[puzzle.grade]);
    const stock = parseCards(puzzle.start.stock);
    for (const hidden of [stock.slice(OPEN_STOCK), stock.slice(OPEN_STOCK).reverse()]) {
      const round = Round.at(rules, {
        ...puzzle.start,
        stock: formatCards([...stock.slice(0, OPEN_STOCK), ...hidden]),
      });
      const solution = round.legal.find((move) => formatMove(move) === puzzle.solution);
      const wrong = round.legal.filter((move) => outcomeOf(round, move) !== outcomeOf(round, solution));
      expect(forces(round.play(solution), 0, puzzle.moves - 1)).toBe(true);
      expect(wrong.some(({ type }) => type === "play")).toBe(true);
      for (const move of wrong) {
        expect(forces(round.play(move), 1, 3)).toBe(true);
        const { verdict, line } = answerPuzzle(rules, puzzle, [formatMove(move)]);
        expect(verdict).toBe("lost");
        expect(line.reduce((before, next) => before.play(next), round.play(move)).places).toEqual([2, 1]);
      }
    }

    let moves = [];
    for (let next = puzzle.solution; next !== null;) {
      const answer = answerPuzzle(rules, puzzle, [...moves, next]);
      expect(answer.verdict).toBe("winning");
      [moves, next] = [[...moves, next, ...answer.line], answer.next];
    }
    expect(moves.reduce((round, move) => round.play(move), Round.at(rules, puzzle.start)).places).toEqual([1, 2]);
  },
);

test("a seed gives one puzzle, and most are of the grade that was asked for", () => {
  const rules = resolveRules("classic");
  expect(makePuzzle(rules, "easy", "a")).toEqual(makePuzzle(rules, "easy", "a"));
  for (const grade of GRADES)
    expect(
      ["a", "b", "c", "d"].filter((seed) => makePuzzle(rules, grade, seed).grade === grade).length,
    ).toBeGreaterThan(2);
});
