// What goes wrong at online card tables: each test is a situation, and checks its right result.
import { describe, expect, test } from "vitest";
import { sendMove } from "../../src/table/session.ts";
import {
  ALL_WILD,
  dealtTable,
  eventually,
  everyRank,
  firstMove,
  inStep,
  isOver,
  playerIn,
  playTurn,
  playUntil,
  startSite,
  until,
} from "./harness.ts";

const OK = { ok: true };
const movesAt = async (site, { table }) => (await site.store.journal(table).load()).game.moves;
const round = (connection) => connection.view().round;

/** Plays two-player ALL_WILD until seat 0 has laid its next-to-last card without the call. */
async function missCall(seats) {
  for (let turn = 0; turn < 3; turn++) await playTurn(seats);
  expect(round(seats[0]).exposed).toBe(0);
}

test.each([
  ["under attack", ({ round }) => round.attack !== null],
  ["after drawing", ({ round }) => round.step === "drew"],
  ["with a suit named", ({ round }) => round.named !== null],
])("reload mid-turn: %s", async (_, condition) => {
  const site = await startSite();
  const { people, seats } = await dealtTable(site, 3, { rules: { preset: "classic", afterDraw: "may-play" } });
  const seat = await playUntil(seats, (view) => !isOver(view) && condition(view));
  const before = round(seat);
  seat.close();
  const reloaded = await site.connect(people[before.seat]);
  expect(round(reloaded)).toEqual(before);
  expect(await sendMove(reloaded, firstMove(before))).toEqual(OK);
});

test("the clock runs out while the suit picker is open", async () => {
  const site = await startSite();
  const { seats } = await dealtTable(site, 2, { rules: ALL_WILD, turnSeconds: 10 });
  const picking = seats[0].view();
  expect(picking.deadline).toBe(site.clock.now() + 10_000);
  await site.clock.advance(10_000);
  expect((await until(seats[0], (view) => view.round.turn === 1)).round).toMatchObject({ sizes: [4, 3], legal: [] });
  const picked = { type: "move", move: firstMove(picking.round), seq: picking.seq, id: "late" };
  expect(await seats[0].send(picked)).toEqual({ ok: false, code: "stale" });
});

test("a double tap, or a resend after a lost answer", async () => {
  const site = await startSite();
  const { people, seats } = await dealtTable(site, 2, { rules: { ...ALL_WILD, handSize: 5 } });
  const play = firstMove(round(seats[0]));
  expect(await Promise.all([sendMove(seats[0], play), sendMove(seats[0], play)])).toEqual([OK, OK]);
  await inStep(seats);
  expect(await Promise.all([sendMove(seats[1], "draw"), sendMove(seats[1], "draw")])).toEqual([OK, OK]);
  await inStep(seats);

  const request = { type: "move", move: "draw", seq: seats[0].view().seq, id: "once" };
  expect(await (await site.socket(people[0])).ask(request)).toEqual(OK);
  await until(seats[1], (view) => view.round.turn === 1);
  await playTurn([seats[1]], "draw");
  expect(await (await site.socket(people[0])).ask(request)).toEqual(OK);
  expect(await movesAt(site, people[0])).toEqual([`0: ${play}`, "1: draw", "0: draw", "1: draw"]);
});

test("the same seat in two tabs", async () => {
  const site = await startSite();
  const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD });
  const tabs = [seats[0], await site.connect(people[0])];
  const outcomes = await Promise.all(tabs.map((tab, index) => sendMove(tab, round(tab).hand[index])));
  expect(outcomes.map(({ code }) => code).sort()).toEqual(["stale", undefined]);
  await inStep(tabs);
  expect(round(tabs[0])).toEqual(round(tabs[1]));
  expect(round(tabs[0]).sizes).toEqual([2, 3]);

  tabs[1].close();
  await eventually(async () => expect(await site.metric("sockets")).toBe(2));
  await site.clock.advance(2000);
  expect((await site.store.journal(people[0].table).load()).players.map(({ present }) => present)).toEqual([
    true,
    true,
  ]);
});

test("everyone drops at once", async () => {
  const site = await startSite();
  const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD, turnSeconds: 10 });
  const passerBy = await site.connect({ table: people[0].table });
  for (const seat of seats) seat.close();
  await until(passerBy, ({ waiting }) => waiting);
  await site.clock.advance(120_000);
  expect(await movesAt(site, people[0])).toEqual([]);

  const back = await site.connect(people[1]);
  expect(back.view()).toMatchObject({ waiting: false, deadline: site.clock.now() + 10_000 });
  await site.passUntil(() => expect(round(back).turn).toBe(1));
});

