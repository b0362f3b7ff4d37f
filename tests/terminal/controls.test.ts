import { expect, test } from "vitest";
import { pressesOf } from "../../src/terminal/screen/keys.ts";
import { arranged } from "./scenes.ts";

const at = (hand, discard, more = {}) => ({ hands: [hand, "4D 9D 10D"], discard, ...more });

test("the cursor starts on a card that fits, Tab visits only those, and a refusal says why", async () => {
  const table = await arranged({ position: at("4S 5H 6D 8H", "9H") });
  await table.press("left", "enter");
  expect(table.text()).toContain("The 4♠ doesn’t go on the 9♥");
  await table.press("tab", "tab", "enter");
  expect(table.sent).toEqual(["8H"]);
});

test("D is the main button: it takes an attack, then passes", async () => {
  const table = await arranged({ position: at("4S 5D", "2H", { attack: { damage: 2, last: 2, starter: 1 } }) });
  expect(table.text()).toContain("D Take 2");
  await table.press("D");
  expect(table.text()).toContain("D Pass");
  await table.press("d");
  expect(table.sent).toEqual(["draw", "pass"]);
});

test("a set is laid in the order it was picked, and takes no other rank", async () => {
  const table = await arranged({ rules: "yksi-kortti", position: at("5S 5H 6H 5D", "9H") });
  await table.press(" ", "right", " ");
  expect(table.text()).toContain("must have the same rank");
  await table.press("right", " ", "home", " ");
  expect(table.text()).toContain("Together: 5♥ 5♦ 5♠");
  await table.press("enter");
  expect(table.sent).toEqual(["5H 5D 5S"]);
});

test("the suit picker opens on the longest suit, can be left, and still allows the call", async () => {
  const table = await arranged({ rules: "korean", position: at("7H 4C", "9H") });
  await table.press("enter");
  expect(table.text()).toContain("►4 ♣ clubs◄");
  await table.press("escape");
  expect(table.text()).not.toContain("►4");
  await table.press("enter", "right", "c", "enter");
  expect(table.sent).toEqual(["7H>S!"]);
});

test("no suit is asked on the winning card, unless the others play on", async () => {
  const position = { hands: ["7H", "4D 9D", "5D 6D"], discard: "9H" };
  const table = await arranged({ position });
  await table.press("enter");
  expect(table.sent).toEqual(["7H"]);

  const playsOn = await arranged({ position, rules: { playOn: true } });
  await playsOn.press("enter");
  expect(playsOn.text()).toContain("Name a suit");
});

test("the prompt warns when taking an attack means bankruptcy", async () => {
  const attack = { damage: 10, last: 2, starter: 1 };
  const table = await arranged({ rules: { bankruptAt: 12 }, position: at("2S 5D 6D 8D 4S 5S", "2H", { attack }) });
  expect(table.text()).toContain("Attack: 10 cards. Play, or you go bankrupt.");
});

test("the picker closes when the clock has made the move", async () => {
  const table = await arranged({ position: at("7H 4C", "9H") });
  await table.press("enter");
  table.move("draw", 0);
  expect(table.text()).not.toMatch(/►.+◄/);
});

test("where the call is raced for, it follows the card", async () => {
  const table = await arranged({ rules: "korean", settings: { callStyle: "race" }, position: at("5H 4C", "9H") });
  await table.press("c", "enter");
  expect(table.text()).toContain("Press C to call");
  await table.press("c");
  expect(table.sent).toEqual(["5H", "call"]);
});

test("X catches a missed call", async () => {
  const table = await arranged({ rules: "korean", position: { hands: ["4S 4C", "5H 6H"], discard: "9H", turn: 1 } });
  table.move("5H", 1);
  expect(table.text()).toContain("Press X to catch");
  await table.press("x");
  expect(table.sent).toEqual(["catch"]);
});

test("a hint lines its move up, unless the host has turned hints off", async () => {
  const position = at("4S 4H 4D", "9H");
  const table = await arranged({ rules: "yksi-kortti", position });
  await table.press("h");
  await table.press("enter");
  expect(table.sent).toEqual([expect.stringMatching(/^4H 4. 4.$/)]);

  const strict = await arranged({ position, settings: { allowHelper: false } });
  await strict.press("h");
  expect(strict.text()).toContain("turned hints off");
});

test("S sorts by rank", async () => {
  const table = await arranged({ position: at("9S 4H 6D", "8C") });
  await table.press("s");
  expect(table.text()).toMatch(/4♥.*6♦.*9♠/);
});

