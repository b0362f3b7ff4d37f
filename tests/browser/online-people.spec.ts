// People at a table: who may do what, who is waited for, and a line that fails.
import { redeemCode, seatCode } from "../../src/client/api.ts";
import { sendMove } from "../../src/table/session.ts";
import { expectAccessible } from "./axe.ts";
import { store } from "./local-page.ts";
import { ALL_WILD, expect, IMPATIENT, playOut, siteOf, test, wire } from "./online-setup.ts";

const PAIR = ["Mina", "Joost"];
const SMALL = { width: 320, height: 568 };
const QUICK = { rules: { ...ALL_WILD, handSize: 2 } };

test("the same test gets the same deals", async ({ tableOf, server, seed }) => {
  const dealtHands = async (text) => {
    server.reseed(text);
    const [host] = await tableOf(PAIR, { deal: true });
    return host.view().round.hand;
  };
  const [first, other, again] = [await dealtHands(`${seed}!`), await dealtHands(seed), await dealtHands(`${seed}!`)];
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("a stand-in gives the maker's seat away, and the maker takes it back", async ({ person, tableOf, ownServer }) => {
  const [host, guest] = await tableOf(PAIR, { server: await ownServer(IMPATIENT), deal: true });
  await sendMove(host, "draw");
  const { hand } = host.view().round;
  host.close();
  const [joost, other] = [await person({ as: guest, viewport: SMALL }), await person()];
  await expect.poll(() => guest.view().host).toBe("p2");
  await expect(joost.page).toHaveTitle(/Mina’s table/);
  await joost.menu("Seats and rules");
  await joost.button(/^Mina,/).click();
  await expect(joost.dialog.getByRole("switch", { name: "Mute Mina" })).toBeVisible();
  await expect(joost.button("Remove")).toHaveCount(0);
  await joost.closeSheets();

  await other.submitName(host.link, "Mina");
  await other.button("That’s me: ask for my seat back").click();
  await expect(joost.banners).toContainText("Someone says they are Mina");
  await expect(joost.top).toBeInViewport({ ratio: 1 });
  await joost.top.click({ trial: true });
  expect(await joost.page.evaluate(() => document.documentElement.scrollHeight)).toBe(SMALL.height);
  await joost.button("Answer").click();
  await joost.button("Give the seat").dblclick();
  await expect(other.cards).toHaveCount(hand.length);
  await expect(joost.toasts).toContainText(["The seat of Mina was given to another device."]);

  const mina = await person();
  await store(mina.page, { tables: [{ base: new URL(host.link).origin, ...host.admission }] });
  await mina.page.goto(host.link);
  await mina.button("Take my seat back").click();
  await expect(other.page.getByRole("alert")).toContainText("You no longer have a place here");
  await expect(mina.cards).toHaveCount(hand.length);
});

test("guests go on without an idle host, who comes back with one tap", async ({ person, tableOf, ownServer }) => {
  const [host, guest] = await tableOf(PAIR, { server: await ownServer(IMPATIENT), settings: { rules: ALL_WILD } });
  const [mina, joost] = [await person({ as: host }), await person({ as: guest })];
  await joost.button("Take over as host").click();
  await expect(joost.button("Start")).toBeVisible();
  await mina.button("I’m back").click();
  await mina.start();

  await expect(joost.banners).toContainText("Still waiting for Mina");
  await expectAccessible(joost.page);
  await joost.button("Let a bot play").click();
  await joost.waitForTurn();
  await mina.button("I’m back").click();
  await expect(joost.seat(0).locator(".portrait-bot")).toBeHidden();

  await mina.menu("Call off this round");
  await mina.button("Call it off").click();
  await expect(joost.banners).toHaveText("Mina called the round off. It counts for nobody.");
  await mina.start();
  await expect(joost.cards).toHaveCount(7);
});

test("someone removed stays out until let in, and a locked table takes nobody new", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(PAIR);
  const [mina, joost] = [await person({ as: host }), await person({ as: guest })];
  await mina.button("Joost").click();
  await mina.button("Remove").click();
  await mina.button("Remove").click();
  await expect(joost.page.getByRole("alert")).toContainText("once they let you in");
  await joost.page.reload();
  await expect(joost.page.getByRole("alert")).toContainText("once they let you in");
  await expect(joost.button("Join again")).toHaveCount(0);

  await mina.button("Table options").click();
  await mina.page.getByRole("switch", { name: "Lock the table" }).click();
  await mina.button("Done").click();
  await mina.button("Joost Let in").click();
  await joost.button("Join again").click();
  await expect(joost.page.getByRole("alert")).toContainText("This table is locked");
  await host.send({ type: "lock", locked: false });
  await joost.nameField.fill("Joost");
  await joost.button("Sit down").click();
  await expect(mina.chairs).toHaveText(PAIR);
  await expect(joost.lobby).toBeVisible();
});

test("Ready can be undone, waits while the host edits, and is cleared by a change", async ({ person, tableOf }) => {
  const players = await tableOf(PAIR, { settings: QUICK, deal: true });
  const [host, guest] = players;
  await playOut(players);
  const [mina, joost] = [await person({ as: host }), await person({ as: guest })];
  await joost.next.click();
  await expect.poll(() => guest.view().dealsAt).not.toBeNull();
  await joost.button("Not ready after all").click();
  await expect.poll(() => guest.view().dealsAt).toBeNull();

  await mina.button("Seats and rules").click();
  await mina.dialog.getByRole("button", { name: /^Rules/ }).click();
  await mina.page.getByRole("link", { name: "Change" }).click();
  await expect(mina.root).toHaveCount(0);
  await joost.next.click();
  await expect(joost.result).toContainText("Mina is changing the table’s settings.");
  await expect.poll(() => guest.view()).toMatchObject({ dealsAt: null, players: [{ ready: false }, { ready: true }] });
  await mina.page.goBack();
  await expect.poll(() => guest.view().dealsAt).not.toBeNull();

  await host.send({ type: "configure", settings: { rules: "crazy-eights" } });
  await expect(joost.toasts).toHaveText("Mina changed the rules.");
  await expect(joost.next).toHaveText("Next round");
  await expect(joost.result).toContainText("the next deal starts a new match");
  await joost.button("Rules of this table").click();
  await expect(joost.dialog).toContainText("100 points");
  await joost.closeSheets();
  await joost.button("Seats and rules").click();
  await expect(joost.dialog).toContainText(/starts a new match.*100 points/);
});

test("offline, a message waits and is sent once, and leaving doesn't happen later", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(PAIR);
  const line = wire();
  const joost = await person({ as: guest, prepare: line.prepare });
  await joost.button(/^Chat/).click();
  line.deaf = true;
  for (const text of ["Answer lost", "Offline"]) {
    await joost.page.getByRole("textbox", { name: "Message" }).fill(text);
    await joost.button("Send").click();
    await expect.poll(() => host.view().chat).toHaveLength(1);
    await line.cut();
  }
  await expect(joost.page.locator(".chat-pending")).toHaveText(["Answer lost Sending…", "Offline Sending…"]);
  await joost.closeSheets();
  await joost.menu("Leave the table");
  await joost.button("Leave the table").click();
  await expect(joost.toasts).toContainText("can’t be reached");

  line.deaf = line.down = false;
  await expect(joost.button("Menu (connected)")).toBeVisible();
  await expect.poll(() => host.view().chat.map(({ text }) => text)).toEqual(["Answer lost", "Offline"]);
  await expect(joost.chairs).toHaveText(["Joost", "Mina"]);
});

