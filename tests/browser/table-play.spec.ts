import { rankOf, suitOf, SUITS } from "../../src/engine/cards.ts";
import { isSpecial } from "../../src/engine/rules/rules.ts";
import { expectAccessible } from "./axe.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { plainPlayFrom } from "./local-page.ts";
import { missedCall, openGame, openWhere, plays, recordFlights, START } from "./table-setup.ts";
import { Finger } from "./tapping.ts";

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });

const fitting = (view) => plays(view).map(({ cards }) => cards[0]);
const plainPlay = (view) => fitting(view).find((card) => !isSpecial(view.rules, card));

async function drag(page, target, down) {
  const { x, y } = await target.boundingBox();
  await page.mouse.move(x + 15, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 25, y + 30 + down, { steps: 3 });
  await page.mouse.up();
}

test("the cards that fit stand out, and any other says why not", async ({ page }) => {
  const { table, view } = await openWhere(
    page,
    (view) => !view.attack && plainPlay(view) && view.hand.includes("2H") && !fitting(view).includes("2H"),
  );
  const marked = await table.playable.evaluateAll((cards) => cards.map((card) => card.dataset.card));
  expect(new Set(marked)).toEqual(new Set(fitting(view)));

  await table.card("2H").tap();
  await expect(table.notice).toContainText("2♥ doesn’t go on");
  await expect(table.notice).not.toContainText("2 cards");
  await expect(table.cards).toHaveCount(view.hand.length);

  await table.card(plainPlay(view)).click({ button: "right" });
  await expect(table.notice).toContainText("An ordinary card");

  await page.getByRole("button", { name: "Sort by rank" }).tap();
  const order = "A 2 3 4 5 6 7 8 9 10 J Q K X".split(" ");
  const sorted = order.flatMap((rank) => view.hand.map(rankOf).filter((held) => held === rank));
  await expect.poll(async () => (await table.hand()).map(rankOf)).toEqual(sorted);
});

test("a card dragged to the table is played, and one dragged a little goes back", async ({ page }) => {
  const { table, view } = await openWhere(page, plainPlay);
  await drag(page, table.card(plainPlay(view)), -20);
  await expect(table.top).toHaveAttribute("data-card", view.top);
  await drag(page, table.card(plainPlay(view)), -150);
  await expect(table.top).toHaveAttribute("data-card", plainPlay(view));
  await expect(table.cards).toHaveCount(view.hand.length - 1);
});

test("a finger plays a card as it lifts, unless it has slid away or been out and back", async ({ page }) => {
  const finger = await Finger.on(page);
  const { table, view } = await openWhere(page, plainPlay);
  await page.evaluate(() => addEventListener("mousedown", () => (window.actedAsMouse = true), true));
  const onCard = await finger.pointOn(table.card(plainPlay(view)));
  const onButton = await finger.pointOn(table.main);
  await finger.stroke([onCard, { ...onCard, y: onCard.y - 30 }, onCard]);
  await finger.stroke([onButton, { ...onButton, y: onButton.y - 60 }]);
  await finger.look();
  await expect(table.cards).toHaveCount(view.hand.length);
  await finger.stroke([onCard]);
  await expect(table.top).toHaveAttribute("data-card", plainPlay(view));
  await finger.look();
  expect(await page.evaluate(() => window.actedAsMouse)).toBeUndefined();
});

test("a double tap on Draw doesn't also pass", async ({ page }) => {
  const finger = await Finger.on(page);
  const { table, view } = await openWhere(page, (view) => view.moves === 0, { rules: "pesten" });
  await finger.doubleTap(table.main);
  await expect(table.main).toHaveText("Pass");
  await expect(table.cards).toHaveCount(view.hand.length + 1);
  await expect(table.root).toHaveAttribute("data-turn", "mine");
});

test("an attack shows its damage, and the main button takes it", async ({ page }) => {
  const { table, view } = await openWhere(page, (view) => view.attack?.damage === 7);
  await expect(page.getByRole("img", { name: "Attack: 7 cards" })).toHaveText("+7");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Take 7" }).tap();
  await expect(table.cards).toHaveCount(view.hand.length + 7);
  await expect(page.getByRole("log")).toContainText("You take 7 cards");
});

