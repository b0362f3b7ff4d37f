// The ways of hosting that docs/hosting.md gives, with the real programs and the page's own text.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { trustProxies } from "../../src/server/addresses.ts";
import { openStore } from "../../src/server/storage/store.ts";
import { scratchFolder } from "../support/cli.ts";
import { findProgram, makeCertificate, needs } from "../support/needs.ts";
import { hasPostgres, owner, startPostgres } from "../support/postgres.ts";
import { freePort } from "../support/processes.ts";
import { ALL_WILD, clientOf, eventually, inStep, isOver, playUntil, startSite, testClock } from "./harness.ts";

const page = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
const snippets = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);
const has = (name) => needs(name, findProgram(name));

/** Runs a server on a configuration, until the test ends. */
async function startProgram(name, port, configure, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), `onecard-${name}-`));
  chmodSync(folder, 0o755);
  const file = join(folder, "configuration");
  const { configuration, args } = configure(folder, file);
  writeFileSync(file, configuration);
  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const child = spawn(findProgram(name), args, { env, stdio: ["ignore", "ignore", "pipe"], ...options });
  const [exited, said] = [once(child, "exit"), []];
  child.stderr.on("data", (bytes) => said.push(bytes));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  });
  await Promise.race([
    eventually(async () => {
      const probe = connect(port, "127.0.0.1");
      await once(probe, "connect");
      probe.destroy();
    }),
    exited.then(() => Promise.reject(new Error(`${name} did not start: ${said.join("")}`))),
  ]);
}

/** Each starts a proxy on a snippet, changing only its addresses and files, and gives the site's origin. */
const PROXIES = {
  async nginx(snippet, port) {
    const { cert, key } = makeCertificate(scratchFolder(), "site");
    const server = snippet
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replace(/\S+\.pem/, cert)
      .replace(/\S+\.key/, key);
    await startProgram("nginx", port, (folder, file) => {
      const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
      return {
        configuration: `daemon off; master_process off; pid ${folder}/pid; events {}
          http { access_log off; ${paths.join(" ")} ${server} }`,
        args: ["-e", "stderr", "-c", file],
      };
    });
    return { origin: `https://127.0.0.1:${port}`, ca: readFileSync(cert, "utf8") };
  },
  async caddy(snippet, port) {
    const site = snippet.replace(/^\S+/, `http://127.0.0.1:${port}`);
    await startProgram("caddy", port, (_, file) => ({
      configuration: `{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n${site}`,
      args: ["run", "--adapter", "caddyfile", "--config", file],
    }));
    return { origin: `http://127.0.0.1:${port}` };
  },
};

async function call(url, { body, ...options }) {
  const request = (url.startsWith("https") ? https : http).request(url, {
    method: body ? "POST" : "GET",
    agent: false,
    ...options,
  });
  const [response] = await once(request.end(body && JSON.stringify(body)), "response");
  const { statusCode: status, headers } = response;
  return { status, text: await text(response), movedTo: headers.location && new URL(headers.location, url).href };
}

describe.for([
  ["nginx", "nginx"],
  ["caddy", "caddyfile"],
])("behind %s", ([name, language]) => {
  test.skipIf(!has(name) || !has("openssl")).for([
    ["the root", 0, ""],
    ["a sub-path", 1, "/cards"],
  ])("at %s, the page, links, sockets and limits work", async ([, index, path]) => {
    const site = await startSite({ proxies: trustProxies(["127.0.0.1"]), limits: { tablesPerMinute: 1 } });
    // The page has one snippet for nginx, whose comment says how to give it a sub-path.
    const written =
      snippets(language)[index] ?? snippets(language)[0].replace(/(?<=location |Prefix )\/(?=[ ;])/g, "/cards/");
    const snippet = written.replace("127.0.0.1:3000", `127.0.0.1:${site.server.port}`);
    const { origin, ca } = await PROXIES[name](snippet, await freePort());
    const base = `${origin}${path}`;

    if (path) expect((await call(base, { ca })).movedTo).toBe(`${base}/`);
    const html = (await call(`${base}/`, { ca })).text;
    expect(html).toContain(`property="og:image" content="${base}/`);
    const script = new URL(/<script[^>]* src="([^"]+)"/.exec(html)[1], `${base}/`).href;
    expect((await call(script, { ca })).status).toBe(200);

    const create = (options) => call(`${base}/api/tables`, { ca, body: { name: "Mina" }, ...options });
    const host = JSON.parse((await create()).text);
    expect(host.link).toBe(`${base}/#/t/${host.table}`);
    expect((await call(host.link.replace("#", "%23"), { ca })).movedTo).toBe(host.link);
    const socket = await clientOf(base).socket(host, { ca, origin });
    expect(await socket.ask({ type: "add-bot" })).toEqual({ ok: true });

    expect((await create({ headers: { "x-forwarded-for": "192.0.2.1" } })).status).toBe(429);
    if (process.platform === "linux") expect((await create({ localAddress: "127.0.0.2" })).status).toBe(201);
  });
});

