import { inspect } from "node:util";
import { expect, test } from "vitest";
import { Round } from "../../src/index.ts";

const at = ({ rules = "classic", top, ...position }) =>
  Round.at(rules, { discard: top, stock: "4C 5C 6C 8C 9C 10C 4D 5D 8D 9D", ...position });

test("an attack's events tell how it grew and how it ended", () => {
  const round = at({ hands: ["2S 6D", "AS 9H", "3D KD"], top: "5S" })
    .play("2S")
    .play("AS");
  expect(round.events).toEqual([
    { type: "play", seat: 1, cards: ["AS"], suit: null },
    { type: "attack", seat: 1, target: 2, added: 5, damage: 7 },
  ]);
  expect(round.play("3D").events[1]).toEqual({ type: "block", seat: 2, damage: 7 });
  expect(round.play("draw").events).toEqual([
    { type: "draw", seat: 2, reason: "attack", count: 7, cards: ["4C", "5C", "6C", "8C", "9C", "10C", "4D"] },
  ]);
});

test.each([
  ["KH", {}, ["play", "again"]],
  ["QH", {}, ["play", "reverse"]],
  ["JH JS", { sets: true }, ["play", "skip", "skip"]],
  ["KH!", { callPenalty: 1 }, ["play", "again"]],
  ["JH JS JD!", { sets: true, callPenalty: 1, effects: { J: "none" } }, ["play"]],
])("%s under %j gives %j", (move, rules, types) => {
  const round = at({ rules, hands: ["KH QH JH JS JD", "4S", "6S"], top: "5H" }).play(move);
  expect(round.events.map(({ type }) => type)).toEqual(types);
});

test("a call, a catch, a reshuffle, a bankruptcy and the end are all events", () => {
  const korean = at({ rules: "korean", hands: ["9H 6D", "4S 8S"], top: "5H", stock: "" });
  expect(korean.play("9H!").events.at(-1)).toEqual({ type: "call", seat: 0 });
  expect(korean.play("9H").play("catch", 1).events).toEqual([
    { type: "catch", seat: 1, target: 0 },
    { type: "reshuffle", count: 1 },
    { type: "draw", seat: 0, reason: "caught", count: 1, cards: ["5H"] },
  ]);
  const broke = at({ rules: { bankruptAt: 12 }, hands: ["XR 6D", "KS KD"], top: "5H" })
    .play("XR")
    .play("draw");
  expect(broke.events.slice(1)).toMatchObject([
    { type: "bankrupt", seat: 1 },
    { type: "end", reason: "bankrupt", places: [1, 2] },
  ]);
});

test("only the seat that drew sees the card, in its view and in its history", () => {
  const round = at({ rules: "pesten", hands: ["6D", "9S"], top: "QC" }).play("draw");
  expect(round.view(0)).toMatchObject({ drawn: "4C", history: [{ count: 1, cards: ["4C"] }] });
  for (const seat of [1, null])
    expect(round.view(seat)).toMatchObject({
      step: "drew",
      drawn: null,
      legal: [],
      history: [{ count: 1, cards: null }],
    });
});

test("a view can leave out the events that were already sent", () => {
  const round = at({ hands: ["2S 6D", "AS 9H"], top: "5S" })
    .play("2S")
    .play("AS")
    .play("draw");
  const { history } = round.view(1);
  for (let since = 0; since <= round.eventCount; since++)
    expect(round.view(1, since).history).toEqual(history.slice(since));
});

test("a set is laid in the order given, with up to eight cards", () => {
  const set = "9H 9C 9D 9S 9C 9H 9S 9D";
  const round = at({ rules: { sets: true, packs: 2 }, hands: [`${set} KS`, "4S"], top: "5H", stock: "" });
  expect(round.play(set).position().discard).toBe(`5H ${set}`);
});

test("printing a round shows no cards by accident, and a forgotten seat shows no hand", () => {
  const round = Round.deal("classic", { players: 2, seed: "secret" });
  expect(inspect(round, { depth: null })).toBe("Round {}");
  expect(() => round.view()).toThrow("no seat");
});

test.each([
  [{ type: "play", cards: [] }],
  [{ type: "play", cards: ["ZZ"] }],
  [{ type: "play", cards: ["2S"], suit: "X" }],
  [{ type: "fold" }],
  [undefined],
])("%j is no move", (move) => {
  expect(() => at({ hands: ["2S", "AS"], top: "5S" }).play(move)).toThrow(
    expect.objectContaining({ code: "bad-notation" }),
  );
});

test.each([
  [{ hands: ["2S"] }, /2 to 10/],
  [{ discard: "" }, /at least one card/],
  [{ hands: ["2S 2S", "2S"] }, /2S three times/],
  [{ turn: 2 }, /no seat 2/],
  [{ hands: ["", "AS", "KS"] }, /Seat 0 has no cards/],
  [{ hands: ["", "AS", "KS"], out: [0] }, /can't be the turn of seat 0/],
  [{ step: "drew", drawn: "AS" }, /drawn must be a card in the hand of seat 0/],
  [{ attack: { damage: -1 } }, /attack.damage/],
])("a position with %j is refused", (fields, cause) => {
  expect(() => at({ hands: ["2S", "AS"], top: "5S", ...fields })).toThrow(cause);
});
