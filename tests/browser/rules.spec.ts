import { readFileSync } from "node:fs";
import { OPTION_NAMES, OPTION_SPECS } from "../../src/engine/mechanisms/registry.ts";
import { PRESET_NAMES, RANKS } from "../../src/index.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { packRules } from "../../src/web/rules/link.ts";
import { onecard } from "../support/cli.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { OnlinePage } from "./online-page.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const toggle = (scope, name) => scope.getByRole("switch", { name, exact: true });
const changes = (page) => page.locator(".rules-changes li");

async function unfold(page) {
  await page.locator("summary").first().waitFor();
  for (const summary of await page.locator("summary").all()) await summary.click();
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download as a file").click()]);
  return { path: await download.path(), name: download.suggestedFilename() };
}

test("rules made on the cards are saved, read by the command line, and played", async ({ page }) => {
  await page.goto("/#/rules");
  await page.getByRole("link", { name: /^Pesten/ }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Oma’s <b>regels</b>");
  const dialog = page.getByRole("dialog");

  await button(page, "King: Plain").click();
  await dialog.getByRole("radio", { name: "Attack" }).check();
  await dialog.getByRole("radio", { name: "king of spades" }).check();
  await dialog.getByRole("spinbutton").press("ArrowUp");
  await toggle(dialog, "Only some cards can answer it").check();
  await button(dialog, "Joker").click();
  await expectAccessible(page);
  await button(dialog, "Done").click();
  await expect(button(page, "K♠: +3, Changed")).toBeVisible();

  await toggle(page, "Limit on attacks").check();
  await toggle(page, "Choose which cards count").check();
  for (const rank of ["A", "2", "7", "8", "K"]) await button(page, rank).click();
  const expected = [
    "King except K♠: Attacks for 2 cards.",
    "K♠: Attacks for 3 cards.",
    "Only a king or a joker can answer the K♠.",
    "An attack never grows beyond 20 cards.",
    "If your last card is a jack or a joker, draw 2 penalty cards and play on.",
  ];
  await expect(changes(page)).toHaveText(expected);
  await page.reload();
  await expect(changes(page)).toHaveText(expected);

  const file = await exported(page);
  expect(file.name).toBe("Oma-s-b-regels-b.json");
  const { stdout } = await onecard(["rules", "--rules", file.path]);
  expect(stdout).toContain(["Oma’s <b>regels</b>\n\nWhat differs from Pesten", ...expected].join("\n- "));

  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeFocused();
  await button(page.locator(".rules-bar"), "Play").click();
  await expect(page.getByRole("button", { name: /Oma’s <b>regels<\/b>/ })).toBeVisible();
  await button(page, "Play").click();
  await new TablePage(page).waitForTurn();
  await page.keyboard.press("r");
  await expect(dialog).toContainText(expected[2]);
});

test("every option can be changed, and the estimate follows", async ({ page }) => {
  await page.goto("/#/rules?preset=classic");
  await unfold(page);
  await expect(page.getByText(/^About \d+ minutes a round$/)).toBeVisible();
  const rows = page.locator(".editor-option");
  // A change can bring out another row.
  for (let index = 0; index < (await rows.count()); index++) {
    const row = rows.nth(index);
    await row.locator("input[role=switch], input[type=radio]:not(:checked)").first().click();
    await expect(row.getByText("Changed", { exact: true })).toBeVisible();
  }
  const written = JSON.parse(readFileSync((await exported(page)).path, "utf8"));
  const scalars = OPTION_NAMES.filter((name) => OPTION_SPECS[name].values.type === "scalar");
  expect(Object.keys(written)).toEqual(expect.arrayContaining(scalars));

  await page.getByRole("spinbutton", { name: "Players" }).press("End");
  await expect(page.locator(".rules-seats li")).toHaveCount(7);
  await expect(page.getByText("There are enough cards for 7 players at most.")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await button(page, "Remove all changes").click();
  await expect(changes(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(toggle(page, "Several at once")).toBeChecked();
});

test("rules that clash are explained on the spot, and can't be played until mended", async ({ page }) => {
  await page.goto("/#/rules?preset=korean");
  await button(page, "Queen: Reverse").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: "queen of spades" }).check();
  await dialog.getByRole("spinbutton").press("ArrowUp");
  await expect(dialog.getByRole("alert")).toContainText("The Q♠ can’t both attack and have the power “Reverse”.");
  await dialog.getByRole("spinbutton").press("Home");
  await button(dialog, "Done").click();

  await unfold(page);
  await page.getByRole("spinbutton", { name: "Cards each" }).press("End");
  const limit = page.getByRole("spinbutton", { name: "At this many cards" });
  await limit.press("Home");
  await expect(page.getByRole("alert").last()).toContainText("With 15 cards dealt and bankruptcy at 12");
  await expect(button(page, "Play")).toHaveCount(0);
  await expect(button(page, "Share a link")).toBeDisabled();
  await button(page, "Two rules clash. Show me").click();
  await expect(page.getByRole("alert").first()).toBeInViewport();
  await limit.press("PageUp");
  await expect(button(page, "Play")).toBeVisible();
});

test("a shared link carries the rules to another device", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/#/rules?preset=yksi-kortti");
  await page.getByRole("textbox", { name: "Name" }).fill("Mökki");
  await toggle(page, "Full circle").check();
  await button(page, "Share a link").click();
  await expect(page.locator(".toast")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await browser.newPage({ locale: "fi-FI", viewport: PHONE });
  await friend.goto(link);
  await expect(friend.getByRole("textbox", { name: "Nimi" })).toHaveValue("Mökki");
  await expect(changes(friend)).toHaveText([/hyökkäy/]);
  await friend.goto(link.slice(0, -9));
  await expect(friend.getByRole("alert")).toContainText("Linkki on katkennut");
  await friend.close();
});

test("stored rules of format 1 are listed, files are imported, and a deletion can be undone", async ({ page }) => {
  await page.addInitScript(
    (stored) => {
      for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(fixture("saved-rules-format-1.json")),
  );
  await page.goto("/#/rules");
  const pick = (name, buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await pick("ours.json", fixture("rules-format-1.json"));
  await expect(page.getByRole("list").first().getByRole("link")).toHaveText([
    /우리 집Korean, with 1 changeNot saved yet$/,
    /Mummon säännötPesten, with 7 changes$/,
    /OmaPesten, with 1 change$/,
  ]);
  await pick("typo.yaml", Buffer.from("atackCap: 20"));
  await expect(page.getByRole("alert")).toContainText('did you mean "attackCap"');
  await expectAccessible(page);

  const oma = page.getByRole("link", { name: /^Oma/ });
  await oma.click();
  await button(page, "Delete").click();
  await expect(page.getByRole("heading", { name: "Your rules" })).toBeVisible();
  await expect(oma).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(oma).toBeVisible();
});

test("a host takes new rules back to the table", async ({ page, server }) => {
  const link = await new OnlinePage(page).make(server.url, "Mina");
  await page.goto(`/#/rules?for=${encodeURIComponent(new URL(link).hash.slice(1))}`);
  await page.getByRole("link", { name: /^Korean/ }).click();
  await toggle(page, "Limit on attacks").check();
  await button(page, "Play").click();
  await expect(page).toHaveURL(link);
  await expect(page.getByRole("button", { name: /Our rules/ })).toBeVisible();
});

/** About as long as rules can get. */
const LONGEST = {
  preset: "korean",
  attacks: Object.fromEntries(
    ["AH", "AD", "2S", "2H", "2D", "4S", "4H", "5", "6", "XB"].map((name, at) => [name, at + 8]),
  ),
  effects: { 9: "mirror" },
  answers: Object.fromEntries(["A", "2", "5", "6", "9"].map((rank, at) => [rank, RANKS.slice(0, at + 1)])),
  specialFinish: 2,
  specialFinishCards: RANKS.slice(5),
  sets: true,
  attackCap: 20,
  fullCircle: true,
};

for (const language of LANGUAGES) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language });

    test("the editor fits a phone, and a rule sheet prints on one page", async ({ page }) => {
      await page.goto(`/#/rules?link=${packRules({ name: "", ruleSet: LONGEST })}`);
      await unfold(page);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expectNoSidewaysScroll(page);

      for (const [index, ruleSet] of [...PRESET_NAMES.map((preset) => ({ preset })), LONGEST].entries()) {
        await page.goto(`/#/rules/sheet?link=${packRules({ name: `No. ${index}`, ruleSet })}`);
        await expect(page.getByRole("heading", { name: `No. ${index}` })).toBeVisible();
        // Letter is the shorter paper, and A4 the narrower.
        const pdf = await page.pdf({ width: "210mm", height: "11in" });
        expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), ruleSet.preset).toHaveLength(1);
        const points = await page
          .locator("article")
          .evaluate((sheet) => parseFloat(sheet.style.getPropertyValue("--type")));
        expect(points).toBeGreaterThanOrEqual(ruleSet === LONGEST ? 7 : 10);
      }
      if (language === "en") await expectAccessible(page);
    });
  });
}
