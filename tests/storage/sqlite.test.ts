import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Rng } from "../../src/bots/rng.ts";
import { openStore } from "../../src/server/storage/store.ts";
import { StorageError } from "../../src/server/storage/database.ts";
import { clientOf } from "../server/harness.ts";
import { scratchFolder, serve } from "../support/cli.ts";
import { lockSqlite, withSqlite } from "../support/sqlite.ts";
import { chatBatch, newTable, NOW } from "./tables.ts";

const refusal = (data) =>
  openStore({ data }).then(
    (store) => store.close(),
    (error) => error,
  );

/** What a crash at this moment would leave. */
async function reopenedCopy(data) {
  const folder = scratchFolder();
  await withSqlite(data, (file) => file.prepare("vacuum into ?").run(join(folder, "onecard.db")));
  const store = await openStore({ data: folder });
  onTestFinished(() => store.close());
  return store;
}

test("makes its folder and database, for its owner only", async () => {
  const data = join(scratchFolder(), "my games #1", "원카드");
  await (await openStore({ data })).close();
  expect(statSync(join(data, "onecard.db")).size).toBeGreaterThan(0);
  if (process.platform === "win32") return;
  for (const path of [data, join(data, "onecard.db")]) expect(statSync(path).mode & 0o077).toBe(0);
});

test("keeps a second server out, until the first is killed", async () => {
  const data = scratchFolder();
  const source = new URL("../../src/server/storage/store.ts", import.meta.url);
  const program = `
    const { openStore } = await import(${JSON.stringify(source)});
    const store = await openStore({ data: process.argv[1] });
    gc();
    console.log("open");
    setInterval(() => store.ping(), 1000);`;
  const first = spawn(process.execPath, ["--expose-gc", "--import=tsx", "--input-type=module", "-e", program, data]);
  try {
    await once(first.stdout, "data");
    const files = () => ["onecard.db", "onecard.db-wal"].map((name) => readFileSync(join(data, name), "hex"));
    const before = files();
    expect(await refusal(data)).toEqual(
      new StorageError(`Another One Card server is using ${data}: stop it, or name another folder with --data.`),
    );
    expect(files()).toEqual(before);
  } finally {
    first.kill("SIGKILL");
  }
  await once(first, "exit");
  expect(await refusal(data)).toBeUndefined();
});

test("refuses a database from a newer version, untouched", async () => {
  const data = scratchFolder();
  const file = join(data, "onecard.db");
  await withSqlite(data, (other) =>
    other.exec("create table onecard_migrations (name text); insert into onecard_migrations values ('9999-later')"),
  );
  const before = readFileSync(file);
  expect((await refusal(data)).message).toMatch(/made by a newer version of One Card/);
  expect(readFileSync(file)).toEqual(before);
});

test("refuses a file that is no database, untouched", async () => {
  const data = scratchFolder();
  const file = join(data, "onecard.db");
  writeFileSync(file, "shopping list: ".repeat(100));
  expect(await refusal(data)).toEqual(new StorageError(`Can't use the database ${file}: file is not a database.`));
  expect(readFileSync(file, "utf8")).toBe("shopping list: ".repeat(100));
});

test("a migration that fails leaves nothing half made", async () => {
  const data = scratchFolder();
  await withSqlite(data, (other) => other.exec("create table codes (mine text)"));
  expect((await refusal(data)).message).toMatch(/table codes already exists/);
  await withSqlite(data, (other) => other.exec("drop table codes"));
  expect(await refusal(data)).toBeUndefined();
});

test("names a folder that can't be made", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  const data = join(file, "data");
  expect(await refusal(data)).toEqual(
    new StorageError(`Can't write to the data folder ${data}: part of the path is not a folder.`),
  );
});

test.skipIf(process.getuid?.() === 0 || process.platform === "win32")("names a folder that is read-only", async () => {
  const data = scratchFolder();
  chmodSync(data, 0o500);
  expect((await refusal(data)).message).toBe(`Can't write to the data folder ${data}: permission is denied.`);
});

