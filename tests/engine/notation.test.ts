import { expect, test } from "vitest";
import { formatCards, formatMove, PACK, parseCard, parseCards, parseMove } from "../../src/index.ts";

test("every card reads back as itself", () => {
  expect(parseCards(formatCards(PACK))).toEqual(PACK);
  expect(parseCards("")).toEqual([]);
});

test.each([
  ["5h", "5H"],
  ["th", "10H"],
  ["T♥", "10H"],
  ["10 ♥️", "10H"],
  ["ａｓ", "AS"],
  [" xb ", "XB"],
  ["5h,5s", "5H 5S"],
  ["kHkS", "KH KS"],
  ["q♡ q♣ qd", "QH QC QD"],
  ["7h > ♠ !", "7H>S!"],
  ["9D!", "9D!"],
  [" DRAW\t", "draw"],
  ["Catch", "catch"],
])("%j is read as %s", (written, move) => {
  expect(formatMove(parseMove(written))).toBe(move);
});

test.each([
  ["", /"" is not a move/],
  ["take", /"take" is not a move/],
  ["draw!", /is not a move/],
  ["5H!!", /is not a move/],
  ["7H>", /is not a move/],
  ["7H>Z", /"Z" is not a suit/],
  ["5H 5z", /"5z" is not a card/],
  ["1S", /"1S" is not a card/],
  ["XS", /"XS" is not a card/],
  ["\u001b[2J", /"\\u001b\[2J" is not a move/],
])("%j is refused, naming the cause", (written, cause) => {
  expect(() => parseMove(written)).toThrow(
    expect.objectContaining({ code: "bad-notation", message: expect.stringMatching(cause) }),
  );
});

test("one card means one", () => {
  expect(parseCard("t♦")).toBe("10D");
  expect(() => parseCard("AS KS")).toThrow("not one card");
});
