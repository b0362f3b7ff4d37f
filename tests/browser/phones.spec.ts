import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.ts";
import { PHONE } from "./fixtures.ts";
import { gameWhere, midRound, store, stored } from "./local-page.ts";
import { ALL_WILD, expect, playOut, siteOf, test } from "./online-setup.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const BACKUP = readFileSync(new URL("../fixtures/backup-1.json", import.meta.url));
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const ANDROID =
  "Mozilla/5.0 (Linux; Android 14; SM-S911N; wv) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36";
const KAKAO = `${IPHONE} Mobile/15E148 Safari/604.1 KAKAOTALK/10.8.5 (INAPP)`;

/** Runs in the page. A browser with no screen refuses wake locks, so this stands in for its part. */
function grantWakeLocks() {
  window.locks = [];
  const request = async () => {
    const lock = { released: false, release: async () => (lock.released = true) };
    window.locks.push(lock);
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

const expectLocks = (page, held) =>
  expect.poll(() => page.evaluate(() => window.locks.map(({ released }) => !released))).toEqual(held);

async function choose(page, button, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await chooser).setFiles({ name: "file.json", mimeType: "application/json", buffer });
}

test("the screen stays on during a local round, until it is left lying or left", async ({ page }) => {
  await page.addInitScript(grantWakeLocks);
  await page.clock.install();
  await store(page, { game: gameWhere(midRound) });
  await page.goto("/#/play");
  await expectLocks(page, [true]);

  // As when the person comes back from another app.
  await page.evaluate(() =>
    window.locks[0].release().then(() => document.dispatchEvent(new Event("visibilitychange"))),
  );
  await expectLocks(page, [false, true]);
  await page.clock.fastForward("10:01");
  await expectLocks(page, [false, false]);
  await new TablePage(page).playTurn();
  await expectLocks(page, [false, false, true]);
  await page.evaluate(() => (location.hash = "/"));
  await expectLocks(page, [false, false, false]);
});

test("online, it stays on from the deal to the result", async ({ person, tableOf }) => {
  const players = await tableOf(["Mina", "Joon"], { settings: { rules: { ...ALL_WILD, handSize: 3 } } });
  const { page } = await person({ as: players[1], prepare: (page) => page.addInitScript(grantWakeLocks) });
  await expectLocks(page, []);
  await players[0].send({ type: "start" });
  await expectLocks(page, [true]);
  await playOut(players);
  await expectLocks(page, [false]);
});

test("saving rules asks the browser to keep them, and a backup carries them to another", async ({ page, person }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await store(page, { rules: [{ id: "a1", name: "Oma", ruleSet: { preset: "pesten", attackCap: 20 } }] });
  await page.goto("/#/rules?id=a1");
  await expect(page.getByText("which may clear it")).toBeVisible();
  await page.getByRole("button", { name: "Save as a copy" }).click();
  await expect(page.getByText("has agreed to keep it")).toBeVisible();
  await page.getByRole("link", { name: "Make a backup" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a backup" }).click();
  const file = readFileSync(await (await download).path());

  const other = await person({ locale: "nl" });
  await other.page.goto(new URL(page.url()).origin);
  await other.button("Instellingen").click();
  await other.page.getByRole("link", { name: "Back-up maken of terugzetten" }).click();
  await choose(other.page, "Back-up openen", file.subarray(0, -9));
  await expect(other.page.getByRole("alert")).toContainText("Het einde van deze back-up ontbreekt");
  await choose(other.page, "Back-up openen", file);
  await expect(other.page.locator(".backup-outcome")).toContainText("2 sets huisregels");
  expect(await stored(other.page, "rules")).toEqual(await stored(page, "rules"));
  await expectAccessible(other.page);
});

test("a backup opened among the rules or the history is restored, and rules opened as a backup are added", async ({
  page,
}) => {
  await page.goto("/#/rules");
  await choose(page, /file/, BACKUP);
  await expect(page.locator(".backup-outcome")).toContainText("21 rounds in your statistics");
  await page.goto("/#/history");
  await choose(page, /^Open/, BACKUP);
  await expect(page.locator(".backup-outcome")).toContainText("here already");
  await choose(page, "Open a backup", Buffer.from("name: Opa\npreset: pesten\nattackCap: 9"));
  await expect(page.getByRole("link", { name: /Opa/ })).toBeVisible();
  await page.goto("/#/practice/skill");
  await expect(page.getByText("Won 8 of 21 rounds")).toBeVisible();
});

test("a chat app's browser offers the phone's own before sitting down, and others don't", async ({
  person,
  tableOf,
}) => {
  const [{ link }] = await tableOf(["Mina"]);
  const wayOut = async (userAgent) => {
    const guest = await person({ userAgent });
    await guest.page.goto(link);
    await expect(guest.nameField).toBeVisible();
    return guest.page
      .locator(".browser-offer")
      .evaluateAll((offers) => offers.map((offer) => offer.querySelector("a")?.href ?? "copy"));
  };
  expect(await wayOut(KAKAO)).toEqual([`kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`]);
  expect(await wayOut(`${ANDROID} Line/14.9.0/IAB`)).toEqual([link.replace("#", "?openExternalBrowser=1#")]);
  expect(await wayOut(`${ANDROID} Instagram 337.0`)).toEqual([
    `${link.replace("http", "intent")}#Intent;scheme=http;end`,
  ]);
  expect(await wayOut(`${IPHONE} Mobile/15E148`)).toEqual(["copy"]);
  expect(await wayOut(`${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1`)).toEqual([]);
});

test("there, and on plain http, a download can be copied and pasted instead", async ({ person, server }) => {
  const inApp = await person({ userAgent: KAKAO, prepare: (page) => store(page, { preferences: { name: "민아" } }) });
  await inApp.page.goto(`${siteOf(server)}/#/backup`);
  await inApp.button("Save a backup").click();
  await inApp.button("Copy").click();
  await expect(inApp.toasts).toHaveText("Copied");

  const { page } = await person();
  await page.goto(`${siteOf(server)}/#/backup`);
  await page.getByRole("button", { name: "Copy and paste instead" }).click();
  await page.getByRole("textbox").press("ControlOrMeta+v");
  await page.getByRole("button", { name: "Restore from this text" }).click();
  await expect(page.locator(".backup-outcome")).toContainText("Your name and settings");
  expect(await stored(page, "preferences")).toMatchObject({ name: "민아" });
});

test("sending Hangul leaves nothing for iOS's keyboard to build on", async ({ person, tableOf }) => {
  const [mina] = await tableOf(["Mina"]);
  const { page } = await person({ as: mina });
  await page.locator(".chat-button").click();
  const field = page.getByRole("textbox", { name: "Message" });
  await field.focus();
  // As reported of that keyboard: it replaces its syllable without composition events, and forgets it with the focus.
  await field.evaluate((input) => {
    const SYLLABLES = { ㅎㅗ: "호", 호ㅋ: "홐" };
    let syllable = "";
    input.addEventListener("blur", ({ relatedTarget }) => {
      syllable = "";
      window.keyboardClosed ||= !(relatedTarget instanceof HTMLInputElement);
    });
    window.press = async (letter) => {
      const joined = SYLLABLES[syllable + letter];
      if (joined) document.execCommand("delete");
      await new Promise(requestAnimationFrame);
      if (joined && syllable === "") throw new Error("The syllable was broken off.");
      document.execCommand("insertText", false, (syllable = joined ?? letter));
    };
  });
  for (const letter of "ㅎㅗ") await page.evaluate((letter) => window.press(letter), letter);
  // On iOS a tapped button doesn't take the focus.
  await page.getByRole("button", { name: "Send" }).dispatchEvent("click");
  await expect(field).toHaveValue("");
  await page.evaluate(() => window.press("ㅋ"));
  await expect(field).toHaveValue("ㅋ");
  expect(await page.evaluate(() => window.keyboardClosed)).toBe(false);
  await expect.poll(() => mina.view().chat.at(-1)).toMatchObject({ text: "호" });
});