test("a set is laid with the chosen card on top", async ({ page }) => {
  const triple = (view) => plays(view).find(({ cards }) => cards.length === 3 && !isSpecial(view.rules, cards[0]));
  const { table, view } = await openWhere(page, (view) => triple(view) && view.hand.length > 4, {
    rules: "yksi-kortti",
  });
  const [first, second, third] = triple(view).cards;
  for (const card of [first, second, third]) await table.card(card).tap();
  await expectAccessible(page);
  await table.tray.locator(`[data-card="${second}"]`).tap();
  await page.getByRole("button", { name: "Play 3" }).tap();
  await expect(table.top).toHaveAttribute("data-card", second);
  await expect(table.cards).toHaveCount(view.hand.length - 3);
});

test("a card that could lead a set goes alone on a double tap", async ({ page }) => {
  const pair = (view) => plays(view).find(({ cards }) => cards.length === 2 && !isSpecial(view.rules, cards[0]));
  const { table, view } = await openWhere(page, pair, { rules: "yksi-kortti" });
  await table.card(pair(view).cards[0]).dblclick();
  await expect(table.top).toHaveAttribute("data-card", pair(view).cards[0]);
  await expect(table.cards).toHaveCount(view.hand.length - 1);
});

test.describe("the suit picker", () => {
  const seven = (view) => plays(view).find(({ suit }) => suit)?.cards[0];

  test("can be cancelled, and takes the call with the next-to-last card", async ({ page }) => {
    const { table, view } = await openWhere(page, (view) => view.hand.length === 2 && seven(view), { rules: "korean" });
    await table.card(seven(view)).tap();
    await table.tray.getByRole("button", { name: "Cancel" }).tap();
    await expect(table.tray).toBeHidden();

    await table.card(seven(view)).tap();
    await expectAccessible(page);
    await table.call.tap();
    const named = SUITS.find((suit) => suit !== suitOf(seven(view)));
    await table.suit(named).tap();
    await expect(page.locator(".suit-sign[data-named] svg")).toHaveAttribute("data-suit", named);
    await expect(page.locator(".prompt")).toContainText("One card!");
    await expect(table.call).toHaveAttribute("aria-disabled", "true");
  });

  test("closes when the clock runs out", async ({ page }) => {
    const { table, view } = await openWhere(page, seven, { settings: { turnSeconds: 20 } });
    await table.card(seven(view)).tap();
    await expect(table.tray.getByRole("timer")).toHaveText("20");
    await page.clock.setFixedTime(START + 17_000);
    await expect(table.tray.getByRole("timer")).toHaveText("3");
    await page.clock.setFixedTime(START + 20_000);
    await page.clock.fastForward(20_000);
    await expect(table.tray).toBeHidden();
    await expect(table.cards).toHaveCount(view.hand.length + 1);
  });
});

test.describe("the call", () => {
  test("is raced for after the card, never made with it", async ({ page }) => {
    const { table } = await openWhere(page, plainPlayFrom(2), { rules: "korean", settings: { callStyle: "race" } });
    await table.call.tap({ force: true });
    await expect(table.notice).toContainText("the moment you are down to one card");
    await table.playable.tap();
    await expect(page.getByRole("log")).toContainText("call now");
    await table.call.tap();
    await expect(page.locator(".prompt")).toContainText("One card!");
  });

  test("can be caught only once its window has passed", async ({ page }) => {
    const table = await openGame(page, missedCall({ rules: "korean", callSeconds: 2 }));
    await expect(table.catch).toHaveAttribute("aria-disabled", "true");
    await table.catch.tap({ force: true });
    await expect(table.notice).toBeVisible();
    await expect(table.seat(1)).toHaveAttribute("data-size", "1");

    await page.clock.setFixedTime(START + 2000);
    await page.keyboard.press("x");
    await expect(table.notice).toBeHidden({ timeout: 1500 });
    await expect(table.seat(1)).toHaveAttribute("data-size", "2");
    await expect(table.catch).toBeHidden();
  });

  test("is made for a player in helper mode, who confirms each card", async ({ page }) => {
    const options = { rules: "korean", settings: { callStyle: "race" }, preferences: { helper: true } };
    const { table } = await openWhere(page, plainPlayFrom(2), options);
    await table.playable.tap();
    await expect(table.tray).toContainText("Play this card?");
    await expect(table.cards).toHaveCount(2);
    await table.tray.getByRole("button", { name: "Yes" }).tap();
    await expect(page.locator(".prompt")).toContainText("One card!");
  });
});

