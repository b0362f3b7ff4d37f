import { isInstant } from "../../bots/levels.ts";
import { addTally, emptyTally, type Tally } from "../../lab/simulation-tally.ts";
import { gamesPerDeal, type Plan } from "../../lab/simulation.ts";
import { packagePath } from "../../system/package-path.ts";
import { CheckFailed, UsageError } from "../../system/usage.ts";
import playBatch, { closeGuests, type Batch, type Failure, type Outcome } from "./simulate.worker.ts";

/** Batches grow until they take about this long: short enough for the progress bar, and to share the work evenly. */
const BATCH_MS = 150;
/** So few games between instant bots are over before other threads could start. */
const FEW_GAMES = 10_000;

export interface RunOptions {
  readonly workers: number;
  readonly timeoutSeconds: number;
  readonly onProgress: (games: number) => void;
}

interface Players {
  readonly lanes: number;
  play(batch: Batch): Promise<Outcome>;
  close(): Promise<void>;
}

async function playersFor(plan: Plan, workers: number): Promise<Players> {
  const instant = plan.bots.every(isInstant);
  const lanes = Math.min(workers, Math.ceil(plan.games / (instant ? FEW_GAMES : gamesPerDeal(plan.bots))));
  if (lanes === 1) return { lanes, play: playBatch, close: closeGuests };

  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: packagePath("dist/simulate.worker.js"),
    minThreads: lanes,
    maxThreads: lanes,
    teardown: "closeGuests",
  });
  return { lanes, play: (batch) => pool.run(batch) as Promise<Outcome>, close: () => pool.destroy() };
}

function errorFor({ guest, fault, unstarted, game, position, legal }: Failure, plan: Plan): Error {
  const bot = `The bot ${JSON.stringify(guest)} ${fault}`;
  if (unstarted) return new UsageError(`${bot}.`);
  return new CheckFailed(
    [
      `${bot}, in game ${game + 1} as seat ${position.turn}.`,
      `Its hand: ${position.hands[position.turn] ?? ""}`,
      `Top card: ${position.discard.split(" ").at(-1) ?? ""}`,
      `Legal moves: ${legal.join(", ")}`,
      "The position, as a request for `onecard referee`:",
      JSON.stringify({ position, view: position.turn, rules: plan.rules }),
    ].join("\n"),
  );
}

/** Plays a plan's games on several threads. If guests fail, throws for the earliest game in which one did. */
export async function runPlan(plan: Plan, { workers, timeoutSeconds, onProgress }: RunOptions): Promise<Tally> {
  const players = await playersFor(plan, workers);
  const total = emptyTally(plan.bots.length);
  const failures: Failure[] = [];
  let handedOut = 0;

  const lane = async (): Promise<void> => {
    for (let size = gamesPerDeal(plan.bots); handedOut < plan.games && failures.length === 0;) {
      const from = handedOut;
      handedOut = Math.min(plan.games, from + size);
      const started = performance.now();
      const outcome = await players.play({ plan, from, to: handedOut, timeoutSeconds });
      if ("failure" in outcome) {
        failures.push(outcome.failure);
      } else {
        addTally(total, outcome.tally);
        onProgress(outcome.tally.games);
      }
      if (performance.now() - started < BATCH_MS / 2) size *= 2;
    }
  };
  try {
    await Promise.all(Array.from({ length: players.lanes }, lane));
  } finally {
    await players.close();
  }

  const [first] = failures.sort((a, b) => a.game - b.game);
  if (first !== undefined) throw errorFor(first, plan);
  return total;
}
