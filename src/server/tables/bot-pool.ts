import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { chooseInstantMove } from "../../bots/instant.ts";
import { DEFAULT_PLAYOUTS, type BotOptions } from "../../bots/levels.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import type { NodeContext } from "../context.ts";
import { packagePath } from "../../system/package-path.ts";

/** Experts queued for each worker before their budgets are cut. */
const FULL_BUDGET_QUEUE = 3;
const LEAST_PLAYOUTS = 50;
/** A worker that takes this long is taken to hang, and is ended. */
const TIMEOUT_MS = 30_000;

export interface BotPoolOptions {
  /** By default one for each core but the event loop's, and at most four. */
  readonly threads?: number;
  readonly workerFile?: string;
}

interface Job {
  /** The pool's turn when it came. */
  readonly turn: number;
  /** With false, a newer job of the same table has taken its place. */
  readonly start: (wanted: boolean) => void;
}

/**
 * Lets bots think off the event loop. No thread starts until a bot plays.
 *
 * Tables share the threads by start-time fair queueing: each has at most one job running and one waiting, and the
 * longer its last job took, the more of the others' jobs go before its next.
 */
export class BotPool {
  readonly #context: NodeContext;
  readonly #threads: number;
  readonly #filename: string;
  readonly #waiting = new Map<object, Job>();
  readonly #running = new Set<object>();
  /** For each table, the turn at which its last job ended. Turns are in ms of thinking. */
  readonly #endedAt = new WeakMap<object, number>();
  #turn = 0;
  #pool: Tinypool | null = null;
  #experts = 0;

  constructor(context: NodeContext, { threads, workerFile }: BotPoolOptions = {}) {
    this.#context = context;
    this.#threads = threads ?? Math.min(4, Math.max(1, availableParallelism() - 1));
    this.#filename = workerFile ?? packagePath("dist/bot.worker.js");
    context.metrics.gauge("bot_queue", "Bots waiting for a worker.", () => this.#waiting.size);
  }

  async think(table: object, view: View, bot: BotOptions): Promise<TurnMove> {
    const isExpert = bot.level === "expert";
    const json = JSON.stringify(view);
    const stopTimer = this.#context.metrics.botSeconds.startTimer();
    if (isExpert) this.#experts++;
    const budgeted = isExpert ? this.#withinBudget(bot) : bot;
    const think = async (): Promise<TurnMove | null> => {
      try {
        return await this.#run(json, budgeted);
      } catch (error) {
        if (this.#context.closing.aborted) return null;
        this.#context.report(error);
        // The pool has replaced the worker. Should this fail too, the table still finds a move by itself.
        return this.#run(json, { ...bot, level: isExpert ? "normal" : bot.level });
      }
    };
    try {
      // Nobody will use the move of a job that was dropped.
      return (await this.#inTurn(table, think)) ?? chooseInstantMove(view, { ...bot, level: "random" });
    } finally {
      if (isExpert) this.#experts--;
      stopTimer();
    }
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }

  /** Null if the table has asked for another move meanwhile, or the node is closing. */
  async #inTurn(table: object, think: () => Promise<TurnMove | null>): Promise<TurnMove | null> {
    const wanted = await new Promise<boolean>((start) => {
      this.#waiting.get(table)?.start(false);
      this.#waiting.set(table, { turn: this.#turn, start });
      this.#startNext();
    });
    if (!wanted) return null;
    const [turn, started] = [this.#endedAt.get(table) ?? 0, performance.now()];
    try {
      return this.#context.closing.aborted ? null : await think();
    } finally {
      this.#endedAt.set(table, turn + performance.now() - started);
      this.#running.delete(table);
      this.#startNext();
    }
  }

  #startNext(): void {
    if (this.#running.size >= this.#threads) return;
    let next: { table: object; job: Job; turn: number } | undefined;
    for (const [table, job] of this.#waiting) {
      const turn = Math.max(job.turn, this.#endedAt.get(table) ?? 0);
      if (!this.#running.has(table) && (next === undefined || turn < next.turn)) next = { table, job, turn };
    }
    if (next === undefined) return;
    this.#turn = Math.max(this.#turn, next.turn);
    this.#endedAt.set(next.table, next.turn);
    this.#waiting.delete(next.table);
    this.#running.add(next.table);
    next.job.start(true);
  }

  /** Shares a fixed amount of thinking among the queued experts, so that the queue stays short. */
  #withinBudget(bot: BotOptions): BotOptions {
    const share = (FULL_BUDGET_QUEUE * this.#threads) / this.#experts;
    if (share >= 1) return bot;
    this.#context.metrics.botBudgetCuts.inc();
    return { ...bot, playouts: Math.max(LEAST_PLAYOUTS, Math.round(DEFAULT_PLAYOUTS * share ** 2)) };
  }

  #run(json: string, bot: BotOptions): Promise<TurnMove> {
    this.#pool ??= new Tinypool({ minThreads: 1, maxThreads: this.#threads, idleTimeout: 60_000 }).on(
      "error",
      this.#context.report,
    );
    // Named with each task, a file that can't be loaded fails that task; named for the pool, it would stall the pool.
    const options = { filename: this.#filename, signal: AbortSignal.timeout(TIMEOUT_MS) };
    return this.#pool.run({ json, bot }, options) as Promise<TurnMove>;
  }
}
