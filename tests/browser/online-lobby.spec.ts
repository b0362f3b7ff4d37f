import { readFileSync } from "node:fs";
import { create } from "qrcode";
import { ONLINE_MESSAGES } from "../../src/text/compiled/online.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { DESKTOP } from "./fixtures.ts";
import { store } from "./local-page.ts";
import { expect, siteOf, test } from "./online-setup.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/online/${name}`, import.meta.url), "utf8");

test("a table is made, and a guest comes in by its code with the keyboard alone", async ({ person, server }) => {
  const mina = await person();
  await mina.page.goto(siteOf(server));
  await mina.page.getByRole("link", { name: "Play with friends" }).click();
  await mina.button("Make a table").click();
  await expect(mina.page.getByRole("alert")).toContainText("Type a name");
  await expectAccessible(mina.page);
  const link = await mina.make(siteOf(server), "Mina");
  await expect(mina.button("Start")).toHaveAccessibleDescription(/It takes two/);
  const code = await mina.page.locator(".code").textContent();
  await expect(mina.lobby).toContainText("Good for 60 min");
  await expectAccessible(mina.page);

  // Plain http has no share sheet, so Share copies.
  await mina.button("Share the link").click();
  await expect(mina.toasts).toHaveText("Copied");
  await mina.button(/^Chat/).click();
  await mina.page.getByRole("textbox", { name: "Message" }).press("ControlOrMeta+v");
  await expect(mina.page.getByRole("textbox", { name: "Message" })).toHaveValue(link);
  await mina.closeSheets();
  const { size, data } = create(link, { errorCorrectionLevel: "L" }).modules;
  const squares = (await mina.page.locator(".qr path").getAttribute("d")).matchAll(/M(\d+) (\d+)/g);
  expect(Array.from(squares, ([, x, y]) => (y - 3) * size + (x - 3))).toEqual(
    [...data.keys()].filter((at) => data[at]),
  );

  const guest = await person();
  const { keyboard } = guest.page;
  await guest.page.goto(`${siteOf(server)}/#/friends`);
  await guest.page.getByRole("textbox", { name: "Got a code?" }).fill(` ${code.toLowerCase()}`);
  await keyboard.press("Enter");
  await expect(guest.chairs).toHaveText(["Mina"]);
  await expect(guest.nameField).toBeFocused();
  await expectAccessible(guest.page);
  await keyboard.insertText("민준");
  await guest.nameField.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(guest.button("Sit down")).toBeEnabled();
  await keyboard.press("Enter");
  await expect(mina.chairs).toHaveText(["Mina", "민준"]);
  await expect(guest.page.getByRole("heading", { level: 1 })).toBeFocused();
  expect(guest.page.url()).toBe(link);
});

test("the host sets the rules, the options and the bots, and guests see them", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(["Mina", "Joost"]);
  const rules = [{ id: "a1", name: "Big hands", ruleSet: { preset: "korean", handSize: 15, packs: 1 } }];
  const mina = await person({ as: host, viewport: DESKTOP, prepare: (page) => store(page, { rules }) });
  const joost = await person({ as: guest });
  await expect(joost.button("Table options")).toHaveCount(0);
  await mina.button(/^Rules/).click();
  await mina.button(/^Big hands/).click();
  await expect(joost.page.getByRole("region", { name: "Rules" })).toContainText(/Big hands.*15 cards/);

  await mina.button("Table options").click();
  await mina.page.getByRole("radio", { name: "30 s" }).check();
  await mina.page.getByRole("radio", { name: "A race" }).check();
  await mina.page.getByRole("switch", { name: "Allow helper mode" }).uncheck();
  await mina.button(/^Increase: Wins/).dblclick();
  await expectAccessible(mina.page);
  await mina.button("Done").click();
  await expect(joost.page.locator(".facts li")).toContainText(["First to 5", "30 s a turn", "race", "No helper mode"]);

  await mina.addBot("Expert");
  await mina.button("Mandu, Expert").click();
  await mina.button("Remove").click();
  await mina.addBot();
  // These rules have cards for three.
  await expect(mina.button("Add bot")).toBeHidden();
  await expect(joost.chairs).toHaveText(["Joost", "Mandu", "Mina"]);

  await mina.button(/^Rules/).click();
  await mina.page.getByRole("link", { name: "Change" }).click();
  await mina.page.getByRole("textbox").fill("Huge hands");
  await mina.button("Play").click();
  await expect(joost.page.getByRole("region", { name: "Rules" })).toContainText(/Huge hands.*15 cards/);
  await expect(mina.page).toHaveURL(host.link);
  await mina.start();
  await mina.menu("Seats and rules");
  await mina.button("Table options").click();
  await expect(mina.dialog).toContainText("can be changed after this round");
  await mina.page.getByRole("radio", { name: "Off" }).check();
  await expect.poll(() => guest.view().settings.turnSeconds).toBe(0);
});

