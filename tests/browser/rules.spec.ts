import { readFileSync } from "node:fs";
import { EFFECTS, OPTION_NAMES } from "../../src/engine/mechanisms/registry.ts";
import { isIdle } from "../../src/engine/rules/facts.ts";
import { mergeRules } from "../../src/engine/rules/resolve.ts";
import { PRESET_NAMES, RANKS } from "../../src/index.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { packRules } from "../../src/web/state/rule-link.ts";
import { onecard } from "../support/cli.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, PHONE, setSimulations, test } from "./fixtures.ts";
import { stored } from "./local-page.ts";
import { OnlinePage } from "./online-page.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const toggle = (scope, name) => scope.getByRole("switch", { name, exact: true });
const changes = (page) => page.locator(".rules-changes li");

const ruleSetAtTable = async (page) => JSON.parse((await stored(page, "game")).table).table.settings.ruleSet;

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
  await button(page, "Play").click();
  await new TablePage(page).waitForTurn();
  await page.keyboard.press("r");
  await expect(dialog).toContainText(expected[2]);

  await page.goto("/#/rules?preset=mau-mau");
  await button(page, "Play").click();
  await expect(dialog).toContainText("Your unfinished match ends here.");
  await button(dialog, "Deal").click();
  await expect(page).toHaveURL(/play$/);
  expect(await ruleSetAtTable(page)).toEqual({ preset: "mau-mau" });
});

for (const [locale, words, replies, name, play, ruleSet] of [
  [
    "ko",
    ["우리 집 규칙 찾기", /^한국식/, "이름"],
    ["2 공격만 막아요", "잘 모르겠어요", "5장", "아니요", "20장을 넘어야 파산이에요", "네", /^맞는 카드/, /^남이 먼저/],
    "할머니 규칙",
    "게임하기",
    { preset: "korean", counter: "any", defence: "any", answers: { A: ["A", "2", "X"], X: ["X"] }, bankruptAt: 21 },
  ],
  [
    "nl",
    ["Vind onze regels", /^Pesten/, "Naam"],
    ["Wie de kaarten pakt", "Ja", "Ja", /^Nee/, "Dat weten we niet", /^Wasmachine/, "Ja", "Ja"],
    "Bij oma",
    "Spelen",
    { preset: "pesten", effects: { 10: "rotate", K: "again", X: "victim-suit" }, specialFinish: "forbidden" },
  ],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });
    test("the questions lead from the first screen to named, saved rules, and a game by them", async ({ page }) => {
      await page.goto("/");
      await page.getByRole("link", { name: words[0] }).click();
      await page.getByRole("button", { name: words[1] }).click();
      for (const [index, reply] of replies.entries()) {
        await expect(page.locator("progress")).toHaveAttribute("value", String(index + 1));
        await expect(page.locator(".rules-question")).toBeInViewport({ ratio: 1 });
        if (index === 4) await page.reload();
        if (index === 4 && locale === "nl") await expectAccessible(page);
        if (index === 2) {
          await page.locator(".rules-question .rules-list button").first().click();
          await page.locator(".rules-progress button").click();
        }
        await button(page, reply).click();
      }
      await page.getByRole("textbox", { name: words[2] }).fill(name);
      // One Back leaves, so no answer can be given again over the saved rules.
      await page.goBack();
      await expect(page.getByRole("link", { name: words[0] })).toBeVisible();
      await page.goForward();
      await expect(page.locator(".rules-text")).toBeVisible();
      await button(page, play).click();
      await expect(page).toHaveURL(/play$/);
      expect(await stored(page, "rules")).toEqual([{ id: expect.any(String), name, ruleSet }]);
      const { settings } = JSON.parse((await stored(page, "game")).table).table;
      expect(settings).toMatchObject({ rulesName: name, ruleSet, callStyle: locale === "ko" ? "race" : "window" });
    });
  });
}

