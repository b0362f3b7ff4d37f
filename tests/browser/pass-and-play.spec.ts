import { expectAccessible } from "./axe.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { fixRandomness, gameWhere, plainPlayFrom, store, stored } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const PEOPLE = [{ name: "Mina" }, { name: "Joop" }];
const curtain = (page, name) => page.getByRole("dialog", { name: `Pass the device to ${name}` });
const handOver = (page) => page.locator(".table-question").getByRole("button", { name: "Hide my cards" });

let fumbles = 0;

/** What someone does who hasn't noticed the curtain, at some of the curtains: taps, Enters, a long press and a drag. */
async function fumble(page) {
  if (fumbles++ % 4 > 0) return;
  const { x, y, width } = await page.locator(".slider-track").boundingBox();
  for (const along of [0.1, 0.5, 0.9]) await page.mouse.dblclick(x + width * along, y + 30);
  for (const key of ["Enter", "Enter", "Space", "v", "d"]) await page.keyboard.press(key);
  await page.mouse.down();
  await page.clock.fastForward(3000);
  await page.mouse.move(x + width, y - 200);
  await page.mouse.up();
}

test("two people play a round on one device, and no tap or Enter between their turns shows a hand", async ({
  page,
}) => {
  const table = new TablePage(page);
  await page.clock.install();
  await fixRandomness(page, 11);
  const rules = { ruleSet: { preset: "classic", handSize: 4, bankruptAt: 12, bankruptEnds: true }, rulesName: "Short" };
  await store(page, { preferences: { paceMs: 0, sound: false }, setup: { bots: 1, rules } });
  await page.goto("/");
  await page.getByRole("button", { name: /More$/ }).click();
  await page.getByRole("button", { name: "Increase: People on this device" }).click();
  await page.getByRole("textbox", { name: "Player 1" }).fill("Mina");
  await page.getByRole("textbox", { name: "Player 2" }).fill("<b>Joop");
  await page.getByRole("button", { name: "Helper mode: <b>Joop" }).click();
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();

  await expect(curtain(page, "Mina")).toBeVisible();
  await expect(table.root).toContainText("Short");
  await expectAccessible(page);
  const holders = new Set();
  for (let state = await table.state(); state.turn !== "over"; state = await table.state()) {
    if (state.turn === "mine") await table.playTurn();
    else if (await table.slider.isVisible()) {
      expect(await table.hand()).toEqual([]);
      await fumble(page);
      expect(await table.hand()).toEqual([]);
      const title = await page.getByRole("dialog").getByRole("heading").textContent();
      await table.lift();
      await table.waitForTurn();
      holders.add(title);
    } else if (await handOver(page).isVisible()) await handOver(page).click();
    else await page.clock.fastForward(2000);
  }
  expect([...holders]).toEqual(["Pass the device to Mina", "Pass the device to <b>Joop"]);
  await expect(table.result).toContainText("wins the round");
  expect(await stored(page, "own-record")).toBeUndefined();

  await table.next.click();
  await curtain(page, "<b>Joop").getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("switch", { name: "Helper mode for <b>Joop" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Helper mode for Mina" })).not.toBeChecked();
});

test("keys and screen readers lift the curtain with a button that they have to go to", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, { game: gameWhere(plainPlayFrom(4), { seats: PEOPLE }) });
  await page.goto("/#/play");
  await table.slider.waitFor();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await table.playable.press("Enter");
  await expect(curtain(page, "Joop")).toBeVisible();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await expect(table.cards).toHaveCount(0);
  await page.getByRole("button", { name: "I am Joop: show my cards" }).dispatchEvent("click");
  await expect(table.cards).not.toHaveCount(0);
});

test("no confetti falls when a bot beats everyone on the device", async ({ page }) => {
  const botWins = (view) => view.seat === 2 && plainPlayFrom(1)({ ...view, seat: 0 });
  const game = gameWhere(botWins, { seats: [...PEOPLE, { bot: "normal" }] });
  await store(page, { game, preferences: { paceMs: 0 } });
  await page.goto("/#/play");
  await expect(new TablePage(page).result).toContainText("Mandu wins the round");
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("helper mode belongs to a person, not to the device", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, { preferences: { helper: true }, game: gameWhere(plainPlayFrom(4), { seats: PEOPLE }) });
  await page.goto("/#/play");
  await table.lift();
  await table.playable.click();
  await expect(table.tray).toBeVisible();
  const { width: large } = await table.cards.first().boundingBox();
  await table.main.click();
  await expect(curtain(page, "Joop")).toBeVisible();
  await table.lift();
  await expect.poll(async () => (await table.cards.first().boundingBox()).width).toBeLessThan(large);
});

test("whoever takes an attack sees the cards, hands over, and can't lift the next curtain by a late tap", async ({
  page,
}) => {
  const table = new TablePage(page);
  await page.clock.install();
  const attacked = (view) => view.seat === 0 && view.attack?.damage === 7 && view.hand.length < 8;
  await store(page, { game: gameWhere(attacked, { seats: PEOPLE, settings: { rules: "korean" } }) });
  await page.goto("/#/play");
  await table.lift();
  const held = await table.cards.count();
  const buttons = [await table.main.boundingBox(), await table.call.boundingBox()];
  await table.main.click();
  await page.clock.fastForward(10_000);
  await expect(table.cards).toHaveCount(held + 7);
  await expectAccessible(page);

  await handOver(page).click();
  await curtain(page, "Joop").evaluate((dialog) => dialog.getAnimations().forEach((rise) => rise.finish()));
  for (const { x, y, width } of buttons) await page.mouse.click(x + width / 2, y + 4);
  await expect(curtain(page, "Joop")).toBeVisible();
  await table.lift();
  await page.getByRole("button", { name: "Hide my cards" }).click();
  await expect(table.cards).toHaveCount(0);
});

test("a move is taken back at the curtain, which then waits for its maker", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, { game: gameWhere(plainPlayFrom(4), { seats: PEOPLE }) });
  await page.goto("/#/play");
  await table.lift();
  await table.playable.click();
  await curtain(page, "Joop").getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Take back a move" }).click();
  await page
    .getByRole("dialog", { name: "Take back Mina’s last move?" })
    .getByRole("button", { name: "Take it back" })
    .click();
  await expect(curtain(page, "Mina")).toBeVisible();
  await table.lift();
  await expect(table.cards).toHaveCount(4);
});

test("a reload brings the curtain down", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, { game: gameWhere(plainPlayFrom(4), { seats: PEOPLE }) });
  await page.goto("/#/play");
  await table.lift();
  await expect(table.cards).toHaveCount(4);
  await page.reload();
  await expect(curtain(page, "Mina")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(curtain(page, "Mina")).toBeVisible();
  await expect(table.cards).toHaveCount(0);
});

for (const [button, cards] of [
  ["Mina: One card!", "1"],
  ["Catch Mina!", "2"],
]) {
  test(`in a race for the call, "${button}" works at the curtain`, async ({ page }) => {
    const table = new TablePage(page);
    const settings = { rules: "korean", callStyle: "race" };
    await store(page, { game: gameWhere(plainPlayFrom(2), { seats: PEOPLE, settings }) });
    await page.goto("/#/play");
    await table.lift();
    await table.playable.click();
    await curtain(page, "Joop").getByRole("button", { name: button }).click();
    await expect(page.getByRole("button", { name: /Mina.*!/ })).toHaveCount(0);
    await table.lift();
    await expect(table.seat(0)).toHaveAttribute("data-size", cards);
  });
}