test("a bot plays for someone who is away, and hands the seat back", async () => {
  const site = await startSite();
  const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD });
  seats[0].close();
  await until(seats[1], (view) => !playerIn(view, "p1").present);
  await site.clock.advance(29_000);
  expect(await movesAt(site, people[0])).toEqual([]);
  await site.passUntil(() => expect(round(seats[1]).turn).toBe(1));

  const back = await site.connect(people[0]);
  await playTurn([seats[1]], "draw");
  await site.clock.advance(10_000);
  expect(await movesAt(site, people[0])).toHaveLength(2);
  expect((await until(back, (view) => view.round.turn === 0)).round.legal).not.toEqual([]);
});

test.each(["in the lobby", "mid-round"])("the host leaves, %s", async (when) => {
  const site = await startSite();
  const people = await site.people(3);
  const [creator, guest] = await Promise.all(people.map((person) => site.connect(person)));
  await site.clock.advance(62_000);
  if (when === "mid-round") await creator.send({ type: "start" });
  creator.close();
  await until(guest, (view) => !playerIn(view, "p1").present);
  expect(await guest.send({ type: "add-bot", level: "easy" })).toEqual({ ok: false, code: "not-host" });
  await site.clock.advance(30_000);
  await until(guest, ({ host }) => host === "p2");
  expect(await guest.send({ type: "add-bot", level: "easy" })).toEqual(OK);
  expect((await site.connect(people[0])).view().host).toBe("p1");
});

test.each(["closed", "open"])(
  "a link opened in a chat app's own browser, left %s, then again in the real one",
  async (first) => {
    const site = await startSite();
    const { people, seats } = await dealtTable(site, 2);
    const { hand } = round(seats[1]);
    const again = await site.connect(await site.join(people[0], "Guest 1"));
    expect(round(again).hand).toEqual([]);
    expect(await again.send({ type: "claim", name: "guest 1" })).toEqual(OK);
    const grant = { type: "answer-claim", player: again.view().me, grant: true };
    if (first === "open") {
      expect(await seats[0].send(grant)).toEqual(OK);
      expect(playerIn(seats[0].view(), "p3").claims, "it takes the first browser's yes").toBe("p2");
      await seats[1].send(grant);
    } else {
      seats[1].close();
      await until(seats[0], (view) => !playerIn(view, "p2").present);
      expect(await seats[0].send(grant)).toEqual(OK);
    }

    expect((await until(again, ({ me }) => me === "p2")).round).toMatchObject({ seat: 1, hand });
    expect((await people[1].get()).status).toBe(401);
    await site.clock.advance(100_000);
    expect((await site.store.journal(people[0].table).load()).players).toMatchObject([
      { id: "p1" },
      { id: "p2", present: true },
    ]);
    await playTurn([seats[0], again], "draw");
  },
);

test("a seat that a stand-in gave away is taken back by joining with its first token", async () => {
  const site = await startSite();
  const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD });
  seats[0].close();
  await site.passUntil(() => expect(seats[1].view().host).toBe("p2"));
  const tab = await site.join(people[0], "Tab");
  await tab.ask("claim", { name: "Mina" });
  await seats[1].send({ type: "answer-claim", player: "p3", grant: true });
  const { code } = (await tab.post("transfer")).body;
  const third = await site.connect((await site.http("/api/codes", { body: { code } })).body);
  expect((await people[0].get()).status).toBe(401);

  await site.http(`/api/tables/${people[0].table}/seats`, { body: { name: "Mina", token: people[0].token } });
  await eventually(() => expect(third.status().state).toBe("removed"));
  expect([(await tab.get()).status, (await people[0].view()).player]).toEqual([401, "p1"]);
});

test("a passer-by reads no chat, and of a locked table nothing, by HTTP or by socket", async () => {
  const site = await startSite();
  const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD });
  const passerBy = await site.connect({ table: people[0].table });
  const seen = async () => JSON.stringify([passerBy.view(), (await site.http(`/api/tables/${people[0].table}`)).body]);
  await seats[0].send({ type: "say", text: "The key is under the mat" });
  await playTurn(seats, "draw");
  await eventually(() => expect(passerBy.view().round.moves).toBe(1));
  expect(await seen()).not.toContain('mat"');

  await seats[0].send({ type: "lock", locked: true });
  await seats[0].send({ type: "rename", name: "Mina K" });
  await eventually(() => expect(passerBy.view()).toMatchObject({ locked: true, players: [], round: null }));
  expect(await seen()).not.toContain("Mina");
  await seats[0].send({ type: "lock", locked: false });
  await eventually(() => expect(passerBy.view().round?.history).toHaveLength(seats[0].view().round.history.length));
});

