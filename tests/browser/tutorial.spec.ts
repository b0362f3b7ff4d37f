import { resolveRules } from "../../src/index.ts";
import { lessonsFor } from "../../src/web/pages/tutorial/lessons.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { store } from "./local-page.ts";
import { TablePage } from "./table-page.ts";
import { EVERY_POWER } from "./table-setup.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

/** Lets the coach make a move. The page's clock stands still, so it makes no more than that one. */
async function letCoachMove(table) {
  const { events } = await table.state();
  await table.page.clock.fastForward(2000);
  await expect(table.root).not.toHaveAttribute("data-events", `${events}`);
}

/** Taps whatever is pointed at, as someone who can't read would, until the move is made. */
async function followPointer(table) {
  const { events } = await table.state();
  const pointed = table.root.locator("[data-pointed]:not(.hand-picture), .hand-card:has([data-pointed])");
  while ((await table.state()).events === events) await table.tap(pointed);
}

for (const [locale, ruleSet, helper, lastWords] of [
  ["ko-KR", { preset: "korean" }, true, "이겼어요"],
  ["de-DE", { preset: "makao" }, false, "Gewonnen"],
  ["en-GB", { preset: "hundred-one", runs: true }, false, "You won"],
  ["nl-NL", { ...EVERY_POWER, sets: true, drawUntilFit: true }, false, "Gewonnen"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the tutorial teaches rules based on ${ruleSet.preset} to the end, and deals them`, async ({ page }) => {
      await page.clock.install();
      await store(page, { setup: { rules: { ruleSet, rulesName: "" } }, preferences: { helper } });
      await page.goto("/#/learn");
      const table = new TablePage(page);
      await table.top.waitFor();
      await page.clock.pauseAt(Date.now() + 3_600_000);
      const onward = page.locator(".lesson-onward");
      for (const [index, { steps }] of lessonsFor(resolveRules(ruleSet)).entries()) {
        await expect(page.locator(".table-title")).toContainText(`${index + 1}/`);
        for (const { say } of steps) await (say ? followPointer(table) : letCoachMove(table));
        await expect(onward).toBeVisible();
        if ((await table.hand()).length === 0) await expect(page.locator(".coach")).toContainText(lastWords);
        await onward.click();
      }
      await page.clock.resume();
      await expect(page.locator(".local-game .seat")).toHaveCount(3);
    });
  });
}

test("another move than the lesson's is turned down kindly, and a reload keeps the lesson", async ({ page }) => {
  await page.goto("/#/learn");
  const table = new TablePage(page);
  await table.main.click();
  await expect(table.notice).toContainText("For now: Play ");
  await expect(table.cards).toHaveCount(5);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Skip this step" }).click();
  await page.reload();
  await expect(page.locator(".table-title")).toHaveText("2/6 · Attack");
});
