// "We play it differently"
import { expectAccessible } from "./axe.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { store, stored } from "./local-page.ts";
import { openWhere, plays } from "./table-setup.ts";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const JANSEN = { id: "abc123", name: "Jansen", ruleSet: { preset: "pesten", attackCap: 10 } };
const AT_JANSENS = { rules: JANSEN.ruleSet, settings: { rulesName: "Jansen" } };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const refused = (view, rank) =>
  !view.attack && view.hand.find((card) => rank.test(card) && !plays(view).some(({ cards }) => cards[0] === card));

async function object(table, card) {
  await table.card(card).click();
  await button(table.page, "We play it differently").click();
  return table.page.getByRole("dialog");
}

test("every difference shows first, the round goes on, and it can be undone", async ({ page }) => {
  await store(page, { rules: [JANSEN] });
  const ace = (view) => view.moves === 0 && refused(view, /^A/);
  const { table, view } = await openWhere(page, ace, AT_JANSENS);
  const dialog = await object(table, ace(view));
  await expect(dialog.getByRole("listitem")).toHaveText([/^Ace.*Until now: .*direction.*New: /]);
  await expectAccessible(page);
  await button(page, "Change it and play on").click();
  await expect(table.card(ace(view))).not.toHaveAttribute("data-state", "blocked");
  await expect(table.cards).toHaveCount(view.hand.length);

  await button(page, "Undo").click();
  await expect(table.card(ace(view))).toHaveAttribute("data-state", "blocked");
  expect(await stored(page, "rules")).toEqual([JANSEN]);
});

test("rules that were edited during their match get both changes, under their one name", async ({ page }) => {
  await store(page, { rules: [{ ...JANSEN, ruleSet: { preset: "classic", handSize: 9 } }] });
  const seven = (view) => refused(view, /^7/);
  const { table, view } = await openWhere(page, seven, { ...AT_JANSENS, rules: { attackCap: 0 } });
  const dialog = await object(table, seven(view));
  await expect(dialog.getByRole("listitem")).toContainText(["9 cards", "any card"]);
  await button(page, "From the next deal").click();
  await expect(page.locator(".table-title")).toContainText("New rules from the next deal");
  await object(table, seven(view));
  await button(page, "Now, with a fresh deal").click();
  await expect(table.cards).toHaveCount(9);
  expect(await stored(page, "rules")).toEqual([
    { ...JANSEN, ruleSet: { preset: "classic", handSize: 9, suitCardWild: true } },
  ]);
});

test("nothing is offered that would leave the card refused", async ({ page }) => {
  const other = (view) => view.step === "drew" && plays(view).length > 0 && refused(view, /^[3-6]/);
  const { table, view } = await openWhere(page, other, { rules: "pesten" });
  const dialog = await object(table, other(view));
  await expect(dialog).toContainText("No small change of the rules allows this move.");
  await expect(dialog.getByRole("link", { name: "House rules" })).toBeVisible();
});