test("chat shows at the seat, counts what is unread, and can be muted", async ({ person, tableOf }) => {
  const [host, guest, other] = await tableOf(["Mina", "Joost", "Aino"], { deal: true });
  const mina = await person({ as: host, viewport: DESKTOP });
  const log = mina.page.getByRole("log");
  await guest.send({ type: "say", text: "Hoi" });
  await expect(mina.seat(1)).toContainText("Hoi");
  await other.send({ type: "say", text: "Moi" });
  await mina.button("Chat: 2 new messages").click();
  await mina.page.keyboard.type("draw, sure");
  await mina.page.keyboard.press("Enter");
  await mina.button("Well played").click();
  await expect.poll(() => guest.view().chat.slice(2)).toMatchObject([{ text: "draw, sure" }, { reaction: "clap" }]);
  expect(guest.view().round.moves).toBe(0);
  await expectAccessible(mina.page);

  await mina.button("Mute people").click();
  await mina.page.getByRole("switch", { name: "Mute Joost" }).check();
  await mina.page.reload();
  await guest.send({ type: "say", text: "Hallo?" });
  await other.send({ type: "say", text: "Hei" });
  await mina.button("Chat: 1 new message").click();
  await expect(log.locator(".chat-text")).toHaveText(["Moi", "draw, sure", "Hei"]);
  await mina.button("Mute people").click();
  await mina.page.getByRole("switch", { name: "Mute everyone" }).check();
  await mina.button("Mute people").click();
  await expect(log.locator(".chat-text")).toHaveText(["draw, sure"]);
});

test("stored tables and notes of format 1 lead back to the seat, until it is given up", async ({
  person,
  tableOf,
  server,
}) => {
  const [host, guest] = await tableOf(["Mina", "Joost"]);
  const [sample] = JSON.parse(fixture("tables-1.json")).data;
  const adapt = (name) =>
    fixture(name)
      .replace(sample.base, siteOf(server))
      .replace(sample.table, host.admission.table)
      .replace(sample.token, host.admission.token);
  const stored = { "onecard:tables": adapt("tables-1.json"), "onecard:table-notes": adapt("table-notes-1.json") };
  const mina = await person({
    prepare: (page) => page.addInitScript((all) => void Object.assign(localStorage, all), stored),
  });
  await mina.page.goto(`${siteOf(server)}/#/friends`);
  await mina.page.getByRole("link", { name: /^Joost and Mandu/ }).click();
  await mina.button("Joost").click();
  await expect(mina.page.getByRole("switch", { name: "Mute Joost" })).toBeChecked();
  await mina.closeSheets();

  await mina.menu("Name and avatar");
  await mina.nameField.fill("Mimi");
  await mina.nameField.press("Enter");
  await expect.poll(() => guest.view().players[0].name).toBe("Mimi");
  await expectAccessible(mina.page);
  await mina.button("Leave the table").click();
  await mina.button("Leave the table").click();
  await expect(mina.button("Make a table")).toBeVisible();
  await expect(mina.page.getByRole("heading", { name: "Your tables" })).toBeHidden();
  await expect.poll(() => guest.view().players.map(({ name }) => name)).toEqual(["Joost"]);
});

test("a server's password is asked for, and a link that only this computer can open gets a warning", async ({
  person,
  ownServer,
}) => {
  const server = await ownServer({ args: ["--password", "sesame"] });
  const mina = await person();
  await mina.page.goto(`${server.url}/#/friends`);
  await mina.nameField.fill("Mina");
  await mina.page.getByLabel("Password").fill("barley");
  await mina.button("Make a table").click();
  await expect(mina.page.getByLabel("Password")).toHaveAccessibleDescription("That isn’t this server’s password.");
  await mina.page.getByLabel("Password").fill("sesame");
  await mina.button("Make a table").click();
  await mina.page.getByText("This link works only on this computer.").click();
  await expect(mina.page.getByText("npm run lan")).toBeVisible();
});

test("a table that is gone, a cut link, a server that is down and a static host are each explained", async ({
  person,
  server,
}) => {
  const { page } = await person();
  const visit = async (route, text) => {
    await page.goto(`${siteOf(server)}/#${route}`);
    await expect(page.getByRole("alert")).toContainText(text);
  };
  await visit(`/t/${"0".repeat(32)}`, "This table is gone");
  await expectAccessible(page);
  await visit("/t/5f0c2b", "This link isn’t whole");
  await page.route("**/api/server", (route) => route.abort());
  await visit("/friends", "No connection");
  await page.route("**/api/server", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await expect(page.getByRole("alert")).toContainText("No online tables here");
});

test("a full lobby fits a small phone in every language", async ({ person, tableOf }) => {
  const names = Array.from({ length: 9 }, (_, index) => `Anna-Liisa Korhonen ${index}`);
  const [host] = await tableOf(names, { settings: { rules: "korean" } });
  for (const language of ["ko", "nl", "fi", "de"]) {
    const t = await ONLINE_MESSAGES.load(language);
    const anna = await person({ as: host, locale: language, viewport: { width: 320, height: 568 } });
    await expect(anna.button(t("options"))).toBeVisible();
    await expectNoSidewaysScroll(anna.page);
    // A trial click fails if anything lies over its target.
    await anna.button(t("bot.add")).click({ trial: true });
    await anna.button(t("invite.short")).click({ trial: true });
    await anna.page.close();
  }
});
