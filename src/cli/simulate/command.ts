import { availableParallelism } from "node:os";
import type { SingleBar } from "cli-progress";
import { planOf } from "../../lab/simulate.ts";
import { changesBetween } from "../../lab/simulation-compare.ts";
import { reportOf } from "../../lab/simulation-report.ts";
import type { Plan } from "../../lab/simulation.ts";
import { loadRules } from "../../system/files.ts";
import { UsageError } from "../../system/usage.ts";
import { readBots } from "../../system/bot-list.ts";
import { formatCsv } from "./csv.ts";
import type { Result, Results } from "./result.ts";
import { runPlan } from "./run.ts";
import { formatText } from "./text.ts";

export interface SimulateFlags {
  readonly bots: readonly string[];
  readonly rules?: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly playouts: number;
  readonly workers?: number;
  readonly timeout: number;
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

export async function runSimulate(flags: SimulateFlags): Promise<void> {
  const { rules: names = ["classic"], games, seed, playouts, workers = availableParallelism() } = flags;
  if (names.length > 2) throw new UsageError("--rules may be given once, or twice to compare two rule sets.");
  const bots = readBots(flags.bots);
  const plans: [name: string, plan: Plan][] = [];
  for (const name of names)
    plans.push([name, planOf({ rules: (await loadRules(name)).rules, bots, games, seed, playouts })]);

  const bar = await startProgressBar(games * plans.length);
  const onProgress = (played: number): void => bar?.increment(played);
  const results: Result[] = [];
  try {
    for (const [rules, plan] of plans) {
      const started = performance.now();
      const tally = await runPlan(plan, { workers, timeoutSeconds: flags.timeout, onProgress });
      results.push({ rules, seed, seconds: (performance.now() - started) / 1000, ...reportOf(bots, tally) });
    }
  } finally {
    bar?.stop();
  }
  const format = flags.json ? formatJson : flags.csv ? formatCsv : formatText;
  process.stdout.write(`${format(results as unknown as Results)}\n`);
}
