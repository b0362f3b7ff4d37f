// One table can't take more than its share. How well that works is for `npm run bench:server -- worst`.
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { RefusalDelay } from "../../src/host/limiters.ts";
import { FairShare } from "../../src/server/tables/fair-share.ts";
import { sendMove } from "../../src/table/session.ts";
import { socketUrl } from "../support/frames.ts";
import { ALL_WILD, dealtTable, eventually, isOver, playTurn, playUntil, startSite, until } from "./harness.ts";

describe("a share", () => {
  function share() {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    return new FairShare({ tableCpuPercent: 10, tableKilobytesPerSecond: 1000 }, () => {});
  }

  test.for([
    ["time", (one) => one.spendTime(10)],
    ["bytes", (one) => one.spendBytes(100_000)],
  ])("gives a second's worth of %s at once, then keeps its pace, in order", ([, spend]) => {
    const one = share();
    const done = [];
    for (let job = 0; job < 100; job++) one.run(() => (done.push(job), spend(one)));
    vi.advanceTimersByTime(50);
    expect(done).toHaveLength(11);
    vi.advanceTimersByTime(2000);
    expect(done).toEqual([...Array(31).keys()]);
  });

  test("doesn't pay for a freeze of the process that fell in one of its jobs", () => {
    const one = share();
    const next = vi.fn();
    one.run(() => vi.advanceTimersByTime(60_000));
    one.run(next);
    vi.advanceTimersByTime(1000);
    expect(next).toHaveBeenCalled();
  });

  test("runs cheap work at once, but lets the event loop turn after dear work", () => {
    const one = share();
    const done = [];
    for (const ms of [0.1, 0.1, 5, 0.1]) one.run(() => (done.push(ms), one.spendTime(ms)));
    expect(done).toEqual([0.1, 0.1, 5]);
    vi.advanceTimersByTime(0);
    expect(done).toHaveLength(4);
  });
});

describe("at a table", () => {
  test("watchers who have used up their share wait, and the players don't", async () => {
    const site = await startSite({ limits: { tableKilobytesPerSecond: 50 } });
    const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD });
    const watcher = await site.connect({ table: people[0].table });
    let answered = 0;
    const look = () => fetch(`${site.url}/api/tables/${people[0].table}`).then(() => answered++);
    const looks = Array.from({ length: 45 }, look);
    await eventually(async () => expect(await site.metric("throttled_total")).toBeGreaterThan(0));
    await playTurn(seats, "draw");
    await playTurn(seats, "draw");
    expect(answered).toBeLessThan(45);
    await until(watcher, ({ round }) => round.moves === 2);
    expect(watcher.view().round.history).toHaveLength(seats[0].view().round.history.length);
    await Promise.all(looks);
  });

  test("only so many requests wait, a player always can, and each gets its own view", async () => {
    const site = await startSite({ limits: { socketsPerTable: 8 } });
    const [host, guest] = await site.people(2);
    const polls = Array.from({ length: 5 }, () => site.as({ table: host.table }).get("?after=2"));
    expect((await Promise.race(polls)).body.message).toBe("This table has too many requests waiting.");
    const guestPolls = Array.from({ length: 5 }, () => guest.get("?after=2"));
    expect((await Promise.race(guestPolls)).status).toBe(429);
    const { hand } = (await host.post("start")).body;
    const hands = async (answers) => new Set((await Promise.all(answers)).flatMap(({ body }) => body.hand ?? []));
    expect(await hands(polls)).toEqual(new Set([""]));
    expect(await hands(guestPolls)).toEqual(new Set([(await guest.view()).hand]));
    expect(await hands(guestPolls)).not.toContain(hand);
  });

  test("a full log takes nothing new, but its round can finish and its people can go", async () => {
    const site = await startSite({ limits: { tableKilobytes: 60, chatsPerMinute: 0, messagesPerSecond: 0 } });
    const { people, seats } = await dealtTable(site, 2, { rules: ALL_WILD });
    let outcome;
    do outcome = await seats[0].send({ type: "say", text: "가".repeat(300) });
    while (outcome.ok);
    expect(outcome).toEqual({ ok: false, code: "table-limit", detail: expect.stringContaining("stored the 60 KB") });
    await playUntil(seats, isOver);
    await site.close();

    const again = await startSite({ data: site.data, clock: site.clock, limits: { tableKilobytes: 60 } });
    const [host, guest] = people.map(again.as);
    for (const refused of [await host.post("start"), await host.post("seats", { name: "Aino" })]) {
      expect([refused.status, refused.body.error]).toEqual([409, "table-limit"]);
    }
    expect((await guest.ask("leave")).status).toBe(200);
    expect((await host.get("/records")).body).toHaveLength(1);
  });
});

