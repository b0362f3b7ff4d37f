import { describe, expect, test, vi } from "vitest";
import { RefusalDelay } from "../../src/host/limiters.ts";
import { explainForbiddenPort, homeAddresses, trustProxies } from "../../src/server/addresses.ts";
import { sendMove } from "../../src/table/session.ts";
import { ALL_WILD, dealtTable, eventually, isOver, playUntil, startSite } from "./harness.ts";

/** Each refusal would wait for half a second. share.test.ts tests that delay. */
const heldBack = vi.spyOn(RefusalDelay.prototype, "pass").mockResolvedValue();

const create = (site, headers, fields) => site.http("/api/tables", { body: { name: "Mina", ...fields }, headers });
const guess = (site, code) => site.http("/api/codes", { body: { code } });

async function statuses(count, call) {
  const seen = [];
  for (let n = 0; n < count; n++) seen.push((await call(n)).status);
  return seen;
}

describe("the default limits leave room", () => {
  test("for a class of 30 behind one address", async () => {
    const site = await startSite();
    const teacher = await site.host();
    const { code } = (await teacher.post("code")).body;
    const pupil = async (_, n) => {
      expect((await guess(site, "222222")).status).toBe(404);
      expect((await guess(site, code)).status).toBe(200);
      const connection = await site.connect(await site.join(teacher, `Pupil ${n}`));
      expect(await connection.send({ type: "say", text: "Hi" })).toEqual({ ok: true });
      await site.connect(await site.host());
    };
    await Promise.all(Array.from({ length: 30 }, pupil));
    expect((await teacher.view()).players).toHaveLength(31);
  });

  test("for a script that plays as fast as it is answered", async () => {
    // The clock stands still, so all of these moves fall in one instant.
    const site = await startSite({ limits: { messagesPerSecond: 20 } });
    const { seats } = await dealtTable(site, 2, { rules: { ...ALL_WILD, handSize: 15 } });
    await playUntil(seats, (view) => isOver(view) && view.roundNumber === 2);
    expect(await site.metric('sockets_dropped_total{reason="flood"}')).toBe(0);
  });
});

