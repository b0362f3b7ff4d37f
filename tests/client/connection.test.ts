import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import * as api from "../../src/client/api.ts";
import { suitOf } from "../../src/engine/cards.ts";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { sendMove } from "../../src/table/session.ts";
import {
  ALL_WILD,
  dealtTable,
  eventually,
  everyRank,
  firstMove,
  inStep,
  isOver,
  playUntil,
  startSite,
  testClock,
  until,
} from "../server/harness.ts";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A line to the server that can lose what comes back, or be cut. */
async function badLine(site) {
  const open = new Set();
  const base = await listen(
    createServer((near) => {
      const link = { near, far: connect(site.server.port, "127.0.0.1"), deaf: false };
      open.add(link);
      near.on("error", () => {}).pipe(link.far);
      link.far.on("error", () => {}).on("data", (data) => link.deaf || near.write(data));
      link.far.on("close", () => near.end());
    }),
  );
  const cut = () => open.forEach(({ near, far }) => (near.destroy(), far.destroy()));
  onTestFinished(cut);
  return { base, cut, deafen: () => open.forEach((link) => (link.deaf = true)) };
}

async function hostOnBadLine(options) {
  const site = await startSite();
  const [host] = await site.people(2, { rules: ALL_WILD });
  const line = await badLine(site);
  const connection = await site.connect(host, { base: line.base, ...options });
  await connection.send({ type: "start" });
  return { site, host, line, connection };
}

describe("a player's own move", () => {
  test("shows at once, and stays as it is when the answer comes", async () => {
    const { seats } = await dealtTable(await startSite(), 2, { rules: ALL_WILD });
    const [card] = seats[0].view().round.hand;
    const outcome = sendMove(seats[0], `${card}>D`);
    const shown = seats[0].view();
    expect(shown.round).toMatchObject({ top: card, named: "D", turn: 1, sizes: [2, 3] });
    expect(seats[0].confirmed().round.turn).toBe(0);
    await outcome;
    expect(seats[0].view()).toMatchObject({ seq: shown.seq, round: shown.round });
  });

  test("is put back with the reason if it is refused", async () => {
    const { seats } = await dealtTable(await startSite(), 2, { rules: ALL_WILD });
    const before = seats[0].view();
    const outcome = seats[0].send({ type: "move", move: firstMove(before.round), seq: 0, id: "a" });
    expect(seats[0].view().round.sizes).toEqual([2, 3]);
    expect(await outcome).toEqual({ ok: false, code: "stale" });
    expect(seats[0].view()).toMatchObject({ seq: before.seq, round: before.round });
  });

  test("can be followed by another before it is answered", async () => {
    const rules = { ...ALL_WILD, effects: everyRank("again"), handSize: 15, openingCard: "inert" };
    const { seats } = await dealtTable(await startSite(), 2, { rules });
    const inSuit = ({ hand, top }) => hand.filter((card) => suitOf(card) === suitOf(top));
    const seat = await playUntil(seats, (view) => !isOver(view) && inSuit(view.round).length >= 2);
    const { moves } = seat.view().round;
    const cards = inSuit(seat.view().round).slice(0, 2);
    expect(await Promise.all(cards.map((card) => sendMove(seat, card)))).toEqual([{ ok: true }, { ok: true }]);
    expect(seat.confirmed().round).toMatchObject({ top: cards[1], moves: moves + 2 });
  });
});

describe("on a bad line", () => {
  test("a move whose answer is lost is sent again, and made once; chat is not said twice", async () => {
    const { host, line, connection } = await hostOnBadLine();
    line.deafen();
    const outcomes = [
      sendMove(connection, firstMove(connection.view().round)),
      connection.send({ type: "say", text: "Hi" }),
    ];
    await eventually(async () => expect((await host.view()).chat).toHaveLength(1));
    line.cut();
    expect(await Promise.all(outcomes)).toEqual([{ ok: true }, { ok: true }]);
    expect(connection.view()).toMatchObject({ round: { sizes: [2, 3], moves: 1 }, chat: [{ text: "Hi" }] });
    expect(connection.status().state).toBe("connected");
  });

  test("a line that has gone silent is noticed within 10 s, and replaced", async () => {
    const clock = testClock();
    const { line, connection } = await hostOnBadLine({ clock });
    line.deafen();
    await clock.advance(9500);
    expect(connection.status().state).toBe("reconnecting");
    const outcome = sendMove(connection, "draw");
    await clock.advance(500);
    expect(await outcome).toEqual({ ok: true });
  });

  test("a quiet line that still answers is kept", async () => {
    const clock = testClock();
    const { site, connection } = await hostOnBadLine({ clock });
    await until(connection, ({ nonce }) => nonce !== "");
    const states = new Set();
    connection.subscribe(() => states.add(connection.status().state));
    await site.clock.advance(1000);
    await clock.advance(5000);
    // The answer to the test sets the clock, which was 4 s ahead of the server's.
    await eventually(() => expect(connection.now()).toBe(site.clock.now()));
    await clock.advance(4900);
    expect(states).not.toContain("reconnecting");
  });

  test("leaving is not sent again after a lost connection, or kept for later", async () => {
    const clock = testClock();
    const { host, line, connection } = await hostOnBadLine({ clock });
    line.cut();
    const unavailable = { ok: false, code: "unavailable" };
    expect(await connection.send({ type: "leave" })).toEqual(unavailable);
    expect(await connection.send({ type: "leave" })).toEqual(unavailable);
    await clock.advance(500);
    await connection.send({ type: "sit" });
    expect((await host.view()).seating).toContain("p1");
  });

  test("a move that can't be delivered for a minute is put back", async () => {
    const clock = testClock();
    const { site, connection } = await hostOnBadLine({ clock });
    await site.close();
    const outcome = sendMove(connection, firstMove(connection.view().round));
    await clock.advance(60_000);
    expect(await outcome).toEqual({ ok: false, code: "unavailable" });
    expect(connection.view().round.sizes).toEqual([3, 3]);
  });
});