test("refusals wait half a second, and in a crowd up to five", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const delay = new RefusalDelay();
  let passed = 0;
  const passedAfter = (ms) => vi.advanceTimersByTimeAsync(ms).then(() => passed);
  for (let n = 0; n < 1000; n++) void delay.pass().then(() => passed++);
  expect([await passedAfter(499), await passedAfter(1), await passedAfter(500)]).toEqual([0, 50, 100]);
  expect(await passedAfter(4000)).toBe(1000);
  void delay.pass().then(() => passed++);
  expect(await passedAfter(500)).toBe(1001);
});

describe("a flood is cut off", () => {
  test.for([
    ["of pings", (socket) => socket.ping()],
    ["before the hello", (socket) => socket.send('{"type":"ping"}')],
  ])("%s", async ([, send]) => {
    // Under the limit that `ws` itself sets on unanswered pings, so that it is our guard that acts.
    const site = await startSite({ limits: { messagesPerSecond: 20 } });
    const socket = new WebSocket(socketUrl(site.url, "0".repeat(32))).on("error", () => {});
    await once(socket, "open");
    for (let n = 0; n < 500; n++) send(socket);
    await once(socket, "close");
    expect(await site.metric('sockets_dropped_total{reason="flood"}')).toBe(1);
  });

  test("of a few large messages", async () => {
    const site = await startSite();
    const socket = await site.socket(await site.host());
    for (let n = 0; n < 5; n++) void socket.ask({ type: "ready", padding: "x".repeat(60_000) });
    expect((await socket.bye).error).toBe("too-fast");
  });

  test("that many watchers share out, while the players stay", async () => {
    const site = await startSite({ limits: { messagesPerSecond: 100 } });
    const { people, seats } = await dealtTable(site, 2);
    for (let n = 0; n < 8; n++) {
      const watcher = await site.socket({ table: people[0].table });
      for (let sent = 0; sent < 48; sent++) watcher.say({ type: "time" });
    }
    await eventually(async () => expect(await site.metric('sockets_dropped_total{reason="flood"}')).toBe(3));
    expect(await sendMove(seats[0], "draw")).toEqual({ ok: true });
  });

  test("of requests on one HTTP connection, which leaves the table's places free", async () => {
    const site = await startSite({ limits: { socketsPerTable: 40 } });
    const { table } = await site.host();
    const pipeline = (count, path) => {
      const connection = connect(site.server.port, "127.0.0.1");
      connection.write(`GET ${path} HTTP/1.1\r\nHost: x\r\n\r\n`.repeat(count));
      return connection;
    };
    expect(await text(pipeline(2000, `/api/tables/${table}`)).catch(() => "")).toBe("");

    const waiting = pipeline(25, `/api/tables/${table}?after=9`);
    const status = async () => (await site.as({ table }).get()).status;
    await eventually(async () => expect(await site.metric('refusals_total{code="too-fast"}')).toBe(5));
    expect(await status()).toBe(429);
    waiting.destroy();
    await eventually(async () => expect(await status()).toBe(200));
    const polls = Array.from({ length: 21 }, () => site.as({ table }).get("?after=1"));
    await Promise.race(polls);
    await site.join({ table }, "Joost");
    expect((await Promise.all(polls)).filter((poll) => poll.status === 200)).toHaveLength(20);
  });
});