describe("an address is limited", () => {
  test("in new tables, seats and requests, and is told how long to wait", async () => {
    const site = await startSite({ limits: { tablesPerMinute: 2, joinsPerMinute: 1, requestsPerMinute: 7 } });
    const host = await site.host();
    expect(await statuses(1, () => create(site))).toEqual([201]);
    heldBack.mockClear();
    const refused = await create(site);
    expect(heldBack).toHaveBeenCalledOnce();
    expect(refused.body).toEqual({ error: "too-fast", message: expect.stringContaining("2 tables a minute") });
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect(await statuses(2, () => host.post("seats", { name: "Joost" }))).toEqual([201, 429]);
    expect(await statuses(3, () => host.get())).toEqual([200, 200, 429]);
    expect((await site.http("/healthz")).status).toBe(200);
  });

  test("in wrong codes, names and passwords, but not in right ones", async () => {
    const site = await startSite({ limits: { guessesPerMinute: 2 }, password: "sesame" });
    const host = site.as((await create(site, {}, { password: "sesame" })).body);
    const { code } = (await host.post("code")).body;
    expect(await statuses(3, () => guess(site, code))).toEqual([200, 200, 200]);
    expect(await statuses(3, () => guess(site, "22222222"))).toEqual([404, 404, 429]);
    expect((await guess(site, code)).status).toBe(429);
    const { table } = (await create(site, {}, { password: "sesame" })).body;
    const claim = (name) => site.http(`/api/tables/${table}/seats`, { body: { name, as: "claimant" } });
    expect(await statuses(3, () => claim("Mina"))).toEqual([201, 201, 201]);
    expect(await statuses(3, () => claim("Joost"))).toEqual([404, 404, 429]);
    expect(await statuses(3, () => create(site, {}, { password: "guess" }))).toEqual([403, 403, 429]);
  });

  test("in sockets, open and new", async () => {
    const site = await startSite({ limits: { socketsPerAddress: 1, connectsPerMinute: 2 } });
    const host = await site.host();
    const first = await site.socket(host);
    expect((await site.socket(host)).connected).toBe(false);
    first.close();
    let second;
    await eventually(async () => expect((second = await site.socket(host)).connected).toBe(true));
    second.close();
    await eventually(async () => expect(await site.metric("sockets")).toBe(0));
    expect((await site.socket(host)).connected).toBe(false);
    await site.clock.advance(30_000);
    expect((await site.socket(host)).connected).toBe(true);
  });

  test("in requests that wait", async () => {
    const site = await startSite({ limits: { socketsPerAddress: 1 } });
    const host = await site.host();
    const polls = [host.get("?after=1"), host.get("?after=1")];
    expect((await Promise.race(polls)).status).toBe(429);
    await host.post("bots");
    expect((await Promise.all(polls)).map(({ status }) => status).sort()).toEqual([200, 429]);
    expect((await host.get("?after=1")).status).toBe(200);
  });

  test("as the one that a trusted proxy names, and only then", async () => {
    const limits = { tablesPerMinute: 1, socketsPerAddress: 1 };
    const from = (addresses) => ({ "x-forwarded-for": addresses });
    const direct = await startSite({ limits });
    expect(await statuses(2, (n) => create(direct, from(`192.0.2.${n}`)))).toEqual([201, 429]);

    const proxied = await startSite({ limits, proxies: trustProxies(["loopback"]) });
    expect(await statuses(2, (n) => create(proxied, from(`192.0.2.${n}`)))).toEqual([201, 201]);
    expect(await statuses(2, (n) => create(proxied, from(`198.51.100.${n}, 192.0.2.9`)))).toEqual([201, 429]);
    expect(await statuses(2, (n) => create(proxied, from(`2001:db8::${n}`)))).toEqual([201, 429]);
    expect(await statuses(2, (n) => create(proxied, from(`192.0.2.7:500${n}`)))).toEqual([201, 429]);
    expect(await statuses(2, (n) => create(proxied, from(`[2001:db8:1::1]:500${n}`)))).toEqual([201, 429]);
    expect(await statuses(2, (n) => create(proxied, from(`198.51.100.${n}, 127.0.0.1:500${n}`)))).toEqual([201, 201]);
    expect(await statuses(2, (n) => create(proxied, from(`nonsense ${n}`)))).toEqual([201, 429]);
    const tailnet = await startSite({ limits, proxies: trustProxies(["loopback", "100.64.0.0/10"]) });
    expect(await statuses(2, (n) => create(tailnet, from(`192.0.2.${n}, 100.101.1.2`)))).toEqual([201, 201]);
    const host = await proxied.host();
    const connects = async (address) => (await proxied.socket(host, { headers: from(address) })).connected;
    expect([await connects("192.0.2.1"), await connects("192.0.2.2"), await connects("192.0.2.1")]).toEqual([
      true,
      true,
      false,
    ]);
  });
});

test("past the total that a server may store, new tables are refused and old ones play on", async () => {
  const site = await startSite({
    limits: { totalMegabytes: 1, chatLength: 60_000, chatsPerMinute: 0, tableKilobytesPerSecond: 0 },
  });
  const [host] = await site.people(2);
  for (let line = 0; line < 20; line++) await host.ask("say", { text: "x".repeat(60_000) });
  const { status, body } = await create(site);
  expect([status, body.error]).toEqual([507, "server-full"]);
  expect((await host.post("start")).status).toBe(200);
});

describe("at a table", () => {
  test("a player's chat is limited over HTTP and sockets together, and moves go on", async () => {
    const site = await startSite({ limits: { chatsPerMinute: 2, chatLength: 5 } });
    const { people, seats } = await dealtTable(site, 2);
    expect((await people[0].ask("say", { text: "Hello" })).status).toBe(200);
    expect(await seats[0].send({ type: "react", reaction: "wow" })).toEqual({ ok: true });
    expect(await seats[0].send({ type: "say", text: "Hello" })).toEqual({ ok: false, code: "too-fast" });
    expect(await seats[1].send({ type: "say", text: "Hello!" })).toMatchObject({ code: "bad-chat" });
    expect(await sendMove(seats[0], "draw")).toEqual({ ok: true });
    await site.clock.advance(30_000);
    expect(await seats[0].send({ type: "say", text: "Hello" })).toEqual({ ok: true });
  });

  test("passers-by can't take the sockets that players need", async () => {
    const site = await startSite({ limits: { socketsPerTable: 2 } });
    const host = await site.host();
    await site.socket({ table: host.table });
    expect((await site.socket({ table: host.table })).first.error).toBe("table-full");
    expect((await site.socket(host)).first.view.me).toBe("p1");
  });

  test("nor can a guest who opens every socket there is", async () => {
    const site = await startSite({ limits: { socketsPerTable: 4 } });
    const [host, guest] = await site.people(2);
    for (let n = 0; n < 4; n++) expect((await site.socket(guest)).first.view.me).toBe("p2");
    expect((await site.socket(guest)).first.error).toBe("table-full");
    for (let n = 0; n < 3; n++) expect((await site.socket(host)).first.view?.me).toBe("p1");
    expect((await site.socket(host)).first.error).toBe("table-full");
  });
});

