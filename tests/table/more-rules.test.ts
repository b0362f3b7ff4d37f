import { describe, expect, test } from "vitest";
import { replayLog } from "../../src/table/online/apply.ts";
import { fromSnapshot, toSnapshot } from "../../src/table/snapshot.ts";
import { cardsNamedIn } from "../support/games.ts";
import { tableWhere } from "./harness.ts";

const PASSING = { preset: "blank", effects: { 5: "pass-card", 6: "pass-card", 7: "pass-card" } };

async function giving(options = {}) {
  const settings = { rules: PASSING, ...options.settings };
  const table = await tableWhere({ people: 3, ...options, settings }, (some) => some.round().picking.length > 0);
  const pickers = table
    .round()
    .picking.map((seat) => ({ seat, id: table.view().seats[seat], card: table.round().hand(seat)[0] }));
  return { table, pickers };
}

describe("giving", () => {
  test("everyone picks at once, in any order and from the same view, and the round takes the picks in turn", async () => {
    const { table, pickers } = await giving();
    const { seq } = table.view();
    for (const { id, card } of pickers.toReversed())
      expect(await table.move(id, `give ${card}`, { seq })).toEqual({ ok: true });
    expect(table.runner.state.game.moves.slice(-3)).toEqual(pickers.map(({ seat, card }) => `${seat}: give ${card}`));
    expect(table.view(pickers[1].id)).toMatchObject({ yetToPick: [], earlyPick: null, round: { step: "open" } });
    expect(table.round().hand(pickers[1].seat)).toContain(pickers[0].card);
  });

  test("an early pick is its player's secret, can't be changed, and outlasts a restart", async () => {
    const { table, pickers } = await giving();
    const [first, second, third] = pickers;
    expect(await table.move(third.id, `give ${first.card}`)).toMatchObject({ code: "not-in-hand" });
    await table.move(third.id, `give ${third.card}`);
    expect(await table.move(third.id, `give ${third.card}`)).toMatchObject({ code: "not-your-turn" });
    expect(table.view(third.id)).toMatchObject({ earlyPick: third.card, yetToPick: [first.seat, second.seat] });
    for (const other of [first.id, second.id, null]) expect(cardsNamedIn(table.view(other))).not.toContain(third.card);

    const { state } = table.runner;
    expect(toSnapshot(replayLog(table.journal.log))).toEqual(toSnapshot(state));
    expect(fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(state)))).game.earlyPicks).toHaveLength(1);
  });

  test("all share one clock, which picks for those who haven't", async () => {
    const { table, pickers } = await giving({ settings: { turnSeconds: 10 } });
    await table.clock.advance(9000);
    await table.move(pickers[0].id, `give ${pickers[0].card}`);
    await table.clock.advance(1000);
    expect(table.view()).toMatchObject({ yetToPick: [], deadline: table.clock.now() + 10_000 });
  });

  test("bots pick within one pause", async () => {
    const { table, pickers } = await giving({ people: 1, bots: ["normal", "easy", "greedy"] });
    await table.move("p1", `give ${pickers.find(({ id }) => id === "p1").card}`);
    await table.clock.advance(table.view().settings.paceMs);
    expect(table.round().events.at(-1).type).toBe("exchange");
  });
});

test("the clock ends a turn in any step", async () => {
  const rules = {
    preset: "pesten",
    effects: { X: "victim-suit", 2: "victim-suit" },
    afterAttack: "new-turn",
    afterDraw: "must-play",
  };
  const table = await tableWhere({ settings: { rules, turnSeconds: 10 } }, (some) => some.view().round.attack !== null);
  const before = table.runner.state.game.moves.length;
  await table.clock.advance(10_000);
  const made = table.runner.state.game.moves.slice(before).map((move) => move.slice(3));
  expect(made).toEqual(["draw", expect.stringMatching(/^>/), "draw", expect.any(String)]);
});
