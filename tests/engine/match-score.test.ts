import { expect, test } from "vitest";
import { countRound, NEW_MATCH } from "../../src/engine/match-score.ts";
import { withoutIdleTarget } from "../../src/engine/mechanisms/match.ts";
import { goalOf } from "../../src/engine/rules/rules.ts";
import { resolveRules } from "../../src/index.ts";

/** Counts rounds given as each player's points; the fewest wins the round. */
function after(options, rounds) {
  const goal = goalOf({ rules: resolveRules({ scoring: "holder-pays", target: 101, ...options }) });
  let score = { players: rounds[0].map((_, id) => ({ id, wins: 0, points: 0 })), match: NEW_MATCH, champions: [] };
  for (const points of rounds) {
    expect(score.champions).toEqual([]);
    const seats = score.match.stillIn ?? points.map((_, id) => id);
    score = countRound(goal, score, {
      seats,
      points,
      places: points.map((got) => (got > Math.min(...points) ? 2 : 1)),
    });
  }
  return [score.players.map(({ points }) => points), score.match.stillIn, score.champions];
}

const HUNDRED_ONE = { dropOut: true, resetAtTarget: true };

// prettier-ignore
test.each([
  ["the target ends it", {}, [[0, 101, 5]], [[0, 101, 5], null, [0]]],
  ["exactly the target returns to 0", HUNDRED_ONE, [[0, 60, 5], [-20, 41, 5]], [[-20, 0, 10], null, []]],
  ["a total that returns to 0 ends nothing", { resetAtTarget: true }, [[0, 101]], [[0, 0], null, []]],
  ["exactly the target stays in", { dropOut: true }, [[0, 101]], [[0, 101], null, []]],
  ["a higher total drops out", HUNDRED_ONE, [[0, 102, 5]], [[0, 102, 5], [0, 2], []]],
  ["the last one in wins", HUNDRED_ONE, [[0, 102, 90], [110, 0]], [[110, 102, 90], null, [2]]],
  ["if all drop out at once, the lowest of them", HUNDRED_ONE, [[90, 102, 90], [30, 20]], [[120, 102, 110], null, [2]]],
  ["so many rounds outlast the target", { rounds: 3 }, [[0, 150], [90, 0], [90, 0]], [[180, 150], null, [1]]],
  ["a tie is shared", {}, [[5, 101, 5]], [[5, 101, 5], null, [0, 2]]],
  ["or played off until one leads", { tie: "play-off" }, [[5, 101, 5], [3, 3], [9, 0]], [[17, 101, 8], null, [2]]],
])("%s", (_, options, rounds, expected) => {
  expect(after(options, rounds)).toEqual(expected);
});

test("a stored target that counted nothing still counts nothing", () => {
  const rules = resolveRules({ target: 10 });
  const stored = Object.fromEntries(Object.entries(rules).filter(([option]) => option !== "rounds"));
  const targets = [rules, stored].map(
    (some) => goalOf({ rules: { rounds: 0, ...withoutIdleTarget(some) }, firstTo: 3 }).target,
  );
  expect(targets).toEqual([10, 3]);
});
