// A local and an online table of four, which can be put in any position without a tap.
import type { Browser } from "@playwright/test";
import { chooseInstantMove } from "../../src/bots/instant.ts";
import { createTable, joinTable } from "../../src/client/api.ts";
import { Connection } from "../../src/client/connection.ts";
import type { TurnMove } from "../../src/engine/moves.ts";
import type { View } from "../../src/engine/view.ts";
import { sendMove } from "../../src/table/session.ts";
import { gameWhere, store } from "../../tests/browser/local-page.ts";
import { openPhone, type Phone } from "./phone.ts";

const RULES = { preset: "classic", sets: true, callPenalty: 1 };
const NAMES = ["Mina", "Joon", "Sanne", "Aino"];

export interface Table extends Phone {
  /** Goes to a new position of the wanted kind, with the phone's player on turn, and gives their view. */
  readonly reach: (wanted: (view: View) => unknown) => Promise<View>;
  readonly close: () => Promise<void>;
}

export interface LocalTable extends Table {
  readonly open: (game: object) => Promise<void>;
}

export async function localTable(browser: Browser, site: string): Promise<LocalTable> {
  const phone = await openPhone(browser);
  const { page } = phone;
  const seats = [{ name: NAMES[0] }, ...NAMES.slice(1).map(() => ({ bot: "normal" }))];
  const settings = { rules: RULES, firstTo: 99 };
  // At this pace no bot moves before the next position is opened.
  await store(page, { preferences: { paceMs: 10_000 }, game: gameWhere(() => true, { seats, settings }) });
  await page.goto(`${site}/#/play`);
  await page.locator(".hand").waitFor();

  /** As if another tab had saved this game, which the player then takes over. */
  const open = (game: object): Promise<void> =>
    page.evaluate(async (data) => {
      localStorage.setItem("onecard:game", JSON.stringify({ format: 1, data }));
      dispatchEvent(new StorageEvent("storage"));
      while (!document.querySelector("dialog .button-primary")) await new Promise(requestAnimationFrame);
      document.querySelector<HTMLElement>("dialog .button-primary").click();
      while (!document.querySelector(".hand")) await new Promise(requestAnimationFrame);
    }, game);

  let positions = 0;
  async function reach(wanted: (view: View) => unknown): Promise<View> {
    let found: View;
    const accept = (view: View): unknown => view.seat === 0 && view.exposed === null && wanted((found = view));
    await open(gameWhere(accept, { seats, settings, seed: `position ${positions++}` }));
    return found;
  }
  return { ...phone, open, reach, close: () => page.close() };
}

/** The others never go out, so that the phone's player gets to. */
function scriptedMove(view: View): TurnMove {
  const move = chooseInstantMove(view, { level: "greedy", seed: "" });
  const goesOut = move.type === "play" && move.cards.length === view.hand.length;
  return goesOut && view.seat !== 0 ? (view.legal.find(({ type }) => type === "draw") ?? move) : move;
}

/** Scripts hold every seat, and the phone shares the host's. */
export async function onlineTable(browser: Browser, site: string): Promise<Table> {
  const host = (await createTable(site, { name: NAMES[0], settings: { rules: RULES, firstTo: 99 } })).value;
  const admissions = [host];
  for (const name of NAMES.slice(1)) admissions.push((await joinTable(site, host.table, name)).value);
  const players = admissions.map((admission) => new Connection({ base: site, ...admission }));
  await Promise.all(players.map((player) => player.ready()));
  const [me] = players;

  const phone = await openPhone(browser);
  const { page } = phone;
  await store(page, { tables: [{ base: site, ...host }] });
  await page.goto(`${site}/#/t/${host.table}`);
  await page.locator(".lobby").waitFor();

  /** Lets the seat on turn move, or deals, and waits until every script has heard of it. */
  async function step(): Promise<void> {
    const { status, round, seq } = me.view();
    const mover = players[round?.turn];
    const outcome = await (status === "playing"
      ? sendMove(mover, scriptedMove(mover.view().round))
      : me.send({ type: "start" }));
    const isBehind = (player: Connection): boolean =>
      player.view().seq !== me.view().seq || (outcome.ok && player.view().seq === seq);
    do await new Promise((resolve) => setTimeout(resolve));
    while (players.some(isBehind));
  }

  async function reach(wanted: (view: View) => unknown): Promise<View> {
    do await step();
    while (me.view().status !== "playing" || me.view().round.turn !== 0 || !wanted(me.view().round));
    const { round } = me.view();
    const piles = `:has(.discard[data-card="${round.top}"]):has(.stock-count:text-is("${round.stockSize}"))`;
    await page.locator(`.table[data-turn="mine"]${piles} .own-count:text-is("${round.hand.length}")`).waitFor();
    return round;
  }
  async function close(): Promise<void> {
    for (const player of players) player.close();
    await page.close();
  }
  return { ...phone, reach, close };
}
