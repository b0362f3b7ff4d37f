import { formatMove } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Tally } from "../../lab/simulation-tally.ts";
import { Simulation, type Plan } from "../../lab/simulation.ts";
import { BotError } from "../../bots/own-bot.ts";
import { BotNotStarted, ExternalBot } from "../../system/external-bot.ts";

/** The games `from` up to `to` of a plan. */
export interface Batch {
  readonly plan: Plan;
  readonly from: number;
  readonly to: number;
  readonly timeoutSeconds: number;
}

/** How and where a guest failed. */
export interface Failure {
  readonly guest: string;
  readonly fault: string;
  readonly unstarted: boolean;
  readonly game: number;
  readonly position: Position;
  readonly legal: readonly string[];
}

export type Outcome = { readonly tally: Tally } | { readonly failure: Failure };

/** By index in `bots`. They last from batch to batch, since a guest may be slow to start. */
const guests = new Map<number, ExternalBot>();

export default async function playBatch({ plan, from, to, timeoutSeconds }: Batch): Promise<Outcome> {
  const games = new Simulation(plan).play(from, to);
  let next = games.next();
  while (!next.done) {
    const turn = next.value;
    const name = plan.bots[turn.bot] ?? "";
    const guest = guests.get(turn.bot) ?? new ExternalBot(name, { timeoutSeconds });
    guests.set(turn.bot, guest);
    try {
      next = games.next(await guest.move(turn.view, { seed: turn.seed }));
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      const where = { game: turn.game, position: turn.position(), legal: turn.view.legal.map(formatMove) };
      return { failure: { guest: name, fault: error.fault, unstarted: error instanceof BotNotStarted, ...where } };
    }
  }
  return { tally: next.value };
}

export async function closeGuests(): Promise<void> {
  await Promise.all([...guests.values()].map((guest) => guest.close()));
  guests.clear();
}
