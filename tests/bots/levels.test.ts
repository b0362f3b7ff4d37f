import { describe, expect, test } from "vitest";
import { chooseInstantMove } from "../../src/bots/instant.ts";
import { chooseMove, RANKS, Round } from "../../src/index.ts";
import { simulate } from "../../src/lab/simulate.ts";
import { movesOf, underAttack, viewAt } from "./positions.ts";

describe("random", () => {
  test("makes every legal play, and never draws while it has one", () => {
    expect(movesOf("random", viewAt("5H 7S 9D KS", "5S"), 200)).toEqual(["5H", "7S>C", "7S>D", "7S>H", "7S>S", "KS"]);
  });

  test("draws or passes when it must", () => {
    expect(movesOf("random", viewAt("QH JD", "5S"))).toEqual(["draw"]);
    expect(movesOf("random", viewAt("QH JD", "5S", { step: "paid" }))).toEqual(["pass"]);
  });
});

describe("greedy", () => {
  test.each([
    ["plays the suit it holds most of", "5H QH JH 6S 8S", "5S", {}, ["5H"]],
    ["takes the first of equal cards", "5H 4S 6S 7S", "5S", {}, ["4S"]],
    ["names the suit it holds most of", "7S QD JD 10H", "5S", {}, ["7S>D"]],
    ["names the suit that is longer once the card is gone", "7S QD", "5S", {}, ["7S>D"]],
    ["keeps a defence card", "3S 5H XB", "5S", {}, ["5H"]],
    ["plays a defence card before a joker", "3S QH XB", "5S", {}, ["3S"]],
    ["plays a joker before it draws", "QH JH XB", "5S", {}, ["XB"]],
    [
      "names another suit where its longest can't be",
      "7S QD JD",
      "5S",
      { rules: { effects: { 7: [{ name: "suit", from: ["H"] }] } } },
      ["7S>H"],
    ],
    ["draws when it must", "QH JH", "5S", {}, ["draw"]],
    ["plays one card where it could play a set", "5H 5D QH", "5S", { rules: "yksi-kortti" }, ["5H"]],
    ["answers with its weakest attack card", "2H AS XB 3S", "2S", underAttack(2), ["2H"]],
    ["answers with a joker before a defence card", "XB 3S QH", "2S", underAttack(2), ["XB"]],
    ["else answers with a defence card", "3H 6S QH", "2S", underAttack(2), ["3H"]],
    ["else takes the attack", "6S QH", "2S", underAttack(2), ["draw"]],
  ])("%s", (_, hand, top, more, expected) => {
    expect(movesOf("greedy", viewAt(hand, top, more))).toEqual(expected);
  });
});

test("the yardsticks play as they always have", () => {
  const { moves, bots } = simulate({ bots: ["greedy", "random"], games: 2000, seed: "yardsticks" });
  expect({ moves, wins: bots[0].wins }).toMatchInlineSnapshot(`
    {
      "moves": 131325,
      "wins": 1078,
    }
  `);
});

describe("the call", () => {
  const korean = viewAt("5H QH", "5S", { rules: "korean" });

  test.each(["random", "greedy", "hard", "expert"])("%s always makes it", (level) => {
    expect(movesOf(level, korean, 10)).toEqual(["5H!"]);
  });

  test.each(["easy", "normal"])("%s sometimes forgets it", (level) => {
    expect(movesOf(level, korean)).toEqual(["5H", "5H!"]);
  });

  test("is made when a penalty leaves one card, and not where there is no call", () => {
    expect(movesOf("greedy", viewAt("2S", "5S", { rules: { preset: "pesten", specialFinish: 1 } }))).toEqual(["2S!"]);
    expect(movesOf("greedy", viewAt("5H QD", "5S"))).toEqual(["5H"]);
  });
});

