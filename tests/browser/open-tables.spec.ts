// Finding a game without a link, and the table that `onecard serve --share` opens.
import { serve } from "../support/cli.ts";
import { sharingEnvironment, TUNNEL_URL } from "../support/share.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, siteOf, test } from "./online-setup.ts";

const friends = (server) => `${siteOf(server)}/#/friends`;

test("at home a new table shows on the others' phones, and a tap seats them", async ({ person, ownServer }) => {
  const server = await ownServer({ args: ["--open-tables", "household"] });
  const [mina, joost] = [await person(), await person()];
  await joost.page.goto(friends(server));
  await mina.page.goto(friends(server));
  await expect(mina.button("Join a game")).toBeVisible();
  await mina.make(siteOf(server), "Mina");

  const row = joost.button(/^Mina’s table/);
  await expect(row).toContainText("Classic · 9 free seats");
  await expectAccessible(joost.page);
  await expectNoSidewaysScroll(joost.page);
  await joost.nameField.fill("Joost");
  await row.click();
  await expect(mina.chairs).toHaveText(["Mina", "Joost"]);

  // Someone who went back to the list returns to their own seat.
  await joost.page.goBack();
  await row.waitFor();
  await joost.button("Join a game").click();
  await expect(joost.chairs).toHaveText(["Joost", "Mina"]);

  await mina.page.getByRole("switch", { name: "Open table" }).click();
  await expect(joost.toasts).toHaveText("Mina took the table off the list.");
  await joost.page.goBack();
  await expect(joost.button("Join a game")).toBeVisible();
  await expect(row).toBeHidden();
});

test("among strangers, Join a game gives cards at once, and not at the table just left", async ({
  person,
  ownServer,
}) => {
  const server = await ownServer({ args: ["--open-tables", "public"] });
  const [first, second] = [await person(), await person()];
  await first.page.goto(friends(server));
  await first.button("Join a game").click();
  await expect(first.cards.first()).toBeVisible();

  await second.page.goto(friends(server));
  await second.nameField.fill("Typed");
  await expect(second.button(/playing now$/)).toContainText("9 free seats");
  await second.button("Join a game").click();
  await expect(second.cards.first()).toBeVisible();
  await expect(first.toasts).toContainText(/plays on with a bot’s cards/);
  await second.button(/^Chat/).click();
  await expect(second.page.getByRole("textbox")).toHaveCount(0);
  await expect(second.dialog).toContainText("No reactions yet.");
  await second.button("Well played").click();
  await first.button(/^Chat/).click();
  await expect(first.dialog).toContainText("👏");
  await expect(first.page.locator("body")).not.toContainText("Typed");

  await second.menu("Leave the table");
  await second.button("Leave the table").click();
  await second.page.waitForURL(/friends/);
  await second.page.reload();
  await second.button("Join a game").click();
  await expect(second.cards.first()).toBeVisible();
  expect(second.page.url()).not.toBe(first.page.url());
});

test("a host is asked before their table goes public", async ({ person, ownServer }) => {
  const server = await ownServer({ args: ["--open-tables", "public"] });
  const [mina, guest] = [await person(), await person()];
  const link = await mina.make(siteOf(server), "Mina");
  await mina.page.getByRole("switch", { name: "Open table" }).click();
  await expect(mina.dialog).toContainText("everyone is given a name");
  await expect(mina.chairs).toHaveText(["Mina"]);
  await mina.button("Open it").click();
  await expect(mina.chairs).not.toHaveText(["Mina"]);

  await guest.page.goto(link);
  await mina.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await guest.button("Sit down").click();
  await expect(mina.chairs).toHaveCount(2);
  await expect(mina.page).toHaveTitle(/has joined/);
  await expect(guest.lobby).toContainText(/The cards come in \d+ s/);
});

test("sharing opens a table whose link is the tunnel's, and the host can make another", async ({ person }) => {
  test.skip(process.platform === "win32", "The stand-ins are shell scripts.");
  const { env, opened } = sharingEnvironment();
  const server = await serve({ args: ["--share"], env });
  try {
    await expect.poll(opened).toContain("make=");
    const host = await person();
    await host.page.goto(opened());
    await host.button("Show the QR code large").click();
    await expect(host.dialog.getByRole("textbox")).toHaveValue(new RegExp(`^${TUNNEL_URL}/#/t/\\w{32}$`));
    const first = host.page.url();
    expect(await host.make(server.url, "Mina")).not.toBe(first);
  } finally {
    await server.stop();
  }
});
