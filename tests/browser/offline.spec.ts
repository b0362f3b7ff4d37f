import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { PROTOCOL } from "../../src/protocol/messages.ts";
import { scratchFolder } from "../support/cli.ts";
import { expect, PHONE, test as base } from "./fixtures.ts";
import { gameWhere, midRound, store } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

/** A copy of the built site on a plain file server, under a sub-path. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  site: async ({}, provide) => {
    const root = scratchFolder();
    cpSync(new URL("../../dist/web", import.meta.url), root, { recursive: true });
    const files = serveStatic({ root, rewriteRequestPath: (path) => path.replace("/games/cards", "") });
    const host = serve({ fetch: new Hono().get("/games/cards/*", files).fetch, hostname: "127.0.0.1", port: 0 });
    await once(host, "listening");
    const url = `http://127.0.0.1:${host.address().port}/games/cards/`;
    const stop = () => host.close().closeAllConnections();
    const edit = (name, from, to) =>
      writeFileSync(join(root, name), readFileSync(join(root, name), "utf8").replace(from, to));
    const release = () => {
      edit("index.html", "<body>", '<body data-release="2">');
      edit("sw.js", /(url:"index\.html",revision:")\w+/, "$1second");
    };
    await provide({ url, release, stop });
    stop();
  },
});

test.use({ viewport: PHONE, serviceWorkers: "allow", reducedMotion: "reduce" });

const AT_ONCE = { paceMs: 0, sound: false };
const keptForOffline = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

test("from a sub-path of a static host, the game reloads and plays with no network", async ({
  page,
  context,
  site,
}) => {
  const table = new TablePage(page);
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await store(page, { preferences: AT_ONCE, setup: { bots: 1, level: "expert" } });
  await page.goto(site.url);
  await keptForOffline(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ display: "standalone", start_url: "./", scope: "./" });
  for (const { src } of manifest.icons) await expect(await page.request.get(site.url + src)).toBeOK();

  await site.stop();
  await page.goto(`${site.url}?from=chat`);
  await page.getByRole("combobox", { name: "Language" }).selectOption("Deutsch");
  await page.getByRole("button", { name: "Spielen", exact: true }).click();
  await table.waitForTurn();
  await table.hint.click();
  await expect(table.notice).toContainText("%");
  await table.main.click();
  await table.waitForTurn();
  const hand = await table.hand();
  await page.reload();
  await table.waitForTurn();
  expect(await table.hand()).toEqual(hand);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test("an update waits for the game, and for other tabs, and keeps the save", async ({ page, context, site }) => {
  const table = new TablePage(page);
  await store(page, { preferences: AT_ONCE, game: gameWhere(midRound) });
  await page.goto(`${site.url}#/play`);
  await keptForOffline(page);
  await page.evaluate(() => (window.neverReloaded = true));
  site.release();

  const other = await context.newPage();
  await other.goto(site.url);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await other.getByRole("button", { name: "Update" }).click();
  await expect(other.getByText("open in another tab")).toBeVisible();
  await other.close();

  await table.playTurn();
  await table.waitForTurn();
  const hand = await table.hand();
  await expect(page.getByRole("button", { name: "Update" })).toBeHidden();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Save and leave" }).click();
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  await page.getByRole("button", { name: "Update" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-release", "2");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await table.waitForTurn();
  expect(await table.hand()).toEqual(hand);
});

test("when one tab must have the new version, the others follow, and lose nothing", async ({ page, context, site }) => {
  const table = new TablePage(page);
  await store(page, { preferences: AT_ONCE, game: gameWhere(midRound) });
  await page.goto(`${site.url}#/play`);
  await keptForOffline(page);
  const hand = await table.hand();
  site.release();

  const other = await context.newPage();
  await other.goto(site.url);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(other.getByRole("button", { name: "Update" })).toBeVisible();
  // As an online table does when its server is newer.
  await other.evaluate(async () => (await navigator.serviceWorker.ready).waiting.postMessage({ type: "SKIP_WAITING" }));
  await expect(page.locator("body")).toHaveAttribute("data-release", "2");
  await table.waitForTurn();
  expect(await table.hand()).toEqual(hand);
});

test("a kept page of another protocol gives way, unasked, when its table is reloaded", async ({ page, site }) => {
  await page.goto(`${site.url}#/t/${"a".repeat(32)}`);
  await keptForOffline(page);
  expect(await page.evaluate((mark) => caches.delete(mark), `onecard-protocol-${PROTOCOL}`)).toBe(true);
  site.release();
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-release", "2");
  await expect(page).toHaveURL(/#\/t\/a{32}$/);
});

test("the service worker leaves the server's routes alone", async ({ page }) => {
  await page.goto("/");
  await keptForOffline(page);
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  for (const path of ["/healthz", "/api/tables/none"]) {
    const answered = page.waitForResponse(`**${path}`);
    await page.evaluate((path) => fetch(path).then(() => {}), path);
    expect((await answered).fromServiceWorker()).toBe(false);
  }
  expect((await page.goto("/healthz")).fromServiceWorker()).toBe(false);
});

test("on plain http, as on a home network, the game plays under the server's CSP", async ({ page, server }) => {
  const table = new TablePage(page);
  const refused = [];
  page.on(
    "console",
    (message) =>
      message.type() === "error" && /Content Security Policy/.test(message.text()) && refused.push(message.text()),
  );
  await page.goto(`http://onecard.test:${server.port}/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await table.hint.click();
  await expect(table.notice).toContainText("%");
  expect(refused).toEqual([]);
});
