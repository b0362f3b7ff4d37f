import { effectOf } from "../../src/engine/rules/rules.ts";
import { gameWhere, greedy, store } from "./local-page.ts";
import { TablePage } from "./table-page.ts";

export const START = Date.UTC(2030, 0, 1);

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
export async function openWhere(page, wanted, { rules = "classic", seats, settings, preferences } = {}) {
  let view;
  const found = (seen, round) => seen.seat === 0 && seen.exposed === null && wanted((view = seen), round);
  const game = gameWhere(found, { seats, settings: { rules, ...settings } });
  return { table: await openGame(page, game, preferences), view };
}

export function plays(view) {
  return view.legal.filter((move) => move.type === "play");
}

export const EVERY_POWER = {
  preset: "pesten",
  effects: {
    X: "victim-suit",
    2: "suit",
    3: "show",
    4: "others-draw",
    5: "rotate",
    6: "shed",
    9: "show-all",
    10: "pass-card",
  },
  falseCallPenalty: 2,
  skipAnswer: true,
  scoring: "holder-pays",
};

/** Gives a card with this effect that can be played from a hand of middling size. */
export function leading(effect) {
  return (view) =>
    view.hand.length > 3 &&
    view.hand.length < 9 &&
    plays(view).find(({ cards }) => effectOf(view.rules, cards[0]) === effect)?.cards[0];
}

/** Gives a function that lists the classes of all that has flown. */
export async function recordFlights(page) {
  await page.addInitScript(() => {
    window.flown = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...flight) {
      window.flown.push(this.className);
      return animate.apply(this, flight);
    };
  });
  return () => page.evaluate(() => window.flown);
}

/** The bot in seat 1 has just played its next-to-last card without the call. */
export function missedCall(settings) {
  const silent = (view) => ({ ...greedy(view), call: false });
  return gameWhere((view) => view.seat === 0 && view.exposed === 1, { settings, choose: silent });
}

/** Ten players, where seat 0 has done nothing but draw until it holds so many cards. */
export function crowdedGame(cards) {
  const seats = [{ name: "Wilhelmina van Oranje II" }, ...Array(9).fill({ bot: "normal" })];
  const holdingBack = (view) => (view.seat === 0 || view.hand.length < 3 ? view.legal.at(-1) : greedy(view));
  const settings = { rules: { preset: "pesten", packs: 2 } };
  return gameWhere((view) => view.seat === 0 && view.hand.length === cards, { seats, settings, choose: holdingBack });
}
