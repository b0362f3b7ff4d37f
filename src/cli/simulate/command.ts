import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { SingleBar } from "cli-progress";
import { quote } from "../../engine/errors.ts";
import { checkWritable, onFile } from "../../system/files.ts";
import { UsageError } from "../../system/usage.ts";
import { formatCsv } from "./csv.ts";
import { designOf, type DesignFlags, type Table } from "./design.ts";
import { findingsOf, type Findings } from "./findings.ts";
import { RecordList } from "./record-list.ts";
import { runPlans, type Run } from "./run.ts";
import { formatText } from "./text.ts";
import { verdictOf } from "./verdict.ts";

export interface SimulateFlags extends DesignFlags {
  readonly workers?: number;
  readonly timeout: number;
  readonly losses?: string;
  readonly json?: boolean;
  /** A file, or true for standard output. */
  readonly csv?: string | true;
  readonly svg?: string;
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

function formatJson(findings: Findings): string {
  const { tables, swept, ranking } = findings;
  const results = tables.flat();
  const verdict = verdictOf(findings);
  const [first, second] = results;
  const pair = second && { second, changes: second.changes, verdict };
  return JSON.stringify(ranking || swept ? { results, ...ranking, verdict } : { ...first, ...pair }, null, 2);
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
  const games = `${full ? "the first " : ""}${count.toLocaleString("en")} ${count === 1 ? "round" : "rounds"}`;
  return `Saved ${games} to ${JSON.stringify(path)}${full ? ", which is as many as a list of records can hold" : ""}.`;
}

export async function runSimulate(flags: SimulateFlags): Promise<void> {
  const { games, record, svg, workers = availableParallelism(), timeout: timeoutSeconds } = flags;
  if (flags.csv === true && flags.json)
    throw new UsageError("--json cannot be used with --csv, unless that names a file.");
  const tables = await designOf(flags);
  const plans = tables.flatMap((table) => table.plans);
  const unlessWonBy = readLosers(flags, plans[0]?.bots ?? []);
  const csv = flags.csv === true ? undefined : flags.csv;
  for (const path of [csv, svg]) checkWritable(path);
  const recording = record === undefined ? undefined : { list: new RecordList(record), unlessWonBy };
  const bar = await startProgressBar(games * plans.length);
  const onProgress = (played: number): void => bar?.increment(played);
  const compared = plans.length > 1 || flags.roundRobin === true;
  const runs: [Table, Run][] = [];
  try {
    for (const table of tables)
      runs.push([table, await runPlans(table, { workers, compared, timeoutSeconds, onProgress, recording })]);
  } finally {
    bar?.stop();
    recording?.list.close();
  }
  if (record !== undefined && recording) process.stderr.write(`${savedNote(recording.list, record)}\n`);

  const findings = findingsOf(runs);
  const format = flags.json ? formatJson : flags.csv === true ? formatCsv : formatText;
  process.stdout.write(`${format(findings)}\n`);
  const write = (path: string, text: string): void => onFile("write", path, () => writeFileSync(path, text));
  if (csv !== undefined) write(csv, `${formatCsv(findings)}\n`);
  const [sample] = findings.tables.flat();
  if (svg !== undefined && sample) write(svg, (await import("./chart.ts")).formatChart(findings, sample));
}
