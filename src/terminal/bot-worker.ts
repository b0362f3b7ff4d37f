import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import type { Hint } from "../bots/hints/hint.ts";
import { chooseInstantMove } from "../bots/instant.ts";
import { isInstant } from "../bots/levels.ts";
import type { TurnMove } from "../engine/moves.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { View } from "../engine/view.ts";
import type { Review } from "../lab/review.ts";
import { packagePath } from "../system/package-path.ts";
import type { Think } from "../table/runner.ts";

/** The expert, in a worker so that keys are answered while it searches. The worker starts when it is first needed. */
export class BotWorker {
  #pool: Tinypool | null = null;

  readonly think: Think = (view, bot) =>
    isInstant(bot.level) ? Promise.resolve(chooseInstantMove(view, bot)) : this.#run<TurnMove>("move", { view, bot });

  readonly hint = (view: View, totals?: readonly number[]): Promise<Hint> => this.#run("advice", { view, totals });

  readonly review = (record: RoundRecord): Promise<Review> => this.#run("review", record);

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }

  #run<Result>(name: string, task: unknown): Promise<Result> {
    const filename = pathToFileURL(packagePath("dist/terminal.worker.js")).href;
    this.#pool ??= new Tinypool({ filename, minThreads: 1, maxThreads: 1 });
    return this.#pool.run(task, { name }) as Promise<Result>;
  }
}
