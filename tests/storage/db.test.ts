import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createTable, joinTable, redeemCode, tableCode, tableRecords } from "../../src/client/api.ts";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { openStore } from "../../src/server/storage/store.ts";
import { toSnapshot } from "../../src/table/snapshot.ts";
import { onecard, scratchFolder, serve } from "../support/cli.ts";
import { canFillDisk, mountDisk } from "../support/disk.ts";
import { hasPostgres, query, startPostgres } from "../support/postgres.ts";
import { releasedFile, releasedTables, RELEASES, restoreReleasedSite } from "../support/released-site.ts";
import { withSqlite } from "../support/sqlite.ts";
import { chatBatch, newTable, NOW, runTable, recordsIn } from "./tables.ts";

async function serving(options) {
  const server = await serve(options);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

async function call({ url }, { table }, token, path = "", body = undefined) {
  const headers = { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) };
  const response = await fetch(`${url}/api/tables/${table}${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  expect(response.ok).toBe(true);
  return response.json();
}

const hands = (server, game) => Promise.all(game.tokens.map(async (token) => (await call(server, game, token)).hand));

/** Makes up to so many moves, and stops at the end of the round. */
async function play(server, game, moves = Infinity) {
  for (let view = await call(server, game, game.tokens[0]); moves-- > 0 && view.status === "playing";) {
    const token = game.tokens[view.turn];
    const { legal, seq } = await call(server, game, token);
    const move = legal.find((one) => one !== "draw" && one !== "pass") ?? legal[0];
    view = await call(server, game, token, "/moves", { move, seq, id: `${seq}` });
  }
}

async function gameInPlay(server) {
  const { table, token } = (await createTable(server.url, { name: "민아" })).value;
  const game = { table, tokens: [token, (await joinTable(server.url, table, "Joost")).value.token] };
  await call(server, game, token, "/start", {});
  await play(server, game, 2);
  return game;
}

async function expectPlayable(server, game) {
  await play(server, game);
  const records = (await tableRecords(server.url, game.table)).value;
  expect(records.map((record) => verifyRecord(record))).toEqual([{ ok: true, proof: true }]);
}

async function stoppedSite() {
  const data = scratchFolder();
  const store = await openStore({ data });
  await newTable(store);
  await store.close();
  return data;
}

function expectRefused({ code, stdout, stderr }, sentence) {
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/^onecard: [^\n]*\.\n$/);
  expect(stderr).toMatch(sentence);
}

describe("onecard db backup", () => {
  test("copies a running site, whose game goes on from there when it is restored", async () => {
    const server = await serving();
    const game = await gameInPlay(server);
    const before = await hands(server, game);
    const file = join(scratchFolder(), "it's friday.db");
    expect(await onecard(["db", "backup", file, "--data", server.data])).toMatchObject({
      code: 0,
      stdout: `Backed up 1 table to ${file}\n`,
    });
    await expectPlayable(server, game);

    const { data } = server;
    const restore = (backup) => onecard(["db", "restore", backup, "--data", data]);
    expectRefused(await restore(file), /Another One Card server is using/);
    await server.stop("SIGKILL");
    const [, replaced] = /^Restored 1 table to .*\nWhat was there is kept in (.*)\n$/.exec(
      (await restore(file)).stdout,
    );
    const restored = await serving({ data });
    expect(await hands(restored, game)).toEqual(before);
    await play(restored, game, 1);
    await restored.stop();

    // What the restore replaced is whole, with the moves that only its log had.
    expect((await restore(replaced)).code).toBe(0);
    expect((await call(await serving({ data }), game, game.tokens[0])).status).toBe("over");
  });

  test("is consistent while entries are being written", async () => {
    const data = scratchFolder();
    const store = await openStore({ data });
    const table = await newTable(store);
    const folder = join(scratchFolder(), "new/");
    let done = false;
    const backup = onecard(["db", "backup", folder], { env: { ONECARD_DATA: data } }).finally(() => (done = true));
    while (!done) await table.ask({ type: "say", text: "hello" });
    expect((await backup).code).toBe(0);
    await store.close();

    expect(readdirSync(folder)).toEqual(["onecard.db"]);
    const copy = await openStore({ data: folder });
    expect(await copy.journal(table.id).readAfter(0)).toHaveLength((await copy.journal(table.id).load()).entries);
    await copy.close();
  });

  test("never replaces a file", async () => {
    const data = await stoppedSite();
    const file = join(scratchFolder(), "notes.txt");
    writeFileSync(file, "mine");
    expectRefused(await onecard(["db", "backup", file, "--data", data]), /exists already/);
    expectRefused(await onecard(["db", "backup", join(file, "a.db"), "--data", data]), /Can't back up/);
    expect(readFileSync(file, "utf8")).toBe("mine");
  });

  test("makes nothing of a site that isn't there", async () => {
    const data = join(scratchFolder(), "typo");
    expectRefused(await onecard(["db", "backup", `${data}.db`, "--data", data]), /There is no database at/);
    expect([existsSync(data), existsSync(`${data}.db`)]).toEqual([false, false]);
  });
});

describe("onecard db restore", () => {
  test("leaves the site as it is unless the backup is whole", async () => {
    const data = await stoppedSite();
    const [stored, file] = [readFileSync(join(data, "onecard.db")), join(scratchFolder(), "backup.db")];
    const restore = (backup) => onecard(["db", "restore", backup, "--data", data]);
    expectRefused(await restore(file), /no backup at/);
    expectRefused(await restore(data), /the site's own database/);
    for (const [contents, cause] of [
      ["", /not a One Card database/],
      ["Some notes. ".repeat(100), /not a database/],
      [stored.subarray(0, stored.length / 2), /malformed/],
    ]) {
      writeFileSync(file, contents);
      expectRefused(await restore(file), cause);
    }
    expect(readdirSync(data).sort()).toEqual(["onecard.db", "onecard.lock"]);
    expect(readFileSync(join(data, "onecard.db")).equals(stored)).toBe(true);
  });
});

describe("a crash's log", () => {
  const say = (table, text) => table.ask({ type: "say", text });
  const copyOf = (data, names) => {
    const folder = scratchFolder();
    for (const name of names) copyFileSync(join(data, name), join(folder, name));
    return folder;
  };
  async function lastLine(data, { id }) {
    const store = await openStore({ data });
    return store
      .journal(id)
      .load()
      .then(({ chat }) => chat.at(-1).text)
      .finally(store.close);
  }

  test("is applied to its own file, but to no earlier copy of it, however that was taken", async () => {
    const data = scratchFolder();
    const first = await openStore({ data });
    const { id } = await newTable(first);
    await say(await runTable(first, id), "stopped");
    await first.close();
    const copies = { stopped: copyOf(data, ["onecard.db"]), "backed up": scratchFolder() };

    const store = await openStore({ data });
    onTestFinished(store.close);
    const table = await runTable(store, id);
    await say(table, "backed up");
    await onecard(["db", "backup", copies["backed up"], "--data", data]);
    const fillLog = async (line) => {
      const big = await newTable(store);
      await store.journal(big.id).append(chatBatch(big.runner.state, ["x".repeat(17_000_000)], NOW));
      await say(table, line);
    };
    await say(table, "running");
    await fillLog("running");
    copies.running = copyOf(data, ["onecard.db"]);
    await fillLog("crashed");

    expect(await lastLine(copyOf(data, ["onecard.db", "onecard.db-wal"]), table)).toBe("crashed");
    for (const [line, folder] of Object.entries(copies)) {
      copyFileSync(join(data, "onecard.db-wal"), join(folder, "onecard.db-wal"));
      expect(await lastLine(folder, table)).toBe(line);
      expect(readdirSync(folder).join()).toContain(".unused");
    }
  });
});

test.skipIf(!canFillDisk())(
  "a stopped site on a full disk can be backed up elsewhere, and the rest say why not",
  async () => {
    const disk = mountDisk();
    onTestFinished(disk.unmount);
    const data = join(disk.folder, "data");
    const store = await openStore({ data });
    await newTable(store);
    await store.close();
    disk.fill();
    const backup = join(scratchFolder(), "backup.db");
    expect((await onecard(["db", "backup", backup, "--data", data])).code).toBe(0);
    for (const command of [
      ["serve", "--port", "0"],
      ["db", "backup", join(data, "b.db")],
      ["db", "restore", backup],
    ]) {
      expectRefused(await onecard([...command, "--data", data]), /disk.* is full/);
    }
  },
);

test.each([1, 2])("a database of version %i opens, and its round plays on", async (version) => {
  const data = scratchFolder();
  const dump = readFileSync(new URL(`../fixtures/database-${version}.sql`, import.meta.url), "utf8");
  await withSqlite(data, (file) => file.exec(dump));
  const store = await openStore({ data });
  onTestFinished(() => store.close());

  const { table: id } = await store.codes.find("join", "ABCDEF", NOW);
  const table = await runTable(store, id);
  expect(table.runner.state.chat).toMatchObject([{ name: "Mina", text: "원카드!" }]);
  expect(table.runner.state.game).toMatchObject({ number: 2, moves: { length: 3 } });
  await table.finishRound();
  const verdicts = (await recordsIn(store, id)).map((record) => verifyRecord(record));
  expect(verdicts).toEqual(Array(2).fill({ ok: true, proof: true }));
});

async function expectUpgrade(release, database) {
  const data = scratchFolder();
  await expectEveryMove(await restoreReleasedSite({ data, database }, release), data, database);
}

async function expectEveryMove(tables, data, database) {
  const server = await serving({ data, args: database ? ["--database", database] : [] });
  const { id, players } = tables.at(-1);
  const game = { table: id, tokens: players.map(({ token }) => token) };
  const { moves, roundNumber, chat } = await call(server, game, game.tokens[0]);
  expect(moves).toBe(players.flatMap(({ sent }) => sent).filter(([round]) => round === roundNumber).length);
  expect(chat).toMatchObject([{ text: "원카드!" }]);
  await play(server, game);
  const records = (await tableRecords(server.url, id)).value;
  expect(records.map((record) => verifyRecord(record))).toEqual(Array(roundNumber).fill({ ok: true, proof: true }));
}

test.each(RELEASES)("the files that release %i left when it was killed open, with every move", (release) =>
  expectUpgrade(release),
);

test("a backup of release 2 is restored, with every move", async () => {
  const [file, data] = [join(scratchFolder(), "old.db"), join(scratchFolder(), "new")];
  writeFileSync(file, releasedFile(2, "backup.db"));
  expect((await onecard(["db", "restore", file, "--data", data])).stdout).toBe(
    `Restored 2 tables to ${join(data, "onecard.db")}\n`,
  );
  await expectEveryMove(releasedTables(2, "sqlite"), data);
});

describe.skipIf(!hasPostgres())("onecard db copy", () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());

  const copy = (data, url) => onecard(["db", "copy", "--data", data, "--database", url]);

  test("moves a stopped site, with its seats, codes and the round in play", async () => {
    const server = await serving();
    const game = await gameInPlay(server);
    const before = await hands(server, game);
    const { code } = (await tableCode(server.url, game.table)).value;
    const url = await postgres.createDatabase();
    expectRefused(await copy(server.data, url), /Another One Card server is using/);
    await server.stop("SIGKILL");

    expect(await copy(server.data, url.replace("@", ":hunter2@"))).toMatchObject({
      code: 0,
      stdout: `Copied 1 table to ${url}\n`,
    });
    const moved = await serving({ args: ["--database", url] });
    expect((await redeemCode(moved.url, code)).value.table).toBe(game.table);
    expect(await hands(moved, game)).toEqual(before);
    await expectPlayable(moved, game);
  });

  test("keeps long logs, odd text and due times", async () => {
    const data = scratchFolder();
    const source = await openStore({ data });
    const [{ id, runner }, quiet] = [await newTable(source), await newTable(source)];
    let state = runner.state;
    for (let line = 0; line < 1100; line++) {
      const batch = chatBatch(state, [`\0 \ud800 "${line}"`], NOW + line);
      await source.journal(id).append(batch);
      state = batch.after;
    }
    const entries = await source.journal(id).readAfter(0);
    await source.close();

    const database = await postgres.createDatabase();
    expect((await copy(data, database)).code).toBe(0);
    const target = await openStore({ data, database });
    onTestFinished(() => target.close());
    expect(await target.journal(id).readAfter(0)).toEqual(entries);
    expect(toSnapshot(await target.journal(id).load())).toEqual(toSnapshot(state));
    expect(await target.journal(quiet.id).load()).toEqual(quiet.runner.state);
    expect([await target.due(NOW + 1098, 9), await target.due(NOW + 1099, 9)]).toEqual([[], [id]]);
  });

  test.each(RELEASES)("isn't needed for the database of release %i", async (release) =>
    expectUpgrade(release, await postgres.createDatabase()),
  );

  test("leaves a database that has games as it is", async () => {
    const url = await postgres.createDatabase();
    await copy(await stoppedSite(), url);
    expectRefused(await copy(await stoppedSite(), url), /already has games/);
    expect(await query(url, "select id from game_tables")).toHaveLength(1);
  });
});
