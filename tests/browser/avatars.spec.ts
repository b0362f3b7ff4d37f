import { readFileSync } from "node:fs";
import { packRecord } from "../../src/engine/records/record-link.ts";
import { expectAccessible } from "./axe.ts";
import { PHONE } from "./fixtures.ts";
import { store, stored } from "./local-page.ts";
import { ALL_WILD, expect, playOut, test } from "./online-setup.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const button = (page, name) => page.getByRole("button", { name, exact: true }).last();
const animal = (within, id) => within.locator(`.avatar[data-animal="${id}"]`);

async function choose(page, label, whose) {
  await button(page, whose ? `Choose an avatar: ${whose}` : "Choose an avatar").click();
  await page.getByRole("radio", { name: label }).check();
  await button(page.getByRole("dialog", { name: "Choose an avatar" }), "Done").click();
}

test("each person on a device has an avatar, chosen by keyboard or at the table, and keeps it", async ({ page }) => {
  await store(page, { preferences: { name: "Mina" }, setup: { bots: 0, guests: [{ name: "Joost" }] } });
  await page.goto("/");
  await page.getByRole("button", { name: /More$/ }).click();
  await button(page, "Choose an avatar: Mina").press("Enter");
  await page.getByRole("radio", { name: "Just my initial", checked: true }).press("ArrowLeft");
  await expect(page.getByRole("radio", { name: "Penguin" })).toBeChecked();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Choose an avatar: Mina")).toBeFocused();
  expect((await stored(page, "preferences")).avatar).toBeUndefined();
  await choose(page, "Penguin", "Mina");
  await choose(page, "Cow", "Joost");
  await button(page, "Done").click();

  await page.getByRole("button", { name: /^Play/ }).click();
  await expect(animal(page.locator(".curtain"), "penguin")).toBeVisible();
  await expect(animal(page.locator(".seat"), "cow")).toBeVisible();
  await button(page, "Menu").click();
  await choose(page, "Owl", "Joost");
  await expect(animal(page.locator(".seat"), "owl")).toBeVisible();
  await page.reload();
  await expect(animal(page.locator(".seat"), "owl")).toBeVisible();
  expect((await stored(page, "setup")).guests).toMatchObject([{ name: "Joost", avatar: "owl" }]);
});

test("online, an avatar shows at the seat, in the chat, the result and the replay", async ({ person, tableOf }) => {
  const players = await tableOf(["Mina", "Joost"], { settings: { rules: { ...ALL_WILD, handSize: 2 } } });
  const [host, guest] = players;
  await guest.send({ type: "choose-avatar", avatar: "seal" });
  await guest.send({ type: "say", text: "Hoi" });
  const mina = await person({ as: host, prepare: (page) => store(page, { preferences: { avatar: "fox" } }) });
  const { page } = mina;
  await expect.poll(() => guest.view().players[0].avatar).toBe("fox");
  await expect(animal(mina.button("Joost"), "seal")).toBeVisible();
  await mina.button(/^Chat/).click();
  await expect(animal(page.getByRole("log"), "seal")).toBeVisible();
  await mina.closeSheets();

  await mina.start();
  await mina.menu("Name and avatar");
  await choose(page, "Tiger", "Mina");
  await expect.poll(() => guest.view().players[0].avatar).toBe("tiger");
  await mina.closeSheets();
  await playOut(players);
  await expect(animal(mina.result.getByRole("list"), "tiger")).toBeVisible();
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(animal(page.locator(".replay .prompt"), "tiger")).toBeVisible();
  await expect(animal(page.locator(".replay .seat"), "seal")).toBeVisible();
});

test("an avatar of a later version, or one that can't be fetched, is an initial", async ({ page }) => {
  const record = JSON.parse(readFileSync("tests/fixtures/records/format-1.json", "utf8"));
  const names = record.names.map((_, seat) => ["Mina", "Joost", "Aino"][seat] ?? "Other");
  const avatars = names.map((name) => (name === "Mina" ? "fox" : "constructor"));
  await page.route(/\/Animal-[^/]*\.js/, (route) => route.abort());
  await page.goto(`/#/replay/${packRecord({ ...record, names, avatars })}`);
  await expect(page.locator('.seat[data-seat="1"] .avatar')).toHaveText("J");
  await page.getByRole("button", { name: "Next move" }).click();
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expect(page.locator(".prompt .avatar")).toHaveText("M");
});