test.skipIf(!has("curl"))(
  "a client that asks to upgrade to HTTP/2 is answered in HTTP/1.1, request after request",
  async () => {
    const { url } = await startSite();
    const body = JSON.stringify({ name: "민아", padding: "x".repeat(50_000) });
    const create = [
      "--http2",
      "--noproxy",
      "*",
      "-sS",
      "-w",
      "\\n",
      "-d",
      body,
      `${url}/api/tables`,
      `${url}/api/tables`,
    ];
    const { stdout } = await promisify(execFile)("curl", create);
    const links = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).link);
    expect(links).toEqual([expect.stringContaining(url), expect.stringContaining(url)]);
  },
);

describe.skipIf(!hasPostgres() || !has("openssl"))("PostgreSQL", () => {
  let [secure, plain] = [];
  beforeAll(async () => {
    [secure, plain] = await Promise.all([startPostgres({ ssl: "on" }), startPostgres({ synchronous_commit: "off" })]);
  });
  afterAll(() => Promise.all([secure?.stop(), plain?.stop()]));

  test.skipIf(!has("pgbouncer"))(
    "behind PgBouncer serves two nodes, which hear each other and keep their settings",
    async () => {
      const direct = new URL(await plain.createDatabase());
      const port = await freePort();
      await startProgram(
        "pgbouncer",
        port,
        (folder, file) => {
          writeFileSync(join(folder, "users"), '"onecard" ""\n');
          const pooler = snippets("ini")[0]
            .replace("host=db.internal", `host=127.0.0.1 port=${direct.port} dbname=${direct.pathname.slice(1)}`)
            .replace(/listen_addr = .*/, "listen_addr = 127.0.0.1")
            .replace("6432", port)
            .replace("scram-sha-256", "trust")
            .replace(/\S+userlist.txt/, join(folder, "users"));
          return { configuration: `${pooler}unix_socket_dir =\n`, args: [file] };
        },
        owner(),
      );

      // The clock stands still, so only notifications carry news.
      const shared = { database: `postgres://onecard@127.0.0.1:${port}/onecard`, clock: testClock() };
      const [a, b] = [await startSite(shared), await startSite(shared)];
      const host = await a.host({ rules: ALL_WILD });
      const seats = [await a.connect(host), await b.connect(await b.join(host, "Joost"))];
      await seats[0].send({ type: "start" });
      await inStep(seats);
      await playUntil(seats, isOver);
      const settings =
        "select current_setting('statement_timeout') timeout, current_setting('synchronous_commit') sync";
      expect((await sql.raw(settings).execute(a.store.database.db)).rows).toEqual([{ timeout: "4s", sync: "on" }]);
      expect([await a.metric("errors_total"), await b.metric("errors_total")]).toEqual([0, 0]);
    },
  );

  /** Whether a store on this URL talks TLS, or why it is refused. */
  async function outcomeOf(database) {
    try {
      const store = await openStore({ data: "unused", database });
      const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(store.database.db);
      await store.close();
      return rows[0].ssl ? "TLS" : "plain";
    } catch (error) {
      return error.message;
    }
  }

  test("has the TLS that its URL asks for", async () => {
    const [withTls, without] = [await secure.createDatabase(), await plain.createDatabase()];
    const byOtherName = withTls.replace("127.0.0.1", "localhost");
    const [right, wrong] = [secure.certificate, makeCertificate(scratchFolder(), "other").cert].map(
      (file) => `sslrootcert=${file}`,
    );
    for (const [url, parameters, outcome] of [
      [withTls, "", "plain"],
      [withTls, "sslmode=disable", "plain"],
      [withTls, "sslmode=prefer&channel_binding=prefer", "TLS"],
      [withTls, "sslmode=require&channel_binding=require", /can't enforce channel_binding=require/],
      [withTls, "sslmode=require", "TLS"],
      [without, "sslmode=require", /does not support SSL.*sslmode=disable/],
      [withTls, `sslmode=require&${wrong}`, /self.signed certificate/],
      [byOtherName, `sslmode=verify-ca&${right}`, "TLS"],
      [byOtherName, `sslmode=verify-full&${right}`, /does not match/],
      [withTls, `sslmode=verify-full&${right}`, "TLS"],
      [withTls, "sslmode=verify-full", /self.signed certificate/],
      [withTls, "sslrootcert=system", /give sslmode=verify-full/],
      [withTls, "sslmode=verify-ca", /needs sslrootcert/],
      [withTls, "sslmode=verify-full&sslrootcert=/missing.pem", /^Can't read \/missing.pem: there is no such file/],
      [withTls, "sslmode=yes", /must be one of disable/],
      [withTls, "sslmode=no-verify", "TLS"],
      [without, "sslmode=no-verify", /does not support SSL/],
      [withTls, "ssl=true", /self.signed certificate/],
    ]) {
      expect(await outcomeOf(`${url}?${parameters}`), parameters).toMatch(outcome);
    }
  });
});
