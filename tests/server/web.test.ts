import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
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
