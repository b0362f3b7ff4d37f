import { readFileSync } from "node:fs";
import { packRecord, unpackRecord } from "../../src/engine/records/record-link.ts";
import { roundsOf } from "../../src/engine/records/record.ts";
import { randomRecord } from "../support/games.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { DESKTOP, expect, PHONE, setSimulations, test } from "./fixtures.ts";
import { TablePage } from "./table-page.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/records/${name}`, import.meta.url), "utf8");
const text = fixture("format-1.json");
const record = JSON.parse(text);
const rounds = roundsOf(record);
const linkTo = (shown, query = "") => `/#/replay/${packRecord(shown)}${query}`;
const button = (page, name) => page.getByRole("button", { name, exact: true });

const withHistory = (page) =>
  page.addInitScript((stored) => (localStorage["onecard:history"] ??= stored), fixture("history-1.json"));

async function expectPosition(page, at, seat = 0) {
  await expect(page.getByRole("slider")).toHaveValue(`${at}`);
  await expect.poll(async () => (await new TablePage(page).hand()).sort()).toEqual(rounds[at].hand(seat).sort());
}

test.use({ viewport: PHONE });

test("a stored history opens, and its replay steps, scrubs and plays by itself", async ({ page }) => {
  await withHistory(page);
  await page.clock.install();
  await page.goto("/#/history");
  await expect(page.getByRole("link", { name: /You won/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: /You won/ }).click();
  await expectPosition(page, 0);
  await button(page, "Next move").click();
  await expectPosition(page, 1);
  await page.keyboard.press("ArrowLeft");
  await expectPosition(page, 0);
  await page.getByRole("slider").fill("28");
  await expectPosition(page, 28);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Autoplay").click();
  await expect(button(page, "Autoplay")).toBeHidden();
  for (const at of [29, 30]) {
    await page.clock.fastForward(2000);
    await expectPosition(page, at);
  }
  await expect(button(page, "Try from here")).toBeDisabled();
  await expect(button(page, "Autoplay")).toBeVisible();
});

test("from one seat's eyes, no other hand is on the page", async ({ page }) => {
  await page.goto(linkTo(record, "?at=3"));
  const openHands = page.locator(".seat-open");
  await expect(openHands).toHaveCount(2);
  await expect(new TablePage(page).seat(2).getByRole("img", { name: /^three of spades, six of spades/ })).toBeVisible();
  await button(page, "This round").click();
  await page.getByRole("switch", { name: "All hands open" }).click();
  await page.getByRole("combobox").selectOption("1");
  await page.keyboard.press("Escape");
  await expectPosition(page, 3, 1);
  await expect(openHands).toHaveCount(0);
});

test("nine nameless players fit a phone either way up, and a tap shows a hand that has no room", async ({ page }) => {
  const table = new TablePage(page);
  await page.goto(linkTo({ ...randomRecord({ players: 9 }), names: Array(9).fill("") }));
  await expect(table.prompt).toContainText("Player 1");
  await expect(page.locator(".seat-open")).toHaveCount(8);
  for (const size of [PHONE, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    for (const at of ["0", "60"]) {
      await page.getByRole("slider").fill(at);
      await expect(table.top).toBeInViewport({ ratio: 1 });
      await expect(page.locator("[data-scrolls]")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
    }
  }
  await table.seat(1).getByRole("button").click();
  await expect(table.notice.locator(".card-face")).toHaveCount(Number(await table.seat(1).getAttribute("data-size")));
});

test("the review leads to a costly move, which can be played again against bots", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await setSimulations(page, true);
  await withHistory(page);
  await page.goto(linkTo(record));
  const mistake = page.getByRole("button", { name: /^Move \d+, Player 1/ }).first();
  await mistake.click({ timeout: 100_000 });
  const at = Number(/\d+/.exec(await mistake.textContent())[0]) - 1;
  await expectPosition(page, at);
  await expect(page.locator(".replay-advice")).toContainText("Better:");
  await expect(page.locator(".chart li")).toHaveCount(3);
  await expectAccessible(page);

  await button(page, "Try from here").click();
  await expect(page).toHaveURL(/#\/try/);
  const table = new TablePage(page);
  await table.waitForTurn();
  expect((await table.hand()).sort()).toEqual(rounds[at].hand(0).sort());
  await table.playTurn();
  expect((await table.state()).events).toBeGreaterThan(rounds[at].eventCount);
  await page.goBack();
  await expectPosition(page, at);
});

test("the deal is checked against what this device saw", async ({ page, browser, baseURL }) => {
  await withHistory(page);
  await page.goto(linkTo(record, "?show=fairness"));
  await expect(page.getByRole("dialog")).toContainText("Yes: the checks hold.");
  await expect(page.getByRole("dialog")).not.toContainText("Not checked");
  await expectAccessible(page);

  const forged = { ...randomRecord({ secret: record.proof.secret }), names: record.names };
  await page.goto(linkTo(forged, "?show=fairness"));
  await expect(page.getByRole("dialog")).toContainText("Your random number was left out or changed.");
  await page.goto(linkTo({ ...record, moves: record.moves.with(4, "0: pass") }));
  await expect(page.getByRole("alert")).toContainText("Move 5 breaks the rules.");

  const stranger = await browser.newPage({ baseURL, viewport: PHONE });
  await stranger.goto(linkTo(record, "?show=fairness"));
  await expect(stranger.getByRole("dialog")).toContainText("it can’t vouch for the deal");
  await stranger.close();
});

test("a record is downloaded, shared as a link, and opened by picker or drop", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const named = { ...record, names: ["<b>x</b>", "=1+1", "Mandu"] };
  await page.goto("/#/history");
  const pick = (content) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "round.json", mimeType: "application/json", buffer: content });
  await pick(Buffer.from(text.slice(0, 900)));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await pick(Buffer.from(`\uFEFF${JSON.stringify(named)}`, "utf16le"));
  await expect(page.locator(".table")).toContainText("<b>x</b>");

  await button(page, "This round").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject(named);
  await button(page, "Share").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("/#/replay/");
  expect(unpackRecord((await copied()).split("/#/replay/")[1])).toMatchObject(named);

  await page.goto("/#/history");
  await expect(button(page, "Open a record")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((list) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([list], "table.json"));
    return dropped;
  }, `[${text},${text}]`);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("region", { name: "table.json" }).getByRole("link")).toHaveCount(2);
});
