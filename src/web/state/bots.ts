// The bots are fetched once the cards are on the table. The strong levels and hints search in a worker, which is
// fetched on first use. The other levels take no time.
import type { Remote } from "comlink";
import type { Hint } from "../../bots/hints/hint.ts";
import { isInstant } from "../../bots/levels.ts";
import type { View } from "../../engine/view.ts";
import type { ThinkAtOnce } from "../../table/commands.ts";
import { randomHex } from "../../table/random.ts";
import type { Think } from "../../table/runner.ts";
import { afterPaint } from "../platform/rendering.ts";
import type { Search } from "./bots.worker.ts";

/** Long enough to fetch the worker on a slow connection. */
const TIMEOUT_MS = 10_000;

async function ask<Answer>(question: (search: Remote<Search>) => Promise<Answer>): Promise<Answer> {
  return (await import("./search.ts")).askSearch(question, { timeoutMs: TIMEOUT_MS });
}

let instantBots: typeof import("../../bots/instant.ts") | null = null;

export async function loadBots(): Promise<void> {
  if (instantBots !== null) return;
  await new Promise<void>((resolve) => afterPaint(resolve));
  instantBots = await import("../../bots/instant.ts");
}

/** Only once `loadBots` has resolved. */
export const thinkAtOnce: ThinkAtOnce = (view, bot) => {
  if (instantBots === null) throw new Error("The bots have not been fetched.");
  return instantBots.chooseInstantMove(view, bot);
};

/** When this rejects, the table has the normal bot make the move. */
export const think: Think = async (view, bot) => {
  await loadBots();
  // The tap that ended the last turn is drawn first, which may take two frames.
  await new Promise<void>((resolve) => afterPaint(() => afterPaint(resolve)));
  return isInstant(bot.level) ? thinkAtOnce(view, bot) : ask(async (search) => await search.chooseMove(view, bot));
};

/** One for the page's life, so that asking twice gives the same hint. */
const HINT_SEED = randomHex(8);

export function askForHint(view: View, totals: readonly number[]): Promise<Hint> {
  return ask((search) => search.hint(view, { seed: HINT_SEED, totals }));
}
