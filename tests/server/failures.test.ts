import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { sendMove } from "../../src/table/session.ts";
import { scratchFolder } from "../support/cli.ts";
import { lockSqlite } from "../support/sqlite.ts";
import {
  ALL_WILD,
  dealtTable,
  eventually,
  firstMove,
  isOver,
  playerIn,
  playUntil,
  startSite,
  testClock,
  until,
} from "./harness.ts";

/** A real store, but for the methods that `change` replaces. */
const withJournal = (change) => (store) => ({ ...store, journal: (table) => change(store.journal(table)) });

describe("when storage fails", () => {
  test("a move gets 503, nobody is shown it, and sending it again makes it once", async () => {
    const site = await startSite();
    const [host, guest] = await site.people(2, { rules: ALL_WILD });
    const watcher = await site.socket(guest);
    const { seq } = (await host.post("start")).body;
    const move = { move: "draw", seq, id: "a" };

    const unlock = await lockSqlite(site.data);
    const failed = await host.post("moves", move);
    expect([failed.status, failed.body.error, failed.headers.get("retry-after")]).toEqual([503, "unavailable", "1"]);
    expect(await host.view()).toMatchObject({ seq, sizes: [3, 3] });
    expect((await site.http("/api/tables", { body: { name: "Aino" } })).status).toBe(503);
    expect(watcher.frames.join()).not.toContain('"draw"');
    expect(site.logged.join()).toContain("database is locked");

    unlock();
    for (const attempt of [1, 2]) expect((await host.post("moves", move)).body.sizes, `${attempt}`).toEqual([4, 3]);
  });

  test("after the write, the move that got 503 is found in the log and not made twice", async () => {
    let fails = false;
    const site = await startSite({
      wrap: withJournal((journal) => ({
        ...journal,
        async append(batch) {
          const appended = await journal.append(batch);
          if (fails) throw new Error("The answer was lost.");
          return appended;
        },
      })),
    });
    const [host] = await site.people(2, { rules: ALL_WILD });
    const move = { move: "draw", seq: (await host.post("start")).body.seq, id: "a" };
    fails = true;
    expect((await host.post("moves", move)).status).toBe(503);
    expect((await host.view()).sizes).toEqual([4, 3]);
    expect((await host.post("moves", move)).body.sizes).toEqual([4, 3]);
  });

  test("a connection sends its move again by itself, and shows it meanwhile", async () => {
    const site = await startSite();
    const { seats } = await dealtTable(site, 2, { rules: ALL_WILD });
    const unlock = await lockSqlite(site.data);
    const outcome = sendMove(seats[0], firstMove(seats[0].view().round));
    await eventually(async () => expect(await site.metric('refusals_total{code="unavailable"}')).toBeGreaterThan(0));
    expect(seats.map((seat) => seat.view().round.sizes[0])).toEqual([2, 3]);
    unlock();
    expect(await outcome).toEqual({ ok: true });
    await until(seats[1], ({ round }) => round.sizes[0] === 2);
  });

  test("someone who leaves meanwhile is logged as gone afterwards", async () => {
    const site = await startSite();
    const { seats } = await dealtTable(site, 2);
    const unlock = await lockSqlite(site.data);
    seats[1].close();
    await eventually(async () => expect(await site.metric("errors_total")).toBeGreaterThan(0));
    unlock();
    await site.passUntil(() => expect(playerIn(seats[0].view(), "p2").present).toBe(false));
  });

  test("someone whose lease was never written is not present for ever", async () => {
    const failing = () => Promise.reject(new Error("The disk is full."));
    const withoutLeases = (store) => ({ ...store, leases: Object.assign(store.leases, { extend: failing }) });
    const site = await startSite({ wrap: withoutLeases });
    const host = await site.host();
    await site.clock.advance(63_000);
    expect((await site.store.journal(host.table).load()).players[0].present).toBe(false);
  });
});

