import { resolveRules } from "../../src/index.ts";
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

/** Taps whatever is pointed at, as someone who can't read would, until the move is made. */
async function followPointer(table) {
  const { events } = await table.state();
  const pointed = table.root.locator("[data-pointed]:not(.hand-picture), .hand-card:has([data-pointed])");
  while ((await table.state()).events === events) await pointed.click();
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
        for (let left = steps.filter(({ say }) => say).length; left > 0; left--) {
          await waitFor(page, page.locator("[data-pointed]").first());
          await followPointer(table);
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
