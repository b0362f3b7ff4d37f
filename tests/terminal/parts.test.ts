import { expect, test } from "vitest";
import { isForTurn, runCommand } from "../../src/terminal/commands.ts";
import { question } from "../../src/terminal/plain/report.ts";
import { arranged } from "./scenes.ts";

const at = (hand, discard, more = {}) => ({ hands: [hand, "4D 9D 10D", "4S 6C 8S KD"], discard, ...more });
const names = ["Me", "Joost", "Aino"];
const plainly = ({ context }) => question(context, context.session.view()).join("\n");

test.each([
  ["7", "JH>7", "makao", "Demand a rank"],
  ["0", "JH", "makao", "0 No demand"],
  ["2", "JH>@2", { effects: { J: [{ swap: "chosen" }] } }, "2 Aino (4)"],
  ["2", "JH>#2", { effects: { J: [{ either: [["skip"], ["reverse"]] }] } }, "2 Reverse"],
])("the picker takes %s for %s", async (key, move, rules, shown) => {
  const table = await arranged({ rules, names, position: at("JH 5C 6S", "9H") });
  await table.press("enter");
  expect(table.text()).toContain(shown);
  await table.press(key);
  expect(table.sent).toEqual([move]);
});

test("a long list of cards scrolls, and a second choice follows the first", async () => {
  const rules = { effects: { XR: ["stand-in"] }, attacks: { X: 0 } };
  const table = await arranged({ rules, names, columns: 40, position: at("XR 5C 6S", "9H") });
  await table.press("enter", "left");
  expect(table.text()).toMatch(/‹.*►.+◄/);
  while (!table.text().includes("►7♥◄")) await table.press("right");
  await table.press("enter");
  expect(table.text()).toContain("Name a suit");
  await table.press("3");
  expect(table.sent).toEqual(["XR>7H>D"]);
});

test("a run is picked card by card", async () => {
  const table = await arranged({ rules: { preset: "blank", runs: true }, position: at("5H 6H 6D 10S", "9H") });
  await table.press(" ");
  expect(table.text()).toContain("Next: 6♥");
  await table.press("tab", " ", "tab", " ", "enter");
  expect(table.sent).toEqual(["5H 6H 6D"]);
});

test.each([80, 50])(
  "at %i columns the demand and who waits are in sight, as they are line by line",
  async (columns) => {
    const position = { hands: ["7C 5C 6S", "4D 9D", "JH 8S 9S"], discard: "9H", turn: 2, waits: [0, 2, 0] };
    const table = await arranged({ rules: "makao", names, columns, position });
    table.move("JH>7", 2);
    const [demand] = table.context.wording.words.standing(table.context.session.view().round, names, 0);
    for (const text of [table.text(), plainly(table)]) {
      expect(text).toContain(demand.slice(0, 20));
      expect(text).toContain("waits 2");
    }
  },
);

test("what was done to the player stays in sight while the others move", async () => {
  const others = ["9H 4S", "4H 5S", "5H 6S", "6H 8S", "8H 9S", "10H 5D", "10H 6D", "5H 8D", "6H 9D"].map(
    (hand, at) => `${hand} ${at + 2}C`,
  );
  const rules = { preset: "blank", effects: { 9: "others-draw" } };
  const position = { hands: ["4D 5D", ...others], discard: "3H", turn: 1, stock: "2C 3C 5C 6C 7C 8C 9C 10C JC QC" };
  const table = await arranged({ rules, position });
  others.forEach((hand, index) => table.move(hand.split(" ")[0], index + 1));
  expect(table.text()).toMatch(/! \w+ plays 9♥/);
});

test("line by line, a seat's number is explained, and a move may be typed in words", async () => {
  const rules = { effects: { 7: [{ swap: "chosen" }] } };
  const table = await arranged({ rules, names, language: "ko", position: at("7H 5C 6S", "9H") });
  expect(plainly(table)).toContain("7H>@1, 7H>@2, draw (@1 = Joost; @2 = Aino)");
  await runCommand(table.context, "하트 7 Aino");
  expect(table.sent).toEqual(["7H>@2"]);
});

test("a name that is a card's renames, and a mistyped queen doesn't quit", async () => {
  const table = await arranged({ position: { hands: ["JH QH QS", "4D 9D"], discard: "9H" }, online: true });
  await runCommand(table.context, "name Jack");
  expect(await runCommand(table.context, "Q herts")).toMatchObject({ refused: true });
  await runCommand(table.context, "Q hearts");
  expect(table.sent).toEqual([{ type: "rename", name: "Jack" }, "QH"]);
  expect(table.context.ending.signal.aborted).toBe(false);
  const waitsForTurn = (line) => isForTurn(table.context, line);
  expect(["q", "/name Jack", "Q hearts", "name hearts"].filter(waitsForTurn)).toEqual(["Q hearts", "name hearts"]);
});
