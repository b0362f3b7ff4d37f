import { expect } from "@playwright/test";
import { TablePage } from "./table-page.ts";

/** An online table as one person works it: the way in, the lobby and the menu. It knows the English wording. */
export class OnlinePage extends TablePage {
  constructor(page) {
    super(page);
    this.lobby = page.locator(".lobby");
    this.banners = page.locator(".banners");
    this.toasts = page.locator(".toast");
    this.chairs = page.getByRole("list", { name: "Seats" }).locator(".chair:not(.chair-free) .chair-name");
    this.nameField = page.getByRole("textbox", { name: "Your name" });
    /** The top sheet. */
    this.dialog = page.locator("dialog[open]").last();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).last();
  }

  /** Makes a table on the server at `base`, and gives its link. */
  async make(base, name) {
    await this.page.goto(`${base}/#/friends`);
    await this.nameField.fill(name);
    await this.button("Make a table").click();
    await expect(this.lobby).toBeVisible();
    return this.page.url();
  }

  /** Opens a link and sends a name. */
  async submitName(link, name) {
    await this.page.goto(link);
    await this.nameField.fill(name);
    await this.nameField.press("Enter");
  }

  async join(link, name) {
    await this.submitName(link, name);
    await expect(this.page.locator(".menu-button")).toBeVisible();
  }

  async addBot(level = "Easy") {
    const seated = await this.chairs.count();
    await this.button("Add bot").click();
    await this.button(level).click();
    await expect(this.chairs).toHaveCount(seated + 1);
  }

  async start() {
    await this.button("Start").click();
    await expect(this.cards.first()).toBeVisible();
  }

  async menu(item) {
    await this.button(/^Menu/).click();
    await this.button(item).click();
  }

  /** The short code that this page shows. */
  async code() {
    return (await this.page.locator(".code").last().textContent()).replace("-", "");
  }

  async closeSheets() {
    while ((await this.dialog.count()) > 0) await this.page.keyboard.press("Escape");
  }
}

/** Plays everyone's turns until the round is over, or until `enough` says so. */
export async function playTogether(players, enough = async () => false) {
  while (!(await enough())) {
    const latest = Math.max(...(await Promise.all(players.map((player) => player.state()))).map(({ seq }) => seq));
    await Promise.all(players.map((player) => player.waitForSeq(latest)));
    const states = await Promise.all(players.map((player) => player.state()));
    if (states.every(({ turn }) => turn === "over")) return;
    await players[states.findIndex(({ turn }) => turn === "mine")]?.playTurn();
  }
}