describe("a socket", () => {
  test("gets messages of every length whole and in order, also after a pause in reading", async () => {
    const site = await startSite({
      limits: {
        chatsPerMinute: 0,
        messagesPerSecond: 0,
        tableKilobytesPerSecond: 0,
        chatLength: 200_000,
        messageBytes: 300_000,
      },
    });
    const [host, guest] = await site.people(2);
    const listener = await site.socket(guest);
    const heard = [];
    listener.on("got patch", ({ patch: { said = [] } }) => heard.push(...said.map(({ text }) => text)));
    // Each length of a WebSocket frame's header, with enough of the longest to fill the system's buffers.
    const lines = [1, 100, 21_000, 22_000, ...Array(12).fill(50_000), 1].map((length) => "가".repeat(length));
    listener.pause();
    const speaker = await site.socket(host);
    for (const text of lines) await speaker.ask({ type: "say", text });
    listener.resume();
    await eventually(() => expect(heard).toHaveLength(lines.length));
    expect(heard.every((text, index) => text === lines[index])).toBe(true);
  });

  test("that floods is dropped, and its table plays on", async () => {
    const site = await startSite();
    const { people, seats } = await dealtTable(site, 2);
    const flooder = await site.socket(people[1]);
    for (let n = 0; n < 2000; n++) void flooder.ask({ type: "move", move: "catch", seq: 0, id: "x" });
    await flooder.closed;
    expect(await site.metric('sockets_dropped_total{reason="flood"}')).toBe(1);
    expect(await site.metric('refusals_total{code="stale"}')).toBeLessThanOrEqual(200);
    expect(await sendMove(seats[0], "draw")).toEqual({ ok: true });
  });

  test("that stops reading is dropped, and its table plays on", async () => {
    const limits = { chatsPerMinute: 0, messagesPerSecond: 0, tableKilobytesPerSecond: 0, chatLength: 60_000 };
    const site = await startSite({ limits });
    const { people, seats } = await dealtTable(site, 2);
    const deaf = await site.socket(people[1]);
    deaf.pause();
    const dropped = () => site.metric('sockets_dropped_total{reason="not-reading"}');
    seats[1].close();
    // Long lines fill the system's buffers; after that, any message counts.
    for (let sent = 0; sent < 1000 && (await dropped()) === 0; sent++) {
      await seats[0].send({ type: "say", text: "x".repeat(60_000) });
      for (let n = 0; n < 20; n++) deaf.say({ type: "time" });
    }
    expect(await dropped()).toBe(1);
    expect(await sendMove(seats[0], "draw")).toEqual({ ok: true });
  });
});

test("the home network's address is preferred to a container's or a VPN's", () => {
  const at = (address, internal = false) => [{ family: "IPv4", address, internal }];
  const interfaces = {
    lo: at("127.0.0.1", true),
    docker0: at("172.17.0.1"),
    eth0: at("169.254.3.4"),
    wlan0: at("10.0.0.7"),
  };
  expect(homeAddresses(interfaces)).toEqual(["10.0.0.7", "172.17.0.1"]);
});

test("a forbidden port is called too low only where it is", () => {
  expect(explainForbiddenPort(80, "--port", "linux")).toContain("above 1023");
  for (const port of [80, 3000]) expect(explainForbiddenPort(port, "--port", "win32")).toContain("has reserved");
});
