import { availableParallelism } from "node:os";
import type { SingleBar } from "cli-progress";
import { quote } from "../../engine/errors.ts";
import { planOf } from "../../lab/simulate.ts";
import { changesBetween, reportOf } from "../../lab/simulation-report.ts";
import type { Plan } from "../../lab/simulation.ts";
import { loadRules } from "../../system/files.ts";
import { UsageError } from "../../system/usage.ts";
import { readBots } from "../../system/bot-list.ts";
import { formatCsv } from "./csv.ts";
import { RecordList } from "./record-list.ts";
import { runPlan, type Result, type Results } from "./run.ts";
import { formatText } from "./text.ts";

export interface SimulateFlags {
  readonly bots: readonly string[];
  readonly rules?: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly playouts: number;
  readonly workers?: number;
  readonly timeout: number;
  readonly record?: string;
  readonly losses?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

async function startProgressBar(games: number): Promise<SingleBar | null> {
  if (!process.stderr.isTTY) return null;
  const { default: progress } = await import("cli-progress");
  const bar = new progress.SingleBar(
    {
      format: "{bar} {percentage}%  {value} of {total} games, {eta_formatted} to go",
      barsize: 24,
      clearOnComplete: true,
      // Leaves the terminal's settings alone, so Ctrl-C has nothing to put back.
      linewrap: true,
      etaBuffer: 50,
    },
    progress.Presets.shades_classic,
  );
  bar.start(games, 0);
  return bar;
}

function formatJson([first, second]: Results): string {
  const answer = second === undefined ? first : { ...first, second, changes: changesBetween(first, second) };
  return JSON.stringify(answer, null, 2);
}

/** The bots that `--losses` names: by their name in `--bots`, or by their place in it. */
function readLosers({ losses, record }: SimulateFlags, bots: readonly string[]): number[] {
  if (losses === undefined) return [];
  if (record === undefined) throw new UsageError("--losses chooses the games that --record saves, so give that too.");
  const wanted = losses.trim().toLowerCase();
  const named = bots.flatMap((bot, index) => ([bot.toLowerCase(), `${index + 1}`].includes(wanted) ? [index] : []));
  if (named.length > 0) return named;
  throw new UsageError(
    `--losses takes a bot of --bots, or its place there from 1 to ${bots.length}, not ${quote(losses)}.`,
  );
}

function savedNote({ count, full }: RecordList, path: string): string {
  const games = `${full ? "the first " : ""}${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;
  return `Saved ${games} to ${JSON.stringify(path)}${full ? ", which is as many as a list of records can hold" : ""}.`;
}

export async function runSimulate(flags: SimulateFlags): Promise<void> {
  const { rules: names = ["classic"], games, seed, playouts, record, workers = availableParallelism() } = flags;
  if (names.length > 2) throw new UsageError("--rules may be given once, or twice to compare two rule sets.");
  const bots = readBots(flags.bots);
  const unlessWonBy = readLosers(flags, bots);
  const recorded = record !== undefined;
  const plans: [name: string, plan: Plan][] = [];
  for (const name of names)
    plans.push([name, planOf({ rules: (await loadRules(name)).rules, bots, games, seed, playouts, recorded })]);

  const recording = recorded ? { list: await RecordList.create(record), unlessWonBy } : undefined;
  const bar = await startProgressBar(games * plans.length);
  const onProgress = (played: number): void => bar?.increment(played);
  const results: Result[] = [];
  try {
    for (const [rules, plan] of plans) {
      const started = performance.now();
      const counts = await runPlan(plan, { workers, timeoutSeconds: flags.timeout, onProgress, recording });
      results.push({ rules, seed, seconds: (performance.now() - started) / 1000, ...reportOf(plan, counts) });
    }
  } finally {
    bar?.stop();
    await recording?.list.close();
  }
  if (recorded && recording) process.stderr.write(`${savedNote(recording.list, record)}\n`);
  const format = flags.json ? formatJson : flags.csv ? formatCsv : formatText;
  process.stdout.write(`${format(results as unknown as Results)}\n`);
}