test("the prompt warns when taking an attack means bankruptcy", async ({ page }) => {
  const ruinous = (view) => view.attack && view.hand.length + view.attack.damage >= 20 && plays(view).length > 0;
  const { table } = await openWhere(page, ruinous, { rules: "korean" });
  await expect(page.locator(".prompt")).toContainText("Play, or you go bankrupt");
  await table.main.tap();
  await expect(page.locator(".recent")).toContainText("You are bankrupt");
});

test("someone who is bankrupt can skip to the result", async ({ page }) => {
  const ruined = (view) => view.attack && view.hand.length + view.attack.damage >= 20 && view.bankrupt.length === 0;
  const seats = [{ name: "Mina" }, { bot: "normal" }, { bot: "expert" }];
  const { table } = await openWhere(page, ruined, { rules: "korean", seats });
  await table.main.tap();
  await expect(table.call).toBeHidden();
  await page.getByRole("button", { name: "Skip to the result" }).tap();
  await expect(table.result.getByRole("listitem").last()).toContainText(/Mina.*Bankrupt/);
});

test("a card that costs a penalty says so first", async ({ page }) => {
  const lastSkip = (view) => view.hand.length === 1 && /^8/.test(fitting(view)[0]);
  const { table } = await openWhere(page, lastSkip, { rules: "pesten" });
  await expect(table.prompt).toContainText("Playing costs 2 penalty cards");
  await table.playable.tap();
  await expect(table.tray).toContainText("This costs you 2 penalty cards.");
  await expect(table.cards).toHaveCount(1);
  await table.tray.getByRole("button", { name: "Yes" }).tap();
  await expect(table.cards).toHaveCount(2);
});

test("in helper mode a slow tap is one tap", async ({ page }) => {
  const pair = (view) => plays(view).find(({ cards }) => cards.length === 2 && !fitting(view).includes(cards[1]));
  const { table, view } = await openWhere(page, pair, { rules: "yksi-kortti", preferences: { helper: true } });
  const [first, second] = pair(view).cards;
  await table.card(first).tap();
  await table.card(second).hover({ position: { x: 20, y: 30 } });
  await page.mouse.down();
  await page.clock.fastForward(700);
  await table.card(second).dispatchEvent("contextmenu");
  await page.mouse.up();
  await expect(table.main).toHaveText("Play 2");
});

test("a hint names a move, gives its chance and points at its card", async ({ page }) => {
  const { table, view } = await openWhere(page, plainPlayFrom(1));
  await table.hint.tap();
  await expect(table.notice).toContainText("Chance of winning: about 100%");
  await expect(table.card(view.hand[0]).locator("[data-pointed]")).toBeVisible();
});

test("the last card of a match brings the result and a rematch", async ({ page }) => {
  const { table } = await openWhere(page, plainPlayFrom(1), { settings: { firstTo: 1 } });
  await table.playable.tap();
  await expect(table.result.getByRole("heading")).toHaveText("You win the match!");
  await expect(table.result.getByRole("listitem")).toHaveText([/1st.*Mina/, /2nd.*Mandu.*left/]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Rematch" }).tap();
  await expect(table.cards).toHaveCount(7);
});

test("a tab in the background says when it is your turn", async ({ page }) => {
  await openWhere(page, plainPlay);
  const title = await page.title();
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  await expect(page).toHaveTitle(/Your turn/);
  await setHidden(false);
  await expect(page).toHaveTitle(title);
});

test("a move is heard and felt, unless that is turned off", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { notes: 0, buzzes: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...at) {
      window.notes++;
      start.apply(this, at);
    };
    navigator.vibrate = () => ++window.buzzes > 0;
  });
  const { table } = await openWhere(page, plainPlayFrom(5));
  const refused = async () => {
    await page.locator('.hand-card[data-state="blocked"]').first().tap();
    await expect(table.notice).toBeVisible();
    return page.evaluate(() => ({ notes: window.notes, buzzes: window.buzzes }));
  };
  await expect.poll(async () => (await refused()).notes).toBeGreaterThan(0);
  const before = await refused();
  await page.getByRole("button", { name: "Turn sound off" }).tap();
  expect(await refused()).toEqual({ notes: before.notes, buzzes: before.buzzes + 1 });
});

test("cards travel unless motion is reduced", async ({ page }) => {
  const flown = await recordFlights(page);
  const { table } = await openWhere(page, (view) => view.moves === 0, { rules: "pesten" });
  expect(await flown()).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await drag(page, page.locator(".stock button"), 150);
  await expect(table.main).toHaveText("Pass");
  expect(await flown()).toEqual(["hand-picture"]);
});