test("what is acknowledged after another program held the database is committed", async () => {
  const data = scratchFolder();
  const store = await openStore({ data });
  const { id, runner } = await newTable(store);
  const unlock = await lockSqlite(data);
  await expect(store.leases.extend({ table: id, player: "p1" }, NOW)).rejects.toThrow(/locked/);
  unlock();

  const batch = chatBatch(runner.state, ["hello"]);
  expect(await store.journal(id).append(batch)).toBe(true);
  const copy = await reopenedCopy(data);
  expect(await copy.journal(id).load()).toEqual(batch.after);
  await store.close();
});

describe("the log's tail", () => {
  test("gives every table back after a crash at any point, while it goes round its ring", async () => {
    const data = scratchFolder();
    const store = await openStore({ data });
    onTestFinished(() => store.close());
    const tables = await Promise.all(Array.from({ length: 60 }, () => newTable(store)));
    const states = tables.map(({ runner }) => runner.state);
    const rng = new Rng("tail");
    for (let step = 1; step <= 400; step++) {
      // The first tables fall silent, so their rows grow old. Some rows are too long for a slot.
      const busy = [...tables.keys()].filter((index) => index * 10 + 5 > step || index > 20);
      await Promise.all(
        busy.map(async (index) => {
          const text = (index % 9 === 0 ? "가" : "x").repeat(rng.below(50) === 0 ? 5000 : rng.below(1700));
          const batch = chatBatch(states[index], [text], index % 2 === 0 ? NOW + step : null);
          expect(await tables[index].journal.append(batch)).toBe(true);
          states[index] = batch.after;
        }),
      );
      if (step % 133 !== 0) continue;
      const copy = await reopenedCopy(data);
      expect(await Promise.all(tables.map(({ id }) => copy.journal(id).load()))).toEqual(states);
      expect((await copy.due(NOW + step, 99)).sort()).toEqual(
        tables.flatMap(({ id }, index) => (index % 2 === 0 ? [id] : [])).sort(),
      );
    }
    const [ring] = await withSqlite(data, (file) =>
      file.prepare("select max(slot) slot, max(position) position from log_tail").all(),
    );
    expect(ring.position).toBeGreaterThan(ring.slot + 100);
  });

  test("doesn't bring a deleted table back, or keep its chat", async () => {
    const data = scratchFolder();
    const store = await openStore({ data });
    onTestFinished(() => store.close());
    const { id, ask } = await newTable(store);
    await ask({ type: "say", text: "private" });
    expect(await store.deleteOld(NOW + 1, NOW + 1)).toEqual([id]);
    expect(await withSqlite(data, (file) => file.prepare("select * from log_tail").all())).toEqual([]);
    expect(await (await reopenedCopy(data)).lengths([id])).toEqual(new Map());
  });
});

describe.skipIf(!process.getBuiltinModule("node:sqlite"))("on a Node with SQLite of its own", () => {
  test("a round goes on from one driver to the other, after a clean stop and after a kill", async () => {
    const [builtIn, libsql] = [{}, { NODE_OPTIONS: "--no-experimental-sqlite" }];
    const data = scratchFolder();
    let [admission, seen] = [undefined, undefined];
    for (const [env, signal] of [
      [libsql, "SIGKILL"],
      [builtIn, "SIGTERM"],
      [libsql, "SIGTERM"],
      [builtIn, "SIGKILL"],
      [libsql, "SIGKILL"],
    ]) {
      const server = await serve({ data, env });
      onTestFinished(() => server.stop("SIGKILL"));
      const site = clientOf(server.url);
      admission ??= await site.host();
      const host = site.as(admission);
      if (seen) expect((await host.view()).players).toEqual(seen.players);
      else await host.post("bots").then(() => host.post("start"));
      seen = (await host.post("bots")).body;
      if (process.platform === "linux") {
        expect(readFileSync(`/proc/${server.pid}/maps`, "utf8").includes("@libsql")).toBe(env === libsql);
      }
      expect(await server.stop(signal)).toBe(signal === "SIGTERM" ? 0 : null);
    }
    expect([seen.status, seen.players.length]).toEqual(["playing", 7]);
  });
});
