import { expectAccessible } from "./axe.ts";
import { DESKTOP } from "./fixtures.ts";
import { store, collected } from "./local-page.ts";
import { playTogether } from "./online-page.ts";
import { ALL_WILD, expect, playOut, siteOf, test, wire } from "./online-setup.ts";
import { recordFlights } from "./table-setup.ts";

/** Whoever starts wins, so a match has a known length. */
const SHORT_RULES = { ruleSet: { ...ALL_WILD, handSize: 3, starter: "winner" }, rulesName: "Short" };

test("friends play a whole match on plain http, through a reload and a killed server", async ({
  person,
  ownServer,
}) => {
  test.slow();
  const server = await ownServer();
  const mina = await person({ prepare: (page) => store(page, { setup: { rules: SHORT_RULES, firstTo: 2 } }) });
  const joost = await person({ viewport: DESKTOP });
  const link = await mina.make(siteOf(server), "Mina");
  expect(await mina.page.evaluate(() => isSecureContext)).toBe(false);
  await joost.join(link, "Joost");
  await expect(mina.chairs).toHaveText(["Mina", "Joost"]);
  await mina.addBot();
  await mina.button("Table options").click();
  await mina.page.getByRole("radio", { name: "Fast" }).check();
  await mina.button("Done").click();
  await mina.start();

  await mina.playTurn();
  const both = [mina, joost];
  const settled = async () => {
    const [hers, his] = await Promise.all(both.map((player) => player.state()));
    return hers.events === his.events && [hers.turn, his.turn].includes("mine");
  };
  await expect.poll(settled).toBe(true);
  const hands = () => Promise.all(both.map((player) => player.hand()));
  const before = await hands();
  await joost.page.reload();
  await expect.poll(hands).toEqual(before);

  await server.stop("SIGKILL");
  for (const player of both) await expect(player.banners).toContainText("Connection lost");
  await ownServer({ port: server.port, data: server.data });
  for (const player of both) await expect(player.button("Menu (connected)")).toBeVisible();
  expect(await hands()).toEqual(before);

  await playTogether(both);
  await joost.next.click();
  await expect(mina.result).toContainText("Ready");
  await mina.next.click();
  for (const player of both) await expect(player.result).toBeHidden();
  await playTogether(both);
  await expect(mina.next).toHaveText("Rematch");
  await expect(joost.result.getByRole("img", { name: "2 wins" })).toHaveCount(1);
  await expect(joost.result.getByRole("link", { name: "Replay" })).toBeVisible();
  await expectAccessible(joost.page);

  await joost.result.getByRole("link", { name: "Was this deal fair?" }).click();
  await expect(joost.page.getByText("Yes: the checks hold.")).toBeVisible();
  await expect(joost.page.getByText("Not checked on this device")).toHaveCount(0);
  await joost.page.evaluate(() => (location.hash = "/history"));
  await expect(joost.page.locator('a[href^="#/history/"]')).toHaveCount(2);

  await mina.next.click();
  await joost.button("To the table").click();
  await expect(joost.cards.first()).toBeVisible();
});

test("a round that ended while the page was closed is kept, with what was seen of its deal", async ({
  person,
  tableOf,
}) => {
  const players = await tableOf(["Mina", "Joost"], { settings: { rules: { ...ALL_WILD, handSize: 2 } } });
  const [host, guest] = players;
  const mina = await person({ as: host });
  await mina.start();
  await mina.page.goto(new URL("/healthz", host.link).href);
  await playOut(players);
  const first = guest.view().record;
  await host.send({ type: "start" });

  await mina.page.goto(host.link);
  const kept = () => collected(mina.page, "history");
  await expect
    .poll(kept)
    .toMatchObject([
      { seat: 0, record: first, witness: { commitment: first.proof.commitment, hand: host.witnessed(1).hand } },
    ]);
});

