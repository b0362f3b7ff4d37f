import { parseMove } from "../../src/engine/notation.ts";
import { Round } from "../../src/engine/round.ts";
import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { answerPuzzle, makePuzzle } from "../../src/lab/puzzle-maker.ts";
import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { expect, PHONE, setSimulations, test } from "./fixtures.ts";
import { collect, collected, gameWhere, plainPlayFrom, store, stored } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => setSimulations(page, true));

const AT_ONCE = { paceMs: 0, sound: false, name: "Mina" };
const DAY_MS = 24 * 60 * 60_000;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name });

async function copied(page, name) {
  await button(page, name).click();
  await expect(page.getByText("Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Moves the page's date, and leaves its timers alone. */
function shiftDate(page, ms, by = "addInitScript") {
  return page[by]((ms) => {
    const RealDate = Date;
    window.Date = class extends RealDate {
      constructor(...given) {
        super(...(given.length > 0 ? given : [RealDate.now() + ms]));
      }
      static now = () => RealDate.now() + ms;
    };
  }, ms);
}

/** Puts the deal in play one move before its end, and plays that. */
async function finishDeal(table, seed) {
  const [inPlay] = await stored(table.page, "deals-in-play");
  const data = [{ ...inPlay, game: gameWhere(plainPlayFrom(1), { seed }) }];
  await table.page.evaluate(
    (data) => localStorage.setItem("onecard:deals-in-play", JSON.stringify({ format: 2, data })),
    data,
  );
  await table.page.reload();
  await table.playRound();
  await table.next.click();
}

async function make(table, written) {
  const move = parseMove(written);
  await table.tap(move.type === "play" ? table.card(move.cards[0]) : table.main);
  if ((await table.state()).step === "suit") await table.tap(table.suit(move.suit));
}

test("today's deal outlasts midnight, counts the first try, and is shared with no card in it", async ({ page }) => {
  const table = new TablePage(page);
  await store(page, { preferences: { ...AT_ONCE, paceMs: 10_000 } });
  await shiftDate(page, Date.parse("2027-03-10T12:00") - Date.now());
  await page.goto("/");
  await link(page, "Today").click();
  await expect(page.locator(".daily")).toContainText("10 March");
  await button(page, "Play").click();
  await table.waitForTurn();
  await expect(table.hint).toHaveCount(0);
  await expect(button(page, "Take back a move")).toHaveCount(0);

  await shiftDate(page, DAY_MS);
  await page.goto("/#/practice");
  await page.reload();
  await expect(page.locator(".daily")).toContainText("11 March");
  await button(page, "10 March 2027: unfinished").click();
  await button(page, "Continue").click();
  await table.waitForTurn();
  await finishDeal(table, "first");
  await expect(page.locator(".figures")).toContainText(/\d\/5/);
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  const shared = await copied(page, "Share");
  expect(shared).toMatch(
    /^One Card · 10 Mar 2027 · Classic\n.* of 2.*\n[🟩🟨🟧🟥]*\n?http.*day=2027-03-10&rules=classic&v=\w{6}$/u,
  );

  const [first] = await collected(page, "first-tries");
  await button(page, "Play again, just for fun").click();
  await table.waitForTurn();
  await finishDeal(table, "second");
  await expect.poll(() => stored(page, "deals-in-play")).toEqual([]);
  expect(await collected(page, "first-tries")).toEqual([first]);
  expect(await stored(page, "own-record")).toBeUndefined();

  await page.goto(
    shared
      .split("\n")
      .at(-1)
      .replace(/\w{6}$/, "000000"),
  );
  await expect(page.getByText("comes from another version")).toBeVisible();
});

test("a friend who plays a challenge the same way meets the same round, and sees both results", async ({
  page,
  browser,
}) => {
  const table = new TablePage(page);
  const seats = [{ name: "Mina" }, { bot: "hard" }];
  const settings = { rules: { preset: "classic", handSize: 6, bankruptAt: 12, callPenalty: 0 } };
  await store(page, { preferences: AT_ONCE, game: gameWhere(plainPlayFrom(1), { seats, settings }) });
  await page.goto("/#/play");
  await table.playRound();
  await table.next.click();
  await expect(table.result).toBeHidden();
  await table.playRound();
  const url = await copied(page, "Challenge");

  const friend = new TablePage(
    await (await browser.newContext({ viewport: PHONE, reducedMotion: "reduce" })).newPage(),
  );
  await setSimulations(friend.page, true);
  await store(friend.page, { preferences: { ...AT_ONCE, name: "Joost" } });
  await friend.page.goto(`${url}.`);
  await expect(friend.page.getByRole("heading", { name: "Mina challenges you" })).toBeVisible();
  await expect(friend.page.locator(".challenge")).toHaveAttribute("data-checked", "true");
  await expect(friend.page.getByRole("alert")).toHaveCount(0);
  await button(friend.page, "Play").click();
  await friend.playRound();
  await friend.next.click();
  await expect(friend.page.getByRole("heading", { name: "You did equally well" })).toBeVisible();
  const [[own], [theirs]] = [await collected(page, "history"), await collected(friend.page, "history")];
  expect(theirs.record.moves).toEqual(own.record.moves);
  await expect(friend.page.locator(".side-by-side")).not.toContainText("…");

  await friend.page.goto(url.replace("me-hard", "me-random"));
  await expect(friend.page.getByRole("alert")).toContainText("whose bots play differently");
  await friend.page.goto(url.slice(0, -30));
  await expect(friend.page.getByRole("alert")).toContainText("cut off");
  await friend.page.context().close();
  await page.goto(url);
  await expect(page.getByRole("heading", { name: "This is your own challenge" })).toBeVisible();
});

test("Review asks for the better move, and one that was missed returns the next day", async ({ page }) => {
  const table = new TablePage(page);
  const threatened = (view, round) =>
    plainPlayFrom(1)(view) && round.hand(1).length === 1 && round.play("draw").check(round.hand(1)[0], 1) === null;
  await store(page, { preferences: AT_ONCE, game: gameWhere(threatened) });
  await page.goto("/#/play");
  await table.waitForTurn();
  const [card] = await table.hand();
  await table.tap(table.main);
  await table.playRound();
  await link(page, "Review").click();
  await expect(page.getByText("Find a better move")).toBeVisible();
  expect(await table.hand()).toEqual([card]);
  await table.main.click();
  await expect(table.notice).toContainText("That is what you chose then");
  await button(page, "Show me").click();
  await expect(page.getByText("more rounds in 100")).toBeVisible();
  await expectAccessible(page);
  const [{ choices }] = await collected(page, "seat-reviews");
  await table.next.click();
  for (let left = Math.min(5, choices.filter(Boolean).length) - 1; left > 0; left--) {
    await button(page, "Show me").click();
    await table.next.click();
  }
  await expect(page.getByText("under Today tomorrow")).toBeVisible();

  await page.goto("/#/practice");
  await expect(page.getByRole("heading", { name: "Puzzles" })).toBeVisible();
  await expect(link(page, "Learn from your mistakes")).toHaveCount(0);
  await shiftDate(page, DAY_MS, "evaluate");
  await link(page, "Learn from your mistakes").click();
  await table.card(card).click();
  await expect(page.getByText("Yes!")).toBeVisible();
  await expect.poll(async () => (await collected(page, "missed")).at(-1).found).toBe(1);
});

test("a wrong move in a puzzle is refuted on the table, and the right ones solve it, which counts once", async ({
  page,
}) => {
  const table = new TablePage(page);
  const rules = resolveRules("classic");
  const puzzle = makePuzzle(rules, "medium", "a");
  await page.goto("/#/practice/puzzle/medium?n=a");
  await table.waitForTurn();
  expect((await table.hand()).sort()).toEqual(Round.at(rules, puzzle.start).hand(0).sort());
  await expectAccessible(page);

  async function solve() {
    for (let moves = [], next = puzzle.solution; next !== null;) {
      await table.waitForTurn();
      await make(table, next);
      const answer = answerPuzzle(rules, puzzle, [...moves, next]);
      [moves, next] = [[...moves, next, ...answer.line], answer.next];
      const events = moves.reduce((round, move) => round.play(move), Round.at(rules, puzzle.start)).eventCount;
      await expect.poll(async () => (await table.state()).events).toBeGreaterThanOrEqual(events);
    }
    await expect(page.getByText("Solved!")).toBeVisible();
    expect(await stored(page, "puzzles")).toMatchObject({ medium: 1 });
  }
  await solve();
  await page.reload();
  await table.waitForTurn();
  await make(table, puzzle.solution === "draw" ? (await table.state()).playable : "draw");
  await expect(page.getByText("That lets Mandu go out first")).toBeVisible();
  await expect(table.seat(1)).toHaveAttribute("data-size", "0");

  await page.reload();
  await solve();
  await table.next.click();
  await expect(page.getByText("Go out first, whatever they do")).toBeVisible();
});

test("a run of wins brings one offer of a stronger level, and a rating", async ({ page }) => {
  const table = new TablePage(page);
  const wins = [1, 2, 3, 4].map((at) => ({
    id: `${at}`,
    at,
    rules: "classic",
    level: "normal",
    places: [1, 2],
    accuracy: 0.5 + at / 10,
  }));
  await page.goto("/#/practice/skill");
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  await collect(page, "results", wins);
  for (const [seed, offers] of [
    ["fifth", 1],
    ["sixth", 0],
  ]) {
    const data = gameWhere(plainPlayFrom(1), { seed });
    await page.evaluate((data) => localStorage.setItem("onecard:game", JSON.stringify({ format: 2, data })), data);
    await page.goto(`/?${seed}#/play`);
    await table.playRound();
    await expect.poll(async () => (await collected(page, "results")).length).toBe(6 - offers);
    await expect(link(page, "Choose Hard for new games")).toHaveCount(offers);
  }
  await page.goto("/#/practice/skill");
  await expect(page.getByRole("region", { name: "Rating" })).toContainText(
    /1[1-3]\d\d ± \d+ \+\d+ in the last 6 rounds/,
  );
  await expect(page.getByText("an even share is 50%")).toBeVisible();
  await expectAccessible(page);
});
