// One suite for every runtime: each is a real process, on its own clock, and is known only by what it sends.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import * as answers from "../../src/protocol/answers.ts";
import { sendMove } from "../../src/table/session.ts";
import {
  ALL_WILD,
  clientOf,
  eventually,
  firstMove,
  inStep,
  isOver,
  playerIn,
  playTurn,
  until,
} from "../server/harness.ts";
import { serve } from "../support/cli.ts";
import { hasWorkerd, serveOnWorkerd } from "../support/workerd.ts";

const OK = { ok: true };
const SETTINGS = { ONECARD_OPEN_TABLES: "public", ONECARD_AWAY_SECONDS: "1", ONECARD_SWEEP_MS: "100" };
const refusal = ({ status, body }) => [status, body.error];
const round = (connection) => connection.view().round;
const NONCE = "0123456789abcdef0123456789abcdef";
async function playOut(people) {
  let view = await people[0].view();
  while (view.status === "playing") {
    const [mover, { seq }] = [people[view.turn], view];
    view = (await mover.post("moves", { move: firstMove(await mover.view()), seq, id: `${seq}` })).body;
  }
  return view;
}

describe.for([["Node", serve], ...(hasWorkerd() ? [["workerd", serveOnWorkerd]] : [])])("on %s", ([, start]) => {
  let server;
  let site;
  beforeAll(async () => {
    server = await start({ env: SETTINGS });
    site = clientOf(server.url);
  });
  afterEach(() => expect(server.output()).not.toMatch(/"level":"error"|Error/));
  afterAll(() => server?.stop("SIGKILL"));

  async function deal(count, settings, at = site) {
    const people = await at.people(count, settings);
    const seats = await Promise.all(people.map((person) => at.connect(person)));
    expect(await seats[0].send({ type: "start" })).toEqual(OK);
    await inStep(seats);
    return { people, seats };
  }

  describe("a table over HTTP", () => {
    test("is hosted, joined, dealt and played to a record that verifies", async () => {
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
      const [host, guest] = await site.people(2, { rules: ALL_WILD });
      const { seq } = (await host.post("start")).body;
      await host.move("draw", { id: "x" });
      expect((await guest.move("draw", { id: "x" })).body.sizes).toEqual([4, 4]);
      const repeat = await host.move("draw", { id: "x", seq });
      expect([repeat.status, repeat.body.sizes]).toEqual([200, [4, 4]]);
    });

    test("a join sent twice with its own token takes one seat", async () => {
      const host = await site.host();
      const body = { name: "Joost", token: "b".repeat(64) };
      const [first, second] = await Promise.all([host.post("seats", body), host.post("seats", body)]);
      expect(second.body).toEqual(first.body);
      expect((await host.view()).seating).toHaveLength(2);
    });

    test("the records come whole, or a page at a time", async () => {
      const people = await site.people(2, { rules: { ...ALL_WILD, callPenalty: 0, handSize: 2 } });
      const records = [];
      while (records.length < 12) {
        await people[0].post("start");
        records.push((await playOut(people)).record);
      }
      const page = async (query) => (await people[0].get(`/records${query}`)).body;
      expect(await page("")).toEqual(records);
      for (const [offset, limit] of [
        [0, 10],
        [1, 11],
        [3, 11],
        [11, 5],
        [12, 5],
        [0, 0],
      ]) {
        expect(await page(`?offset=${offset}&limit=${limit}`)).toEqual(records.slice(offset, offset + limit));
      }
      expect((await page("?limit=all")).message).toBe('"limit" must be a whole number.');
    });

    test("answers a waiting request when the game moves on", async () => {
      const [host, guest] = await site.people(2);
      const poll = guest.get(`?after=${(await host.view()).seq}`);
      await host.post("start");
      expect((await poll).body.status).toBe("playing");
    });

    test("is found by its code, and a seat's code moves the seat once", async () => {
      const [host, guest] = await site.people(2);
      const redeem = (body) => site.http("/api/codes", { body });
      const { code } = (await host.post("code")).body;
      expect((await guest.post("code")).body.code).toBe(code);
      expect((await redeem({ code: code.toLowerCase() })).body.table).toBe(host.table);
      const seat = { code: (await guest.post("transfer")).body.code };
      expect((await redeem({ ...seat, look: true })).body.name).toBe("Guest 1");
      expect((await site.as((await redeem(seat)).body).view()).player).toBe(guest.player);
      expect(refusal(await redeem(seat))).toEqual([404, "bad-code"]);
    });

    test("shows itself on a big screen, which the players see and which gets no hand", async () => {
      const host = await site.host();
      await host.post("bots", { level: "easy" });
      const screen = (await site.http(`/api/tables/${host.table}/seats`, { body: { name: "", as: "screen" } })).body;
      const socket = await site.socket(screen);
      expect(socket.connected).toBe(true);
      const played = await site.connect(host);
      expect(await played.send({ type: "start" })).toEqual(OK);
      await until(played, ({ screens }) => screens.length === 1);
      const { status, hand, sizes } = await site.as(screen).view();
      expect([status, hand, sizes.length]).toEqual(["playing", "", 2]);
    });

    test("is listed while it is open, and strangers who come together find each other", async () => {
      const joinAny = async () => site.as((await site.http("/api/open-tables/seats", { body: { name: "Aino" } })).body);
      const [host, guest] = await Promise.all([joinAny(), joinAny()]);
      expect(guest.table).toBe(host.table);
      const listed = async () => (await site.http("/api/open-tables")).body.map(({ table }) => table);
      expect(await listed()).toEqual([host.table]);
      await Promise.all([host, guest].map((person) => person.ask("lock", { locked: true })));
      expect(await listed()).toEqual([]);
    });
  });

  describe("bodies", () => {
    test("are read as curl sends them", async () => {
      const form = { "content-type": "application/x-www-form-urlencoded" };
      const host = site.as(
        (await site.http("/api/tables/", { body: '\uFEFF{"name": "민아"}\r\n', headers: form })).body,
      );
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
      const create = async (body) => (await fetch(`${site.url}/api/tables`, { method: "POST", body })).json();
      const host = site.as(await create(Buffer.from('\uFEFF{"name": "Jörg"}', "utf16le")));
      expect((await host.view()).players[0].name).toBe("Jörg");
      expect((await create(Buffer.from('{"name": "Jörg"}', "latin1"))).message).toBe("The body is not in UTF-8.");
    });

    test("that are wrong get a sentence that names the cause", async () => {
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
      // A runtime may cut the connection of a body that it hasn't read, so no later request may use that one.
      const huge = { body: { name: "x".repeat(70_000) }, headers: { connection: "close" } };
      expect(refusal(await site.http("/api/tables", huge))).toEqual([413, "too-large"]);
    });
  });

  describe("a socket", () => {
    test("that wants no answer to a request still gets its patch", async () => {
      const socket = await site.socket(await site.host());
      const patches = [];
      socket.on("got patch", ({ patch }) => patches.push(patch)).say({ type: "request", request: { type: "stand" } });
      await eventually(() => expect(patches).toMatchObject([{ seating: [] }]));
    });

    test("that sends nonsense is told so, and stays", async () => {
      const host = await site.host();
      const socket = await site.socket(host);
      for (const nonsense of [null, "start", [], { type: "say" }, { type: "move", move: {} }]) {
        expect(await socket.ask(nonsense)).toMatchObject({ ok: false, code: "bad-request" });
      }
      for (const frame of ["{", "[]", '{"type":"request"}', '{"type":"hello"}', Buffer.from("x")]) socket.send(frame);
      expect(await socket.ask({ type: "sit" })).toEqual({ ok: true });
      expect(await (await site.socket({ table: host.table })).ask({ type: "start" })).toMatchObject({
        code: "unknown-player",
      });
      expect((await site.socket({ ...host, token: 5 })).first).toEqual({
        type: "bye",
        error: "bad-request",
        message: '"token" must be text, not 5.',
      });
    });

    test("that says goodbye is answered in kind", async () => {
      const socket = await site.socket(await site.host());
      socket.close(1000);
      expect((await once(socket, "close"))[0]).toBe(1000);
    });

    test("that sends too large a message is closed", async () => {
      const socket = await site.socket(await site.host());
      void socket.ask({ type: "say", text: "x".repeat(70_000) });
      await socket.closed;
      expect((await site.http("/healthz")).status).toBe(200);
    });

    test("that sends too many parts in one message is closed", async () => {
      const socket = await site.socket(await site.host());
      void socket.ask({ type: "ready", padding: Array(3000).fill([]) });
      expect((await socket.bye).error).toBe("too-large");
    });

    test("gets pongs and the time, and is told of another protocol, build or table", async () => {
      const host = await site.host();
      const socket = await site.socket({
        ...host,
        build: /onecard-build" content="(\w+)/.exec((await site.http("/")).text)[1],
      });
      expect(socket.first).toMatchObject({ reload: false, view: { me: "p1" } });
      for (const type of ["ping", "time"]) socket.say({ type });
      await eventually(() =>
        expect(
          socket.frames
            .slice(1)
            .map((frame) => JSON.parse(frame).type)
            .sort(),
        ).toEqual(["pong", "time"]),
      );
      expect((await site.socket({ ...host, build: "older" })).first.reload).toBe(true);
      expect((await site.socket({ ...host, protocol: 1 })).first.error).toBe("outdated");
      expect((await site.socket({ ...host, token: "wrong" })).first.error).toBe("unknown-player");
      for (const table of ["0".repeat(32), "short"])
        expect((await site.socket({ table })).first.error).toBe("no-such-table");
    });

    test("is used as the manual's example shows", async () => {
      const { table, token } = await site.host();
      const given = JSON.stringify({ base: site.url.replace("http", "ws"), table, token });
      const example = /```js\n([^]*?)```/.exec(readFileSync("docs/protocol.md", "utf8"))[1];
      const args = ["--experimental-websocket", "--eval", `const { base, table, token } = ${given}; ${example}`];
      expect((await promisify(execFile)(process.execPath, args)).stdout).toBe("true Hello\n");
    });

    test("that floods is dropped, and its table plays on", async () => {
      const { people, seats } = await deal(2);
      const flooder = await site.socket(people[1]);
      for (let n = 0; n < 12; n++) flooder.say({ type: "time", padding: "x".repeat(60_000) });
      await flooder.closed;
      expect(await sendMove(seats[0], "draw")).toEqual(OK);
    });
  });

  describe("a game", () => {
    test("the suit picker is open on the next-to-last card", async () => {
      const { seats } = await deal(2, { rules: ALL_WILD });
      await playTurn(seats);
      await playTurn(seats);
      await playTurn(seats, `${round(seats[0]).hand[0]}>D!`);
      expect(round(seats[1])).toMatchObject({ sizes: [1, 2], named: "D", exposed: null });
      expect(round(seats[1]).history).toContainEqual({ type: "call", seat: 0 });
    });

    test("the host presses Start twice", async () => {
      const [person] = await site.people(2);
      const host = await site.connect(person);
      const outcomes = await Promise.all([host.send({ type: "start" }), host.send({ type: "start" })]);
      expect(outcomes).toEqual([OK, { ok: false, code: "round-in-progress" }]);
      expect(host.view().roundNumber).toBe(1);
    });

    test("two people take the last seat at once", async () => {
      const [host] = await site.people(9);
      const rivals = await Promise.all([site.join(host, "Aino"), site.join(host, "Eero")]);
      const { seating } = await host.view();
      expect(seating).toHaveLength(10);
      const left = rivals.filter(({ player }) => !seating.includes(player));
      expect(left).toHaveLength(1);
      const watcher = await site.connect(left[0]);
      expect(await watcher.send({ type: "sit" })).toEqual({ ok: false, code: "seats-full" });
      await host.post("start");
      expect((await until(watcher, (view) => view.round !== null)).round).toMatchObject({ seat: null, hand: [] });
    });

    test("catch pressed again and again with nobody exposed", async () => {
      const { seats } = await deal(2, { rules: ALL_WILD });
      for (let press = 0; press < 10; press++) {
        expect(await sendMove(seats[press % 2], "catch")).toEqual({ ok: false, code: "nothing-to-catch" });
      }
      expect(round(seats[0]).sizes).toEqual([3, 3]);
    });

    test("has bots of every level, and ends in a record that verifies", async () => {
      const host = await site.connect(await site.host({ rules: { ...ALL_WILD, callPenalty: 0 }, paceMs: 0 }));
      for (const level of ["random", "greedy", "easy", "normal", "hard", "expert"])
        await host.send({ type: "add-bot", level });
      await host.send({ type: "start" });
      while (!isOver(await until(host, (view) => isOver(view) || view.round.legal.length > 0)))
        await sendMove(host, "draw");
      expect(verifyRecord(host.view().record, host.witnessed(1))).toMatchObject({ ok: true, proof: true });
    });

    test("has a turn clock", async () => {
      const { seats } = await deal(2, { rules: ALL_WILD, turnSeconds: 1 });
      expect((await until(seats[1], (view) => view.round.turn === 1)).round.sizes).toEqual([4, 3]);
    });

    test("outlives a kill in mid-move, with every acknowledged move, and a bot plays for whoever doesn't return", async () => {
      const env = { ...SETTINGS, ONECARD_PRESENCE_SECONDS: "1", ONECARD_LEASE_SECONDS: "1" };
      let own = await start({ env });
      onTestFinished(() => own.stop("SIGKILL"));
      const { seats } = await deal(3, { rules: { ...ALL_WILD, handSize: 5 }, paceMs: 0 }, clientOf(own.url));
      for (let turn = 0; turn < 3; turn++) await playTurn(seats);
      const { history } = round(seats[0]);
      const inFlight = sendMove(seats[0], "draw");
      await own.stop("SIGKILL");
      seats[1].close();
      own = await start({ env, port: own.port, data: own.data });
      for (const seat of seats) seat.check();
      expect(await inFlight).toEqual(OK);
      const view = await until(seats[0], (seen) => seen.round.turn === 2);
      expect(view.round).toMatchObject({ moves: 5, hand: { length: 5 } });
      expect(view.round.history.slice(0, history.length)).toEqual(history);
      expect(playerIn(view, "p2").away).toBe(true);
    });
  });
});
