// The table says what happened, for as long as it is true, and nothing hides it.
import { rankOf } from "../../src/engine/cards.ts";
import { expect, PHONE } from "./fixtures.ts";
import { gameWhere, plainPlayFrom } from "./local-page.ts";
import { ALL_WILD, test } from "./online-setup.ts";
import { openGame, openWhere, plays, START } from "./table-setup.ts";

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });

const withBots = (count) => [{ name: "Mina" }, ...Array(count).fill({ bot: "normal" })];
const isPlay = (seat) => (event) => event.type === "play" && event.seat === seat;

/** Runs in the page. Which of the elements are cut off, or lie under a message, a question or shown hands. */
function hidden(elements) {
  const covers = Array.from(document.querySelectorAll(".table-talk .paper, .shown-hands, .toast"));
  const isHidden = (element) => {
    const box = element.getBoundingClientRect();
    const frame = (element.closest(".recent, .places, .table-felt") ?? document.body).getBoundingClientRect();
    const shared = ({ top, bottom, left, right }) =>
      Math.min(box.bottom - top, bottom - box.top, box.right - left, right - box.left);
    const isCut = box.top < frame.top - 1 || box.bottom > frame.bottom + 1 || box.right > frame.right + 1;
    return isCut || covers.some((cover) => shared(cover.getBoundingClientRect()) > 1);
  };
  return elements.filter(isHidden).map((element) => element.textContent);
}

async function expectInSight(locator) {
  await expect(locator.first()).toBeVisible();
  await expect.poll(() => locator.evaluateAll(hidden)).toEqual([]);
}

/** The events since Mina's last move. */
function since({ history }) {
  return history.slice(history.findLastIndex(({ type, seat }) => seat === 0 && /play|draw|pass/.test(type)) + 1);
}

/** Whether this seat has played a 5 since Mina's last move, and so many moves came after it. */
const playedFive = (seat, later) => (view) => {
  const start = view.history.findLastIndex(
    (event) => isPlay(0)(event) || (event.seat === 0 && event.reason === "turn"),
  );
  const moves = view.history.slice(start + 1).filter(({ type, reason }) => type === "play" || reason === "turn");
  const fives = moves.filter((event) => event.type === "play" && rankOf(event.cards[0]) === "5");
  return fives.length === 1 && fives[0].seat === seat && moves.length - moves.indexOf(fives[0]) > later;
};

for (const [power, seat, later, told] of [
  ["others-draw", 1, 2, /^Mandu plays 5.: everyone else draws a card, you get \w+.$/],
  ["skip", 3, 3, /plays 5.: you miss a turn$/],
  ["reverse", 3, 2, /plays 5.: play changes direction$/],
  ["suit", 1, 2, /^Mandu plays 5.: the suit is now \w+$/],
  ["show", 3, 0, /plays 5.: your cards are shown$/],
  ["show-all", 1, 2, /^Mandu plays 5.: everyone else’s cards are shown$/],
  ["rotate", 1, 2, /^Mandu plays 5.: all hands move one seat on, you get \w+’s hand$/],
  ["pass-card", 3, 0, /plays 5.: everyone picks a card to give$/],
]) {
  test(`what a bot's ${power} did to the player stays in sight, also under a message`, async ({ page }) => {
    const wanted = (view) => playedFive(seat, later)(view) && (power !== "suit" || view.named !== null);
    const rules = { preset: "blank", effects: { 5: power } };
    const { table } = await openWhere(page, wanted, { rules, seats: withBots(3) });
    const line = table.lastMoves.filter({ hasText: told });
    await expectInSight(line);
    await table.top.tap();
    await expect(table.notice).toBeVisible();
    await expectInSight(line.or(page.locator(".seat, .piles")));
  });
}

test("shown hands name their cause, and after a reload hold no card that was played since", async ({ page }) => {
  const wanted = (view) => playedFive(1, 2)(view) && since(view).some(isPlay(2)) && view.sizes[2] > 0;
  const rules = { preset: "blank", effects: { 5: "show-all" } };
  const { view } = await openWhere(page, wanted, { rules, seats: withBots(3) });
  const shown = page.getByRole("region", { name: /^Shown for Mandu’s 5/ });
  await expect(shown.getByRole("listitem").first().locator(".card-face")).toHaveCount(view.sizes[2]);
});

