import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { replayLog } from "../../src/table/apply.ts";
import { LocalTable, NewerSaveError } from "../../src/table/local.ts";
import { sendMove } from "../../src/table/session.ts";
import { fromSnapshot, toSnapshot } from "../../src/table/snapshot.ts";
import { tableView } from "../../src/table/view.ts";
import { anyRules, randomRecord } from "../support/games.ts";
import { countingSecrets, dealtTable, handClock, tableOf } from "./harness.ts";
import { thinkHere } from "../support/think.ts";

describe("the log", () => {
  const someone = fc.constantFrom("p1", "p2", "p3", "p4", "p5");
  const request = fc.oneof(
    fc.record({ type: fc.constantFrom("sit", "stand", "ready", "leave") }),
    fc.record({ type: fc.constant("claim"), name: fc.constantFrom("Player 1", "Player 2", null) }),
    fc.record({ type: fc.constantFrom("remove", "answer-claim"), player: someone, grant: fc.boolean() }),
    fc.record({ type: fc.constant("add-bot"), level: fc.constantFrom("random", "easy") }),
  );
  const action = fc.oneof(
    fc.tuple(someone, request).map(
      ([player, request]) =>
        (table) =>
          table.submit({ type: "request", player, request }),
    ),
    fc.tuple(someone, fc.boolean()).map(
      ([player, present]) =>
        (table) =>
          table.setPresent(player, present),
    ),
    fc.nat().map((key) => (table) => table.submit({ type: "join", name: "Guest", key: `${key}` })),
    fc.constant((table) => table.ask(table.view().host, "start")),
    fc.nat(90_000).map((ms) => (table) => table.clock.advance(ms)),
  );

  test("whatever people do, the log and a snapshot rebuild the same table, and its records verify", async () => {
    let records = 0;
    const property = fc.asyncProperty(
      anyRules,
      fc.array(action, { minLength: 30, maxLength: 50 }),
      async (rules, actions) => {
        const errors = [];
        const settings = { rules, turnSeconds: 5, paceMs: 300 };
        const table = await tableOf({ people: 3, bots: ["greedy"], settings, onError: (error) => errors.push(error) });
        for (const act of actions) {
          await act(table);
          const { record } = table.view();
          if (record && ++records) expect(verifyRecord(record).ok).toBe(true);
        }
        const { state } = table.runner;
        const restored = fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(state))));
        for (const rebuilt of [replayLog(table.journal.log), restored]) {
          expect(toSnapshot(rebuilt)).toEqual(toSnapshot(state));
          expect(tableView(rebuilt, "p2")).toEqual(table.view("p2"));
        }
        expect(errors).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 60 });
    expect(records).toBeGreaterThan(0);
  });

  test.each(["before", "after"])(
    "when an append fails %s it is written, memory waits and a resend makes one move",
    async (failure) => {
      const table = await dealtTable();
      const sent = { id: "one", seq: table.view().seq };
      table.journal.failure = failure;
      expect(await table.move("p1", "draw", sent)).toEqual({ ok: false, code: "unavailable" });
      expect(table.view().round.moves).toBe(0);
      expect(await table.move("p1", "draw", sent)).toEqual({ ok: true });
      expect(table.journal.log.filter(({ type }) => type === "moved")).toHaveLength(1);
      expect(table.view().round.moves).toBe(1);
    },
  );

  test("a bot whose move could not be stored tries again", async () => {
    const table = await dealtTable({ people: 1, bots: ["greedy"], settings: { paceMs: 1000 } });
    await table.move("p1", "draw");
    table.journal.failure = "before";
    await table.clock.advance(1000);
    expect(table.view().round.moves).toBe(1);
    await table.clock.advance(600);
    expect(table.view().round.moves).toBe(2);
  });

  test("of two nodes that race, one wins, and a node that is behind doesn't refuse from its old copy", async () => {
    const table = await dealtTable();
    const [a, b, behind] = [table.node(), table.node(), table.node()];
    const draw = (node, player, seq, id) =>
      node.submit({ type: "request", player, request: { type: "move", move: "draw", seq, id } });
    const { seq } = table.view();
    expect(await Promise.all([draw(a, "p1", seq, "a"), draw(b, "p1", seq, "b")])).toEqual([
      { ok: true },
      { ok: false, code: "stale" },
    ]);
    expect(await draw(behind, "p2", seq + 1, "c")).toEqual({ ok: true });
  });
});

describe("a local table", () => {
  const setup = { seats: [{ bot: "greedy" }, { name: "Me" }, { name: "You" }], settings: { rules: "pesten" } };
  const options = () => ({ think: thinkHere, clock: handClock(), newSecret: countingSecrets("local") });

  test("seats everyone in the order given, and resumes exactly from its save", async () => {
    const first = options();
    const table = LocalTable.start(setup, first);
    await first.clock.advance(60_000);
    const onTurn = table.session().view().seats[table.session().view().round.turn];
    expect(await sendMove(table.session(onTurn), "draw")).toEqual({ ok: true });
    expect(table.people.map((id) => table.session(id).view().round.seat)).toEqual([1, 2]);
    expect(table.session(null).view().round.hand).toEqual([]);
    const resumed = LocalTable.resume(table.save(), options());
    for (const id of table.people) expect(resumed.session(id).view()).toEqual(table.session(id).view());
  });

  test("does nothing while paused", async () => {
    const given = options();
    const table = LocalTable.start(setup, given);
    table.pause();
    await given.clock.advance(60_000);
    expect(table.session().view().round.moves).toBe(0);
    table.wake();
    await given.clock.advance(2200);
    expect(table.session().view().round.moves).toBe(1);
  });

  test("plays on from the middle of a record", () => {
    const { rules, deal, moves } = randomRecord();
    const table = LocalTable.start(
      { ...setup, settings: { rules }, from: { deal, moves: moves.slice(0, 9) } },
      options(),
    );
    expect(JSON.parse(table.save()).table.game).toMatchObject({ deal, moves: moves.slice(0, 9), proof: null });
  });

  test("refuses a damaged save, and one from a newer version", () => {
    const save = LocalTable.start(setup, options()).save();
    for (const text of ["", "null", save.slice(0, -20), save.replace('"wins":0', '"wins":9')]) {
      expect(() => LocalTable.resume(text, options())).toThrow("damaged");
    }
    for (const newer of ['{"format":', '"table":{"format":']) {
      expect(() => LocalTable.resume(save.replace(newer, `${newer}9`), options())).toThrow(NewerSaveError);
    }
  });
});
