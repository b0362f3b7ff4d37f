import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { openStore } from "../../src/server/storage/store.ts";
import { StorageError } from "../../src/server/storage/database.ts";
import { scratchFolder } from "../support/cli.ts";
import { chatBatch, newTable, NOW } from "./tables.ts";

const refusal = (data) =>
  openStore({ data }).then(
    (store) => store.close(),
    (error) => error,
  );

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
  new Libsql(file).exec(
    "create table onecard_migrations (name text); insert into onecard_migrations values ('9999-later')",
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
  const other = new Libsql(join(data, "onecard.db"));
  other.exec("create table codes (mine text)");
  expect((await refusal(data)).message).toMatch(/table codes already exists/);
  other.exec("drop table codes");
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
  const other = new Libsql(join(data, "onecard.db"));
  other.exec("begin immediate");
  await expect(store.leases.extend({ table: id, player: "p1" }, NOW)).rejects.toThrow(/locked/);
  other.exec("commit");

  const batch = chatBatch(runner.state, ["hello"]);
  expect(await store.journal(id).append(batch)).toBe(true);
  expect(other.prepare("select max(length) as length from log").all()).toEqual([{ length: batch.after.entries }]);
  await store.close();
});
