// What the screens tell a person of the others.
import { expect, test } from "vitest";
import { absenceOf, nameParts } from "../../src/presenter/people.ts";
import { newsBetween } from "../../src/presenter/news.ts";
import { dealtTable } from "./harness.ts";

test("everyone hears what the host does, and a player that the clock moved for them", async () => {
  const table = await dealtTable({ people: 3 });
  const newsOf = async (act) => {
    const before = table.view("p2");
    await act();
    return newsBetween(before, table.view("p2")).map(({ type, name }) => `${type} ${name}`);
  };
  const host = (type, fields) => newsOf(() => table.ask("p1", type, fields));
  expect(await host("configure", { settings: { turnSeconds: 10 } })).toEqual(["optionsChanged Player 1"]);
  expect(await newsOf(() => table.clock.advance(10_000))).toEqual([]);
  expect(await newsOf(() => table.clock.advance(10_000))).toEqual(["youTimedOut Player 2"]);
  expect(await host("remove", { player: "p3" })).toEqual(["removed Player 3"]);
  expect(absenceOf(table.player("p3"))).toBe("hasLeft");
  expect(await host("call-off", { round: 1 })).toEqual(["calledOff Player 1"]);
  expect(await host("configure", { settings: { rules: "pesten" } })).toEqual(["rulesChanged Player 1"]);
  expect(await host("lock", { locked: true })).toEqual(["locked Player 1"]);
});

test.each([
  ["Mina", ["Mina", "Joost", "Mika"], ["Mina", "", ""]],
  ["Anna-Liisa Aho", ["Anna-Liisa Oja", "Annika"], ["Anna-Liisa ", "Aho", ""]],
  ["Alexander Kimberley", ["alexander Lee"], ["Alexander ", "Kim", "berley"]],
  ["우리집막내 민준", ["우리집막내 서연"], ["우리집막내 ", "민준", ""]],
  ["Christina 2", ["Christina"], ["Christina", " 2", ""]],
])("%s keeps the letters that tell it from %j", (name, others, [start, telling, rest]) => {
  expect(nameParts(name, others)).toEqual({ start, telling, rest });
});
