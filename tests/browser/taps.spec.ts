import { readFileSync } from "node:fs";
import { packRecord } from "../../src/engine/records/record-link.ts";
import { randomRecord } from "../support/games.ts";
import { expect, idleWorkers, PHONE } from "./fixtures.ts";
import { gameWhere, plainPlayFrom, store, stored } from "./local-page.ts";
import { ALL_WILD, playOut, test } from "./online-setup.ts";
import { TablePage } from "./table-page.ts";
import { plays } from "./table-setup.ts";
import { doubleTapEverything, Finger } from "./tapping.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const SLOW = { paceMs: 10_000, sound: false };
const PEOPLE = [{ name: "Mina" }, { name: "Joop" }];
const button = (page, name) => page.getByRole("button", { name, exact: true }).last();
const movesSaved = async (page) => JSON.parse((await stored(page, "game")).table).table.game.moves;
const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const ROUTES = Array.from(source("../../src/web/app/Router.tsx").matchAll(/^ +"(\/[^":]*)":/gm), ([, route]) => route);
const STORED = {
  ...JSON.parse(source("../fixtures/browser-storage-1.json")),
  history: source("../fixtures/records/history-1.json"),
  preferences: SLOW,
  game: gameWhere(plainPlayFrom(2), { settings: { rules: "korean" } }),
};

/** A walk is mostly waiting, but more at once would starve each other. */
const WALKS_AT_ONCE = 3;

/** Each screen is a function that shows it on a page. Gives how many controls were tapped. */
async function walk(person, screens) {
  test.setTimeout(600_000);
  const done = new Set();
  let tapped = 0;
  const walker = async () => {
    const { page } = await person();
    // Hints and puzzles would only take time.
    await page.addInitScript(idleWorkers, /worker/);
    const finger = await Finger.on(page);
    for (let show; (show = screens.shift());) {
      const count = await doubleTapEverything(finger, () => show(page), done);
      tapped += count;
    }
  };
  await Promise.all(Array.from({ length: WALKS_AT_ONCE }, walker));
  return tapped;
}

/** Loads the route afresh, with only these values in storage. */
async function load(page, link, values) {
  await page.goto(`${new URL(link).origin}/icon.svg`);
  await page.evaluate((values) => {
    localStorage.clear();
    for (const [key, data] of Object.entries(values))
      localStorage[`onecard:${key}`] = typeof data === "string" ? data : JSON.stringify({ format: 1, data });
  }, values);
  await page.goto(link);
  await page.locator("main button").first().waitFor();
}

test("a double tap is one action on every control of the local screens", async ({ person, baseURL }) => {
  const screen = (route, values, then) => async (page) => {
    await load(page, `${baseURL}/#${route}`, { ...STORED, ...values });
    await then?.(page);
  };
  const naming = (view) => view.seat === 0 && view.hand.length > 2 && plays(view).some(({ suit }) => suit);
  const lastCard = gameWhere(plainPlayFrom(1), { settings: { rules: "crazy-eights" } });
  const win = async (page) => {
    await new TablePage(page).playable.click();
    await page.locator(".hand-left").waitFor();
  };
  expect(ROUTES).toContain("/learn");
  const tapped = await walk(person, [
    ...ROUTES.map((route) => screen(route)),
    screen(`/replay/${packRecord(randomRecord({ rules: "blank" }))}`),
    screen("/play", { game: gameWhere(naming), preferences: { ...SLOW, helper: true } }),
    screen("/play", { game: gameWhere(plainPlayFrom(4), { seats: PEOPLE }) }),
    screen("/play", { game: lastCard }, win),
  ]);
  expect(tapped).toBeGreaterThan(120);
});

