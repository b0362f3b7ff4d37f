import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openStore } from "../../src/server/storage/store.ts";
import { toSnapshot } from "../../src/table/snapshot.ts";
import { recordOf } from "../../src/table/state.ts";
import { scratchFolder } from "../support/cli.ts";
import { hasPostgres, query, startPostgres } from "../support/postgres.ts";
import { withSqlite } from "../support/sqlite.ts";
import { chatBatch, newTable, NOW, runTable, recordsIn } from "./tables.ts";

describe.for(hasPostgres() ? ["SQLite", "PostgreSQL"] : ["SQLite"])("a store on %s", (engine) => {
  let postgres;
  let options;
  let store;

  beforeAll(async () => {
    if (engine === "PostgreSQL") postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());
  beforeEach(async () => {
    options = { data: scratchFolder(), database: await postgres?.createDatabase() };
    store = await openStore(options);
  });
  afterEach(() => store.close());

  async function reopen() {
    await store.close();
    store = await openStore(options);
  }

  /** Goes behind the store's back. */
  async function direct(text) {
    if (postgres) return query(options.database, text);
    return withSqlite(options.data, (file) => file.prepare(text).all());
  }

  describe("the log", () => {
    test("gives back a table as it was, in the middle of a round, and it plays on", async () => {
      const table = await newTable(store);
      await table.ask({ type: "start" });
      for (let moves = 0; moves < 3; moves++) await table.move();
      await reopen();

      const again = await runTable(store, table.id);
      expect(toSnapshot(again.runner.state)).toEqual(toSnapshot(table.runner.state));
      await again.finishRound();
      expect(await recordsIn(store, table.id)).toEqual([recordOf(again.runner.state)]);
    });

    test.for(["missing", "", "a\0b", "\ud800", "' or ''='"])("has no table %j", async (id) => {
      await newTable(store);
      expect(await store.journal(id).load()).toBeNull();
    });

    test("refuses to make a table twice", async () => {
      const { id, runner } = await newTable(store);
      await expect(store.create(id, await store.journal(id).readAfter(0))).rejects.toThrow();
      expect(await store.journal(id).load()).toEqual(runner.state);
    });

    test("keeps any text", async () => {
      const { id, runner } = await newTable(store);
      const batch = chatBatch(runner.state, ["a\0b", "\ud83d", "\\u0000", `'"\\`, "원카드 🃏", "$1 ?", "],["]);
      await store.journal(id).append(batch);
      expect(await store.journal(id).readAfter(runner.state.entries)).toEqual(batch.entries);
      expect(await store.journal(id).load()).toEqual(batch.after);
    });

    test("takes one whole batch of those that race for a place", async () => {
      const { id, runner } = await newTable(store);
      const batches = [["a", "b"], ["c"], ["d", "e", "f"]].map((texts) => chatBatch(runner.state, texts));
      const results = await Promise.all(batches.map((batch) => store.journal(id).append(batch)));
      expect(results).toEqual([true, false, false]);
      expect(await store.journal(id).append(batches[1])).toBe(false);
      expect(await store.journal(id).load()).toEqual(batches[0].after);
    });

    test("takes no batch that would leave a gap", async () => {
      const { id, runner } = await newTable(store);
      const skipped = chatBatch(runner.state, ["never stored"]);
      expect(await store.journal(id).append(chatBatch(skipped.after, ["later"]))).toBe(false);
      expect(await store.journal(id).load()).toEqual(runner.state);
    });

    test("gives each table its own answer when many write and read at once", async () => {
      const tables = await Promise.all(Array.from({ length: 30 }, () => newTable(store)));
      const batches = tables.map(({ id, runner }) => chatBatch(runner.state, [id]));
      const overtaken = (index) => index % 3 === 0;
      await Promise.all(
        tables.filter((_, index) => overtaken(index)).map(({ ask }) => ask({ type: "say", text: "first" })),
      );

      const results = await Promise.all(tables.map(({ id }, index) => store.journal(id).append(batches[index])));
      expect(results).toEqual(tables.map((_, index) => !overtaken(index)));
      const read = await Promise.all(
        tables.map(({ id }, index) => store.journal(id).readAfter(batches[index].before.entries)),
      );
      expect(read.map(([entry]) => entry.body.text)).toEqual(
        tables.map(({ id }, index) => (overtaken(index) ? "first" : id)),
      );
    });

    test("finishes the appends in hand before it closes", async () => {
      const { id, runner } = await newTable(store);
      const batch = chatBatch(runner.state, ["last words"]);
      const appended = store.journal(id).append(batch);
      await reopen();
      expect(await appended).toBe(true);
      expect(await store.journal(id).load()).toEqual(batch.after);
    });

    test("rejects an append that fails, and takes it when it is sent again", async () => {
      const { id, runner } = await newTable(store);
      const batch = chatBatch(runner.state, ["hello"], NOW);
      const written = postgres ? "duties" : "log_tail";
      await direct(`alter table ${written} rename to hidden`);
      await expect(store.journal(id).append(batch)).rejects.toThrow();
      expect(await store.journal(id).readAfter(runner.state.entries)).toEqual([]);
      await direct(`alter table hidden rename to ${written}`);
      expect(await store.journal(id).append(batch)).toBe(true);
    });

    test("keeps one record for each finished round, in order", async () => {
      const table = await newTable(store);
      const records = [];
      for (let round = 0; round < 3; round++) {
        await table.ask({ type: "start" });
        expect(await recordsIn(store, table.id)).toEqual(records);
        await table.finishRound();
        await table.ask({ type: "say", text: "again" });
        records.push(recordOf(table.runner.state));
      }
      expect(await recordsIn(store, table.id)).toEqual(records);
    });

    test("counts what a table stores, the same for its writer, a reader and after a restart", async () => {
      const table = await newTable(store);
      const reader = store.journal(table.id);
      await reader.load();
      const empty = reader.bytes();
      await table.ask({ type: "start" });
      await table.finishRound();
      for (let lines = 0; lines < 260; lines++) await table.ask({ type: "say", text: "가".repeat(100) });
      await reader.readAfter(3);
      await reopen();
      const again = await runTable(store, table.id);
      expect([reader.bytes(), again.journal.bytes()]).toEqual([table.journal.bytes(), table.journal.bytes()]);
      expect(reader.bytes() - empty).toBeGreaterThan(260 * 300);
    });

    test("loads a table that only chats without its old entries", async () => {
      const { id, runner } = await newTable(store);
      let state = runner.state;
      for (let batches = 0; batches < 30; batches++) {
        const batch = chatBatch(state, Array(20).fill("hello"));
        await store.journal(id).append(batch);
        state = batch.after;
      }
      await reopen();
      await direct(`update log set entries = 'unreadable' where start < ${state.entries - 300}`);
      expect(await store.journal(id).load()).toEqual(state);
    });

    test("tells how long logs are", async () => {
      const [short, long] = [await newTable(store), await newTable(store)];
      await long.ask({ type: "start" });
      expect(await store.lengths([short.id, "missing", long.id])).toEqual(
        new Map([short, long].map(({ id, runner }) => [id, runner.state.entries])),
      );
      expect(await store.lengths([])).toEqual(new Map());
    });

    test("lists tables by the due time of their last append", async () => {
      const [early, late] = [await newTable(store), await newTable(store)];
      const dueAt = async ({ id }, time) =>
        store.journal(id).append(chatBatch(await store.journal(id).load(), ["hi"], time));
      await dueAt(late, NOW + 20);
      await dueAt(early, NOW + 10);
      await store.journal(late.id).append(chatBatch(late.runner.state, ["overtaken"], NOW));
      expect(await store.due(NOW + 9, 10)).toEqual([]);
      expect(await store.due(NOW + 20, 10)).toEqual([early.id, late.id]);
      expect(await store.due(NOW + 20, 1)).toEqual([early.id]);
      await dueAt(early, NOW + 30);
      await dueAt(late, null);
      expect(await store.due(NOW + 29, 10)).toEqual([]);
      expect(await store.due(NOW + 30, 10)).toEqual([early.id]);
    });
  });

  describe("presence", () => {
    const mina = { table: "t", player: "p1" };
    const joost = { table: "t", player: "p2" };

    test("lasts from hold to release, and is listed as lapsed until forgotten", async () => {
      const { leases } = store;
      await leases.renew(NOW + 10);
      await Promise.all([leases.hold(mina), leases.hold(joost)]);
      expect(await leases.lapsed(NOW, 10)).toEqual([]);
      await leases.release(mina);
      expect([await leases.isPresent(mina, NOW), await leases.isPresent(joost, NOW)]).toEqual([false, true]);
      expect(await leases.lapsed(NOW, 10)).toEqual([mina]);
      expect(await leases.lapsed(NOW, 10)).toEqual([mina]);
      await Promise.all([leases.forget(mina, NOW), leases.forget(joost, NOW)]);
      expect(await leases.lapsed(NOW, 10)).toEqual([]);
      expect(await leases.isPresent(joost, NOW)).toBe(true);
    });

    test("follows the last of a quick hold and release", async () => {
      const { leases } = store;
      await leases.renew(NOW + 10);
      await Promise.all([leases.hold(mina), leases.release(mina), leases.release(joost), leases.hold(joost)]);
      expect(await leases.lapsed(NOW, 10)).toEqual([mina]);
    });

    test("after a request lasts until its time, and is never shortened", async () => {
      const { leases } = store;
      await Promise.all([leases.extend(mina, NOW + 60), leases.extend(mina, NOW + 20)]);
      await leases.extend(mina, NOW + 30);
      expect(await leases.isPresent(mina, NOW + 59)).toBe(true);
      expect(await leases.lapsed(NOW + 59, 10)).toEqual([]);
      expect(await leases.lapsed(NOW + 60, 10)).toEqual([mina]);
    });

    test("lasts while any lease runs", async () => {
      const { leases } = store;
      await leases.renew(NOW + 100);
      await Promise.all([leases.hold(mina), leases.extend(mina, NOW + 10)]);
      expect(await leases.lapsed(NOW + 20, 10)).toEqual([]);
      await leases.release(mina);
      expect(await leases.lapsed(NOW + 20, 10)).toEqual([mina]);
    });

    test("ends with the heartbeat of the node that held it", async () => {
      await store.leases.renew(NOW + 10);
      await Promise.all([store.leases.hold(mina), store.leases.hold(joost)]);
      await reopen();
      await store.leases.renew(NOW + 100);
      await store.leases.hold(joost);
      expect(await store.leases.lapsed(NOW + 9, 10)).toEqual([]);
      await store.deleteOld(0, NOW + 10);
      expect(await store.leases.isPresent(mina, NOW + 10)).toBe(false);
      expect(await store.leases.lapsed(NOW + 10, 10)).toEqual([mina]);
    });

    test("that could not be written is written with the next heartbeat", async () => {
      const { leases } = store;
      await leases.renew(NOW + 10);
      await leases.hold(joost);
      await direct("alter table leases rename to hidden");
      await expect(leases.hold(mina)).rejects.toThrow();
      await expect(leases.release(joost)).rejects.toThrow();
      await direct("alter table hidden rename to leases");
      await leases.renew(NOW + 10);
      expect([await leases.isPresent(mina, NOW), await leases.isPresent(joost, NOW)]).toEqual([true, false]);
    });
  });

  describe("a code", () => {
    const code = { kind: "join", code: "ABC123", table: "t", expiresAt: NOW + 10 };

    test("leads to its table until it expires, and only then can be used again", async () => {
      const next = { ...code, table: "u", expiresAt: NOW + 20 };
      expect(await store.codes.add(code, NOW)).toBe(true);
      expect(await store.codes.add(next, NOW + 9)).toBe(false);
      expect(await store.codes.find("join", "ABC123", NOW + 9)).toEqual(code);
      expect(await store.codes.find("join", "ABC123", NOW + 10)).toBeNull();
      expect(await store.codes.add(next, NOW + 10)).toBe(true);
      expect(await store.codes.find("join", "ABC123", NOW + 10)).toEqual(next);
    });

    test("is found only as its own kind, and not by odd text", async () => {
      await store.codes.add(code, NOW);
      expect(await store.codes.find("transfer", "ABC123", NOW)).toBeNull();
      expect(await store.codes.find("join", "ABC123\0", NOW)).toBeNull();
    });

    test("is found by its table", async () => {
      const later = { ...code, code: "XYZ789", expiresAt: NOW + 20 };
      await Promise.all([store.codes.add(later, NOW), store.codes.add(code, NOW)]);
      expect(await store.codes.latest("join", "t", NOW)).toEqual(later);
      expect(await store.codes.latest("join", "t", NOW + 20)).toBeNull();
    });
  });

  describe("clean-up", () => {
    test("deletes all of each idle table, which then takes no append", async () => {
      const tables = await Promise.all(Array.from({ length: 25 }, () => newTable(store)));
      const [{ id, runner }] = tables;
      const last = chatBatch(runner.state, ["bye"], NOW);
      await store.journal(id).append(last);
      await store.leases.extend({ table: id, player: "p1" }, NOW);
      await store.codes.add({ kind: "join", code: "ABC123", table: id, expiresAt: NOW + 100 }, NOW);

      expect(await store.deleteOld(NOW, NOW + 1)).toEqual([]);
      expect((await store.deleteOld(NOW + 1, NOW + 1)).sort()).toEqual(tables.map((table) => table.id).sort());
      expect(await store.journal(id).append(chatBatch(last.after, ["anyone?"]))).toBe(false);
      for (const part of ["game_tables", "log", "duties", "leases", "codes"]) {
        expect(await direct(`select * from ${part}`)).toEqual([]);
      }
    });

    test("spares an old table with a recent entry, or with someone present", async () => {
      const [active, attended] = [await newTable(store), await newTable(store)];
      await (await runTable(store, active.id, NOW + 50)).ask({ type: "say", text: "still here" });
      await store.leases.renew(NOW + 200);
      await store.leases.hold({ table: attended.id, player: "p1" });
      expect(await store.deleteOld(NOW + 50, NOW + 100)).toEqual([]);
      expect(await store.deleteOld(NOW + 50, NOW + 200)).toEqual([attended.id]);
    });
  });
});
