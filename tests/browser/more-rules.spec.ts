import { suitOf } from "../../src/engine/cards.ts";
import { worthOf } from "../../src/engine/rules/rules.ts";
import { resolveRules } from "../../src/index.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, PHONE, setSimulations } from "./fixtures.ts";
import { fixRandomness, gameWhere, plainPlayFrom, store } from "./local-page.ts";
import { test } from "./online-setup.ts";
import { TablePage } from "./table-page.ts";
import { EVERY_POWER, leading, openGame, openWhere, plays, recordFlights, START } from "./table-setup.ts";

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });

const THREE = [{ name: "Mina" }, { bot: "normal" }, { bot: "normal" }];
const SHARED = [{ name: "Mina" }, { name: "Joop" }, { name: "Aino" }];
const rules = EVERY_POWER;
const opensWith = (effect) => (view) => view.moves === 0 && leading(effect)(view);
const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

test("a victim names the suit with no card, by key", async ({ page }) => {
  const { table } = await openWhere(page, (view) => view.step === "name", { rules });
  await expect(table.tray).toContainText("Name a suit");
  await page.keyboard.press("Escape");
  await table.cards.first().tap();
  await expect(table.notice).toHaveText("First name a suit.");
  await page.keyboard.press("3");
  await expect(page.locator(".suit-sign[data-named] svg")).toHaveAttribute("data-suit", "D");
  await expect(page.getByRole("log")).toContainText("You name diamonds");
});

test("someone who is held may answer with a skip, or pass", async ({ page }) => {
  const { table } = await openWhere(page, (view) => view.step === "held" && view.hand.length > 2 && plays(view)[0], {
    rules: "prsi",
  });
  await expect(table.prompt).toContainText("Answer, or pass and miss this turn");
  await expect(table.main).toHaveText("Pass");
  await table.playable.first().tap();
  await expect(table.seat(1)).toContainText("Waits 1");
});

test("a card to give is picked ahead of the bots, with a hint, and all the cards travel", async ({ page }) => {
  const flown = await recordFlights(page);
  const { table, view } = await openWhere(page, opensWith("pass-card"), { rules, seats: THREE });
  await table.card(leading("pass-card")(view)).tap();
  await expect(table.prompt).toContainText("Pick a card to give");
  await table.hint.tap();
  await expect(table.notice).toContainText("Give ");
  const given = await page.locator(".hand-card:has([data-pointed])").getAttribute("data-card");
  await table.card(given).tap();
  await expectAccessible(page);
  await table.main.tap();
  await expect(table.prompt).toContainText("Still to pick: Mandu and Tulp");
  await expect(table.card(given)).toHaveAttribute("aria-pressed", "true");

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.setFixedTime(START + 1100);
  await expect(page.getByRole("log")).toContainText("Everyone gives a card to a neighbour");
  expect(await table.hand()).not.toContain(given);
  expect((await flown()).toSorted()).toEqual(["ghost card-back", "ghost card-back", "hand-picture"]);
});

test("on a shared phone each picks behind the curtain, and the last sees what came", async ({ page }) => {
  await page.clock.install();
  let view;
  const wanted = (seen) => opensWith("pass-card")((view = seen));
  await store(page, { game: gameWhere(wanted, { seats: SHARED, settings: { rules } }) });
  await page.goto("/#/play");
  const table = new TablePage(page);
  for (const name of ["Mina", "Joop", "Aino"]) {
    await expect(page.getByRole("dialog")).toContainText(`Pass the device to ${name}`);
    await expect(table.cards).toHaveCount(0);
    await table.lift();
    if (name === "Mina") await table.card(leading("pass-card")(view)).tap();
    await expect(table.prompt).toContainText("Pick a card to give");
    await table.cards.first().tap();
    await table.main.tap();
  }
  await page.clock.runFor(3000);
  await expect(page.locator(".table-question")).toContainText("Joop is next");
  await button(page, "Hide my cards").tap();
  await expect(page.locator(".recent li").first()).toHaveText("Everyone gives a card to a neighbour");
});