test("a double tap is one action on every control of an online table", async ({ person, tableOf }) => {
  const screen = (as, deal) => async (page) => {
    const settings = { rules: { ...ALL_WILD, handSize: 2 } };
    const players = await tableOf(["Mina", "Joop"], { settings, deal: deal !== "lobby" });
    if (deal === "over") await playOut(players);
    const { link, admission } = players[as];
    await load(page, link, { tables: [{ base: new URL(link).origin, ...admission }], preferences: SLOW });
    await page.locator(deal === "lobby" ? ".lobby" : ".discard").waitFor();
  };
  const tapped = await walk(person, [screen(0, "lobby"), screen(0, "playing"), screen(0, "over"), screen(1, "over")]);
  expect(tapped).toBeGreaterThan(55);
});

test.describe("with a finger's timing", () => {
  test.use({ hasTouch: true });

  async function open(page, game, preferences = {}) {
    const finger = await Finger.on(page);
    await store(page, { game, preferences: { ...SLOW, ...preferences } });
    await page.goto("/#/play");
    const table = new TablePage(page);
    await table.top.waitFor();
    return { finger, table };
  }

  test("a double tap on Rematch plays no card", async ({ page }) => {
    const { finger, table } = await open(page, gameWhere(plainPlayFrom(1), { settings: { firstTo: 1 } }));
    await finger.tap(table.playable);
    await finger.doubleTap(table.next);
    await expect(table.cards).toHaveCount(7);
    expect(await movesSaved(page)).toEqual([]);
  });

  test("a double tap leaves the call made, and a quick play after it counts", async ({ page }) => {
    const { finger, table } = await open(page, gameWhere(plainPlayFrom(2), { settings: { rules: "korean" } }));
    const card = await finger.pointOn(table.playable);
    await finger.doubleTap(table.call);
    await finger.tapAt(card);
    await expect.poll(async () => (await movesSaved(page)).at(-1)).toMatch(/^0: .*!$/);
  });

  test("a card, its suit and a raced call can follow each other at once", async ({ page }) => {
    const seven = (view) =>
      view.seat === 0 && view.hand.length === 2 && plays(view).length === 4 && plays(view)[0].suit;
    const { finger, table } = await open(page, gameWhere(seven, { settings: { rules: "korean", callStyle: "race" } }));
    await page.clock.setFixedTime(0);
    await finger.tap(table.playable);
    await finger.tapAt(await finger.pointOn(table.suit("H")));
    await finger.tapAt(await finger.pointOn(table.call));
    await expect.poll(async () => (await movesSaved(page)).slice(-2).join()).toMatch(/^0: 7.>H,0: call$/);
  });

  test("a control that comes by itself, or slides under the finger, takes no tap or Enter at first", async ({
    page,
  }) => {
    await page.clock.install();
    const { finger, table } = await open(page, gameWhere(plainPlayFrom(4), { seats: PEOPLE }));
    await table.lift();
    await table.playable.waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.clock.runFor(1000);
    await finger.tapAt(await finger.pointOn(table.playable));
    await expect(table.cards).toHaveCount(3);
    await page.clock.runFor(1250);
    await table.slider.waitFor();
    await button(page, "Menu").last().focus();
    await page.keyboard.press("Enter");
    await button(page, "Menu").last().click();
    const paused = page.getByRole("dialog", { name: "Paused" });
    await expect(paused).toBeHidden();

    await page.clock.runFor(1000);
    const menu = await finger.pointOn(button(page, "Menu").last());
    await page.locator(".curtain-buttons").evaluate((row) => (row.style.justifyContent = "start"));
    await page.clock.runFor(20);
    await finger.tapAt({ x: 40, y: menu.y });
    await expect(paused).toBeHidden();
    await page.clock.runFor(1000);
    await finger.tapAt({ x: 40, y: menu.y });
    await expect(paused).toBeVisible();
  });

  test("a stepper counts every quick tap", async ({ page }) => {
    const finger = await Finger.on(page);
    await page.goto("/");
    await finger.doubleTap(page.getByRole("button", { name: /^Increase/ }));
    await expect(page.getByRole("spinbutton")).toHaveAttribute("aria-valuenow", "6");
  });
});
