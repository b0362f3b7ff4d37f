import { parseMove, resolveRules } from "../../src/index.ts";
import { lessonsFor } from "../../src/web/tutorial/lessons.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

/** Lets the clock run until the coach has moved and the locator shows. */
async function waitFor(page, locator) {
  await expect(async () => {
    await page.clock.runFor(1200);
    await expect(locator).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
}

async function makeMove(table, move) {
  if (move.call) await table.call.click();
  for (const card of move.cards ?? []) await table.card(card).click();
  if (move.suit) await table.suit(move.suit).click();
  else if (move.cards?.length !== 1) await table.main.click();
}

for (const [locale, preset, lastWords] of [
  ["ko-KR", "korean", "이겼어요"],
  ["nl-NL", "pesten", "Gewonnen"],
  ["fi-FI", "yksi-kortti", "Voitit"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the tutorial teaches ${preset} to the end`, async ({ page }) => {
      await page.clock.install();
      await page.goto("/#/learn");
      const table = new TablePage(page);
      const onward = page.locator(".lesson-onward button");
      for (const { steps } of lessonsFor(resolveRules(preset))) {
        for (const { move } of steps.filter(({ say }) => say)) {
          await waitFor(page, page.locator("[data-pointed]").first());
          await makeMove(table, parseMove(move));
        }
        await waitFor(page, onward);
        if ((await table.hand()).length === 0) await expect(page.locator(".coach")).toContainText(lastWords);
        await onward.click();
      }
      await expect(page.locator(".home-play")).toBeVisible();
    });
  });
}

test("another move than the lesson's is turned down kindly", async ({ page }) => {
  await page.goto("/#/learn");
  const table = new TablePage(page);
  await table.main.click();
  await expect(table.notice).toContainText("For now: Play 9♥.");
  await expect(table.cards).toHaveCount(4);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
