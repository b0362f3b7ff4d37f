import { BotError } from "../../bots/own-bot.ts";
import { formatMove } from "../../engine/notation.ts";
import { figuresOf, sumDeals, type Comparison, type PairedSums } from "../../lab/comparison.ts";
import type { Counts, DealTotals } from "../../lab/simulation-counts.ts";
import { Simulation, type OwnTurn, type FinishedRound, type Plan } from "../../lab/simulation.ts";
import { BotNotStarted, ExternalBot } from "../../system/external-bot.ts";

/** The games `from` up to `to` of each plan. */
export interface Batch extends Comparison {
  /** Whether each deal's figures are needed. */
  readonly compared: boolean;
  readonly from: number;
  readonly to: number;
  readonly timeoutSeconds: number;
  /** Gives records: of every round, or of those that none of these bots won. */
  readonly recordUnlessWonBy?: readonly number[];
}

/** How and where an external bot failed. */
export interface Failure {
  readonly message: string;
  readonly started: boolean;
  readonly game: number;
}

/** What one plan's games came to, and the milliseconds that they took. */
export interface Played {
  readonly counts: Counts;
  readonly ms: number;
}

/** Each record is a line of JSON. `sums` is null where there is nothing to compare. */
export type Outcome =
  | { readonly played: Played[]; readonly sums: PairedSums | null; readonly records: string[] }
  | { readonly failure: Failure };

/** A program runs once for each seat that it has at a table, and lasts from batch to batch, since it may be slow to start. */
const externalBots = new Map<string, ExternalBot>();

function keyOf({ bots }: Plan, index: number): string {
  return `${bots.slice(0, index).filter((bot) => bot === bots[index]).length} ${bots[index] ?? ""}`;
}

/** The fault, and all that it takes to try the position again. */
function reportOf({ message }: BotError, { rules }: Plan, turn: OwnTurn): string {
  const position = turn.position();
  return [
    `${message.slice(0, -1)}, in game ${turn.game + 1} as seat ${position.turn}.`,
    `Its hand: ${position.hands[position.turn] ?? ""}`,
    `Top card: ${turn.view.top}`,
    `Legal moves: ${turn.view.legal.map(formatMove).join(", ")}`,
    "The position, as a request for `onecard referee`:",
    JSON.stringify({ position, view: position.turn, rules }),
  ].join("\n");
}

export default async function playBatch(batch: Batch): Promise<Outcome> {
  const { plans, compared, from, to, timeoutSeconds, recordUnlessWonBy } = batch;
  const records: (readonly [game: number, record: string])[] = [];
  const played: Played[] = [];
  const figures: number[][][] = [];
  for (const plan of plans) {
    const started = performance.now();
    const keys = plan.bots.map((_, index) => keyOf(plan, index));
    const deals: number[][] = [];
    const onDeal = compared ? (totals: DealTotals) => void deals.push(figuresOf(totals)) : undefined;
    const onRound = (round: FinishedRound): void => {
      for (const [key, bot] of externalBots) {
        const view = round.viewOf(keys.indexOf(key));
        if (view) bot.tellResult(view);
      }
      if (recordUnlessWonBy?.every((bot) => round.placeOf(bot) !== 1))
        records.push([round.game, JSON.stringify(round.record())]);
    };
    const turns = new Simulation(plan).play(from, to, { onRound, onDeal });
    let next = turns.next();
    while (!next.done) {
      const { bot: index, view, seed, totals, game } = next.value;
      const key = keys[index] ?? "";
      const bot = externalBots.get(key) ?? new ExternalBot(plan.bots[index] ?? "", { timeoutSeconds });
      externalBots.set(key, bot);
      try {
        next = turns.next(await bot.move(view, { seed, totals }));
      } catch (error) {
        if (!(error instanceof BotError) || next.done) throw error;
        const started = !(error instanceof BotNotStarted);
        return { failure: { message: started ? reportOf(error, plan, next.value) : error.message, started, game } };
      }
    }
    played.push({ counts: next.value, ms: performance.now() - started });
    figures.push(deals);
  }
  // Game by game, so that the order is the same however the games are shared out.
  const inOrder = records.sort(([a], [b]) => a - b).map(([, record]) => record);
  return { played, sums: compared ? sumDeals(batch, figures) : null, records: inOrder };
}

export async function closeBots(): Promise<void> {
  await Promise.all([...externalBots.values()].map((bot) => bot.close()));
  externalBots.clear();
}
