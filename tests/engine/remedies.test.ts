import fc from "fast-check";
import { expect, test } from "vitest";
import { changesFrom, ruleSetOf } from "../../src/engine/rules/edits.ts";
import { remediesAt } from "../../src/engine/rules/remedies.ts";
import { isHouseRule } from "../../src/engine/rules/rules.ts";
import { parseMove, Round } from "../../src/index.ts";
import { anyGame, randomPlay } from "../support/games.ts";

const attack = (damage) => ({ attack: { damage } });

test.each([
  ["korean", "AS", "XR", attack(7), [{ weakerCounter: "free" }, { weakerCounter: "costs-card" }]],
  ["korean", "3H", "XB", attack(5), [{ answers: { X: ["AS", "3", "X"] } }]],
  ["korean", "AH", "2S", attack(2), [{ counter: "any" }]],
  ["korean", "3H", "2S", attack(2), [{ defence: "any" }]],
  ["pesten", "9S", "2S", attack(2), [{ effects: { 9: "shield" } }, { attacks: { 9: 2 } }]],
  ["classic", "7H", "9C", {}, [{ suitCardWild: true }]],
  ["pesten", "AD", "9H", {}, [{ effects: { A: ["reverse", "wild"] } }]],
  ["classic", "XR", "9C", {}, [{ jokerColour: "none" }]],
  ["mau-mau", "JH", "JC", {}, [{ barred: { J: [] } }]],
  [{ fullCircle: true }, "2H", "2S", { attack: { damage: 4, last: 2, starter: 0 } }, [{ fullCircle: false }]],
  [{ voluntaryDraw: false }, "draw", "10C", {}, [{ voluntaryDraw: true }]],
  ["classic", "draw", "2C", { step: "paid" }, []],
])("under %j, %s on %s opens the rule that refused it", (rules, move, discard, more, changes) => {
  const round = Round.at(rules, { hands: [`${move === "draw" ? "4D" : move} 10D`, "9D 9H"], discard, ...more });
  const remedies = remediesAt(round.view(0), parseMove(move), round.rules);
  expect(isHouseRule(round.check(move))).toBe(true);
  expect(remedies.map((remedy) => changesFrom(round.rules, remedy))).toEqual(changes);
});

test("a last card that is refused can be allowed, given a penalty, or left out of the rule", () => {
  const round = Round.at({ preset: "pesten", specialFinish: "forbidden" }, { hands: ["JH", "9D 9H"], discard: "9C" });
  expect(
    remediesAt(round.view(0), parseMove("JH"), round.rules).map((rules) => changesFrom(round.rules, rules)),
  ).toEqual([{ specialFinish: "allowed" }, { specialFinish: 2 }, { specialFinishCards: ["A", "2", "7", "8", "X"] }]);
});

test("a move that two rules refuse changes both, and one that is allowed changes none", () => {
  const round = Round.at("korean", { hands: ["2H 10D", "9D 9H"], discard: "XB", ...attack(5) });
  const [rules] = remediesAt(round.view(0), parseMove("2H"), round.rules);
  expect(Object.keys(changesFrom(round.rules, rules)).sort()).toEqual(["answers", "weakerCounter"]);
  expect(remediesAt(round.view(0), parseMove("2H"), rules)).toEqual([rules]);
});

test("no change is offered that would leave the move refused", () => {
  const round = Round.at("pesten", { hands: ["9S 4D", "9D 9C"], discard: "9H", stock: "5H" }).play("draw");
  expect(round.check("9S")).toBe("only-drawn-card");
  expect(remediesAt(round.view(0), parseMove("9S"), round.rules)).toEqual([]);
});

test("under any rules, a card that is refused on an open turn has remedies that are valid and allow it", () => {
  const codes = new Set();
  for (const game of fc.sample(anyGame, { seed: 5, numRuns: 10 })) {
    const tried = new Set();
    for (const { before: round } of randomPlay(game, 60)) {
      for (const card of round.position().step === "open" ? round.hand(round.turn) : []) {
        const code = round.check(card);
        if (code === null || tried.has(code)) continue;
        tried.add(code);
        const remedies = remediesAt(round.view(round.turn), parseMove(card), round.rules);
        if (remedies.length > 0) codes.add(code);
        for (const rules of remedies)
          expect(Round.at(ruleSetOf("classic", rules), round.position()).check(card)).toBeNull();
      }
    }
  }
  expect([...codes]).toEqual(expect.arrayContaining(["must-answer", "no-match"]));
});