test("your own move shows at once, and is put back with the reason if it is refused", async ({ person, tableOf }) => {
  const [host, guest] = await tableOf(["Mina", "Joost"], { settings: { rules: ALL_WILD }, deal: true });
  const line = wire();
  let flown;
  const prepare = async (page) => ([flown] = await Promise.all([recordFlights(page), line.prepare(page)]));
  const mina = await person({ as: host, prepare, hasTouch: true, reducedMotion: "no-preference" });
  await mina.waitForTurn();
  const [card] = await mina.hand();
  line.hold();
  await mina.card(card).tap({ position: { x: 12, y: 24 } });
  await mina.suit("H").tap();
  await expect(mina.top).toHaveAttribute("data-card", card);
  await expect(mina.card(card)).toBeHidden();
  expect(guest.view().round.moves).toBe(0);

  // The move arrives as one made before the deal.
  line.rewrite = (message) => message.replace(/"seq":\d+/, '"seq":0');
  line.release();
  await expect(mina.notice).toContainText("The game moved on before your move arrived");
  await expect(mina.card(card)).toBeVisible();
  expect((await flown()).slice(-2)).toEqual(["discard-card", "hand-picture"]);
  await expect(mina.top).toHaveAttribute("data-card", guest.view().round.top);
  await expect(mina.root).toHaveAttribute("data-turn", "mine");
});

test("a latecomer watches without seeing a hand, and sits down for the next round", async ({ person, tableOf }) => {
  const players = await tableOf(["Mina", "Joost"], { settings: { rules: { ...ALL_WILD, handSize: 2 } }, deal: true });
  const [host] = players;
  const aino = await person();
  await aino.page.goto(host.link);
  await expect(aino.page.getByText("A round is on")).toBeVisible();
  await aino.join(host.link, "Aino");
  await expect(aino.banners).toContainText("You are watching");
  await expect(aino.cards).toHaveCount(0);
  await expectAccessible(aino.page);

  const mina = await person({ as: host });
  await aino.button("Chat").click();
  await aino.button("Well played").click();
  await expect(mina.button("Chat: 1 new message")).toBeVisible();
  await aino.closeSheets();

  await aino.button("Deal me in next").click();
  await expect(aino.banners).toContainText("You are in from the next round");
  await playOut(players);
  await host.send({ type: "start" });
  await expect(aino.cards).toHaveCount(2);
  await expect(aino.banners).toBeEmpty();
});

test("a seat moves to another device by a code that works once", async ({ person, tableOf, server }) => {
  const [host] = await tableOf(["Mina", "Joost"], { deal: true });
  const phone = await person({ as: host });
  await phone.menu("Move to another device");
  const code = await phone.dialog.locator(".code").textContent();
  await expectAccessible(phone.page);

  const tablet = await person();
  await tablet.page.goto(`${siteOf(server)}/#/c/${code}`);
  await expect.poll(() => tablet.hand()).toEqual(await phone.hand());
  expect(tablet.page.url()).toBe(host.link);
  await tablet.page.goto(`${siteOf(server)}/#/c/${code}`);
  await expect(tablet.page.getByRole("alert")).toContainText("wrong, used or expired");
});

test("a page of another build is told to reload, and keeps its seat", async ({ person, tableOf }) => {
  const [host] = await tableOf(["Mina", "Joost"], { deal: true });
  const line = wire();
  line.rewrite = (message) => message.replace(/"build":"[^"]*"/, '"build":"older"');
  const mina = await person({ as: host, prepare: line.prepare });
  await expect(mina.banners).toContainText("There is a new version");
  const hand = await mina.hand();

  line.rewrite = (message) => message.replace(/"protocol":\d+/, '"protocol":999');
  await mina.button("Reload").click();
  await expect(mina.page.getByRole("alert")).toContainText("Reload to play on");
  line.rewrite = (message) => message;
  await mina.button("Reload").click();
  await expect.poll(() => mina.hand()).toEqual(hand);
  await expect(mina.banners).toBeEmpty();
});
