// What goes wrong at online card tables, as far as the page has a part in it.
import { sendMove } from "../../src/table/session.ts";
import { expectAccessible } from "./axe.ts";
import { OnlinePage } from "./online-page.ts";
import { ALL_WILD, expect, IMPATIENT, test, wire } from "./online-setup.ts";

const PAIR = ["Mina", "Joost"];
const CORNER = { position: { x: 12, y: 24 } };

test("reload mid-turn: under attack, after drawing, with a suit named", async ({ person, tableOf }) => {
  const attacks = (move) => move.type === "play" && /^[2AX]/.test(move.cards[0]);
  const [attacker, attacked] = await tableOf(PAIR, {
    settings: { rules: { preset: "classic", handSize: 15 } },
    deal: ({ legal }) => legal.some(attacks),
  });
  await sendMove(attacker, attacker.view().round.legal.find(attacks));
  const joost = await person({ as: attacked });
  await joost.page.reload();
  await expect(joost.main).toHaveText(`Take ${attacker.view().round.attack.damage}`);

  const [host, guest] = await tableOf(PAIR, {
    settings: { rules: { ...ALL_WILD, afterDraw: "may-play" } },
    deal: true,
  });
  await sendMove(host, { type: "play", cards: [host.view().round.hand[0]], suit: "D" });
  const again = await person({ as: guest });
  await again.main.click();
  await expect(again.main).toHaveText("Pass");
  const hand = await again.hand();
  await again.page.reload();
  await expect(again.main).toHaveText("Pass");
  await expect(again.page.locator(".suit-sign[data-named]")).toHaveAccessibleName(/diamonds/i);
  expect(await again.hand()).toEqual(hand);
});

test("the clock runs out while the suit picker is open", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(PAIR, { settings: { rules: ALL_WILD }, deal: true });
  const mina = await person({ as: host });
  await mina.cards.first().click(CORNER);
  await expect(mina.suit("H")).toBeVisible();
  await host.send({ type: "configure", settings: { turnSeconds: 2 } });
  await expect(mina.page.locator(".clock").first()).toBeVisible();
  await expect(mina.tray).toBeHidden();
  await expect.poll(() => guest.view().round.sizes[0]).toBeGreaterThan(7);
});

test("the suit picker is open on the next-to-last card", async ({ person, tableOf }) => {
  const rules = { ...ALL_WILD, handSize: 2, callPenalty: 2 };
  const [host, guest] = await tableOf(PAIR, { settings: { rules }, deal: true });
  const mina = await person({ as: host });
  await mina.cards.first().click(CORNER);
  await expect(mina.suit("H")).toBeVisible();
  await mina.call.click();
  await mina.suit("H").click();
  await expect.poll(() => guest.view().round).toMatchObject({ sizes: [1, 2], exposed: null, moves: 1 });
});

test("the host presses Start twice; a double tap; a resend after a lost answer", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(PAIR, { settings: { rules: { ...ALL_WILD, afterDraw: "may-play" } } });
  const line = wire();
  const mina = await person({ as: host, prepare: line.prepare });
  line.hold();
  await mina.button("Start").dblclick();
  line.release();
  await mina.waitForTurn();
  expect(guest.view().roundNumber).toBe(1);

  line.hold();
  await mina.main.dblclick();
  line.deaf = true;
  line.release();
  await expect.poll(() => guest.view().round.moves).toBe(1);
  await line.cut();
  await expect(mina.banners).toContainText("Connection lost");
  await expect(mina.cards).toHaveCount(7);
  line.deaf = line.down = false;
  await expect(mina.cards).toHaveCount(8);
  await mina.main.click();
  await expect.poll(() => guest.view().round).toMatchObject({ moves: 2, turn: 1, sizes: [8, 7] });
  await expect(mina.toasts).toHaveCount(0);
});

test("two people take the last seat at once", async ({ person, tableOf }) => {
  const [host] = await tableOf(["Mina"]);
  for (let bots = 0; bots < 8; bots++) await host.send({ type: "add-bot", level: "easy" });
  const guests = [await person(), await person()];
  for (const [index, guest] of guests.entries()) {
    await guest.page.goto(host.link);
    await guest.nameField.fill(`Guest ${index}`);
    await expect(guest.button("Sit down")).toBeVisible();
  }
  await Promise.all(guests.map((guest) => guest.nameField.press("Enter")));
  for (const guest of guests) await expect(guest.lobby.locator(".chair")).toHaveCount(10);

  const { players, seating } = host.view();
  const late = players.find(({ id }) => !seating.includes(id));
  const [watcher, sitter] = late.name === "Guest 0" ? guests : guests.toReversed();
  await expect(watcher.banners).toHaveText("Every seat is taken, so you are watching.");
  await expect(sitter.banners).toBeEmpty();
  await expectAccessible(watcher.page);
});

