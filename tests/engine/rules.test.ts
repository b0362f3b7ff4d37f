import fc from "fast-check";
import { expect, test } from "vitest";
import { OPTION_NAMES } from "../../src/engine/mechanisms/registry.ts";
import { nextStarter, resolveRules, Round } from "../../src/index.ts";
import { anyRules } from "../support/games.ts";

test("changes merge key by key, and a rank's entry removes the preset's entries for its cards", () => {
  expect(resolveRules({ attacks: { X: 5, A: 0, "2S": 0, "9H": 1 } }).attacks).toEqual({ 2: 2, "2S": 0, X: 5, "9H": 1 });
  expect(resolveRules({ preset: "pesten", effects: { 7: "none", K: "again" } }).effects).toEqual({
    8: "skip",
    A: "reverse",
    J: "suit",
    K: "again",
  });
  expect(resolveRules({ preset: "korean", answers: { XB: "any", 2: [] } }).answers).toEqual({
    X: ["X", "AS"],
    XB: "any",
    2: [],
  });
});

test("resolved rules give every option, can't be changed, and resolve to themselves", () => {
  const options = Object.keys(resolveRules()).sort();
  expect(options).toEqual(["preset", ...OPTION_NAMES].sort());
  const property = fc.property(anyRules, (written) => {
    const rules = resolveRules(written);
    expect(Object.keys(rules).sort()).toEqual(options);
    expect(resolveRules(JSON.parse(JSON.stringify(rules)))).toEqual(rules);
    expect(() => (rules.attacks.K = 1)).toThrow(TypeError);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  [{ effects: { A: "reverse" } }, /AS would have both damage 5 and the effect "reverse"/],
  [{ attacks: { KH: 4 } }, /KH would have both damage 4 and the effect "again"/],
  [{ effects: { X: "skip" } }, /XB would have both damage 7 and the effect "skip"/],
  [{ effects: { 9: "victim-suit" } }, /9S would have the effect "victim-suit", which needs damage/],
  [{ preset: "mau-mau", attacks: { 2: 2 }, effects: { "2H": "show" } }, /2H would have both/],
  [
    { preset: "prsi", scoring: "holder-pays", ranks: "2 3 4 5 6 7", points: { 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0 } },
    /no card in the pack is worth/,
  ],
  [{ ranks: [7, 8, 9, 10, "J", "7"] }, /ranks has 5 different ranks, but needs at least 6/],
  [{ ranks: [7, 8, 9, 10, "J", "X"] }, /ranks has X/],
  [{ ranks: [7, 8, 9, 10, "J", "QS"] }, /ranks has QS/],
  [{ jokers: 5 }, /true, false or a whole number from 0 to 4/],
  [{ handSize: { 3: 5 } }, /handSize needs an entry for 2 players/],
  [{ handSize: { 2: 5, 11: 4 } }, /handSize has "11"/],
  [{ packs: { 2: 4 } }, /packs.2 can't be 4/],
  [{ handSize: { 2: 5, 6: 13 }, bankruptAt: 12 }, /bankruptAt \(12\) must be above handSize \(13\)/],
  [{ barred: { J: "any" } }, /barred.J has "any"/],
  [{ points: { J: 101 } }, /points.J can't be 101/],
  [{ target: 0 }, /from 1 to 9999/],
  [{ handSize: 15, bankruptAt: 15 }, /bankruptAt \(15\) must be above handSize \(15\)/],
  [{ bankruptAt: 11 }, /0 \(off\) or a whole number from 12 to 100/],
  [{ attacks: { 2: 21 } }, /attacks.2 can't be 21/],
  [{ preset: null }, /must give attacks and effects/],
  [JSON.parse('{"__proto__": {}}'), /no option "__proto__"/],
  ["constructor", /preset can't be "constructor"/],
  [[], /not a list/],
])("%j is refused", (rules, cause) => {
  expect(() => resolveRules(rules)).toThrow(cause);
});

test("a second pack comes in when one would leave a stock under 10, and a deal must leave a stock", () => {
  const packs = (rules, players) => Round.deal(rules, { players, seed: "" }).view(null).packs;
  expect([
    packs("classic", 8),
    packs("classic", 9),
    packs("korean", 6),
    packs({ preset: "korean", jokers: false }, 6),
  ]).toEqual([1, 2, 1, 2]);
  expect(Round.deal({ packs: 1, handSize: 13 }, { players: 4, seed: "" }).view(null).stockSize).toBe(1);
  expect(() => packs({ packs: 1, jokers: false, handSize: 13 }, 4)).toThrow("leaves no stock");
});

test.each([
  ["after-dealer", 3, [1, 2, 2, 4], 0],
  ["winner", 0, [1, 3, 1, 4], 2],
  ["winner", 2, [2, 3, 1, 4], 2],
  ["loser", 1, [3, 3, 1, 2], 0],
])("with %s, after starter %i and places %j, seat %i starts", (starter, last, places, next) => {
  expect(nextStarter(resolveRules({ starter }), last, places)).toBe(next);
});
