// People in one room: a big screen, and the standings of their evenings.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { RANKS } from "../../src/engine/cards.ts";
import { sendMove } from "../../src/table/session.ts";
import { CLI, scratchFolder } from "../support/cli.ts";
import { expectAccessible } from "./axe.ts";
import { collected, gameWhere, plainPlayFrom, store } from "./local-page.ts";
import { ALL_WILD, expect, playOut, siteOf, test } from "./online-setup.ts";

const TV = { viewport: { width: 1920, height: 1080 } };
const ONE_SHORT_ROUND = { rules: { ...ALL_WILD, handSize: 2 }, firstTo: 1 };

test("a big screen shows a table by its code, never a hand, and a phone may then show only that", async ({
  person,
  tableOf,
  server,
}) => {
  const [host, guest] = await tableOf(["Mina", "Joost"], { settings: ONE_SHORT_ROUND });
  const mina = await person({ as: host });
  const received = [];
  const listen = (page) =>
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));
  const tv = await person({ ...TV, prepare: listen });
  await mina.menu("Show on a big screen");
  await tv.page.goto(`${siteOf(server)}/#/friends`);
  await tv.page.getByRole("link", { name: "Show on a big screen" }).click();
  await tv.page.getByRole("textbox", { name: "The table’s code" }).fill((await mina.code()).toLowerCase());
  await tv.button("Show the table").dblclick();
  await expect(tv.chairs).toHaveText(["Mina", "Joost"]);
  await expect(mina.dialog).toContainText("A big screen is showing the table");
  await mina.closeSheets();
  await guest.send({ type: "say", text: "Just between us" });

  await mina.start();
  await expect(tv.page.locator(".big-turn")).toContainText("Mina");
  await expect(tv.page.getByRole("img", { name: "QR code of the table’s link" })).toBeVisible();
  for (const secret of [...host.view().round.hand, ...guest.view().round.hand, "Just between us"])
    expect(received.join().replaceAll(/"(rules|ruleSet)":\{.*?\}\}/g, "")).not.toContain(`"${secret}"`);
  await expectAccessible(tv.page);

  const small = (await mina.cards.first().boundingBox()).width;
  await mina.button(/^Only my hand/).click();
  await expect(mina.top).toBeHidden();
  await expect.poll(async () => (await mina.cards.first().boundingBox()).width).toBeGreaterThan(1.4 * small);
  await mina.playTurn();
  await expect(tv.seat(0)).toHaveAttribute("data-size", "1");

  // Without the screen the phone shows the table again.
  await tv.page.goto("about:blank");
  await expect(mina.top).toBeVisible();
  await tv.page.goBack();
  await playOut([host, guest]);
  await expect(tv.result).toContainText("Mina");
  await expect(tv.page.getByRole("region", { name: "Standings" })).toContainText("1 match");
  expect(host.view().screens).toHaveLength(1);
});

test("a big screen says when the host has stopped the server", async ({ person }) => {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--data", scratchFolder()];
  const host = spawn(process.execPath, [CLI, "host", "--name", "Mina", ...flags]);
  const tv = await person(TV);
  try {
    let link;
    for await (link of createInterface({ input: host.stdout })) if (link.startsWith("http")) break;
    await tv.page.goto(link.replace("/#/t/", "/#/screen/"));
    await expect(tv.chairs).toHaveText(["Mina"]);
  } finally {
    host.stdin.end();
  }
  await expect(tv.page.getByRole("alert")).toContainText(/closed|stopped/);
});

test("a big screen says what is demanded", async ({ person, tableOf, server }) => {
  const rules = {
    preset: "blank",
    openingCard: "inert",
    effects: Object.fromEntries(RANKS.map((rank) => [rank, ["wild", { name: "rank" }]])),
    jokers: false,
  };
  const [host] = await tableOf(["Mina", "Joost"], { settings: { rules }, deal: true });
  const tv = await person(TV);
  await tv.page.goto(`${siteOf(server)}/#/screen/${host.admission.table}`);
  await sendMove(host, `${host.view().round.hand[0]}>7`);
  await expect(tv.page.locator(".demand")).toContainText("7");
});

test("a big screen makes a table, whose first guest is its host", async ({ person, server }) => {
  const [tv, mina] = [await person(TV), await person()];
  await tv.page.goto(`${siteOf(server)}/#/screen`);
  await tv.button("Make a table").click();
  await mina.join(`${siteOf(server)}/#/c/${await tv.code()}`, "Mina");
  await mina.addBot();
  await mina.start();
  await expect(tv.page.getByRole("heading", { name: "Mina’s table" })).toBeVisible();
  await mina.menu("Show on a big screen");
  await mina.button("Turn the big screen off").click();
  await expect(tv.page.getByRole("alert")).toContainText("The host has turned it off.");
});

test("a table's standings follow a match, and are shared as a picture", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(["Mina", "Joost"], { settings: ONE_SHORT_ROUND, deal: true });
  await playOut([host, guest]);
  const joost = await person({ as: guest });
  await joost.button("Standings Mina 1 Joost 0").click();
  await expect(joost.dialog.getByRole("row")).toHaveText([/1 match/, /1MMina11/, /2JJoost01/]);
  await expectAccessible(joost.page);
  const [download] = await Promise.all([
    joost.page.waitForEvent("download"),
    joost.button("Share as a picture").click(),
  ]);
  const picture = readFileSync(await download.path());
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
});

test("a shared phone counts its people's match once, and shows it where they set up the next", async ({
  person,
  server,
}) => {
  const phone = await person();
  const game = gameWhere(plainPlayFrom(1), { seats: [{ name: "Mina" }, { name: "Joop" }], settings: { firstTo: 1 } });
  await store(phone.page, { game, setup: { guests: [{ name: "Joop", helper: false }] } });
  await phone.page.goto(`${siteOf(server)}/#/play`);
  await phone.lift();
  await phone.playTurn();
  await expect(phone.button("Standings Mina 1 Joop 0")).toBeVisible();
  await phone.page.reload();
  await phone.result.getByRole("link").last().click();
  await phone.button(/More$/).click();
  await phone.button("Standings Mina 1 Joop 0").click();
  await phone.button("Start afresh").click();
  await phone.button("Start afresh").click();
  await expect(phone.button(/^Standings/)).toBeHidden();

  await phone.page.goto(`${siteOf(server)}/#/play`);
  await expect(phone.result.getByRole("link", { name: "Replay" })).toBeVisible();
  expect(await collected(phone.page, "shared-matches")).toEqual([]);
});
