import { isInstant } from "../../bots/levels.ts";
import { addCounts, noCounts, type Counts } from "../../lab/simulation-counts.ts";
import type { Report } from "../../lab/simulation-report.ts";
import { gamesPerDeal, type Plan } from "../../lab/simulation.ts";
import { packagePath } from "../../system/package-path.ts";
import { CheckFailed, UsageError } from "../../system/usage.ts";
import type { RecordList } from "./record-list.ts";
import playBatch, { closeBots, type Batch, type Failure, type Outcome } from "./simulate.worker.ts";

/** Batches grow until they take about this long: short enough for the progress bar, and to share the work evenly. */
const BATCH_MS = 150;
/** So few games between instant bots are over before other threads could start. */
const FEW_GAMES = 10_000;

/** A report, with what was asked and how long it took. */
export interface Result extends Report {
  /** The preset or the file, as it was given. */
  readonly rules: string;
  readonly seed: string;
  readonly seconds: number;
}

/** One rule set's result, or two to compare. */
export type Results = readonly [Result] | readonly [Result, Result];

export interface RunOptions {
  readonly workers: number;
  readonly timeoutSeconds: number;
  readonly onProgress: (games: number) => void;
  /** Takes the games that none of the bots in `unlessWonBy` won. */
  readonly recording?: { readonly list: RecordList; readonly unlessWonBy: readonly number[] };
}

interface Threads {
  readonly count: number;
  play(batch: Batch): Promise<Outcome>;
  close(): Promise<void>;
}

async function threadsFor(plan: Plan, workers: number): Promise<Threads> {
  const instant = plan.bots.every(isInstant);
  const count = Math.min(workers, Math.ceil(plan.games / (instant ? FEW_GAMES : gamesPerDeal(plan.bots))));
  if (count === 1) return { count, play: playBatch, close: closeBots };

  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: packagePath("dist/simulate.worker.js"),
    minThreads: count,
    maxThreads: count,
    teardown: "closeBots",
  });
  return { count, play: (batch) => pool.run(batch) as Promise<Outcome>, close: () => pool.destroy() };
}

function errorFor({ message, started, game, position, legal }: Failure, plan: Plan): Error {
  if (!started) return new UsageError(message);
  return new CheckFailed(
    [
      `${message.slice(0, -1)}, in game ${game + 1} as seat ${position.turn}.`,
      `Its hand: ${position.hands[position.turn] ?? ""}`,
      `Top card: ${position.discard.split(" ").at(-1) ?? ""}`,
      `Legal moves: ${legal.join(", ")}`,
      "The position, as a request for `onecard referee`:",
      JSON.stringify({ position, view: position.turn, rules: plan.rules }),
    ].join("\n"),
  );
}

/** Plays a plan's games on several threads. If external bots fail, throws for the earliest game in which one did. */
export async function runPlan(plan: Plan, options: RunOptions): Promise<Counts> {
  const { workers, timeoutSeconds, onProgress, recording } = options;
  const threads = await threadsFor(plan, workers);
  const total = noCounts(plan.bots.length);
  const failures: Failure[] = [];
  /** By their first game: batches whose records wait for those of earlier games. */
  const waiting = new Map<number, { to: number; records: string[] }>();
  let handedOut = 0;
  let saved = 0;

  const saveInOrder = (): void => {
    for (let batch; (batch = waiting.get(saved)); saved = batch.to) {
      recording?.list.add(batch.records);
      waiting.delete(saved);
    }
  };
  const keepBusy = async (): Promise<void> => {
    for (let size = gamesPerDeal(plan.bots); handedOut < plan.games && failures.length === 0;) {
      const from = handedOut;
      const to = (handedOut = Math.min(plan.games, from + size));
      const recordUnlessWonBy = recording?.list.full ? undefined : recording?.unlessWonBy;
      const started = performance.now();
      const outcome = await threads.play({ plan, from, to, timeoutSeconds, recordUnlessWonBy });
      if ("failure" in outcome) {
        failures.push(outcome.failure);
      } else {
        addCounts(total, outcome.counts);
        waiting.set(from, { to, records: outcome.records });
        saveInOrder();
        onProgress(outcome.counts.games);
      }
      if (performance.now() - started < BATCH_MS / 2) size *= 2;
    }
  };
  try {
    await Promise.all(Array.from({ length: threads.count }, keepBusy));
  } finally {
    await threads.close();
  }

  const [first] = failures.sort((a, b) => a.game - b.game);
  if (first !== undefined) throw errorFor(first, plan);
  return total;
}
