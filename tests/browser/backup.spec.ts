import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./fixtures.ts";
import { collected, store, stored } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const RELEASED = JSON.parse(readFileSync(new URL("../fixtures/browser-storage-2.json", import.meta.url), "utf8"));
const released = (key) => JSON.parse(RELEASED[key]).data;

test("a device of 0.2.0 is backed up, and another gets its rules, choices, match and rounds", async ({
  page,
  browser,
  baseURL,
}) => {
  await store(page, RELEASED);
  await page.goto("/#/play");
  await new TablePage(page).result.waitFor();
  await page.goto("/#/backup");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a backup" }).click();
  const file = await (await download).path();
  await expect(page.locator(".toast")).toHaveCount(0);

  const other = await (await browser.newContext({ viewport: PHONE })).newPage();
  await other.goto(`${baseURL}/#/backup`);
  await other.locator("input[type=file]").setInputFiles(file);
  await expect(other.locator(".backup-outcome")).toContainText("Your choice of rules, bots and guests");
  await other.goto(baseURL);
  await expect(other.locator(".home-setup")).toContainText("Jansen");
  await expect(other.getByRole("radio", { name: "Easy" })).toBeChecked();
  await expect(other.getByRole("link", { name: /^Continue/ })).toBeVisible();
  expect(await stored(other, "setup")).toMatchObject({
    bots: 2,
    firstTo: 5,
    guests: [{ name: "Joon" }, { name: "Aino" }],
  });
  expect(await collected(other, "history")).toMatchObject(released("history"));
  await other.context().close();
});

test("History shows every round, and only the player deletes one", async ({ page }) => {
  const [round] = released("history");
  const history = Array.from({ length: 230 }, (_, index) => ({ ...round, id: `${index}`, at: round.at - index }));
  await store(page, { history });
  await page.goto("/#/history");
  const rows = page.locator(".round-row");
  for (const shown of [50, 100, 200]) {
    await expect(rows).toHaveCount(shown);
    await page.getByRole("button", { name: /older rounds/ }).click();
  }
  await expect(rows).toHaveCount(230);
  await page.getByRole("button", { name: "Delete this round" }).first().click();
  await expect(rows).toHaveCount(229);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(rows).toHaveCount(230);
  await page.goto("/#/history/229");
  await page.reload();
  await expect(new TablePage(page).top).toBeVisible();
  expect(await collected(page, "history")).toHaveLength(230);
});

test("a cut-off record opened under House rules is called that", async ({ page }) => {
  await page.goto("/#/rules");
  const buffer = Buffer.from(JSON.stringify(released("history")[0].record, null, 2).slice(0, 300));
  await page.locator("input[type=file]").setInputFiles({ name: "round.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("alert")).toContainText("cut off");
  await expect(page.getByRole("alert")).not.toContainText("Line");
});
