import { chooseInstantMove } from "../../src/bots/instant.ts";
import { formatSeatMove } from "../../src/engine/notation.ts";
import { Round } from "../../src/engine/round.ts";
import { LocalTable } from "../../src/table/local.ts";
import { gameWhere, store } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

export const START = Date.UTC(2030, 0, 1);
const STILL = { think: () => new Promise(() => {}), clock: { now: () => START, at: () => () => {} } };

/** Opens a saved game. The page's time stands still, so no bot moves until a test sets it on. */
export async function openGame(page, game, preferences = {}) {
  await page.clock.setFixedTime(START);
  await store(page, { game, preferences });
  await page.goto("/#/play");
  const table = new TablePage(page);
  await table.top.waitFor();
  return table;
}

/** Opens a game at a position that `wanted` accepts with seat 0 on turn, and gives that seat's view too. */
export async function openWhere(page, wanted, { rules = "classic", settings, preferences } = {}) {
  let view;
  const found = (seen) => seen.seat === 0 && seen.exposed === null && wanted((view = seen));
  const game = gameWhere(found, { settings: { rules, ...settings } });
  return { table: await openGame(page, game, preferences), view };
}

export function plays(view) {
  return view.legal.filter((move) => move.type === "play");
}

/** Like `gameWhere`, but `choose` makes the moves. */
function gamePlayedBy(choose, wanted, seats, settings) {
  for (let attempt = 0; ; attempt++) {
    const deal = { players: seats.length, seed: `deal ${attempt}`, starter: 0 };
    const moves = [];
    for (let round = Round.deal(settings.rules, deal); !round.over;) {
      const view = round.view(round.turn, round.eventCount);
      if (view.seat === 0 && wanted(view)) {
        return { table: LocalTable.start({ seats, settings, from: { deal, moves } }, STILL).save() };
      }
      const move = choose(view);
      moves.push(formatSeatMove(round.turn, move));
      round = round.play(move);
    }
  }
}

const greedy = (view) => chooseInstantMove(view, { level: "greedy", seed: "" });

/** The bot in seat 1 has just played its next-to-last card without the call. */
export function missedCall(settings) {
  const silent = (view) => ({ ...greedy(view), call: false });
  return gamePlayedBy(silent, (view) => view.exposed === 1, [{ name: "Mina" }, { bot: "normal" }], settings);
}

/** Ten players, where seat 0 has done nothing but draw until it holds so many cards. */
export function crowdedGame(cards) {
  const seats = [{ name: "Wilhelmina van Oranje II" }, ...Array(9).fill({ bot: "normal" })];
  const holdingBack = (view) => (view.seat === 0 || view.hand.length < 3 ? view.legal.at(-1) : greedy(view));
  return gamePlayedBy(holdingBack, (view) => view.hand.length === cards, seats, {
    rules: { preset: "pesten", packs: 2 },
  });
}
