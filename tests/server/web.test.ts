import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { trustProxies } from "../../src/server/addresses.ts";
import { scratchFolder } from "../support/cli.ts";
import { send } from "../support/http.ts";
import { startSite } from "./harness.ts";

const SCRIPT = "console.log('One card!');\n".repeat(200);

function builtGame(script = "index-1.js") {
  const webRoot = scratchFolder();
  mkdirSync(join(webRoot, "assets"));
  const head = `<meta property="og:image" content="./preview.png" /><script src="./assets/${script}"></script>`;
  writeFileSync(join(webRoot, "index.html"), `<html><head>${head}</head></html>`);
  for (const file of [`assets/${script}`, "sw.js", "preview.png"]) writeFileSync(join(webRoot, file), SCRIPT);
  return webRoot;
}

test("files are compressed as the browser allows, and only hashed ones are cached for good", async () => {
  const site = await startSite({ webRoot: builtGame() });
  const get = (path, accepted = "gzip, br", more) =>
    site.http(path, { headers: { "accept-encoding": accepted, ...more } });
  for (const [accepted, encoding] of [
    ["gzip, br", "br"],
    ["gzip, deflate", "gzip"],
    ["br;q=0, gzip", "gzip"],
    ["identity", null],
  ]) {
    const { text, headers } = await get("/assets/index-1.js", accepted);
    expect([text, headers.get("content-encoding"), headers.get("vary")]).toEqual([SCRIPT, encoding, "accept-encoding"]);
    expect(headers.get("cache-control")).toContain("immutable");
  }
  for (const path of ["/", "/index.html", "/sw.js", "/preview.png"]) {
    expect((await get(path)).headers.get("cache-control")).toBe("no-cache");
  }
  const etag = (await get("/sw.js")).headers.get("etag");
  expect((await get("/sw.js", "br", { "if-none-match": etag, "cache-control": "max-age=0" })).status).toBe(304);
  for (const path of ["/assets/index-0.js", "/assets/", "/api/server"]) {
    expect((await get(path)).headers.get("cache-control")).toBe("no-store");
  }
  expect((await get("/assets/index-0.js")).status).toBe(404);
});

test("the page has a preview image at an absolute address", async () => {
  const webRoot = builtGame();
  const local = await startSite({ webRoot });
  expect((await local.http("/")).text).toContain(`content="${local.url}/preview.png"`);
  const hosted = await startSite({ webRoot, publicUrl: () => "https://example.org/cards" });
  expect((await hosted.http("/")).text).toContain('content="https://example.org/cards/preview.png"');
});

test("headers allow only the game's own scripts, and ask for https only where the site has it", async () => {
  const { headers } = await (await startSite({ webRoot: builtGame() })).http("/");
  const policy = headers.get("content-security-policy");
  expect(policy).toContain("default-src 'self';");
  expect(policy).not.toMatch(/script-src|upgrade-insecure-requests/);
  expect(headers.get("strict-transport-security")).toBeNull();
  const hosted = await startSite({ publicUrl: () => "https://example.org" });
  expect((await hosted.http("/healthz")).headers.get("strict-transport-security")).toContain("max-age");
});

test("a browser on an older build is told to reload, and keeps its seat", async () => {
  const old = await startSite({ webRoot: builtGame() });
  const [, build] = /name="onecard-build" content="(\w+)"/.exec((await old.http("/")).text);
  const host = await old.host();
  expect((await old.socket({ ...host, build })).first.reload).toBe(false);
  await old.close();

  const site = await startSite({ webRoot: builtGame("index-2.js"), data: old.data });
  expect((await site.socket({ ...host, build })).first).toMatchObject({ reload: true, view: { me: "p1" } });
  expect((await site.socket({ ...host, protocol: 0 })).first.error).toBe("outdated");
  expect((await site.connect(host)).view().seating).toEqual(["p1"]);
});

test("without a built game the API works, and the page says what to do", async () => {
  const site = await startSite({ webRoot: join(scratchFolder(), "missing") });
  expect((await site.http("/")).text).toContain("npm run build");
  await site.host();
});

test("a page of protocol 1 is told in its own framing that it is outdated", async () => {
  const socket = new WebSocket(`${(await startSite()).url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
  await once(socket, "message");
  socket.send('40{"protocol":1}');
  expect(String(await once(socket, "message").then(([bytes]) => bytes))).toMatch(/^44.*"error":"outdated"/);
  socket.terminate();
});

test("on a private address, a request that names another site is refused", async () => {
  const proxies = trustProxies(["loopback"]);
  const [home, named, proxied] = await Promise.all([
    startSite(),
    startSite({ proxies, publicUrl: () => "https://cards.example.org/play" }),
    startSite({ proxies }),
  ]);
  const forwarded = { "x-forwarded-for": "192.0.2.1" };
  for (const [site, headers, status] of [
    [home, { origin: home.url }, 200],
    [home, { host: "localhost:3000", origin: "http://localhost:3000" }, 200],
    [home, { host: "192.168.1.5:3000" }, 200],
    [home, { host: "[::1]:3000" }, 200],
    [home, { host: "minas-laptop.local:3000" }, 200],
    [home, { host: "laptop.fritz.box:3000" }, 200],
    [home, { host: "other.example" }, 403],
    [home, { host: "127.0.0.1.other.example", origin: "http://127.0.0.1.other.example" }, 403],
    [home, { host: "other.example", ...forwarded, "x-forwarded-host": "localhost" }, 403],
    [home, { origin: "https://other.example" }, 403],
    [home, { origin: "http://127.0.0.1:1" }, 403],
    [home, { origin: "null" }, 403],
    [named, { host: "cards.example.org", origin: "https://cards.example.org" }, 200],
    [named, { origin: "https://cards.example.org" }, 200],
    [named, { host: "other.example", ...forwarded }, 403],
    [proxied, { host: "cards.example.org", origin: "https://cards.example.org", ...forwarded }, 200],
    [proxied, { host: "cards.example.org", origin: "https://other.example", ...forwarded }, 403],
    [proxied, { host: "other.example" }, 403],
  ]) {
    const asked = JSON.stringify(headers);
    expect((await send(site.url, { path: "/api/open-tables", headers })).status, asked).toBe(status);
    expect((await site.socket(await site.host(), { headers })).connected, asked).toBe(status === 200);
  }
});