describe("while a player's lease is being written", () => {
  /** Holds back the calls of a lease's method, once they have been made, until `open`. */
  function gate(leases, name, when = "before") {
    const real = leases[name].bind(leases);
    let reach, open;
    const [reached, opened] = [new Promise((done) => (reach = done)), new Promise((done) => (open = done))];
    leases[name] = async (...values) => {
      const early = when === "after" && (await real(...values));
      reach();
      await opened;
      return when === "after" ? early : real(...values);
    };
    return { reached, open };
  }

  /** Its clock doesn't wait for storage, so sweeps run while a write is held. */
  async function hastySite() {
    const clock = { ...testClock(), watches: (store) => store };
    const site = await startSite({ clock, openTables: "public", limits: { sweepMs: 100 } });
    const joinAny = async () => site.as((await site.http("/api/open-tables/seats", { body: { name: "Aino" } })).body);
    return { site, joinAny };
  }

  test("sweeps don't take them for gone, so two strangers who come together meet", async () => {
    const { site, joinAny } = await hastySite();
    const [lease, sweeps] = [gate(site.store.leases, "extend"), vi.spyOn(site.store, "due")];
    const coming = Promise.all([joinAny(), joinAny()]);
    await lease.reached;
    await site.passUntil(() => expect(sweeps.mock.calls.length).toBeGreaterThan(6));
    lease.open();
    const [first, second] = await coming;
    expect(second.table).toBe(first.table);
    expect((await site.store.journal(first.table).readAfter(0)).map(({ type }) => type)).not.toContain("departed");
  });

  test("a departure that was already under way is undone before their request is answered", async () => {
    const { site, joinAny } = await hastySite();
    const host = await joinAny();
    const look = gate(site.store.leases, "isPresent", "after");
    await site.clock.jump(62_000);
    await look.reached;
    const extend = site.store.leases.extend.bind(site.store.leases);
    site.store.leases.extend = (...values) => extend(...values).then(() => void setImmediate(look.open));
    await host.view();
    const types = (await site.store.journal(host.table).readAfter(0)).map(({ type }) => type);
    expect(types.filter((type) => type === "departed" || type === "arrived")).toEqual(["departed", "arrived"]);
  });
});

describe("after a restart", () => {
  async function stoppedMidRound(settings) {
    const first = await startSite();
    const { people, seats } = await dealtTable(first, 2, { rules: ALL_WILD, ...settings });
    await first.close();
    await eventually(() => expect(seats[0].status().state).toBe("reconnecting"));
    const again = { data: first.data, clock: first.clock, port: first.server.port };
    return { people, seats, clock: first.clock, restart: () => startSite(again) };
  }

  test("connections come back by themselves, with the move made meanwhile, and the clock carries on", async () => {
    const { seats, restart } = await stoppedMidRound({ turnSeconds: 10 });
    const outcome = sendMove(seats[0], "draw");
    const site = await restart();
    expect(await outcome).toEqual({ ok: true });
    await until(seats[1], ({ round }) => round.turn === 1);
    await site.clock.advance(10_000);
    expect((await until(seats[0], ({ round }) => round.turn === 0)).round.sizes).toEqual([4, 4]);
  });

  test("a table carries on although nobody asks for it", async () => {
    const { people, seats, restart } = await stoppedMidRound({ turnSeconds: 5 });
    for (const seat of seats) seat.close();
    const site = await restart();
    await site.clock.advance(7000);
    expect((await site.store.journal(people[0].table).load()).game.moves).toEqual(["0: draw"]);
  });

  test("no clock has run out on people who couldn't be there during a long outage", async () => {
    const { people, seats, clock, restart } = await stoppedMidRound({ turnSeconds: 10 });
    for (const seat of seats) seat.close();
    await clock.jump(3_600_000);
    const site = await restart();
    await clock.advance(20_000);
    expect(await site.as({ table: people[0].table }).view()).toMatchObject({ waiting: true, moves: 0 });
    expect((await site.connect(people[0])).view().deadline).toBe(clock.now() + 10_000);
  });
});

