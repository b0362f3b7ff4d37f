import { RANKS } from "../../src/engine/cards.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { gameWhere, plainPlayFrom, store, stored } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const play = (page) => page.getByRole("button", { name: "Play", exact: true });

for (const [locale, button, preset, draw] of [
  ["en-US", "Play", "classic", "Draw"],
  ["ko-KR", "게임 시작", "korean", "뽑기"],
  ["nl-BE", "Spelen", "pesten", /^Pak/],
  ["fi-FI", "Pelaa", "yksi-kortti", "Nosta"],
  ["de-AT", "Spielen", "classic", "Ziehen"],
  ["sv-SE", "Play", "classic", "Draw"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`the game speaks its language if it can, and suggests ${preset}`, async ({ page }) => {
      const table = new TablePage(page);
      await page.goto("/");
      await expect(page.getByRole("navigation")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("html")).toHaveAttribute("lang", button === "Play" ? "en" : locale.slice(0, 2));
      await expectNoSidewaysScroll(page);
      await page.getByRole("button", { name: button, exact: true }).click();
      await expect(table.main).toContainText(draw);
      expect(JSON.parse((await stored(page, "game")).table).table.settings.ruleSet).toEqual({ preset });
    });
  });
}

test("the language and the settings are switched at once, and remembered", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("combobox", { name: "Language" }).selectOption("한국어");
  await expect(page).toHaveTitle("원카드");
  await page.getByRole("button", { name: "설정", exact: true }).click();
  await page.getByRole("radio", { name: "어둡게" }).check();
  await page.getByRole("switch", { name: "4색 카드" }).check();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "설정", exact: true })).toBeFocused();

  await page.reload();
  await expect(page.getByRole("heading", { name: "원카드" })).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(8, 27, 23)");
  await expect(page.locator("html")).toHaveAttribute("data-four-colours", "true");
});

test("a language that can't be fetched leaves a working page in English", async ({ page }) => {
  await page.route("**/assets/fi-*", (route) => route.abort());
  await store(page, { preferences: { language: "fi" } });
  await page.goto("/");
  await expect(play(page)).toBeVisible();
});

test("the choices reach the table", async ({ page }) => {
  await page.goto("/#/?rules=pesten");
  await page.getByRole("radio", { name: "King" }).check();
  await page.getByRole("spinbutton", { name: "Opponents" }).press("End");
  await page.getByRole("button", { name: /More$/ }).click();
  await page.getByRole("spinbutton", { name: "Time to call" }).press("ArrowUp");
  await page.getByRole("radio", { name: "Slow" }).check();
  await page.getByRole("textbox", { name: "Your name" }).fill("  민준 ");
  await page.getByRole("button", { name: "Done" }).click();
  await play(page).click();

  await expect(page.locator(".seat")).toHaveCount(9);
  const { settings, players } = JSON.parse((await stored(page, "game")).table).table;
  expect(settings).toMatchObject({ callSeconds: 2, paceMs: 2200, rules: { effects: { K: "again" } } });
  expect(settings.rules.effects["7"]).not.toBe("again");
  expect(players[0].name).toBe("민준");
});

test("rules that can't be dealt to so many are explained", async ({ page }) => {
  await store(page, { setup: { bots: 3, rules: { ruleSet: { handSize: 15, packs: 1 }, rulesName: "Big hands" } } });
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("too few cards for 4 players. Play with 3,");
  await expect(play(page)).toBeDisabled();
  await page.getByRole("button", { name: "Decrease: Opponents" }).click();
  await play(page).click();
  await expect(new TablePage(page).cards).toHaveCount(15);
});

test("a relative is one tap further, with its own cards and a match on points", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: /^Rules/ }).click();
  await expect(page.getByRole("button", { name: /^Crazy Eights/ })).toBeHidden();
  await page.getByText("Mau-Mau and relatives").click();
  await page.getByRole("button", { name: /^Crazy Eights/ }).click();
  await expect(page.locator(".hero [data-suit^=X]")).toHaveCount(0);
  await page.getByRole("button", { name: "First to 100 points More" }).click();
  await expect(page.getByRole("radio", { name: "Slow" })).toBeVisible();
  await expect(page.getByRole("spinbutton", { name: "Wins to take the match" })).toHaveCount(0);
});

test("a name that doesn't show gets the default, and one that is taken off the list comes back", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: /More$/ }).click();
  await page.getByRole("textbox", { name: "Your name" }).fill("\u3164");
  const people = page.getByRole("spinbutton", { name: "People on this device" });
  await people.press("ArrowUp");
  await page.getByRole("textbox", { name: "Player 2" }).fill("Aino");
  await people.press("ArrowDown");
  await people.press("ArrowUp");
  await page.getByRole("button", { name: "Done" }).click();
  await play(page).click();
  await expect(page).toHaveURL(/play$/);
  const { players } = JSON.parse((await stored(page, "game")).table).table;
  expect(players.slice(0, 2).map(({ name }) => name)).toEqual(["Player 1", "Aino"]);
});

test("an unknown address, or a screen that fails to load, says so and leads back", async ({ page }) => {
  await page.goto("/#/no/such/%page");
  await expect(page.getByRole("heading", { name: "Nothing here" })).toBeVisible();
  await page.getByRole("button", { name: "Back" }).click();

  await page.route("**/PracticePage*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Your statistics" }).click();
  await expect(page.getByRole("heading", { name: "This screen didn’t arrive" })).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/Error|http/);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page).toHaveTitle("Your statistics · One Card");
  await page.getByRole("button", { name: "Back" }).click();
  await expect(page.getByRole("heading", { name: "One Card" })).toBeFocused();
});

test("the first screen, its sheets, the menu and the statistics are accessible", async ({ page }) => {
  const tally = {
    rules: "classic",
    level: "easy",
    rounds: 3,
    roundsWon: 2,
    matches: 1,
    matchesWon: 1,
    streak: 0,
    bestStreak: 2,
  };
  const setup = { rules: { ruleSet: { preset: "pesten" }, rulesName: "" }, guests: [{ name: "Aino", helper: true }] };
  await store(page, { game: gameWhere(plainPlayFrom(5)), setup, "own-record": [tally] });
  await page.goto("/");
  for (const name of [/^Rules/, /More$/, "Settings"]) {
    await page.getByRole("button", { name }).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Close" }).click();
  }
  await expectAccessible(page);

  await page.goto("/#/practice/skill");
  await expect(page.getByRole("region", { name: "Classic" })).toBeVisible();
  await expectAccessible(page);
  await page.goto("/#/play");
  await page.getByRole("button", { name: "Menu" }).click();
  await expectAccessible(page);
});

test("Play says why it doesn't deal under saved rules by which no round can end", async ({ page }) => {
  const effects = Object.fromEntries(RANKS.map((rank) => [rank, [{ cover: "draw-one" }]]));
  const ruleSet = { preset: "blank", effects, jokers: false };
  await store(page, { setup: { rules: { rulesName: "Ours", ruleSet } } });
  await page.goto("/");
  await page.getByRole("button", { name: "Play", exact: true }).dblclick();
  await expect(page.locator(".toast")).toHaveText([/Nobody could ever go out/]);
});
