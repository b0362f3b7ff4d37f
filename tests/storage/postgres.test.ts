import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/server/storage/store.ts";
import { StorageError } from "../../src/server/storage/database.ts";
import { readUrl } from "../../src/server/storage/postgres-url.ts";
import { hasPostgres, query, startPostgres } from "../support/postgres.ts";
import { freePort } from "../support/processes.ts";
import { chatBatch, newTable, NOW } from "./tables.ts";

async function open(database) {
  const store = await openStore({ data: "unused", database });
  onTestFinished(() => store.close());
  return store;
}

test("an unreachable database is named without its password", async () => {
  const address = `127.0.0.1:${await freePort()}/games`;
  await expect(open(`postgres://mina:hunter2@${address}?password=hunter2`)).rejects.toEqual(
    new StorageError(`Can't use the database at postgres://mina@${address}: the connection was refused.`),
  );
});

test.for(["mysql://mina:hunter2@127.0.0.1:1/games", "postgres://mina:hunter2#1@127.0.0.1:1/games", "hunter2", ""])(
  "%j is refused without being repeated",
  async (url) => {
    await expect(open(url)).rejects.toThrow(/^The database must be a URL such as (?!.*hunter2)/);
  },
);

test("a database on another machine gets verified TLS, unless its URL asks for less", () => {
  const tlsOf = (rest, env = {}) => readUrl(`postgres://mina@${rest}`, env).ssl;
  for (const own of ["localhost/a", "127.0.0.1/a", "[::1]/a", "/a", "/a?host=/run/postgresql"])
    expect(tlsOf(own), own).toBe(false);
  for (const other of ["db/a", "192.0.2.1/a", "localhost.example.org/a", "localhost/a?host=db"])
    expect(tlsOf(other), other).toBe(true);
  expect(tlsOf("/a", { PGHOST: "db" })).toBe(true);
  expect(tlsOf("db/a", { PGSSLMODE: "disable" })).toBe(true);
  expect(tlsOf("localhost/a", { PGSSLMODE: "verify-full" })).toBe(true);
  expect(tlsOf("db/a?sslmode=disable")).toBe(false);
  expect(() => tlsOf("db/a?require_auth=scram-sha-256")).toThrow("can't enforce require_auth");
  expect(() => tlsOf("db/a", { PGCHANNELBINDING: "require" })).toThrow("can't enforce PGCHANNELBINDING");
});

test("a password is decoded once", () => {
  for (const url of [
    "postgres://mina:a%20b%2B%25c@db/a?sslmode=require",
    "postgres://mina@db/a?password=a%20b%2B%25c",
  ]) {
    expect(readUrl(url, {}).password).toBe("a b+%c");
  }
});

describe.skipIf(!hasPostgres())("on PostgreSQL", () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres({ synchronous_commit: "off" });
  });
  afterAll(() => postgres?.stop());

  async function twoNodes() {
    const url = await postgres.createDatabase();
    return Promise.all([open(url), open(url)]);
  }

  test("nodes that start together migrate once", async () => {
    const url = await postgres.createDatabase();
    await Promise.all(Array.from({ length: 6 }, () => open(url)));
    expect(await query(url, "select name from onecard_migrations order by name")).toEqual([
      { name: "0001-tables" },
      { name: "0002-log-tail-and-listings" },
      { name: "0003-uptime-and-keeping" },
    ]);
  });

  test("a database from a newer version is refused untouched", async () => {
    const url = await postgres.createDatabase();
    await query(url, "create table onecard_migrations as select '9999-later' as name");
    await expect(open(url)).rejects.toThrow(/made by a newer version of One Card/);
    expect(await query(url, "select tablename from pg_tables where schemaname = 'public'")).toHaveLength(1);
  });

  test("a database that doesn't exist is named", async () => {
    await expect(open(`${await postgres.createDatabase()}x`)).rejects.toThrow(
      /: database "site\d+x" does not exist\.$/,
    );
  });

  test("two sites can share a database, each in its own schema", async () => {
    const url = await postgres.createDatabase();
    await query(url, "create schema other");
    const { id } = await newTable(await open(url));
    expect(await (await open(`${url}?options=-c%20search_path%3Dother`)).journal(id).load()).toBeNull();
  });

  test("of two nodes that race at many tables, exactly one wins at each", async () => {
    const nodes = await twoNodes();
    const tables = await Promise.all(Array.from({ length: 40 }, () => newTable(nodes[0])));
    for (let race = 0; race < 5; race++) {
      const states = new Map(await Promise.all(tables.map(async ({ id }) => [id, await nodes[1].journal(id).load()])));
      const append = (node, { id }) => nodes[node].journal(id).append(chatBatch(states.get(id), [`${node}`], NOW));
      const [first, second] = await Promise.all([
        Promise.all(tables.map((table) => append(0, table))),
        Promise.all(tables.toReversed().map((table) => append(1, table))),
      ]);
      expect(second.toReversed()).toEqual(first.map((won) => !won));
    }
  });

  test("a node that was taken for dead gets its leases back with its next heartbeat", async () => {
    const [slow, other] = await twoNodes();
    const mina = { table: "t", player: "p1" };
    await slow.leases.renew(NOW);
    await slow.leases.hold(mina);
    expect(await other.leases.lapsed(NOW, 10)).toEqual([mina]);
    await other.leases.forget(mina, NOW);
    await slow.leases.renew(NOW + 10);
    expect(await other.leases.isPresent(mina, NOW)).toBe(true);
  });

  test("nodes that clean up together delete each table once", async () => {
    const nodes = await twoNodes();
    const tables = await Promise.all(Array.from({ length: 15 }, () => newTable(nodes[0])));
    const deleted = await Promise.all(nodes.map((node) => node.deleteOld(NOW + 1, NOW + 1)));
    expect(deleted.flat().sort()).toEqual(tables.map(({ id }) => id).sort());
  });

  test("an acknowledged append outlives a crash of the database, even one set not to wait for its disk", async () => {
    const store = await open(await postgres.createDatabase());
    const { id, runner, ask } = await newTable(store);
    await ask({ type: "say", text: "before" });

    await postgres.halt({ crash: true });
    await expect(store.ping()).rejects.toThrow();
    await expect(ask({ type: "say", text: "during" })).rejects.toThrow("unavailable");
    await postgres.start();
    await ask({ type: "say", text: "after" });

    expect((await store.journal(id).load()).chat.map(({ text }) => text)).toEqual(["before", "after"]);
    expect(await store.journal(id).load()).toEqual(runner.state);
  });

  test("a database that goes silent fails the call, and the next takes a new connection", async () => {
    const url = new URL(await postgres.createDatabase());
    const lines = [];
    const proxy = createServer((near) => {
      const far = connect(Number(url.port), url.hostname).on("error", () => {});
      near.on("error", () => {}).on("close", () => far.destroy());
      near.pipe(far).pipe(near);
      lines.push(far);
    }).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    onTestFinished(() => void proxy.close());
    const store = await open(url.href.replace(url.port, proxy.address().port));
    await store.ping();

    for (const far of lines) far.unpipe();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const failed = expect(store.ping()).rejects.toThrow(/timeout/);
    await vi.advanceTimersByTimeAsync(6000);
    await failed;
    vi.useRealTimers();
    await store.ping();
  });
});