test("another's seat code asks before it takes this device's seat", async ({ person, tableOf, server }) => {
  const [host, guest] = await tableOf(PAIR);
  const { code } = (await seatCode(server.url, host.admission.table, host.admission.token)).value;
  const joost = await person();
  await joost.join(`${guest.link}%E2%80%8B%22%3E.`, "Aino");
  await joost.page.goto(`${siteOf(server)}/#/c/${code}.`);
  await expect(joost.page.getByRole("alert")).toContainText("You already sit at this table, as Aino");
  await joost.button("Keep my seat").click();
  await expect(joost.button("Aino, You")).toBeVisible();

  await joost.page.goto(`${siteOf(server)}/#/friends`);
  await joost.page.getByRole("textbox", { name: "Got a code?" }).fill(`Code: “${code}”`);
  await joost.button("Join").click();
  await joost.button("Play as Mina").click();
  await expect(joost.button("Mina, Host, You")).toBeVisible();
});

test("long names that differ at the end are told apart, and an emptied table has a name", async ({
  person,
  tableOf,
}) => {
  const players = await tableOf(["Anna-Liisa Korhonen-Aho", "Anna-Liisa Korhonen-Oja"]);
  const { page } = await person({ viewport: SMALL });
  await page.goto(players[0].link);
  for (const end of ["Aho", "Oja"])
    await expect(page.locator(".chair").getByText(end, { exact: true })).toBeInViewport({ ratio: 0.99 });
  await players[0].send({ type: "add-bot", level: "easy" });
  await players[0].send({ type: "start" });
  const playing = await person({ as: players[0], viewport: SMALL });
  await expect(playing.seat(1).getByText("Oja", { exact: true })).toBeInViewport({ ratio: 0.99 });
  for (const player of players) await player.send({ type: "leave" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("An empty table");
});

test("at a locked table a player without their storage asks for their seat, thinks again, and gets it", async ({
  person,
  tableOf,
}) => {
  const [host, guest] = await tableOf(PAIR, { deal: true });
  await host.send({ type: "lock", locked: true });
  guest.close();
  const [mina, joost] = [await person({ as: host }), await person()];
  await joost.page.goto(host.link);
  const ask = async (name) => {
    await joost.page.getByRole("textbox").fill(name);
    await joost.button("Ask for my seat back").click();
  };
  await joost.button("I had a seat here").click();
  await ask("Jost");
  await expect(joost.page.getByText("Nobody at this table has that name.")).toBeVisible();
  await ask("joost");
  await expect(mina.banners).toContainText("Someone says they are Joost");
  await expect(joost.page.locator("body")).not.toContainText("Mina");
  await joost.button("Cancel").click();
  await joost.button("I had a seat here").click();
  await expect(joost.toasts).toHaveCount(0);
  await ask("Joost");
  await mina.button("Answer").click();
  await mina.button("Give the seat").click();
  await expect(joost.cards).toHaveCount(guest.view().round.hand.length);
});

test("when one of two has left, the result says so and offers a way on", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(PAIR, { settings: QUICK, deal: true });
  await playOut([host, guest]);
  const mina = await person({ as: host });
  await guest.send({ type: "leave" });
  await expect(mina.result).toContainText("Joost is no longer at the table.");
  await expect(mina.button("Invite")).toBeVisible();
  await mina.button("Add bot").click();
  await mina.button("Easy").click();
  await mina.next.click();
  await expect(mina.cards).toHaveCount(2);
});

test("a seat's code stops counting once it is used", async ({ person, tableOf, server }) => {
  const [host] = await tableOf(PAIR);
  const mina = await person({ as: host });
  await mina.menu("Move to another device");
  await expect(mina.dialog).toContainText("It works once");
  await redeemCode(server.url, await mina.code());
  await expect(mina.dialog).toContainText("your other device has the seat");
  await expect(mina.dialog.locator(".code")).toBeHidden();
  await mina.button("New code").click();
  await expect(mina.dialog).toContainText("It works once");
});
