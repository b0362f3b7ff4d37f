import { isInstant } from "../../bots/levels.ts";
import { addPairedSums, noPairedSums, type Comparison, type PairedSums } from "../../lab/comparison.ts";
import { addCounts, noCounts, type Counts } from "../../lab/simulation-counts.ts";
import { gamesPerDeal, type Plan } from "../../lab/simulation.ts";
import { packagePath } from "../../system/package-path.ts";
import { CheckFailed, UsageError } from "../../system/usage.ts";
import type { RecordList } from "./record-list.ts";
import playBatch, { closeBots, type Batch, type Failure, type Outcome } from "./simulate.worker.ts";

/** Batches grow until they take about this long: short enough for the progress bar, and to share the work evenly. */
const BATCH_MS = 150;
/** Up to this many games between instant bots are over before other threads could start. */
const FEW_GAMES = 10_000;
const USUAL_MATCH_ROUNDS = 10;

export interface RunOptions {
  readonly workers: number;
  /** Whether the games will be compared with any others. */
  readonly compared: boolean;
  readonly timeoutSeconds: number;
  readonly onProgress: (games: number) => void;
  /** Takes the rounds that none of the bots in `unlessWonBy` won. */
  readonly recording?: { readonly list: RecordList; readonly unlessWonBy: readonly number[] };
}

interface Threads {
  readonly count: number;
  play(batch: Batch): Promise<Outcome>;
  close(): Promise<void>;
}

async function threadsFor(plans: readonly Plan[], plan: Plan, workers: number): Promise<Threads> {
  const instant = plans.every(({ bots }) => bots.every(isInstant));
  const few = FEW_GAMES / plans.length / (plan.firstTo === undefined ? 1 : USUAL_MATCH_ROUNDS);
  const count = Math.min(workers, Math.ceil(plan.games / (instant ? few : gamesPerDeal(plan.bots))));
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

export interface Run {
  /** By plan. The plans take turns, so each has its share of the time on the clock. */
  readonly played: readonly { readonly counts: Counts; readonly seconds: number }[];
  readonly sums: PairedSums;
}

/** Plays the plans' games on several threads. If external bots fail, throws for the earliest game in which one did. */
export async function runPlans(comparison: Comparison, options: RunOptions): Promise<Run> {
  const { plans, rivals } = comparison;
  const [plan] = plans;
  if (plan === undefined) throw new Error("There is nothing to play.");
  const begun = performance.now();
  const { workers, compared, timeoutSeconds, onProgress, recording } = options;
  const threads = await threadsFor(plans, plan, workers);
  const totals = plans.map(({ bots }) => ({ counts: noCounts(bots.length), ms: 0 }));
  const sums = noPairedSums(comparison);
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
      const outcome = await threads.play({ plans, rivals, compared, from, to, timeoutSeconds, recordUnlessWonBy });
      if ("failure" in outcome) {
        failures.push(outcome.failure);
      } else {
        for (const [index, { counts, ms }] of outcome.played.entries()) {
          const total = totals[index];
          if (total === undefined) continue;
          addCounts(total.counts, counts);
          total.ms += ms;
        }
        if (outcome.sums) addPairedSums(sums, outcome.sums);
        waiting.set(from, { to, records: outcome.records });
        saveInOrder();
        onProgress((to - from) * plans.length);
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
  if (first !== undefined) throw first.started ? new CheckFailed(first.message) : new UsageError(first.message);
  const secondsPerMs = (performance.now() - begun) / 1000 / totals.reduce((sum, { ms }) => sum + ms, 0);
  return { played: totals.map(({ counts, ms }) => ({ counts, seconds: ms * secondsPerMs })), sums };
}
