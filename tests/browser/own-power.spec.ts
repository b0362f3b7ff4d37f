// "Make your own" in the editor.
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { stored } from "./local-page.ts";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("a power is built as a sentence, tried on open hands, and saved", async ({ page }) => {
  await page.goto("/#/rules?preset=pesten");
  await button(page, "9: Plain").click();
  const dialog = page.getByRole("dialog");
  const sentence = dialog.locator(".rules-meaning");
  await button(dialog, "Make your own").click();
  await dialog.getByRole("combobox", { name: "Who" }).selectOption("The previous player");
  await expect(sentence).toHaveText("The previous player draws a card at once.");

  const trial = dialog.getByRole("region", { name: "Try it" });
  const hand = (name) => trial.getByRole("group", { name }).getByRole("button");
  const nine = hand("Ann").and(page.getByRole("button", { name: /^nine/ }));
  await nine.click();
  await expect(hand("Cleo")).toHaveCount(5);
  await expect(trial.getByRole("status")).toContainText("Cleo");

  await button(dialog, "It also does something else").click();
  await dialog.getByRole("combobox", { name: "What" }).last().selectOption("Swap hands");
  await nine.click();
  await button(trial, "Ben").click();
  await expect(hand("Ann")).toHaveCount(3);
  await expect(hand("Ben")).toHaveCount(2);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await button(dialog, "Done").click();
  await expect(page.locator(".rules-changes li")).toHaveText([/^9 .*previous player draws.*swaps hands with you/]);
  await button(page, "Save").click();
  expect((await stored(page, "rules"))[0].ruleSet).toEqual({
    preset: "pesten",
    effects: { 9: [{ draw: 1, who: "previous" }, { swap: "chosen" }] },
  });
});

test("a preset's own power opens as its parts, a contradiction is explained, and a usual power replaces it", async ({
  page,
}) => {
  await page.goto("/#/rules?preset=makao");
  await page.getByRole("button", { name: /^Jack/ }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("combobox", { name: "Name" })).toHaveValue("rank");
  await button(dialog, "It also does something else").click();
  await dialog.getByRole("combobox", { name: "What" }).last().selectOption("Demand");
  await expect(dialog.getByRole("alert")).toContainText("can’t have both");
  await expect(dialog.getByRole("region", { name: "Try it" })).toHaveCount(0);
  await button(dialog, "Pick a usual power").click();
  await dialog.getByRole("radio", { name: "Skip" }).check();
  await expect(dialog.getByRole("alert")).toHaveCount(0);
});