test("the same seat in two tabs", async ({ person, tableOf }) => {
  const [host] = await tableOf(["Mina"]);
  const first = await person();
  const second = new OnlinePage(await first.page.context().newPage());
  await second.page.goto(host.link);
  await expect(second.nameField).toBeVisible();
  await first.join(host.link, "Joost");
  await expect(second.lobby).toBeVisible();
  await host.send({ type: "start" });
  await sendMove(host, "draw");

  for (const tab of [first, second]) await tab.waitForTurn();
  await Promise.all([first, second].map((tab) => tab.main.dispatchEvent("click")));
  for (const tab of [first, second]) await expect(tab.cards).toHaveCount(8);
  expect(await first.hand()).toEqual(await second.hand());
  await expect.poll(() => host.view()).toMatchObject({ players: { length: 2 }, round: { moves: 2 } });
});

test("everyone drops at once; the host leaves mid-round", async ({ person, tableOf, ownServer }) => {
  const server = await ownServer(IMPATIENT);
  const [host, guest] = await tableOf(PAIR, { server, settings: { rules: ALL_WILD }, deal: true });
  host.close();
  guest.close();
  const aino = await person();
  await aino.join(host.link, "Aino");
  await expect(aino.banners).toContainText("The table is waiting");
  const { events } = await aino.state();

  const joost = await person({ as: guest });
  await expect(aino.banners).not.toContainText("The table is waiting");
  await joost.waitForTurn();
  expect((await aino.state()).events).toBeGreaterThan(events);
  await expect(joost.seat(0).locator(".portrait-bot")).toBeVisible();

  await aino.menu("Seats and rules");
  await expect(aino.button("Mina, Bot plays")).toBeVisible();
  await expect(aino.page.getByRole("button", { name: /Host/ })).toHaveCount(1);
  const mina = await person({ as: host });
  await expect(aino.button("Mina, Host")).toBeVisible();
  await expect(joost.seat(0).locator(".portrait-bot")).toBeHidden();
  await expect(mina.cards).toHaveCount(Number(await joost.seat(0).getAttribute("data-size")));
});

test("the host leaves, in the lobby", async ({ person, tableOf, ownServer }) => {
  const [host, guest] = await tableOf(PAIR, { server: await ownServer(IMPATIENT) });
  const joost = await person({ as: guest });
  await expect(joost.lobby).toContainText("Waiting for Mina to start");
  host.close();
  await expect(joost.toasts).toHaveText("You are the host now.");
  await expect(joost.button("Mina, Away")).toBeVisible();
  await expect(joost.button("Start")).toBeEnabled();
  await person({ as: host });
  await expect(joost.lobby).toContainText("Waiting for Mina to start");
});

test("a link opened in a chat app's own browser, then again in the real one", async ({ person, tableOf }) => {
  const [host] = await tableOf(["Mina"], { settings: { rules: { ...ALL_WILD, handSize: 2 } } });
  const [mina, inApp, real] = [await person({ as: host }), await person(), await person()];
  await inApp.join(host.link, "Joost");
  await real.submitName(host.link, "joost");
  await expectAccessible(real.page);
  await real.button("That’s me: ask for my seat back").click();
  await expect(real.page.getByRole("alert")).toContainText("That seat is still open somewhere else");
  await inApp.button("Answer").click();
  await expect(inApp.dialog).toContainText("Give it only if that is you");
  await expectAccessible(inApp.page);
  await expect(mina.banners).toBeEmpty();

  await inApp.button("Give the seat").click();
  await expect(real.button("Joost, You")).toBeVisible();
  await expect(mina.chairs).toHaveText(PAIR);
  await expect(inApp.page.getByRole("alert")).toContainText("You no longer have a place here");

  // The nonce in the deal is the first browser's, which must not make the second cry foul.
  await mina.start();
  await mina.playTurn();
  await real.waitForTurn();
  await real.playTurn();
  await mina.playRound();
  await real.result.getByRole("link", { name: "Was this deal fair?" }).click();
  await expect(real.page.getByText("The record agrees with itself.")).toBeVisible();
});

test("the host tries to remove people mid-round to win", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(PAIR, { settings: { rules: ALL_WILD }, deal: true });
  const [mina, joost] = [await person({ as: host }), await person({ as: guest })];
  await mina.menu("Seats and rules");
  await mina.dialog.getByRole("button", { name: /^Joost/ }).click();
  await mina.button("Remove").click();
  await expect(mina.dialog).toContainText("The seat stays in this round, played by a bot");
  await mina.button("Remove").click();
  await expect(joost.page.getByRole("alert")).toContainText("You no longer have a place here");
  await mina.closeSheets();
  await mina.playTurn();
  await expect(mina.seat(1)).not.toHaveAttribute("data-size", "7");
});

test("a name or message such as <b>x</b>", async ({ person, tableOf }) => {
  const markup = "<b>x</b> {{name}} $t(you)";
  const [host, guest] = await tableOf(["<b>x</b>", "=1+1"]);
  const reader = await person({ as: guest });
  await host.send({ type: "say", text: `${markup}\u001b[31m` });
  await expect(reader.page.locator(".said")).toHaveText(`${markup}[31m`);
  await expect(reader.page.getByRole("heading", { level: 1 })).toHaveText("<b>x</b>’s table");
  await expect(reader.chairs).toHaveText(["=1+1", "<b>x</b>"]);
  await reader.button(/^Chat/).click();
  await expect(reader.page.getByRole("log").locator("bdi")).toHaveText(["<b>x</b>", `${markup}[31m`]);
});
