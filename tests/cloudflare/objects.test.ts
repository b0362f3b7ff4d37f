// What only the Cloudflare runtime does. Its clock can't be faked, so these tests wait side by side.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Connection } from "../../src/client/connection.ts";
import { sendMove } from "../../src/table/session.ts";
import { ALL_WILD, clientOf, eventually, inStep, playerIn, playTurn, until } from "../server/harness.ts";
import { scratchFolder } from "../support/cli.ts";
import { hasWorkerd, serveOnWorkerd } from "../support/workerd.ts";

const OK = { ok: true };
/** The runtime lets an object sleep after ten seconds. */
const ASLEEP_MS = 11_000;
const LEASES_END_MS = 3000;

async function start({ onTestFinished }, env, data) {
  const server = await serveOnWorkerd({ probed: true, data, env: { ONECARD_PRESENCE_SECONDS: "1", ...env } });
  const connections = [];
  onTestFinished(() => (connections.forEach((connection) => connection.close()), server.stop()));
  const site = clientOf(server.url);
  async function connect({ table, token }) {
    const connection = new Connection({ base: server.url, table, token });
    connections.push(connection);
    await connection.ready();
    return connection;
  }
  async function deal(settings) {
    const people = await site.people(2, { rules: ALL_WILD, ...settings });
    const seats = await Promise.all(people.map(connect));
    await Promise.all(seats.map((seat) => until(seat, ({ nonce }) => nonce !== "")));
    await seats[0].send({ type: "start" });
    await inStep(seats);
    return { people, seats };
  }
  return { ...server, ...site, connect, deal };
}

describe.skipIf(!hasWorkerd()).concurrent("a table's object", () => {
  test("sleeps at no cost, and a move, a closed socket or its turn clock wakes it", async (context) => {
    const site = await start(context);
    const tables = [await site.deal(), await site.deal(), await site.deal({ turnSeconds: 17 })];
    const [thinking, leaving, clocked] = tables.map(({ seats }) => seats);
    const { deadline } = clocked[1].view();
    const states = new Set();
    thinking[0].subscribe(() => states.add(thinking[0].status().state));
    // A client asks the time once, and after that only pings.
    for (const seat of [...thinking, ...leaving, ...clocked]) seat.check();
    await sleep(LEASES_END_MS);
    const before = await site.probe();
    await sleep(ASLEEP_MS);
    expect(await site.probe()).toEqual(before);

    await playTurn(thinking);
    const after = await site.probe();
    expect([after.tablesWoken, after.workerRequests]).toEqual([before.tablesWoken + 1, before.workerRequests]);
    expect(after.rowsWritten - before.rowsWritten).toBeLessThanOrEqual(2);
    expect([...states], "its sockets stayed open").toEqual(["connected"]);

    leaving[1].close();
    await until(leaving[0], (view) => !playerIn(view, "p2").present);
    const next = await until(clocked[1], (view) => view.deadline !== deadline);
    expect(next.round.turn, "sleep didn't restart the clock").toBe(1);
    expect((await site.probe()).tablesWoken).toBe(before.tablesWoken + 3);
  });

  test("that is evicted in mid-move makes that move once", async (context) => {
    const site = await start(context);
    const { people, seats } = await site.deal();
    for (let moves = 1; moves <= 4; moves++) {
      const [outcome] = await Promise.all([
        sendMove(seats[1 - (moves % 2)], "draw"),
        site.probe({ evict: people[0].table }),
      ]);
      expect(outcome).toEqual(OK);
      for (const seat of seats) await until(seat, (view) => view.round.moves === moves);
    }
    expect((await people[0].view()).sizes).toEqual([5, 5]);
  });

  test("tells its players when a quota runs out, and loses nothing", async (context) => {
    const site = await start(context);
    const { people, seats } = await site.deal();
    await playTurn(seats);
    await site.probe({ exhaust: "rows written" });
    expect((await people[1].move("draw")).body.error).toBe("over-quota");
    for (const seat of seats) await until(seat, () => seat.status().overQuota);
    expect((await site.http("/api/tables", { body: { name: "Aino" } })).body.error).toBe("over-quota");

    await site.probe({ exhaust: "volume of requests" });
    expect((await site.http("/api/server")).body.error).toBe("over-quota");
    expect((await site.connect(people[0])).status().state).toBe("over-quota");
    expect((await site.http("/")).status, "the game against bots is still there").toBe(200);

    await site.probe({ exhaust: "" });
    for (const seat of seats) seat.check();
    expect(await sendMove(seats[1], "draw")).toEqual(OK);
    expect(seats[1].view().round.sizes).toEqual([2, 4]);
    expect(seats[1].status().overQuota).toBeUndefined();
  });

  test("deletes itself once unused, and so makes room for another", async (context) => {
    const site = await start(context, { ONECARD_KEEP_DAYS: "0.00001", ONECARD_TOTAL_MEGABYTES: "0.01" });
    const { table } = await site.host();
    const create = () => site.http("/api/tables", { body: { name: "Aino" } });
    expect((await create()).body.error).toBe("server-full");
    await eventually(() => sleep(200).then(async () => expect((await site.as({ table }).get()).status).toBe(404)));
    expect((await create()).status).toBe(201);
  });

  test("opens what storage format 1 holds, with its code and its round in play", async (context) => {
    const stored = JSON.parse(gunzipSync(readFileSync("tests/fixtures/site-cloudflare-1.json.gz")));
    const data = scratchFolder();
    for (const [name, bytes] of Object.entries(stored.files)) {
      mkdirSync(dirname(join(data, name)), { recursive: true });
      writeFileSync(join(data, name), Buffer.from(bytes, "base64"));
    }
    const site = await start(context, { ONECARD_KEEP_DAYS: "100000" }, data);
    const { table } = (await site.http("/api/codes", { body: { code: stored.code } })).body;
    const people = stored.tokens.map((token) => site.as({ table, token }));
    const views = await Promise.all(people.map((person) => person.view()));
    expect(views.map(({ hand }) => hand)).toEqual(stored.hands);
    expect((await people[0].get("/records")).body).toHaveLength(stored.records);
    const { turn } = views[0];
    expect((await people[turn].move(views[turn].legal[0])).status).toBe(200);
  });

  test("is made only with the password, and by nobody until the site has one", async (context) => {
    for (const password of ["sesame", ""]) {
      const site = await start(context, { ONECARD_PASSWORD: password });
      const create = async (given) =>
        (await site.http("/api/tables", { body: { name: "Mina", password: given } })).status;
      expect([await create(), await create(""), await create("sesame")]).toEqual([403, 403, password ? 201 : 403]);
    }
  });
});
