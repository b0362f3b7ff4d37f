import { expect, test } from "./fixtures.ts";
import { fixRandomness, gameWhere, store } from "./local-page.ts";
import { TablePage } from "./table-page.ts";
import { openWhere, plays } from "./table-setup.ts";

test.use({ reducedMotion: "reduce" });

test("a whole round is played by keyboard, and the focus is never lost", async ({ page }) => {
  await fixRandomness(page, 7);
  const game = gameWhere((view) => view.moves === 0, { settings: { rules: "yksi-kortti" } });
  await store(page, { game, preferences: { paceMs: 0 } });
  await page.goto("/#/play");
  const table = new TablePage(page);
  await table.top.waitFor();
  await page.keyboard.press("ArrowRight");

  while (await table.waitForTurn()) {
    await expect(page.locator(".table :focus-visible")).toHaveCount(1);
    const { step, playable } = await table.state();
    const keys = step === "suit" ? ["2"] : !playable ? ["d"] : ["ArrowUp", "Enter"];
    await table.answered(async () => {
      for (const key of keys) await page.keyboard.press(key);
    });
  }

  await expect(table.next).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".hand-card:focus-visible")).toHaveCount(1);
});

test("the first press of ↑ lands on a card that fits", async ({ page }) => {
  const late = (view) => plays(view).length > 0 && view.hand[0].endsWith("S") && !plays(view)[0].cards[0].endsWith("S");
  const { table } = await openWhere(page, late);
  await page.keyboard.press("ArrowUp");
  await expect(table.playable.first()).toBeFocused();
});

test("cards are named, moves are announced, and keys tell the rest", async ({ page }) => {
  const { table } = await openWhere(
    page,
    (view) => view.hand.length > 2 && !view.attack && plays(view).some(({ cards }) => cards[0] === "2H"),
  );
  await expect(page.getByRole("log")).toContainText("Your turn");
  await page
    .getByRole("toolbar", { name: "Your hand" })
    .getByRole("button", { name: "two of hearts, +2, playable" })
    .focus();

  await page.keyboard.press("i");
  await expect(table.notice).toContainText("Two of hearts");
  await page.keyboard.press("t");
  await expect(table.notice).toContainText(/Top card: .*Mandu: \d+ card/);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText(/You play the two of hearts.*Mandu faces 2 cards/);

  await page.keyboard.press("l");
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText("You play 2♥");
  await page.keyboard.press("Escape");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Controls" })).toContainText("Catch a missed call");
});