test("while typing, keys are text; pasted text keeps its Enter", async () => {
  const table = await arranged({ position: at("5H 4C", "9H"), online: true });
  await table.press(...pressesOf("tq 안녕!\x7f\r/5h\r", {}));
  expect(table.sent).toEqual([{ type: "say", text: "q 안녕" }, "5H"]);
  expect(table.context.ending.signal.aborted).toBe(false);
});

test("after a hint to take the attack, Enter takes it", async () => {
  const table = await arranged({ position: at("4S 5D", "2H", { attack: { damage: 3, last: 2, starter: 1 } }) });
  await table.press("h");
  expect(table.text()).toContain("Enter Take 3");
  await table.press("enter");
  expect(table.sent).toEqual(["draw"]);
});

test("a victim is asked for the suit at once, and can't put the question away", async () => {
  const rules = { preset: "pesten", effects: { X: "victim-suit" } };
  const table = await arranged({ rules, position: at("4S", "XB", { attack: { damage: 5, last: 5, starter: 1 } }) });
  await table.press("d");
  await table.press("escape");
  expect(table.text()).toContain("►4 ♣ clubs◄");
  await table.press("2");
  expect(table.sent).toEqual(["draw", ">H"]);
});

test("a whole suit is its first card and the one for the top", async () => {
  const table = await arranged({ rules: { effects: { 4: "shed" } }, position: at("4H 5H 6H 8H 6D", "9H") });
  await table.press(" ", "right", "right", " ", "left", " ");
  expect(table.text()).toContain("Together: 4♥ 6♥ 8♥ 5♥");
  await table.press("enter");
  expect(table.sent).toEqual(["4H 6H 8H 5H"]);
});

test("a card to give is picked ahead of the seat's turn to pick", async () => {
  const position = at("4S 5H", "10H", { step: "give", turn: 1 });
  const table = await arranged({ rules: { effects: { 10: "pass-card" } }, position });
  expect(table.text()).toMatch(/It goes to Mandu[^]*Enter Give/);
  table.move("give 4D", 1);
  await table.press("right", "enter");
  expect(table.sent).toEqual(["give 5H"]);
});

test("a shown hand stays until the player has moved", async () => {
  const position = { hands: ["4S 5H", "10H 4D", "KS QD"], discard: "9H", turn: 1 };
  const table = await arranged({ rules: { effects: { 10: "show" } }, position });
  table.move("10H", 1);
  table.move("draw", 2);
  expect(table.text()).toContain("Tulp: K♠ Q♦");
  await table.press("enter");
  expect(table.text()).not.toContain("Tulp: K♠ Q♦");
});

test("where a false call costs cards it can be made, and a penalty for a last card is told before", async () => {
  const early = await arranged({ rules: { preset: "pesten", falseCallPenalty: 2 }, position: at("4H 5H 6H 6D", "9H") });
  await early.press("c", "enter");
  expect(early.sent).toEqual(["4H!"]);
  const last = await arranged({ rules: "pesten", position: at("JS", "9H") });
  expect(last.text()).toContain("That would cost you 2 penalty cards.");
});

test("an answer goes when its moment does, and an alert when it stops being true", async () => {
  const position = { hands: ["5H 6H 8H", "4D", "5D 6D"], discard: "9H", exposed: 1, turn: 2 };
  const table = await arranged({ rules: "korean", position });
  await table.press("enter");
  const [answer] = /It’s \w+’s turn\./.exec(table.text());
  table.move("catch", 2);
  await table.press("s");
  const fresh = table.text();
  await table.press("p");
  expect(table.text()).toContain(answer);
  table.change({ host: "p2" });
  expect(table.text()).toBe(fresh);

  table.context.alerts.post("Locked", (view) => view.locked);
  table.change({ locked: true });
  expect(table.text()).toContain("Locked");
  table.change({ locked: false });
  expect(table.text()).not.toContain("Locked");
});

test("a page stops a local game for as long as it is read", async () => {
  const table = await arranged({ position: at("4S 5H", "9H") });
  const held = [];
  table.context.local = { pause: () => held.push(true), wake: () => held.push(false) };
  await table.press("r", "down", "l");
  expect([[...held], table.text()]).toEqual([[true], expect.stringContaining("The game is paused.")]);
  await table.press("escape");
  expect(held).toEqual([true, false]);
});