test("every effect can be given to a card, a joker attacks and names the suit, and a search finds the rest", async ({
  page,
}) => {
  await page.goto("/#/rules?preset=classic");
  const dialog = page.getByRole("dialog");
  await button(page, "9: Plain").click();
  await dialog.getByRole("radio", { name: "nine of hearts" }).check();
  await button(dialog, "More powers").click();
  const powers = await dialog.getByRole("radiogroup", { name: "Power" }).getByRole("radio").all();
  expect(powers).toHaveLength(EFFECTS.length + 2);
  for (const power of powers) await power.check();
  await button(dialog, "Done").click();
  await button(page, "Red joker: +10").click();
  await dialog.getByRole("radio", { name: "Both" }).check();
  await dialog.getByRole("radio", { name: "Name a suit" }).check();
  await button(dialog, "Done").click();
  await toggle(page, "Mirror").check();

  await page.getByRole("searchbox").fill("whole HAND");
  await toggle(page, "Hands go round").check();
  await page.getByRole("searchbox").fill("false call");
  await expect(page.locator(".rules-more .editor-option")).toHaveText([/Nobody has to call their last card/]);
  await page.getByRole("searchbox").fill("dealt");
  await page.getByRole("radio", { name: "By players" }).check();
  await page.getByRole("combobox", { name: "Cards dealt: From 5 players" }).selectOption("4");
  expect(JSON.parse(readFileSync((await exported(page)).path, "utf8"))).toEqual({
    format: 2,
    preset: "classic",
    effects: { 3: "mirror", 4: "rotate", "9H": "shed", X: "suit" },
    handSize: { 2: "auto", 5: 4 },
  });

  await button(page, "Compare rules").click();
  await expect(page.getByRole("heading", { name: "7 differences" })).toBeVisible();
  await expect(page.getByRole("definition")).toContainText(["Sends an attack back", "Stops an attack"]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("the editor opens on the rules in force, keeps changes across presets, and deleted rules fall back", async ({
  page,
}) => {
  await page.goto("/#/?rules=pesten");
  await page.getByRole("radio", { name: "King" }).check();
  await page.getByRole("button", { name: /^Rules/ }).click();
  await page.getByRole("link", { name: "Change" }).click();
  await expect(button(page, "King: Again, Changed")).toBeVisible();

  await toggle(page, "Several at once").check();
  for (const preset of [/^Yksi kortti/, /^Pesten/]) {
    await page.getByRole("button", { name: /^Based on/ }).click();
    await page.getByRole("dialog").getByRole("button", { name: preset }).click();
  }
  await expect(toggle(page, "Several at once")).toBeChecked();
  await button(page, "Save").click();
  const [{ id }] = await stored(page, "rules");
  await page.goto(`/#/?rules=${id}`);
  await expect(page.getByRole("button", { name: /^Rules Our rules/ })).toBeVisible();
  await page.goto(`/#/rules?id=${id}`);
  await button(page, "Delete").click();
  await page.goto("/#/");
  await expect(page.getByRole("button", { name: /^Rules Pesten/ })).toBeVisible();
});

test("every option can be changed, and the estimate follows", async ({ page }) => {
  await setSimulations(page, true);
  await page.goto("/#/rules?preset=classic");
  await unfold(page);
  await expect(page.getByText(/^About \d+ minutes a round$/)).toBeVisible();
  await setSimulations(page, false);
  // A Spanish pack would take away the 10 that is edited below.
  await page.getByRole("radio", { name: "Spanish 40" }).check();
  await expect(changes(page)).toContainText([/Spanish pack of 40/]);
  await page.getByRole("radio", { name: "Usual", exact: true }).check();
  // A change can bring out another row, after its own or in an earlier group.
  const controls = "input[role=switch], input[type=radio]:not(:checked)";
  const unchanged = page.locator(".editor-option", { has: page.locator(controls), hasNotText: /Changed|Kind of pack/ });
  for (let left; (left = await unchanged.count()) > 0;) {
    const row = await unchanged.first().elementHandle();
    await (await row.$(controls)).click();
    expect(await row.innerText(), `with ${left} rows to go`).toContain("Changed");
  }
  // With a set number of rounds the total makes no difference, so only a search shows it.
  await page.getByRole("searchbox").fill("total that ends");
  await page.getByRole("textbox", { name: "Total that ends a match" }).fill("250");
  await page.getByRole("searchbox").fill("");
  await unfold(page);
  await button(page, "10: Plain").click();
  for (const number of await page.getByRole("dialog").getByRole("spinbutton").all()) await number.press("End");
  await toggle(page, "Some cards may not go on it").check();
  await page.getByRole("radio", { name: "Attack", exact: true }).check();
  await toggle(page, "Only some cards can answer it").check();
  await button(page, "Done").click();
  const written = JSON.parse(readFileSync((await exported(page)).path, "utf8"));
  expect(OPTION_NAMES.filter((option) => !(option in written) && !isIdle(mergeRules(written), option))).toEqual([
    "deck",
  ]);

  await setSimulations(page, true);
  await page.getByRole("spinbutton", { name: "Players" }).press("End");
  await expect(page.locator(".rules-seats li")).toHaveCount(4);
  await expect(page.getByText("There are too few cards for 5–10 players.").first()).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await button(page, "Remove all changes").click();
  await expect(changes(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(toggle(page, "Several at once")).toBeChecked();
});

test("rules that clash are explained on the spot, and can't be played until mended", async ({ page }) => {
  await page.goto(`/#/rules?link=${packRules({ name: "", ruleSet: { preset: "korean", attacks: { QS: 1 } } })}`);
  await page.getByRole("button", { name: /^Q♠/ }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("The Q♠ can’t both attack and have the power “Reverse”.");
  await dialog.getByRole("radio", { name: "Plain" }).check();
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
  await expect(page.getByRole("region", { name: "Your rules" }).getByRole("link")).toHaveText([
    /우리 집 Korean, with 1 change Not saved yet$/,
    /Mummon säännöt Pesten, with 7 changes/,
    /Oma Pesten, with 1 change/,
    "Make a backup",
  ]);
  await pick("typo.yaml", Buffer.from("atackCap: 20"));
  await expect(page.getByRole("alert")).toContainText("Did you mean “attackCap”?");
  await expectAccessible(page);
  await pick("again.json", fixture("rules-format-1.json"));
  await expect(page.getByText("You already have these rules, as “Mummon säännöt”.")).toBeVisible();
  await pick("changed.yaml", Buffer.from("Mummon säännöt\nsets: yes\nno jokers"));
  await expect(page.getByRole("alert")).toContainText(/Line 3 no jokers.*isn’t understood/);
  await button(page, "Open it without this line").click();
  await expect(page.locator(".rules-report")).toHaveText("“Mummon säännöt 2” was added.");
  await pick("cut.json", fixture("records/format-1.json").subarray(0, 300));
  await expect(page.getByRole("alert").locator("li")).toHaveText([/This record is cut off/]);

  const oma = page.getByRole("link", { name: /^Oma/ });
  await oma.click();
  await toggle(page, "Limit on attacks").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("heading", { name: "Your rules" })).toBeVisible();
  await expect(oma).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(oma).toContainText("Not saved");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko" });
  test("a file opens as what it is, wherever it is picked, and its faults are told in Korean", async ({ page }) => {
    const pick = (content) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name: "파일", mimeType: "text/plain", buffer: Buffer.from(content) });
    const record = JSON.parse(fixture("records/format-1.json"));
    await page.goto("/#/history");
    await pick(JSON.stringify({ ...record, rules: { attackCap: -1 } }));
    await expect(page.getByRole("alert")).toHaveText(/^[^a-z]+정수[^a-z]+$/i);
    await pick("preset: 원카드\n공격: {K: 2}\nsets: 글쎄");
    await expect(page).toHaveURL(/rules$/);
    await expect(page.getByRole("alert").locator("li p")).toHaveText([/^K[^a-z]+$/i, /^[^a-z]+$/i]);

    await pick(JSON.stringify({ ...record, moves: record.moves.slice(0, -3) }));
    await expect(page).toHaveURL(/replay/);
    await expect(page.getByRole("dialog")).toContainText("기록에 문제가 있어요");
    await button(page, "그래도 보기").click();
    await expect(page.getByRole("slider")).toHaveAttribute("max", String(record.moves.length - 3));
  });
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
  effects: { 9: "mirror", 8: "rotate", "10S": "shed", "10H": "pass-card", "10D": "show-all", X: "victim-suit" },
  barred: { J: ["J"], Q: ["X", "7"] },
  skipAnswer: true,
  drawUntilFit: true,
  falseCallPenalty: 2,
  scoring: "holder-pays",
  points: { A: 11, J: 20, 8: 32 },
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