describe("the clock through an outage", () => {
  const CLOCKED = { rules: ALL_WILD, turnSeconds: 10 };

  test.each([8500, 12_000])("the server is frozen for %i ms", async (ms) => {
    const site = await startSite();
    const { people, seats } = await dealtTable(site, 2, CLOCKED);
    await site.clock.advance(1000);
    await site.clock.jump(ms);
    await until(seats[0], ({ deadline }) => deadline === site.clock.now() + 10_000);
    await site.clock.advance(9000);
    expect(await movesAt(site, people[0])).toEqual([]);
    await site.clock.advance(1000);
    expect(await movesAt(site, people[0])).toEqual(["0: draw"]);
  });

  test("the server is down for 8 s", async () => {
    const first = await startSite();
    const { people, seats } = await dealtTable(first, 2, CLOCKED);
    const { seq } = seats[0].view();
    await first.close();
    await first.clock.advance(8000);
    const site = await startSite({ clock: first.clock, data: first.data });
    const back = await site.connect(people[0]);
    await site.clock.advance(9000);
    expect(await back.send({ type: "move", move: firstMove(round(back)), seq, id: "in time" })).toEqual(OK);
  });
});

test("the host tries to remove bots or people mid-round to win", async () => {
  const site = await startSite();
  const people = await site.people(2, { rules: ALL_WILD });
  await people[0].post("bots", { level: "easy" });
  const [host, guest] = await Promise.all(people.map((person) => site.connect(person)));
  await host.send({ type: "start" });
  for (const player of ["p2", "p3"]) expect(await host.send({ type: "remove", player })).toEqual(OK);
  await eventually(() => expect(guest.status().state).toBe("removed"));
  expect(host.view()).toMatchObject({ status: "playing", seats: ["p1", "p2", "p3"] });
  await sendMove(host, "draw");
  await site.passUntil(() => expect(round(host)).toMatchObject({ turn: 0, moves: 3 }));
});

test("a bot's or clock's timer fires after the position has moved on, or in the next round", async () => {
  const site = await startSite();
  const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD, turnSeconds: 10 });
  await site.clock.advance(9000);
  await playTurn(seats);
  await site.clock.advance(9000);
  expect(await movesAt(site, people[0])).toHaveLength(1);
  await playUntil(seats, isOver);
  await site.clock.advance(9000);
  await seats[0].send({ type: "start" });
  await site.clock.advance(9000);
  expect(await movesAt(site, people[0])).toEqual([]);
});

test.each([
  ["an attack", { attacks: everyRank(1), effects: {} }, ({ attack }) => attack !== null],
  ["a named suit", {}, ({ named }) => named !== null],
  ["a reverse", { effects: everyRank("reverse") }, ({ direction }) => direction === -1],
])("a new round after one that ended on %s", async (_, change, endedSo) => {
  const rules = { ...ALL_WILD, handSize: 2, openingCard: "inert", ...change };
  const { seats } = await dealtTable(await startSite(), 3, { rules });
  await playUntil(seats, (view) => isOver(view) && endedSo(view.round));
  await seats[0].send({ type: "start" });
  await inStep(seats);
  for (const seat of seats) {
    expect(round(seat)).toMatchObject({ attack: null, named: null, direction: 1, step: "open", exposed: null });
    expect(round(seat).history).toHaveLength(1);
  }
});

test("a slow line and a missed call: the seat has its window, and then anyone may catch", async () => {
  const site = await startSite();
  const { seats } = await dealtTable(site, 2, { rules: ALL_WILD });
  await missCall(seats);
  await site.clock.advance(999);
  expect(await sendMove(seats[1], "catch")).toEqual({ ok: false, code: "too-soon" });
  expect(await sendMove(seats[0], "call")).toEqual(OK);
  await inStep(seats);

  await playTurn(seats);
  await site.clock.advance(1000);
  expect(await sendMove(seats[0], "catch")).toEqual(OK);
  expect(round(seats[0]).sizes).toEqual([1, 3]);
});

test("a slow line and a missed call: a bot on turn waits long enough for people to catch", async () => {
  const site = await startSite();
  const person = await site.host({ rules: { ...ALL_WILD, handSize: 2 }, paceMs: 0 });
  await person.post("bots", { level: "easy" });
  const host = await site.connect(person);
  await host.send({ type: "start" });
  await sendMove(host, firstMove(round(host)));
  await site.clock.advance(2000);
  expect(await movesAt(site, person)).toHaveLength(1);
  await site.passUntil(() => expect(round(host).moves).toBe(2));
});

test("a name or message such as <b>x</b>, =1+1 or one with terminal escapes", async () => {
  const site = await startSite();
  const host = await site.host({}, "<b>x</b>");
  const guest = await site.connect(await site.join(host, "\u001b[2J=1+1\0"));
  await guest.send({ type: "say", text: "'); drop table log; --\u001b]0;x\u0007\u202e" });
  const { players, chat } = await site.store.journal(host.table).load();
  expect(players.map(({ name }) => name)).toEqual(["<b>x</b>", "[2J=1+1"]);
  expect(chat[0].text).toBe("'); drop table log; --]0;x");
  const { headers } = await host.get();
  expect([headers.get("content-type"), headers.get("x-content-type-options")]).toEqual([
    "application/json; charset=utf-8",
    "nosniff",
  ]);
});