describe.each(["normal", "hard", "expert"])("%s", (level) => {
  test.each([
    ["finds the one order of extra turns that goes out", "KS JS KH 5H", "5S", {}, "JS"],
    ["finds it when other ranks give the turns", "7S 8S 7H 5H", "5S", { rules: "pesten" }, "8S"],
    ["goes out with a set", "5H 5D", "5S", { rules: "yksi-kortti" }, expect.stringMatching(/^5. 5.$/)],
    ["attacks a seat that is about to go out", "AS 6S QD JD", "5S", { others: ["4H"] }, "AS"],
    [
      "saves a joker while there is no danger",
      "XB 6S 8S QD",
      "5S",
      { others: ["4H 6H 8H 9H 10H QH JH"] },
      expect.stringMatching(/^[68]S$/),
    ],
    [
      "answers rather than go bankrupt",
      "XR 4S 6S 8S 9S 10S QS JS KS 5H 5D",
      "2S",
      { rules: { preset: "korean", bankruptAt: 12 }, ...underAttack(2) },
      "XR",
    ],
    [
      "gives away its worst card",
      "XB 2S 3S 6H 9S",
      "10S",
      { rules: { effects: { 10: "pass-card" } }, step: "give" },
      "give 6H",
    ],
    [
      "names the suit that it can play",
      "4H 9H 10H",
      "XB",
      { rules: { effects: { X: "victim-suit" } }, step: "name" },
      ">H",
    ],
    [
      "keeps the turn from a last card that it was shown",
      "10S 5H 6S 8S",
      "9S",
      { rules: { effects: { 10: "show" } }, others: ["4S 5S"], moves: ["10S", "5S"] },
      "5H",
    ],
    [
      "hands a long hand over for a short one",
      "10S 6S 4D 8D 9C 4C",
      "5S",
      { rules: { effects: { 10: "rotate" } }, others: ["4H"] },
      "10S",
    ],
    [
      "sheds a whole suit",
      "10S 4S 6S 8S 9D",
      "5S",
      { rules: { effects: { 10: "shed" } } },
      expect.stringMatching(/^10S .S .S .S$/),
    ],
    [
      "sheds its dear card before the round ends",
      "KS 4S 9D 6C",
      "5S",
      { rules: { preset: "blank", scoring: "holder-pays", points: { K: 60 } }, others: ["4H"] },
      "KS",
    ],
  ])("%s", (_, hand, top, more, expected) => {
    for (const move of movesOf(level, viewAt(hand, top, more), 3)) expect(move).toEqual(expected);
  });
});

test.each([
  ["normal", 20, "4H 6H"],
  ["expert", 5, "4H"],
])("%s keeps a wild card, unless being left with it would lose the match", (level, worth, rival) => {
  const rules = { preset: "crazy-eights", scoring: "holder-pays", points: { 8: worth } };
  const view = viewAt("8D 4S", "5S", { rules, others: [rival] });
  const playsIt = (totals) => chooseMove(view, { level, seed: "x", totals }).cards[0] === "8D";
  expect([playsIt([0, 0]), playsIt([95, 95])]).toEqual([false, true]);
});

test("normal saves no suit card where every card is one", () => {
  const effects = Object.fromEntries(RANKS.map((rank) => [rank, "suit"]));
  const rules = { preset: "blank", suitCardWild: true, effects };
  // Seven cards each, and nobody draws.
  expect(simulate({ rules, bots: ["normal", "normal"], games: 20 }).length.longest).toBe(13);
});

test.each(["normal", "expert"])("%s hoards a card early in a round, and gets on with one that has dragged", (level) => {
  const early = viewAt("XB QD 9C 10C 4H 6D 8D", "5S", { others: ["5H 6H 8H 9H 10H QH JH KH 4D 6C"] });
  expect(movesOf(level, early, 3)).toEqual(["draw"]);
  expect(movesOf(level, { ...early, moves: 700 }, 3)).toEqual(["XB"]);
});

test("easy, normal and expert keep their strength", () => {
  expect(simulate({ bots: ["normal", "easy"], games: 1000 }).bots[0].low).toBeGreaterThan(0.58);
  expect(simulate({ bots: ["easy", "random"], games: 1000 }).bots[0].low).toBeGreaterThan(0.55);
  expect(simulate({ bots: ["normal", "greedy"], games: 2000 }).bots[0].rate).toBeGreaterThan(0.65);
  expect(simulate({ bots: ["expert", "greedy"], games: 30, playouts: 32 }).bots[0].low).toBeGreaterThan(0.5);
});

test("normal stands in where the search is not loaded", () => {
  const view = Round.deal("classic", { players: 3, seed: "stand-in" }).view(0);
  expect(chooseInstantMove(view, { level: "expert", seed: "x" })).toEqual(
    chooseMove(view, { level: "normal", seed: "x" }),
  );
});

test("a wrong request is named", () => {
  const round = Round.deal("classic", { players: 2, seed: "wrong" });
  expect(() => chooseMove(round.view(1), { level: "expert", seed: "" })).toThrow(/seat on turn/);
  expect(() => chooseMove(round.view(0), { level: "master", seed: "" })).toThrow(/no level "master"/);
  expect(() => chooseMove(round.view(0), { level: "expert", seed: "", playouts: 0 })).toThrow(/playouts/);
  expect(() => chooseMove(round.view(0), { level: "easy" })).toThrow(/seed/);
});
