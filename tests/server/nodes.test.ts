import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { sendMove } from "../../src/table/session.ts";
import { hasPostgres, query, startPostgres } from "../support/postgres.ts";
import { ALL_WILD, eventually, inStep, isOver, playerIn, playUntil, startSite, testClock, until } from "./harness.ts";

describe.skipIf(!hasPostgres())("two nodes on PostgreSQL", () => {
  let postgres;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres?.stop());

  /** A store whose node neither sends nor hears notices. */
  function withoutNotices(store) {
    return { ...store, notices: { listen() {}, send() {} } };
  }

  /** A table with its host on node A and its guest on node B. The clock stands still, so only notices carry news. */
  async function twoNodes({ settings, wrap } = {}) {
    const shared = { database: await postgres.createDatabase(), clock: testClock(), wrap };
    const [a, b] = await Promise.all([startSite(shared), startSite(shared)]);
    const host = await a.host({ rules: ALL_WILD, ...settings });
    const guest = await b.join(host, "Joost");
    const seats = [await a.connect(host), await b.connect(guest)];
    await shared.clock.advance(3000);
    return { ...shared, a, b, host, guest, seats };
  }

  test("play a round together, with chat, and its record verifies", async () => {
    const { b, host, seats } = await twoNodes({ settings: { rules: "korean" } });
    await seats[1].send({ type: "say", text: "Hoi" });
    await until(seats[0], ({ chat }) => chat.at(-1)?.text === "Hoi");
    await seats[0].send({ type: "start" });
    await inStep(seats);
    await playUntil(seats, isOver);
    const [record] = (await b.as(host).get("/records")).body;
    for (const seat of seats) expect(verifyRecord(record, seat.witnessed(1))).toMatchObject({ ok: true, proof: true });
  });

  test("settle a race by the log: one deal, one move, one last seat", async () => {
    const { a, b, host } = await twoNodes();
    const onBoth = (call) => Promise.all([a, b].map((node, index) => call(node.as(host), index)));
    const statuses = (answers) => answers.map(({ status }) => status).sort();
    for (let bots = 0; bots < 7; bots++) await host.post("bots");
    await onBoth((person, index) => person.post("seats", { name: `Rival ${index}` }));
    expect((await host.view()).seating).toHaveLength(10);
    expect(statuses(await onBoth((person) => person.post("start")))).toEqual([200, 409]);
    const { seq } = await host.view();
    expect(statuses(await onBoth((person, id) => person.post("moves", { move: "draw", seq, id: `${id}` })))).toEqual([
      200, 409,
    ]);
    expect((await host.view()).moves).toBe(1);
  });

  test("without any notice never answer from a stale copy, and catch up by themselves", async () => {
    const { b, host, guest, seats, clock } = await twoNodes({ wrap: withoutNotices });
    await host.post("start");
    const { seq } = (await host.move("draw")).body;
    expect(seats[1].view().status).toBe("lobby");
    expect(await seats[1].send({ type: "move", move: "draw", seq, id: "a" })).toEqual({ ok: true });
    expect((await host.view()).moves).toBe(2);

    await host.move("draw");
    await clock.advance(1000);
    await until(seats[1], ({ round }) => round.moves === 3);
    await host.ask("remove", { player: guest.player });
    expect((await b.as(guest).get()).status).toBe(401);
  });

  test("see each other's people come and go, also with a tab on each", async () => {
    const { a, guest, seats, clock } = await twoNodes();
    const otherTab = await a.connect(guest);
    await clock.advance(62_000);
    seats[1].close();
    await clock.advance(3000);
    expect(playerIn(otherTab.view(), "p2").present).toBe(true);
    otherTab.close();
    await until(seats[0], (view) => !playerIn(view, "p2").present);
  });

  test("when one goes, the other runs its clock once, and finds its people gone", async () => {
    const { a, b, host, seats, clock } = await twoNodes({ settings: { turnSeconds: 5 } });
    await clock.advance(62_000);
    await seats[0].send({ type: "start" });
    await a.close();
    await clock.advance(9000);
    expect((await b.store.journal(host.table).load()).game.moves).toEqual(["0: draw"]);
    expect(playerIn(seats[1].view(), "p1").present).toBe(true);
    await clock.advance(8000);
    await until(seats[1], (view) => !playerIn(view, "p1").present);
  });

  test("outlive a restart of the database, and are not ready meanwhile", async () => {
    const { a, b, host, seats } = await twoNodes();
    await seats[0].send({ type: "start" });
    await postgres.halt({ crash: true });
    const outcome = sendMove(seats[0], "draw");
    const statuses = await Promise.all([b.http("/healthz"), b.http("/readyz"), b.as(host).get()]);
    await postgres.start();
    expect(statuses.map(({ status }) => status)).toEqual([200, 503, 503]);
    expect(await outcome).toEqual({ ok: true });
    await b.passUntil(() => expect(seats[1].view().round.sizes).toEqual([4, 3]));
    expect((await a.http("/readyz")).status).toBe(200);
  });

  test("tell their sockets when the table is deleted, or put back to an earlier state", async () => {
    const { a, host, seats, database } = await twoNodes();
    const { entries } = await a.store.journal(host.table).load();
    await host.ask("rename", { name: "Aino" });
    await until(seats[1], ({ players }) => players[0].name === "Aino");
    await query(database, "delete from log where start >= $1", [entries]);
    await a.passUntil(() => expect(seats[1].view().players[0].name).toBe("Mina"));
    await query(database, "delete from log");
    await a.passUntil(() => expect(seats.map((seat) => seat.status().state)).toEqual(["gone", "gone"]));
    await eventually(async () => expect(await a.metric("tables")).toBe(0));
  });
});
