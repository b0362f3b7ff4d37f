import { BotError } from "../../bots/own-bot.ts";
import { formatMove } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Counts } from "../../lab/simulation-counts.ts";
import { Simulation, type FinishedGame, type Plan } from "../../lab/simulation.ts";
import { BotNotStarted, ExternalBot } from "../../system/external-bot.ts";

/** The games `from` up to `to` of a plan. */
export interface Batch {
  readonly plan: Plan;
  readonly from: number;
  readonly to: number;
  readonly timeoutSeconds: number;
  /** Gives records: of every game, or of those that none of these bots won. */
  readonly recordUnlessWonBy?: readonly number[];
}

/** How and where an external bot failed. */
export interface Failure {
  readonly message: string;
  readonly started: boolean;
  readonly game: number;
  readonly position: Position;
  readonly legal: readonly string[];
}

/** Each record is a line of JSON. */
export type Outcome = { readonly counts: Counts; readonly records: string[] } | { readonly failure: Failure };

/** By index in `bots`. They last from batch to batch, since one may be slow to start. */
const externalBots = new Map<number, ExternalBot>();

export default async function playBatch(batch: Batch): Promise<Outcome> {
  const { plan, from, to, timeoutSeconds, recordUnlessWonBy } = batch;
  const records: string[] = [];
  const onGame = (game: FinishedGame): void => {
    for (const [index, bot] of externalBots) bot.tellResult(game.viewOf(index));
    if (recordUnlessWonBy?.every((bot) => game.placeOf(bot) > 1)) records.push(JSON.stringify(game.record()));
  };
  const turns = new Simulation(plan).play(from, to, onGame);
  let next = turns.next();
  while (!next.done) {
    const turn = next.value;
    const bot = externalBots.get(turn.bot) ?? new ExternalBot(plan.bots[turn.bot] ?? "", { timeoutSeconds });
    externalBots.set(turn.bot, bot);
    try {
      next = turns.next(await bot.move(turn.view, { seed: turn.seed }));
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      const where = { game: turn.game, position: turn.position(), legal: turn.view.legal.map(formatMove) };
      return { failure: { message: error.message, started: !(error instanceof BotNotStarted), ...where } };
    }
  }
  return { counts: next.value, records };
}

export async function closeBots(): Promise<void> {
  await Promise.all([...externalBots.values()].map((bot) => bot.close()));
  externalBots.clear();
}
