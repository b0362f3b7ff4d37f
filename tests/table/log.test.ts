import { describe, expect, test } from "vitest";
import { LocalTable, NewerSaveError } from "../../src/table/local.ts";
import { sendMove } from "../../src/table/session.ts";
import { randomRecord } from "../support/games.ts";
import { countingSecrets, dealtTable, handClock } from "./harness.ts";
import { BOTS_HERE } from "../support/think.ts";

describe("the log", () => {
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

  test("a move that storage failed to take doesn't cost its player the turn", async () => {
    const table = await dealtTable({ settings: { turnSeconds: 10 } });
    await table.clock.advance(9000);
    table.journal.failure = "before";
    await table.move("p1", "draw");
    await table.clock.advance(9000);
    expect(table.view().round.moves).toBe(0);
    await table.clock.advance(2000);
    expect(table.view().round.moves).toBe(1);
  });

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
  const options = () => ({ ...BOTS_HERE, clock: handClock(), newSecret: countingSecrets("local") });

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
