// Whatever a client sends, it gets a result or a coded error, and the server reports no failure of its own.
import { once } from "node:events";
import { Agent } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { trustProxies } from "../../src/server/addresses.ts";
import { startSite } from "../server/harness.ts";
import { helloFrame, requestFrame, socketUrl } from "../support/frames.ts";
import { send } from "../support/http.ts";
import { hasPostgres, startPostgres } from "../support/postgres.ts";
import { NO_LIMITS } from "../support/site.ts";
import { anySize, fuzz, spoilText } from "./inputs.ts";
import { httpRequest, oddFrame, socketRequest } from "./requests.ts";

const CODE = /^[a-z]+(?:-[a-z]+)*$/;
/** A table fills up, after which it refuses too early. */
const RUNS_AT_A_TABLE = 100;

describe.for(hasPostgres() ? ["SQLite", "PostgreSQL"] : ["SQLite"])("on %s", { timeout: 0 }, (engine) => {
  let postgres;
  beforeAll(async () => {
    if (engine === "PostgreSQL") postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());

  /** `attempt` gets the site and a table's host. */
  async function fuzzSite(name, runs, attempt) {
    const database = await postgres?.createDatabase();
    const site = await startSite({
      database,
      limits: NO_LIMITS,
      openTables: "public",
      password: "sesame",
      proxies: trustProxies(["loopback"]),
    });
    let [host, used] = [null, 0];
    await fuzz(`${engine} ${name}`, runs, async (rng) => {
      if (used++ % RUNS_AT_A_TABLE === 0) {
        host = site.as((await site.http("/api/tables", { body: { name: "Mina", password: "sesame" } })).body);
        await site.join(host, "Joost");
        if (rng.below(2) === 0) await host.post("start");
      }
      await attempt(rng, site, host);
      const failure = site.logged.splice(0).find((line) => line.includes('"level":"error"'));
      if (failure) throw new Error(JSON.parse(failure).err.stack);
    });
    expect((await host.get()).status).toBe(200);
  }

  async function openSocket(site, { table }) {
    const socket = new WebSocket(socketUrl(site.url, table)).on("error", () => {});
    await once(socket, "open");
    return socket;
  }

  /** The next frame of one of these kinds; null if the socket closes first. */
  function nextFrame(socket, isWanted) {
    return new Promise((resolve) => {
      const finish = (frame) => (socket.off("message", look).off("close", closed), resolve(frame));
      const look = (bytes) => isWanted(JSON.parse(bytes)) && finish(JSON.parse(bytes));
      const closed = () => finish(null);
      socket.on("message", look).on("close", closed);
    });
  }

  test("HTTP requests", async () => {
    const agent = new Agent({ keepAlive: true });
    onTestFinished(() => agent.destroy());
    await fuzzSite("http", 600, async (rng, site, host) => {
      const request = httpRequest(rng, host);
      // Such a request would rightly wait.
      if (/after=\d/.test(request.path)) return;
      const { status, body } = await send(site.url, request, agent);
      if (status >= 500 || (status >= 400 && !CODE.test(JSON.parse(body).error)))
        throw new Error(`${status} ${body} for ${request.name}`);
    });
  });

  test("socket requests", async () => {
    let [socket, seated] = [];
    await fuzzSite("socket", 600, async (rng, site, host) => {
      if (seated !== host || socket.readyState !== WebSocket.OPEN) {
        socket?.terminate();
        [socket, seated] = [await openSocket(site, host), host];
        socket.send(helloFrame({ token: host.token }));
        await nextFrame(socket, ({ type }) => type === "state");
      }
      const frame = requestFrame(1, socketRequest(rng).json);
      socket.send(frame);
      const outcome = (await nextFrame(socket, ({ type }) => type === "answer"))?.outcome;
      if (outcome === undefined)
        expect(Buffer.byteLength(frame) > 65_536 || frame.split(/[:[{]/).length > 2000).toBe(true);
      else if (!outcome.ok) expect(outcome.code).toMatch(/^(?!unavailable)[a-z-]+$/);
    });
    socket.terminate();
  });

  test("handshakes and frames", async () => {
    await fuzzSite("frames", 100, async (rng, site, { table, token }) => {
      const auth = JSON.parse(helloFrame({ build: "abc", token }));
      const socket = await openSocket(site, { table });
      socket.on("message", (bytes) => expect(String(bytes)).not.toContain('"unavailable"'));
      if (rng.below(2) === 0) {
        socket.send(helloFrame(auth));
        await nextFrame(socket, ({ type }) => type === "state");
      }
      socket.send(oddFrame(rng, auth));
      socket.send(requestFrame(9, '{"type":"ready"}'));
      await nextFrame(socket, ({ id }) => id === 9);
      socket.terminate();
    });
  });

  test.skipIf(engine !== "SQLite")("what is hardly HTTP", async () => {
    await fuzzSite("bytes", 100, async (rng, site) => {
      const upgrade = rng.below(2) === 0 ? "Connection: Upgrade\r\nUpgrade: h2c\r\n" : "";
      const usual = `POST /api/codes HTTP/1.1\r\nHost: a\r\n${upgrade}Content-Length: 2\r\n\r\n{}`;
      const connection = connect(site.server.port, "127.0.0.1");
      const answer = await text(connection.end(spoilText(rng, usual, anySize(rng, 30_000)))).catch(() => "");
      expect(answer).toMatch(/^$|^HTTP\/1.1 4\d\d [^]*"error":"[a-z-]+"/);
    });
  });
});
