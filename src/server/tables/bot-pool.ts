import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { DEFAULT_PLAYOUTS, type BotOptions } from "../../bots/levels.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import type { Think } from "../../table/runner.ts";
import type { Context } from "../context.ts";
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

/** Lets bots think off the event loop. No thread starts until a bot plays. */
export class BotPool {
  readonly #context: Context;
  readonly #threads: number;
  readonly #filename: string;
  #pool: Tinypool | null = null;
  #experts = 0;

  constructor(context: Context, { threads, workerFile }: BotPoolOptions = {}) {
    this.#context = context;
    this.#threads = threads ?? Math.min(4, Math.max(1, availableParallelism() - 1));
    this.#filename = workerFile ?? packagePath("dist/bot.worker.js");
    context.metrics.gauge("bot_queue", "Bots waiting for a worker.", () => this.#pool?.queueSize ?? 0);
  }

  readonly think: Think = async (view, bot) => {
    const isExpert = bot.level === "expert";
    const stopTimer = this.#context.metrics.botSeconds.startTimer();
    if (isExpert) this.#experts++;
    try {
      return await this.#run(view, isExpert ? this.#withinBudget(bot) : bot);
    } catch (error) {
      if (this.#context.closing.aborted) return view.legal[0] ?? { type: "draw" };
      this.#context.report(error);
      // The pool has replaced the worker. Should this fail too, the table still finds a move by itself.
      return await this.#run(view, { ...bot, level: isExpert ? "normal" : bot.level });
    } finally {
      if (isExpert) this.#experts--;
      stopTimer();
    }
  };

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }

  /** Shares a fixed amount of thinking among the queued experts, so that the queue stays short. */
  #withinBudget(bot: BotOptions): BotOptions {
    const share = (FULL_BUDGET_QUEUE * this.#threads) / this.#experts;
    if (share >= 1) return bot;
    this.#context.metrics.botBudgetCuts.inc();
    return { ...bot, playouts: Math.max(LEAST_PLAYOUTS, Math.round(DEFAULT_PLAYOUTS * share ** 2)) };
  }

  #run(view: View, bot: BotOptions): Promise<TurnMove> {
    this.#pool ??= new Tinypool({ minThreads: 1, maxThreads: this.#threads, idleTimeout: 60_000 }).on(
      "error",
      this.#context.report,
    );
    // Named with each task, a file that can't be loaded fails that task; named for the pool, it would stall the pool.
    const options = { filename: this.#filename, signal: AbortSignal.timeout(TIMEOUT_MS) };
    return this.#pool.run({ view, bot }, options) as Promise<TurnMove>;
  }
}
