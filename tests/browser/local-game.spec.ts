import { expect, PHONE, setSimulations, test } from "./fixtures.ts";
import { fixRandomness, gameWhere, midRound, store, stored } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const AT_ONCE = { paceMs: 0, sound: false };
const play = (page) => page.getByRole("button", { name: "Play", exact: true });
const savedTable = async (page) => JSON.parse((await stored(page, "game")).table).table;

test("one click deals a game", async ({ page }) => {
  const table = new TablePage(page);
  await page.goto("/");
  await play(page).click();
  await expect(table.cards).toHaveCount(5);
  await expect(page.locator(".seat")).toHaveCount(3);
});

for (const [preset, name] of [
  ["classic", "Classic"],
  ["korean", "Korean"],
  ["pesten", "Pesten"],
  ["yksi-kortti", "Yksi kortti"],
]) {
  test(`a whole round of ${name} is played by clicking, and counted`, async ({ page }) => {
    await fixRandomness(page, 7);
    await setSimulations(page, preset === "classic");
    await store(page, { preferences: AT_ONCE, setup: { bots: 2 } });
    await page.goto("/");
    await page.getByRole("button", { name: /^Rules/ }).click();
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await play(page).click();
    await new TablePage(page).playRound();

    expect((await savedTable(page)).settings.ruleSet).toEqual({ preset });
    expect(await stored(page, "own-record")).toMatchObject([{ rules: preset, level: "normal", rounds: 1 }]);
    await expect(page.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /#\/history\/\w+/);
  });
}

test("a match goes on until someone has its wins, and then into the statistics", async ({ page }) => {
  const table = new TablePage(page);
  await fixRandomness(page, 3);
  await store(page, { preferences: AT_ONCE, setup: { bots: 1 } });
  await page.goto("/");
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByRole("button", { name: /More$/ }).click();
  await page.getByRole("button", { name: "Decrease: Wins to take the match" }).click();
  await page.getByRole("button", { name: "Done" }).click();
  await play(page).click();

  let rounds = 1;
  for (await table.playRound(); (await table.next.textContent()) === "Next round"; rounds++) {
    await table.next.click();
    await expect(table.result).toBeHidden();
    await table.playRound();
  }
  const { players } = await savedTable(page);
  expect(Math.max(...players.map(({ wins }) => wins))).toBe(2);
  await expect(table.result).toContainText(/wins? the match/);

  await page.getByRole("link", { name: "Leave" }).click();
  await expect(play(page)).toBeVisible();
  await page.getByRole("link", { name: "Your statistics" }).click();
  const won = players[0].wins;
  await expect(page.getByRole("region", { name: "Classic" })).toContainText(
    `Won ${won} of ${rounds} rounds · ${won === 2 ? 1 : 0} of 1 match`,
  );
  await page.getByRole("button", { name: "Erase" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Erase" }).click();
  await expect(page.getByText("Nothing here yet")).toBeVisible();
});

test("the menu stops the bots, and a new pace holds at once", async ({ page }) => {
  const table = new TablePage(page);
  await page.clock.install();
  await store(page, {
    preferences: { paceMs: 10_000 },
    game: gameWhere((view) => view.seat === 1 && view.hand.length > 3),
  });
  await page.goto("/#/play");
  await page.getByRole("button", { name: "Menu" }).click();
  const { events } = await table.state();
  await page.getByRole("radio", { name: "Fast" }).check();
  await page.clock.fastForward(60_000);
  expect((await table.state()).events).toBe(events);

  await page.getByRole("button", { name: "Back to the game" }).click();
  await table.waitForTurn();
  expect((await savedTable(page)).settings.paceMs).toBe(200);
});

test.describe("against the expert", () => {
  const game = () => gameWhere(midRound, { seats: [{ name: "Mina" }, { bot: "expert" }] });

  test("moves and hints come from a worker", async ({ page }) => {
    const table = new TablePage(page);
    const warnings = [];
    page.on(
      "console",
      (message) =>
        message.type() === "warning" && /worker stopped|allowed/.test(message.text()) && warnings.push(message.text()),
    );
    await store(page, { preferences: AT_ONCE, game: game() });
    await page.goto("/#/play");
    await table.playTurn();
    await table.waitForTurn();
    expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringContaining("bots.worker"));
    await table.hint.click();
    await expect(table.notice).toContainText("%");
    expect(warnings).toEqual([]);
  });

  test("the game goes on when the worker can't be loaded", async ({ page, context }) => {
    const table = new TablePage(page);
    await context.route("**/bots.worker*", (route) => route.abort());
    await store(page, { preferences: AT_ONCE, game: game() });
    await page.goto("/#/play");
    const failed = page.waitForEvent("console", (message) => message.text().includes("worker stopped"));
    await table.playTurn();
    await failed;
    await table.waitForTurn();
    expect((await savedTable(page)).game.moves.at(-1)).toMatch(/^1: /);
  });
});