describe("an unused table", () => {
  test("leaves memory and comes back as it was, while one with a socket stays", async () => {
    const site = await startSite();
    const [host] = await site.people(2);
    const { hand } = (await host.post("start")).body;
    await site.socket(await site.host());
    await site.clock.advance(62_000);
    expect(await site.metric("tables")).toBe(2);
    await site.clock.jump(300_000);
    expect(await site.metric("tables")).toBe(1);
    expect((await host.view()).hand).toBe(hand);
  });

  // Half an hour, and an hour.
  const SOON = { keepDays: 1 / 48, keepStandingsDays: 1 / 24 };
  const runFor = async ({ clock }, minutes) => {
    for (let passed = 0; passed < minutes; passed += 10) await clock.jump(600_000);
  };
  const isStored = async (site, { table }) => (await site.store.journal(table).load()) !== null;

  test("is deleted in time, later if it has standings, and a watcher is told", async () => {
    const site = await startSite({ limits: SOON });
    const [unused, attended] = [await site.host(), await site.host()];
    const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD, firstTo: 1 });
    await playUntil(seats, isOver);
    for (const seat of seats) seat.close();
    const watcher = await site.connect({ table: unused.table });
    await site.connect(attended);
    await runFor(site, 20);
    expect(await isStored(site, unused)).toBe(true);
    await runFor(site, 30);
    await eventually(() => expect(watcher.status().state).toBe("gone"));
    expect([(await unused.get()).status, await isStored(site, people[0])]).toEqual([404, true]);
    await runFor(site, 40);
    expect([await isStored(site, people[0]), await isStored(site, attended)]).toEqual([false, true]);
  });

  test("doesn't age while no server runs, or while its computer sleeps", async () => {
    const first = await startSite({ limits: SOON });
    const host = await first.host();
    await runFor(first, 20);
    await first.close();
    await first.clock.jump(31 * 86_400_000);
    const site = await startSite({ limits: SOON, data: first.data, clock: first.clock });
    await site.clock.jump(31 * 86_400_000);
    await runFor(site, 10);
    expect(await isStored(site, host)).toBe(true);
    await runFor(site, 20);
    expect(await isStored(site, host)).toBe(false);
  });
});

test.for(["while it runs", "before a restart"])(
  "when the server's clock is set back an hour %s, play goes on",
  async (when) => {
    let site = await startSite({ limits: { chatsPerMinute: 5 } });
    const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD, turnSeconds: 5 });
    const script = await site.join(people[0], "Script");
    await seats[0].send({ type: "say", text: "Before" });
    if (when === "before a restart") await site.close();
    site.clock.step(-3_600_000);
    if (when === "before a restart")
      site = await startSite({ data: site.data, clock: site.clock, port: site.server.port });
    await site.clock.advance(1000);
    await until(seats[0], ({ deadline }) => deadline < site.clock.now() + 6000);
    await eventually(() => expect(Math.abs(seats[0].now() - site.clock.now())).toBeLessThan(30_000));
    expect(await seats[0].send({ type: "say", text: "After" })).toEqual({ ok: true });
    await site.clock.advance(6000);
    await until(seats[0], ({ round }) => round.moves === 1);
    await site.clock.advance(60_000);
    await until(seats[0], (view) => !playerIn(view, script.player).present);
  },
);

test("players are told when a server stops for good, and don't wait for it", async () => {
  const site = await startSite();
  const connection = await site.connect(await site.host());
  await site.server.close(true);
  await until(connection, () => connection.status().state === "stopped");
});

describe("bots", () => {
  function worker(body) {
    const workerFile = join(scratchFolder(), "bot.mjs");
    writeFileSync(workerFile, `export default async ({ json, bot }) => { ${body} };`);
    return { workerFile, threads: 1 };
  }

  async function expertOnTurn(site) {
    const host = await site.host({ rules: ALL_WILD });
    await host.post("bots", { level: "expert" });
    await host.post("start");
    await host.move("draw");
    return host;
  }

  test("a worker that dies is replaced, and normal makes the expert's move", async () => {
    const bots = worker(`
      if (bot.level === "normal") return { type: "draw" };
      await new Promise(() => setImmediate(() => { throw new Error("Out of memory."); }));`);
    const site = await startSite({ bots });
    const host = await expertOnTurn(site);
    await site.passUntil(async () => expect((await host.view()).sizes).toEqual([4, 4]));
    expect(await site.metric("errors_total")).toBe(1);
  });

  test("with no worker at all, the table still plays on", async () => {
    const site = await startSite({ bots: worker("not javascript") });
    const host = await expertOnTurn(site);
    await site.passUntil(async () => expect((await host.view()).moves).toBe(2));
  });

  test("only a busy server cuts the expert's budget, and it answers while they think", async () => {
    const gate = join(scratchFolder(), "open");
    const bots = worker(`
      const { existsSync } = await import("node:fs");
      while (!existsSync(${JSON.stringify(gate)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      return bot.playouts === undefined ? { type: "play", cards: JSON.parse(json).hand.slice(0, 1) } : { type: "draw" };`);
    const site = await startSite({ bots });
    const hosts = [];
    for (let n = 0; n < 5; n++) hosts.push(await expertOnTurn(site));
    writeFileSync(gate, "");
    const botHands = () => Promise.all(hosts.map(async (host) => (await host.view()).sizes[1]));
    await site.passUntil(async () => expect(await botHands()).toEqual([2, 2, 2, 4, 4]));
  });
});
