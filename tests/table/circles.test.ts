import { expect, test } from "vitest";
import { formatMove } from "../../src/engine/notation.ts";
import { MOVE_LIMIT } from "../../src/engine/rules/rules.ts";
import { replayLog } from "../../src/table/online/apply.ts";
import { dealtTable } from "./harness.ts";

/** Once the stock is empty, a yardstick plays the 3 that the last one made it draw. */
const rules = { preset: "pesten", effects: { 3: "others-draw" } };
const settings = { rules, paceMs: 0, callSeconds: 1 };

/** Everyone draws until the stock is empty, and from then on takes back each card that is played. */
async function circleUntil(table, done) {
  while (!done(table.view("p1")) && !table.round().over) {
    const { legal, stockSize, discard } = table.round().view(table.round().turn, Infinity);
    const move = stockSize + discard.length > 1 ? legal.find(({ type }) => type !== "play") : undefined;
    await table.move(table.onTurn(), formatMove(move ?? legal[0]));
    await table.clock.advance(0);
  }
}

test("people who go round in a circle are offered a new deal, which only a player can ask for", async () => {
  const table = await dealtTable({ settings });
  await table.submit({ type: "join", name: "Watcher", key: "watcher" });
  expect(await table.ask("p2", "end-circle", { round: 1 })).toMatchObject({ ok: false });
  await circleUntil(table, ({ circle }) => circle === "going");
  expect(table.view().round.moves).toBeLessThan(MOVE_LIMIT / 10);
  expect(await table.ask("p3", "end-circle", { round: 1 })).toMatchObject({ ok: false });
  for (const player of ["p2", "p1"]) expect(await table.ask(player, "end-circle", { round: 1 })).toEqual({ ok: true });
  expect(table.view()).toMatchObject({ roundNumber: 2, circle: "ended", players: [{ wins: 0 }, { wins: 0 }, {}] });
});

test("if nobody asks, the table deals again itself, and its log tells the same", async () => {
  const table = await dealtTable({ settings });
  await circleUntil(table, ({ roundNumber }) => roundNumber === 2);
  expect(table.view().circle).toBe("ended");
  expect(table.journal.log.length).toBeLessThan(MOVE_LIMIT / 6);
  expect(replayLog(table.journal.log).game.circle).toEqual(table.runner.state.game.circle);
});

test("yardsticks that go round in a circle finish the round long before the limit", async () => {
  const lengths = [];
  for (let seed = 0; lengths.length < 2 && seed < 30; seed++) {
    const table = await dealtTable({ people: 1, bots: Array(6).fill("greedy"), settings, seed: `${seed}` });
    await table.ask("p1", "call-off", { round: 1 });
    await table.ask("p1", "stand");
    await table.ask("p1", "start");
    await table.clock.advance(3_600_000);
    const { deals, game } = table.runner.state;
    expect(game.round.over).toBe(true);
    if (game.circle.repeats > 0 || deals > 2) lengths.push(game.moves.length);
  }
  expect(lengths).toHaveLength(2);
  expect(Math.max(...lengths)).toBeLessThan(MOVE_LIMIT / 3);
});
