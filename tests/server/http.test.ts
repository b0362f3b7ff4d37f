import { describe, expect, test } from "vitest";
import * as answers from "../../src/protocol/answers.ts";
import { ALL_WILD, eventually, playerIn, startSite } from "./harness.ts";

const refusal = ({ status, body }) => [status, body.error];

describe("a table over HTTP", () => {
  test("a long poll ends at the next change, not at chat, and after 25 s at the latest", async () => {
    const site = await startSite();
    const [host, guest] = await site.people(2);
    const { seq } = await host.view();
    expect((await guest.get(`?after=${seq - 1}`)).body.seq).toBe(seq);

    const poll = guest.get(`?after=${seq}`);
    await host.ask("say", { text: "Ready?" });
    await host.post("start");
    expect((await poll).body).toMatchObject({ seq: seq + 1, status: "playing" });

    const asked = site.clock.now();
    let answer;
    void guest.get(`?after=${seq + 1}`).then((response) => (answer = response));
    await site.passUntil(() => expect(answer).toBeDefined());
    expect([answer.status, answer.body.seq]).toEqual([200, seq + 1]);
    expect(site.clock.now() - asked).toBeGreaterThanOrEqual(25_000);
  });

  test("a player is present for 60 s after a request", async () => {
    const site = await startSite();
    const [host, guest] = await site.people(2);
    const presence = async () => (await site.as({ table: host.table }).view()).players.map(({ present }) => present);
    await site.clock.advance(30_000);
    await host.get();
    await site.clock.advance(29_000);
    expect(await presence()).toEqual([true, true]);
    await site.clock.advance(4000);
    expect(await presence()).toEqual([true, false]);
    expect(playerIn(await guest.view(), guest.player).present).toBe(true);
    await site.clock.advance(30_000);
    expect(await presence()).toEqual([false, true]);
  });

  test("bots play their turns, and a player who leaves is no longer known", async () => {
    const site = await startSite();
    const host = await site.host({ rules: ALL_WILD });
    await host.post("bots", { level: "expert" });
    await host.post("start");
    await host.move("draw");
    await site.passUntil(async () => expect((await host.view()).moves).toBe(2));
    expect(await site.metric("errors_total")).toBe(0);
    expect((await host.ask("leave")).body).toMatchObject({ player: null, hand: "" });
    expect((await host.get()).status).toBe(401);
  });
});

describe("codes", () => {
  test("a table's code leads to it, however it is typed, until it expires", async () => {
    const site = await startSite();
    const host = await site.host();
    const { code, expiresAt } = answers.codeAnswer.parse((await host.post("code")).body);
    expect((await host.post("code")).body.code).toBe(code);
    const typed = ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase();
    const found = await site.http("/api/codes", { body: { code: typed } });
    expect(found.body).toEqual({ table: host.table, link: expect.stringContaining(host.table) });
    expect((await site.as({ table: code }).get()).status).toBe(404);

    await site.clock.jump(expiresAt - site.clock.now());
    expect(refusal(await site.http("/api/codes", { body: { code } }))).toEqual([404, "bad-code"]);
    expect((await host.post("code")).body.code).not.toBe(code);
  });

  test("a seat's code works once, and not after five minutes", async () => {
    const site = await startSite();
    const [host, guest] = await site.people(2);
    await host.post("start");
    const body = { code: (await guest.post("transfer")).body.code, token: "a".repeat(64) };
    const tablet = site.as((await site.http("/api/codes", { body })).body);
    expect(await tablet.view()).toEqual(await guest.view());
    expect((await site.http("/api/codes", { body })).body.player, "a resend").toBe(guest.player);
    expect(refusal(await site.http("/api/codes", { body: { code: body.code } }))).toEqual([404, "bad-code"]);

    const { code } = (await guest.post("transfer")).body;
    await site.clock.jump(5 * 60_000);
    expect(refusal(await site.http("/api/codes", { body: { code } }))).toEqual([404, "bad-code"]);
  });
});

describe("the server", () => {
  test("describes itself and every route", async () => {
    const site = await startSite({ publicUrl: () => "https://cards.example.org/play" });
    const info = answers.serverAnswer.parse((await site.http("/api/server")).body);
    expect(info).toMatchObject({ publicUrl: "https://cards.example.org/play", password: false });
    const { openapi, paths } = (await site.http("/api/openapi.json")).body;
    expect(openapi).toBe("3.1.0");
    const underTable = [
      "",
      "/bots",
      "/code",
      "/moves",
      "/nonce",
      "/records",
      "/requests",
      "/seats",
      "/socket",
      "/start",
      "/transfer",
    ];
    expect(Object.keys(paths).sort()).toEqual([
      "/api/codes",
      "/api/open-tables",
      "/api/open-tables/seats",
      "/api/server",
      "/api/tables",
      ...underTable.map((path) => `/api/tables/{table}${path}`),
      "/healthz",
      "/readyz",
    ]);
    const { requestBody, responses } = paths["/api/tables/{table}/moves"].post;
    expect(requestBody.content["application/json"].schema.required).toEqual(["move", "seq", "id"]);
    expect(responses[200].content["application/json"].schema.properties.hand.type).toBe("string");
  });

  test("with a password asks it of hosts, but not of guests", async () => {
    const site = await startSite({ password: "원카드" });
    expect((await site.http("/api/server")).body.password).toBe(true);
    const create = (password) => site.http("/api/tables", { body: { name: "Mina", password } });
    expect(refusal(await create())).toEqual([403, "wrong-password"]);
    expect(refusal(await create("guess"))).toEqual([403, "wrong-password"]);
    await site.join((await create("원카드".normalize("NFD"))).body, "Joost");
  });

  test("keeps metrics off the public port", async () => {
    const site = await startSite();
    const [host] = await site.people(2);
    await site.socket(host);
    await host.post("start");
    await host.move("draw");
    expect((await site.http("/metrics")).status).toBe(404);
    expect(await Promise.all(["moves_total", "tables", "sockets"].map(site.metric))).toEqual([1, 1, 1]);
  });

  test("while draining is alive and serves, but is not ready; on closing it answers long polls", async () => {
    const site = await startSite();
    const host = await site.host();
    expect((await site.http("/readyz")).status).toBe(200);
    site.server.drain();
    expect([(await site.http("/readyz")).status, (await site.http("/healthz")).status]).toEqual([503, 200]);

    await site.clock.advance(62_000);
    const poll = host.get("?after=99");
    await eventually(async () => expect((await site.store.journal(host.table).load()).players[0].present).toBe(true));
    await site.close();
    expect((await poll).status).toBe(200);
  });
});
