import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const RULES_OF_COLOUR = ["color-contrast", "link-in-text-block"];

async function expectNoViolations(page, colorScheme, chooseRules) {
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  // Loading axe takes as long as a check, so a page that has it gets an empty script.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).options({ resultTypes: ["violations"] }).setLegacyMode();
  const { violations } = await chooseRules(axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found, `accessibility in ${colorScheme}`).toEqual([]);
}

/** Checks the page as it stands against WCAG 2.2 AA, and its colours in the dark too. It leaves reduced motion on. */
export async function expectAccessible(page) {
  await expectNoViolations(page, "dark", (axe) => axe.withRules(RULES_OF_COLOUR));
  await expectNoViolations(page, "light", (axe) => axe.withTags(WCAG_22_AA));
}

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow).toBe(0);
}
