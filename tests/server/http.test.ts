import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import * as answers from "../../src/protocol/answers.ts";
import { ALL_WILD, eventually, firstMove, playerIn, startSite } from "./harness.ts";

const NONCE = "0123456789abcdef0123456789abcdef";
const refusal = ({ status, body }) => [status, body.error];

async function playOut(people) {
  for (let view = await people[0].view(); view.status === "playing";) {
    const mover = people[view.turn];
    view = (await mover.move(firstMove(await mover.view()))).body;
  }
}

describe("a table over HTTP", () => {
  test("is hosted, joined, dealt and played to a record that verifies", async () => {
    const site = await startSite();
    const made = await site.http("/api/tables", { body: { name: "Mina", rules: { preset: "korean" } } });
    expect(made.status).toBe(201);
    expect(answers.admissionAnswer.parse(made.body).link).toBe(`${site.url}/#/t/${made.body.table}`);
    expect(made.body.table).toMatch(/^[0-9a-f]{32}$/);
    const host = site.as(made.body);
    const guest = await site.join(host, "Joost");

    const lobby = await guest.view();
    expect(lobby).toMatchObject({ status: "lobby", seat: 1, turn: null, hand: "", legal: [], top: null, sizes: [] });
    expect((await guest.post("nonce", { commitment: lobby.nextCommitment, nonce: NONCE })).status).toBe(200);
    const dealt = (await host.post("start")).body;
    expect(dealt).toMatchObject({ status: "playing", seat: 0, turn: 0, sizes: [7, 7] });
    expect(dealt.hand.split(" ")).toHaveLength(7);
    expect(dealt.legal).toContain("draw");
    const { hand, legal } = await guest.view();
    expect(legal).toEqual([]);
    expect(await site.as({ table: host.table }).view()).toMatchObject({ seat: null, hand: "", legal: [] });
    expect((await host.get("/records")).body).toEqual([]);

    await playOut([host, guest]);
    const [record] = answers.recordsAnswer.parse((await site.as({ table: host.table }).get("/records")).body);
    expect(record.proof.nonces).toEqual(["", NONCE]);
    const witness = { commitment: lobby.nextCommitment, seat: 1, nonce: NONCE, hand: hand.split(" ") };
    expect(verifyRecord(record, witness)).toEqual({ ok: true, proof: true });
    const over = await host.view();
    expect(over).toMatchObject({ status: "over", legal: [], record });
    for (const view of [lobby, dealt, over]) answers.viewAnswer.parse(view);

    const next = await host.post("start");
    expect(next.body).toMatchObject({ status: "playing", roundNumber: 2, seq: over.seq + 1 });
  });

  test("each refusal has its status", async () => {
    const site = await startSite();
    const host = await site.host({ rules: ALL_WILD });
    expect(refusal(await host.post("start"))).toEqual([422, "cannot-deal"]);
    const guest = await site.join(host, "Joost");
    expect(refusal(await guest.post("start"))).toEqual([403, "not-host"]);
    expect(refusal(await guest.post("bots", { level: "easy" }))).toEqual([403, "not-host"]);
    expect(refusal(await site.as({ table: host.table }).post("start"))).toEqual([401, "token-needed"]);
    expect(refusal(await site.as({ ...host, token: "wrong" }).get())).toEqual([401, "unknown-player"]);
    const stranger = await site.host();
    expect(refusal(await site.as({ ...host, token: stranger.token }).post("start"))).toEqual([401, "unknown-player"]);
    for (const table of ["0".repeat(32), "short", "%00"]) {
      expect(refusal(await site.as({ table }).get())).toEqual([404, "no-such-table"]);
    }
    expect(refusal(await host.post("nonce", { commitment: "0".repeat(64), nonce: NONCE }))).toEqual([
      409,
      "wrong-commitment",
    ]);

    const { seq } = (await host.post("start")).body;
    expect(refusal(await host.post("start"))).toEqual([409, "round-in-progress"]);
    expect(refusal(await guest.move("draw"))).toEqual([422, "not-your-turn"]);
    expect(refusal(await host.move("fly"))).toEqual([400, "bad-move"]);
    const late = await site.join(host, "Aino");
    expect(await late.view()).toMatchObject({ seat: null, hand: "" });
    expect(refusal(await late.move("draw"))).toEqual([422, "not-seated"]);
    // Someone joining raised seq, but no turn move has followed it.
    expect((await host.move("draw", { seq })).status).toBe(200);
    expect(refusal(await guest.move("draw", { seq }))).toEqual([409, "stale"]);
    expect(refusal(await site.http("/api/nothing"))).toEqual([404, "not-found"]);
  });

  test("shows passers-by no chat, and nothing once it is locked", async () => {
    const site = await startSite();
    const [host, guest] = await site.people(2, { rules: ALL_WILD });
    await host.ask("say", { text: "Between us" });
    await host.post("start");
    await playOut([host, guest]);
    const passerBy = site.as({ table: host.table });
    expect(await passerBy.view()).toMatchObject({ chat: [], players: [{ name: "Mina" }, {}] });
    await host.ask("lock", { locked: true });
    const seen = [(await passerBy.get()).text, ...(await site.socket(passerBy)).frames];
    expect(seen.join()).not.toMatch(/Mina|Guest|Between/);
    expect(refusal(await passerBy.get("/records"))).toEqual([403, "table-locked"]);
    expect((await guest.get("/records")).body).toHaveLength(1);
  });

  test("a move's id is the player's own, and is checked before seq", async () => {
    const [host, guest] = await (await startSite()).people(2, { rules: ALL_WILD });
    const { seq } = (await host.post("start")).body;
    await host.move("draw", { id: "x" });
    expect((await guest.move("draw", { id: "x" })).body.sizes).toEqual([4, 4]);
    const repeat = await host.move("draw", { id: "x", seq });
    expect([repeat.status, repeat.body.sizes]).toEqual([200, [4, 4]]);
  });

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

describe("bodies", () => {
  test("are read as curl sends them", async () => {
    const site = await startSite();
    const form = { "content-type": "application/x-www-form-urlencoded" };
    const host = site.as((await site.http("/api/tables/", { body: '\uFEFF{"name": "민아"}\r\n', headers: form })).body);
    const post = (route, init) => fetch(`${site.url}/api/tables/${host.table}/${route}`, { method: "POST", ...init });
    const headers = { authorization: `bearer ${host.token}` };
    expect((await post("bots", { headers, body: Buffer.from('{"level": "easy"}') })).status).toBe(200);
    expect((await post("bots", { headers: { ...headers, "content-type": "application/json" } })).status).toBe(200);
    const { players, status } = await (await post("start", { headers })).json();
    expect([status, players[0].name, players.map(({ bot }) => bot)]).toEqual([
      "playing",
      "민아",
      [null, "easy", "normal"],
    ]);
  });

  test("in UTF-16 are read, and in a code page are refused rather than garbled", async () => {
    const site = await startSite();
    const create = async (body) => (await fetch(`${site.url}/api/tables`, { method: "POST", body })).json();
    const host = site.as(await create(Buffer.from('\uFEFF{"name": "Jörg"}', "utf16le")));
    expect((await host.view()).players[0].name).toBe("Jörg");
    expect((await create(Buffer.from('{"name": "Jörg"}', "latin1"))).message).toBe("The body is not in UTF-8.");
  });

  test("that are wrong get a sentence that names the cause", async () => {
    const site = await startSite();
    const host = await site.host();
    const create = (body) => site.http("/api/tables", { body });
    for (const [answer, cause] of [
      [create("name=Mina"), "not JSON"],
      [create([]), "must be an object, not a list"],
      [create({}), '"name" is missing'],
      [create({ name: " " }), "1 to 24 characters"],
      [create({ name: "x".repeat(25) }), "1 to 24 characters"],
      [create({ name: "M", rules: { jokerz: true } }), 'did you mean "jokers"'],
      [create({ name: "M", rules: 5 }), "a preset's name or an object"],
      [create({ name: "M", settings: { clock: 5 } }), '"settings" has no field "clock"'],
      [create({ name: "M", settings: { firstTo: 0 } }), '"settings.firstTo" must be at least 1'],
      [create(`{"name": "M", "rules": {"attacks": ${"[".repeat(1000)}${"]".repeat(1000)}}}`), "attacks"],
      [create(`${"[".repeat(20_000)}${"]".repeat(20_000)}`), "at most 2000 fields, lists and objects"],
      [host.post("bots", { level: "genius" }), "must be one of random, greedy"],
      [host.post("moves", { move: "draw", seq: "1", id: "a" }), '"seq" must be a number, not "1"'],
      [host.post("moves", { move: "draw", seq: 1, id: "" }), '"id" must not be empty'],
      [host.post("moves", { move: "draw", seq: 1, id: "x".repeat(65) }), "at most 64 characters"],
      [host.post("nonce", { commitment: "0".repeat(64), nonce: "xyz" }), "32 hex digits"],
      [host.ask("dance"), '"type" must be one of move'],
      [host.get("?after=soon"), "must be a whole number"],
    ]) {
      const { status, body } = await answer;
      expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
    }
    expect(refusal(await create({ name: "x".repeat(70_000) }))).toEqual([413, "too-large"]);
    expect(await site.metric("errors_total")).toBe(0);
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

  test("a join sent twice with its own token takes one seat", async () => {
    const host = await (await startSite()).host();
    const body = { name: "Joost", token: "b".repeat(64) };
    const [first, second] = await Promise.all([host.post("seats", body), host.post("seats", body)]);
    expect(second.body).toEqual(first.body);
    expect((await host.view()).seating).toHaveLength(2);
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