describe("a connection", () => {
  test("keeps the server's time, not the device's", async () => {
    const site = await startSite();
    const connection = await site.connect(await site.host());
    expect(Math.abs(connection.now() - site.clock.now())).toBeLessThan(60_000);
    expect(Math.abs(Date.now() - site.clock.now())).toBeGreaterThan(60_000);
  });

  test("gives a nonce for each deal, and its notes outlast a reload and expose a false record", async () => {
    const site = await startSite();
    const people = await site.people(2, { rules: ALL_WILD });
    const witnessLog = new Map();
    (await site.connect(people[0], { witnessLog })).close();
    await people[0].post("start");
    const seats = [await site.connect(people[0], { witnessLog }), await site.connect(people[1])];
    for (const number of [1, 2]) {
      const { record } = (await playUntil(seats, isOver)).view();
      const witnessed = seats[0].witnessed(number);
      const { commitment, nonces } = record.proof;
      expect(witnessed).toMatchObject({ commitment, nonce: nonces[0], seat: 0, hand: expect.any(Array) });
      expect(verifyRecord(record, witnessed).ok).toBe(true);
      expect(verifyRecord(record, seats[0].witnessed(number + 1)).type).toBe("other-commitment");
      await seats[0].send({ type: "start" });
      await inStep(seats);
    }
    expect(seats[1].witnessed(1), "it came after the deal").not.toHaveProperty("commitment");
  });

  test("says that the table is full if it has no socket for a watcher", async () => {
    const site = await startSite({ limits: { socketsPerTable: 2 } });
    const { table } = await site.host();
    expect((await site.connect({ table })).status().state).toBe("connected");
    expect((await site.connect({ table })).status()).toMatchObject({ state: "full", hasView: false });
  });

  test("ends for good when the table or the player is unknown, or the player leaves", async () => {
    const site = await startSite();
    const host = await site.host();
    expect((await site.connect({ table: "0".repeat(32) })).status()).toMatchObject({ state: "gone", hasView: false });
    expect((await site.connect({ ...host, token: "wrong" })).status().state).toBe("removed");
    const connection = await site.connect(host);
    expect(await connection.send({ type: "leave" })).toEqual({ ok: true });
    await until(connection, () => connection.status().state === "removed");
    expect(await connection.send({ type: "sit" })).toEqual({ ok: false, code: "unknown-player" });
  });
});

describe("the calls around a table", () => {
  test("leave presence to the socket, so someone who looks in and goes is not present for a minute", async () => {
    const site = await startSite();
    const host = (await api.createTable(site.url, { name: "Mina" })).value;
    const stays = await site.connect((await api.joinTable(site.url, host.table, "Aino")).value);
    await api.joinTable(site.url, host.table, "Joost");
    await site.join(host, "curl");
    const presence = () => stays.view().players.map(({ present }) => present);
    await site.clock.advance(9000);
    expect(presence()).toEqual([true, true, true, true]);
    await site.clock.advance(4000);
    await eventually(() => expect(presence()).toEqual([false, true, false, true]));
  });

  test("make it, find it by its code, join it and move a seat", async () => {
    const { url } = await startSite();
    expect((await api.serverInfo(url)).value.name).toBe("onecard");
    const { table } = (await api.createTable(url, { name: "Mina", settings: { rules: "pesten" } })).value;
    expect((await api.redeemCode(url, (await api.tableCode(url, table)).value.code)).value.table).toBe(table);
    const guest = (await api.joinTable(url, table, "Joost")).value;
    const { code } = (await api.seatCode(url, table, guest.token)).value;
    expect((await api.lookUpCode(url, code)).value).toEqual({
      table,
      player: "p2",
      name: "Joost",
      link: expect.any(String),
    });
    const moved = (await api.redeemCode(url, code)).value;
    expect(moved).toMatchObject({ table, player: guest.player });
    expect(await api.tableRecords(url, table)).toEqual({ ok: true, value: [] });
    expect(await api.joinTable(url, table, "")).toMatchObject({ ok: false, code: "bad-name" });
  });

  test.each([
    [404, "<h1>Not found</h1>", "no-server"],
    [200, "<!doctype html>", "no-server"],
    [200, '{"name": "other"}', "no-server"],
    [502, "Bad gateway", "unreachable"],
    [408, "", "unreachable"],
    [429, "<h1>Slow down</h1>", "unreachable"],
  ])("take a host that answers %i %j for %s", async (status, body, code) => {
    const base = await listen(createHttpServer((_, response) => response.writeHead(status).end(body)));
    expect((await api.serverInfo(base)).code).toBe(code);
  });
});