test("online, everyone picks at once and sees who hasn't", async ({ person, tableOf }) => {
  const everyRank = Object.fromEntries(["7", "8", "9", "10", "J", "Q"].map((rank) => [rank, "pass-card"]));
  const settings = { rules: { preset: "blank", ranks: Object.keys(everyRank), effects: everyRank } };
  const deal = (round) => plays(round).length > 0;
  const players = await tableOf(["Mina", "Joop", "Aino"], { settings, deal });
  const [mina, joop, aino] = [
    await person({ as: players[0] }),
    await person({ as: players[1] }),
    await person({ as: players[2] }),
  ];
  await mina.playTurn();
  for (const [picker, left] of [
    [mina, "Joop and Aino"],
    [aino, "Joop"],
  ]) {
    await expect(picker.prompt).toContainText("Pick a card to give");
    await picker.playTurn();
    await expect(mina.prompt).toContainText(`Still to pick: ${left}`);
  }
  await expect(joop.seat(0)).toContainText("Picked");
  const given = await mina.page.locator('.hand-card[data-state="picked"]').getAttribute("data-card");
  await joop.playTurn();
  await expect(joop.lastMoves.first()).toContainText(`you get ${given.slice(0, -1)}`);
  await expect(mina.lastMoves.first()).toContainText(`Joop gets ${given.slice(0, -1)}`);
});

test("rotated hands travel", async ({ page }) => {
  const flown = await recordFlights(page);
  const { table, view } = await openWhere(page, leading("rotate"), { rules });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.card(leading("rotate")(view)).tap();
  await expect(table.cards).toHaveCount(view.sizes[1]);
  const count = async (name) => (await flown()).filter((flier) => flier === name).length;
  expect([await count("hand-picture"), await count("ghost card-back")]).toEqual([view.sizes[1], view.hand.length - 1]);
});

test("a suit is shed in two taps, the second on the card to end on", async ({ page }) => {
  const shed = (view) => plays(view).find(({ cards }) => cards.length > 2 && /^[KQ]/.test(cards.at(-1)))?.cards;
  const { table, view } = await openWhere(page, (view) => shed(view)?.length < view.hand.length, { rules });
  const cards = shed(view);
  await table.card(cards[0]).tap();
  await expect(table.tray).toContainText(`Lay all ${cards.length} of the suit?`);
  await expectAccessible(page);
  await table.tray.locator(`[data-card="${cards.at(-1)}"]`).tap();
  await expect(table.top).toHaveAttribute("data-card", cards.at(-1));
  expect((await table.hand()).map(suitOf)).not.toContain(suitOf(cards[0]));
});

test("a draw goes on until a card fits, which must then be played", async ({ page }) => {
  const long = (view, round) => view.legal.length === 1 && round.play("draw").hand(0).length > view.hand.length + 3;
  const { table } = await openWhere(page, long, { rules: { preset: "crazy-eights", afterDraw: "must-play" } });
  await expect(table.prompt).toContainText("Draw until a card fits");
  await table.main.tap();
  await expect(table.prompt).toContainText("The new card fits: play it");
  await expect(table.playable).toHaveCount(1);
  await table.main.tap({ force: true });
  await expect(table.notice).toContainText("you may not keep it");
});

test("shown hands stay up until they are closed, and can be seen again in the log", async ({ page }) => {
  const { table, view } = await openWhere(page, leading("show-all"), { rules, seats: THREE });
  await table.card(leading("show-all")(view)).tap();
  const shown = page.getByRole("region", { name: "Shown for your" });
  await expect(shown.locator(".card-face")).toHaveCount(view.sizes[1] + view.sizes[2]);
  const hand = await shown.getByRole("img").last().getAttribute("aria-label");
  await expectAccessible(page);
  await shown.getByRole("button", { name: "Close" }).tap();
  await expect(shown).toBeHidden();

  await button(page, "All moves").tap();
  await page.getByText("See the cards").first().tap();
  await expect(page.getByRole("dialog").getByRole("img", { name: hand })).toBeVisible();
});

