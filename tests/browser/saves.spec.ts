import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./fixtures.ts";
import { collected, gameWhere, midRound, plainPlayFrom, store, stored } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const AT_ONCE = { paceMs: 0, sound: false };
const GAME = gameWhere(midRound);
const play = (page) => page.getByRole("button", { name: "Play", exact: true });
const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));

async function position(table) {
  await table.waitForTurn();
  return {
    hand: await table.hand(),
    ...(await table.state()),
    text: await table.root.locator(".seat, .discard").allTextContents(),
  };
}

test("a reload, and Continue, resume the game exactly", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, { preferences: AT_ONCE, game: GAME });
  await page.goto("/#/play");
  await table.playTurn();
  const before = await position(table);

  await page.reload();
  expect(await position(table)).toEqual(before);

  await page.goto("/");
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("link", { name: "Continue Classic, round 1" }).click();
  expect(await position(table)).toEqual(before);
});

test("a finished round is counted once, however often it is reloaded", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, { game: gameWhere(plainPlayFrom(1)) });
  await page.goto("/#/play");
  await table.playRound();
  await page.reload();
  await expect(page.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /#\/history\/\w+/);
  expect(await stored(page, "own-record")).toMatchObject([{ rounds: 1, roundsWon: 1, bestStreak: 1, matches: 0 }]);
  expect(await collected(page, "history")).toHaveLength(1);
});

test("a round with a move taken back is marked, also after a reload, and isn't counted", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, { preferences: { paceMs: 10_000 }, game: gameWhere(plainPlayFrom(1)) });
  await page.goto("/#/play");
  await table.main.click();
  await page.getByRole("button", { name: "Take back a move" }).click();
  await expect(page.getByRole("dialog")).toContainText("won’t count in your statistics");
  await page.getByRole("button", { name: "Take it back" }).click();
  await page.reload();
  await table.main.click();
  await expect(table.cards).toHaveCount(2);
  await page.keyboard.press("u");
  await table.playable.click();
  await expect(table.result).toContainText("A move was taken back");
  await expect(page.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /#\/history\/\w+/);
  expect(await stored(page, "own-record")).toBeUndefined();
  await page.goto("/#/history");
  await page.reload();
  await expect(page.getByRole("link", { name: /You won/ })).toContainText("A move was taken back");
});

test("what the first release stored still opens", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, JSON.parse(readFileSync(new URL("../fixtures/browser-storage-1.json", import.meta.url), "utf8")));
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("radio", { name: "King" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Expert" })).toBeChecked();
  await page.getByRole("link", { name: "Continue Pesten, round 1" }).click();
  await table.waitForTurn();
  expect((await table.hand()).sort()).toEqual(["4C", "5C", "6D", "7S", "AS"]);
  await page.goto("/#/practice/skill");
  await expect(page.getByRole("region", { name: "Pesten" })).toContainText("Won 8 of 21 rounds");
  await page.goto("/#/try");
  await expect(table.cards).toHaveCount(3);
  await expect(page.locator(".toast")).toHaveCount(0);
});

for (const [damage, text] of [
  ["cut off", JSON.stringify({ format: 1, data: GAME }).slice(0, 500)],
  ["changed", JSON.stringify({ format: 1, data: GAME }).replace("deal ", "deal 1")],
]) {
  test(`a save that is ${damage} is set aside with a message`, async ({ page }) => {
    await store(page, { game: text });
    await page.goto("/#/play");
    await expect(page.getByText("Your saved game was damaged")).toBeVisible();
    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download" }).click();
    expect(readFileSync(await (await downloading).path(), "utf8")).toBe(text);

    await play(page).click();
    await expect(new TablePage(page).cards).toHaveCount(5);
    const aside = Object.entries(await everythingStored(page)).filter(([name]) => name.includes(":damaged-"));
    expect(aside.map(([, kept]) => kept)).toEqual([text]);
  });
}

test("a newer version's save stays untouched, and this version saves beside it", async ({ page }) => {
  const table = new TablePage(page);
  const newer = JSON.stringify({ format: 99, data: "from the future" });
  await store(page, { game: newer });
  await page.goto("/");
  await expect(page.getByText("saved by a newer version")).toBeVisible();
  await play(page).click();
  const before = await position(table);
  await page.reload();
  expect(await position(table)).toEqual(before);
  expect((await everythingStored(page))["onecard:game"]).toBe(newer);
});

for (const [state, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`with storage ${state}, the game is playable and says that it isn't saved`, async ({ page }) => {
    const table = new TablePage(page);
    await page.addInitScript(spoil);
    await page.goto("/");
    await play(page).click();
    await expect(page.getByText("storage is blocked or full")).toBeVisible();
    await table.main.click();
    await expect(table.cards).toHaveCount(6);
  });
}

test("a second tab takes the game over, and the first can take it back", async ({ page, context }) => {
  await store(page, { preferences: AT_ONCE, game: GAME });
  await page.goto("/#/play");
  await new TablePage(page).waitForTurn();

  const second = new TablePage(await context.newPage());
  await second.page.goto("/#/play");
  await expect(page.getByRole("dialog", { name: "This game is open in another tab" })).toBeVisible();
  await second.playTurn();
  const moved = await position(second);

  await page.getByRole("button", { name: "Play here" }).click();
  expect(await position(new TablePage(page))).toEqual(moved);
  await expect(second.page.getByRole("button", { name: "Play here" })).toBeVisible();
});

test("a trial can be tried again, and leaves the match and the statistics alone", async ({ page }) => {
  const table = new TablePage(page);
  const trial = gameWhere(plainPlayFrom(1));
  await store(page, { game: GAME, trial: { ...trial, opening: trial.table } });
  await page.goto("/#/try");
  await table.playRound();
  await expect(table.next).toHaveText("Try again");
  await table.next.click();
  await expect(table.cards).toHaveCount(1);
  expect(await stored(page, "game")).toEqual(GAME);
  expect(await stored(page, "own-record")).toBeUndefined();
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a card rises as it is touched, and is played and saved as the finger lifts", async ({ page }) => {
    const table = new TablePage(page);
    await page.clock.install({ time: 0 });
    await store(page, { game: GAME });
    await page.goto("/#/play");
    const card = await table.playable.getAttribute("data-card");
    // Now no timer runs, so a slow machine can't turn the touch into a hold.
    await page.clock.pauseAt(60_000);
    await table.playable.hover();
    const { x, y } = await table.playable.boundingBox();
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 30 }] });
    await expect(table.card(card).locator(".hand-picture")).toHaveCSS("translate", "0px -14%");
    await expect(table.top).not.toHaveAttribute("data-card", card);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(table.top).toHaveAttribute("data-card", card);

    await page.reload();
    await expect(table.top).toHaveAttribute("data-card", card);
  });
});