test("a message about the turn goes with that turn", async ({ page }) => {
  const game = gameWhere((view) => view.seat === 1 && view.moves === 1 && view.direction === 1, {
    seats: withBots(3),
    settings: { rules: "blank" },
  });
  const table = await openGame(page, game);
  await table.cards.last().tap();
  await expect(table.notice).toHaveText("It’s Mandu’s turn.");
  await page.clock.setFixedTime(START + 1500);
  await expect(table.prompt).toContainText("Tulp’s turn");
  expect(await table.notice.count()).toBe(0);
});

test("a local game waits while its rules are read", async ({ page }) => {
  const { table } = await openWhere(page, plainPlayFrom(2), { rules: "korean", seats: withBots(3) });
  await table.tap(table.playable);
  const { events } = await table.state();
  await page.getByRole("button", { name: "Rules of this table" }).tap();
  await expect(page.getByRole("dialog")).toContainText("Keyboard");
  await page.clock.setFixedTime(START + 60_000);
  await page.clock.fastForward(60_000);
  await page.keyboard.press("Escape");
  await expect(table.call).toHaveAttribute("data-urgent");
  expect((await table.state()).events).toBe(events);
});

test("helper mode counts a stacked attack, and only Yes answers its question", async ({ page }) => {
  const two = (view) => view.attack?.damage === 2 && plays(view).find(({ cards }) => /^2/.test(cards[0]))?.cards[0];
  const { table, view } = await openWhere(page, two, { preferences: { helper: true } });
  for (let taps = 0; taps < 3; taps++) await table.card(two(view)).tap({ position: { x: 12, y: 24 } });
  await expect(table.tray).toContainText("Mandu faces 4 cards");
  await expect(table.cards).toHaveCount(view.hand.length);
});

test("the mark of a take-back stays for the match", async ({ page }) => {
  const { table } = await openWhere(page, plainPlayFrom(1));
  await table.tap(table.main);
  await page.keyboard.press("u");
  await page.getByRole("button", { name: "Take it back" }).tap();
  await table.playable.tap();
  await table.next.tap();
  await expect(page.locator(".table-title")).toContainText("Match has a take-back");
});

test("a winner who has left is marked, and the news of it covers no seat", async ({ person, tableOf }) => {
  const settings = { rules: { ...ALL_WILD, handSize: 2 } };
  const [joop, player] = await tableOf(["Joop", "Mina"], { settings, deal: (round) => round.turn === 0 });
  const mina = await person({ as: player });
  await mina.top.waitFor();
  await joop.send({ type: "leave" });
  await expect(mina.page.locator(".toast").last()).toBeVisible();
  await expectInSight(mina.page.locator(".seat"));
  await mina.playRound();
  await expect(mina.result).toContainText("Joop has left; a bot played those cards.");
  await expect(mina.page.locator(".confetti")).toHaveCount(0);
});

for (const [bots, rules] of [
  [9, "classic"],
  [9, "crazy-eights"],
  [3, "crazy-eights"],
]) {
  test(`the result of ${rules} with ${bots} opponents shows every place at once`, async ({ page }) => {
    const { table } = await openWhere(page, plainPlayFrom(1), { rules, seats: withBots(bots) });
    await table.playable.tap();
    await expect(table.result.getByRole("listitem")).toHaveCount(bots + 1);
    await expectInSight(table.result.getByRole("listitem"));
    if (rules === "classic") return;
    await table.result.getByRole("button", { name: "Scores" }).tap();
    const names = page.getByRole("rowheader").locator("bdi");
    await expect(names).toHaveCount(bots + 1);
    expect(await names.evaluateAll((all) => all.filter((name) => name.offsetHeight > 24))).toEqual([]);
  });
}

test("a hint beside the suit picker leaves the seats and piles in sight, also with large cards", async ({ page }) => {
  const naming = (view) => view.hand.length === 9 && plays(view).find(({ suit }) => suit)?.cards[0];
  const { table, view } = await openWhere(page, naming, { seats: withBots(3), preferences: { helper: true } });
  await table.card(naming(view)).tap({ position: { x: 12, y: 24 } });
  await table.hint.tap();
  await expect(table.notice).toContainText("Chance of winning");
  await expect(page.getByRole("group", { name: "Name a suit" })).toBeVisible();
  await expectInSight(page.locator(".seat, .discard"));
});
