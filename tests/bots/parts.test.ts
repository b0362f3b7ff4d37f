import { describe, expect, test } from "vitest";
import { reasonFor } from "../../src/bots/hints/reason-for.ts";
import { chooseMove, formatMove, parseMove } from "../../src/index.ts";
import { movesOf, viewAt } from "./positions.ts";

const blank = (more) => ({ preset: "blank", ...more });
const ten = (...parts) => blank({ effects: { "10S": parts } });
const THREE = ["4H 6H 8H 9H 10H QH KH 2H 3H", "JH", "4S 8S 9S QS KS 2S 3S 6S JS"];

describe.each(["normal", "expert"])("%s", (level) => {
  test.each([
    ["swaps with the shortest hand", "10S 4D 6D 8C 9C", { rules: ten({ swap: "chosen" }), others: THREE }, "10S>@2"],
    [
      "attacks the seat that is nearly out",
      "10S 4D 6D",
      { rules: ten({ attack: 3, who: "chosen" }), others: THREE },
      "10S>@2",
    ],
    ["makes that seat draw", "10S 4D 6D", { rules: ten({ draw: 3, who: "chosen" }), others: THREE }, "10S>@2"],
    ["demands a rank that it holds", "JS 8H 8D 8C", { rules: "makao" }, "JS>8"],
    ["names a card that it holds", "10S 8D", { rules: ten({ name: "card", lasts: "circuit" }) }, "10S>8D"],
    ["plays the long run", "6S 7S 8S 8D 9D KD", { rules: blank({ runs: true }) }, "6S 7S 8S 8D 9D"],
    ["covers a card with its last", "9S 8S", { rules: "hundred-one", top: "10S" }, "9S"],
    ["keeps the cover for a card that needs one", "9H 8H 8S", { rules: "hundred-one", top: "8D" }, "8S"],
    [
      "goes out on the card with the bonus",
      "5H 5D",
      { rules: blank({ sets: true, scoring: "holder-pays", finishBonus: { "5H": -40 } }) },
      "5D 5H",
    ],
  ])("%s", (_, hand, { top = "5S", ...more }, expected) => {
    expect(movesOf(level, viewAt(hand, top, more), 3)).toEqual([expected]);
  });

  test("stays on the points that make exactly 101, with a rival about to go out", () => {
    const view = viewAt("10S 8S KD", "JS", { rules: "hundred-one", others: ["9H"] });
    const moveAt = (total) => formatMove(chooseMove(view, { level, seed: "x", totals: [total, 60] }));
    expect([moveAt(101 - 14), moveAt(101 - 12)]).toEqual(["8S", "10S"]);
  });
});

test("a reason names the bonus, and the exact total", () => {
  const compared = (view, move, other, totals) =>
    reasonFor(view, parseMove(move), { move: parseMove(other), loss: 0 }, totals);
  const bonus = viewAt("5H 5D", "5S", {
    rules: blank({ sets: true, scoring: "holder-pays", finishBonus: { "5H": -40 } }),
  });
  expect(compared(bonus, "5D 5H", "5H 5D")).toEqual({ code: "better-finish", card: "5H" });
  const near = viewAt("10S 8S KD", "JS", { rules: "hundred-one" });
  expect(compared(near, "8S", "10S", [87, 60])).toEqual({ code: "exact-total", count: 14 });
});
