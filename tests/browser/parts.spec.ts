// Powers made of parts, at the table: the one picker, runs, demands and waits, and whole matches of Makao and 101.
import { cardsIn, choicesIn } from "../../src/presenter/draft.ts";
import { expectAccessible } from "./axe.ts";
import { expect, PHONE } from "./fixtures.ts";
import { gameWhere, store } from "./local-page.ts";
import { test } from "./online-setup.ts";
import { TablePage } from "./table-page.ts";
import { openWhere, plays } from "./table-setup.ts";

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });

const FOUR = [{ name: "Mina" }, ...Array(3).fill({ bot: "normal" })];
const five = (view) => view.hand.length > 3 && plays(view).find(({ cards }) => /^5/.test(cards[0]))?.cards[0];
const onFives = (parts) => ({ preset: "blank", effects: { 5: parts } });

for (const [parts, question, chosen, told] of [
  [[{ name: "rank" }], "Demand a rank", ["7"], /a 7 is demanded$/],
  [[{ name: "card", from: ["KH", "KS"] }], "Demand a card", ["KH"], /the K♥ is demanded$/],
  [[{ swap: "chosen" }], "With whom do you swap hands?", ["@2"], /you and Tulp swap hands$/],
  [[{ either: [["skip"], [{ draw: 2, who: "chosen" }]] }], "Choose a power", ["#2", "@3"], /Lumi draws 2 cards$/],
]) {
  test(`the picker asks "${question}", and the table tells what came of it`, async ({ page }) => {
    const { table, view } = await openWhere(page, five, { rules: onFives(parts), seats: FOUR });
    await table.tap(table.card(five(view)));
    await expect(table.tray).toContainText(question);
    if (chosen.length > 1) await expectAccessible(page);
    for (const option of chosen) await table.tap(table.option(option));
    await expect(table.lastMoves.first()).toHaveText(told);
  });
}

test("a card that stands in shows what it counts as", async ({ page }) => {
  const { table, view } = await openWhere(page, five, { rules: onFives(["stand-in"]) });
  await table.tap(table.card(five(view)));
  const card = await table.options.last().getAttribute("data-chosen");
  await table.tap(table.option(card));
  await expect(table.demand).toContainText(`The card to follow is ${card.slice(0, -1)}`);
  await expect(page.locator(".top-as")).toBeVisible();
});

test("a run is built card by card, and cut where a card is put back", async ({ page }) => {
  const run = (view) =>
    plays(view).find(({ cards }) => cards.length === 4 && new Set(cards.map((card) => card[0])).size > 2)?.cards;
  const rules = { preset: "blank", runs: true, handSize: 12 };
  const { table, view } = await openWhere(page, run, { rules });
  const cards = run(view);
  for (const card of cards) await table.tap(table.card(card));
  await table.tap(table.card(cards[2]));
  await expect(table.main).toHaveText("Play 2");
  for (const card of cards.slice(2)) await table.tap(table.tray.locator(`[data-card="${card}"]`));
  await table.tap(table.main);
  await expect(table.top).toHaveAttribute("data-card", cards[3]);
  await expect(table.cards).toHaveCount(view.hand.length - 4);
});

test("under Makao a demand says whom it binds, and a card that doesn't meet it says so", async ({ page }) => {
  const demanded = (view) => view.demand?.kind === "rank" && view.demand.seat !== 0 && view.step === "open";
  const { table, view } = await openWhere(page, demanded, { rules: "makao", seats: FOUR });
  await expect(table.demand).toHaveText(new RegExp(`^Demanded of all, \\w+ last: an? ${view.demand.named}$`));
  await expect(page.getByRole("log")).toContainText("Demanded of all");
  await table.page
    .locator('.hand-card[data-state="blocked"]')
    .last()
    .tap({ position: { x: 12, y: 24 } });
  await expect(table.notice).toContainText("isn’t what is demanded");
});

test("under Makao the prompt and the seat say how many turns are missed", async ({ page }) => {
  const { table } = await openWhere(page, (view) => view.wait?.turns === 3, { rules: "makao", seats: FOUR });
  await expect(table.prompt).toContainText("miss 3 turns");
  await table.tap(table.main);
  await expect(table.prompt).toContainText("Waits 2");
});

test("on a shared phone, both people of a swap see their new cards and nobody else's", async ({ page }) => {
  let round;
  const wanted = (view, now) => view.seat === 0 && five(view) && (round = now);
  const seats = [{ name: "Mina" }, { name: "Joop" }, { name: "Aino" }];
  await store(page, { game: gameWhere(wanted, { seats, settings: { rules: onFives([{ swap: "chosen" }]) } }) });
  await page.goto("/#/play");
  const table = new TablePage(page);
  const card = five(round.view(0));
  await table.lift();
  await table.tap(table.card(card));
  await table.tap(table.option("@1"));
  expect((await table.hand()).sort()).toEqual([...round.hand(1)].sort());
  await page.locator(".table-question button").tap();
  await table.lift();
  await expect(table.lastMoves.first()).toContainText("you and Mina swap hands");
  expect([card, ...(await table.hand())].sort()).toEqual([...round.hand(0)].sort());
});

test("the sign shows every suit on a card that anything goes on", async ({ page }) => {
  const onQueen = (view) => /^Q/.test(view.top) && view.demand === null && view.step === "open" && view.moves > 0;
  await openWhere(page, onQueen, { rules: "makao" });
  await expect(page.getByRole("img", { name: "Suit to follow: any" })).toBeVisible();
});

const MATCHES = [
  ["Makao", { rules: "makao", firstTo: 1 }],
  ["101", { rules: { preset: "hundred-one", target: 10 } }],
];

for (const [name, settings] of MATCHES) {
  test(`a short match of ${name} is played to its end against a bot`, async ({ page }) => {
    const game = gameWhere((view) => view.seat === 0 && view.moves > 8, { settings });
    await store(page, { game, preferences: { paceMs: 0, sound: false } });
    await page.goto("/#/play");
    const table = new TablePage(page);
    await table.playMatch();
    await expect(table.result.getByRole("heading")).toContainText(/wins? the match/);
    if (name === "101") await expect(table.result).toContainText("Dropped out");
  });
}

test("online with a clock, a half-made choice is dropped by a reload, and the demand survives one", async ({
  person,
  tableOf,
}) => {
  const jack = (view) =>
    plays(view).find((move) => choicesIn(move).includes("7") && cardsIn(move).length === 1)?.cards[0];
  const effects = Object.fromEntries(
    ["9", "10", "J", "Q", "K"].map((rank) => [rank, [{ name: "rank", lasts: "circuit" }, "wild"]]),
  );
  const settings = { rules: { preset: "blank", effects }, turnSeconds: 60 };
  const players = await tableOf(["Mina", "Joop"], { settings, deal: jack });
  const card = jack(players[0].view().round);
  const mina = await person({ as: players[0] });
  await mina.tap(mina.card(card));
  await expect(mina.tray.getByRole("timer")).toBeVisible();
  await mina.page.reload();
  await mina.tap(mina.card(card));
  await mina.page.keyboard.press("7");
  await expect.poll(() => players[1].view().round.demand?.named).toBe("7");
  await mina.page.reload();
  await expect(mina.demand).toHaveText("Demanded of all, you last: a 7");
});