for (const helper of [false, true]) {
  test(`where a false call costs cards, it ${helper ? "is never made by helper mode" : "can be made"}`, async ({
    page,
  }) => {
    const options = { rules: { preset: "korean", falseCallPenalty: 3 }, preferences: { helper } };
    const { table } = await openWhere(page, plainPlayFrom(5), options);
    await table.call.tap({ force: helper });
    await table.playable.tap();
    if (helper) await table.main.tap();
    await expect(table.cards).toHaveCount(helper ? 4 : 7);
  });
}

test("on points, the result counts each hand, and the score sheet keeps the round", async ({ page }) => {
  let hands;
  const wanted = (view, round) => plainPlayFrom(1)(view) && (hands = [1, 2].map((seat) => round.hand(seat)));
  const table = await openGame(
    page,
    gameWhere(wanted, { seats: THREE, settings: { rules: { preset: "crazy-eights", target: 500 } } }),
  );
  await expect(page.locator(".table-title")).toContainText("First to 500 points");
  await expect(page.locator(".card-row")).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.playable.tap();

  const worths = hands.map((hand) => hand.reduce((sum, card) => sum + worthOf(resolveRules("crazy-eights"), card), 0));
  const total = worths[0] + worths[1];
  await expect(table.result.locator(".points b")).toHaveText([`${total}`, "0", "0"]);
  await expect(table.result.getByRole("listitem").filter({ hasText: "Tulp" })).toContainText(`= ${worths[1]}`);
  await expect(table.result.locator(".card-row .card-face")).toHaveCount(hands.flat().length);
  await expectAccessible(page);

  await table.next.tap();
  await expect(table.result).toHaveCount(0);
  await expect(table.prompt.getByRole("img")).toHaveAccessibleName(new RegExp(`${total} points`));
  await page.keyboard.press("p");
  await expect(page.getByRole("row")).toHaveText([
    "Player1Total",
    new RegExp(`Mina${total}${total}$`),
    "Mandu00",
    "Tulp00",
  ]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test("a round with every power is played in helper mode, replayed, reviewed and tried again", async ({ page }) => {
  await fixRandomness(page, 5);
  const game = gameWhere((view) => view.moves === 0, {
    seats: THREE,
    // Under these rules, a round that nobody can lose by drawing lasts hundreds of moves.
    settings: { rules: { ...rules, bankruptAt: 12, bankruptEnds: true }, rulesName: "Oma" },
  });
  await store(page, { game, preferences: { paceMs: 0, sound: false, helper: true } });
  await page.goto("/#/play");
  const table = new TablePage(page);
  // After a dozen turns the player only draws, which brings the round to its end.
  for (let turns = 0; await table.waitForTurn(); turns++) {
    const givesUp = turns >= 12 && (await table.main.isEnabled()) && /^Draw/.test(await table.main.textContent());
    await (givesUp ? table.tap(table.main) : table.playTurn());
  }
  await expect(page.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /#\/history\/\w+/);

  await setSimulations(page, true);
  await page.goto("/#/history");
  await page.getByRole("link", { name: /Oma/ }).tap();
  const slider = page.getByRole("slider");
  const moves = Number(await slider.getAttribute("max"));
  for (let at = 1; at <= moves; at++) await page.keyboard.press("ArrowRight");
  await expect(table.root).toHaveAttribute("data-turn", "over");
  await button(page, "Review").tap();
  // The whole review takes a minute, and is tested with a smaller budget in tests/lab.
  await expect.poll(() => page.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await page.keyboard.press("Escape");

  await slider.fill("0");
  await button(page, "Try from here").tap();
  await expect(page.locator(".table-title")).toContainText("Oma");
});
