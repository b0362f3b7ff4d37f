import { changesBetween, Z_95, type Change } from "../../lab/simulation-report.ts";
import type { Result, Results } from "./run.ts";

type Cell = string | number;
type Row = readonly [measure: string, subject: Cell, value: number, low?: number, high?: number];

const HEADER = ["rules", "measure", "subject", "value", "low", "high"];

function formatCell(cell: Cell | undefined = ""): string {
  if (typeof cell === "number") return String(Number(cell.toFixed(6)));
  // A spreadsheet would run text that begins like a formula.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function rowsOf({ length, points, ...result }: Result): Row[] {
  return [
    ["games", "", result.games],
    ["moves", "", result.moves],
    ["seconds", "", result.seconds],
    ...result.bots.map(({ level, rate, low, high }): Row => ["bot rate", level, rate, low, high]),
    ...result.seats.map(({ rate, low, high }, seat): Row => ["seat rate", seat, rate, low, high]),
    ...(points?.bots ?? []).map(({ mean, low, high }, bot): Row => [
      "bot points",
      result.bots[bot]?.level ?? "",
      mean,
      low,
      high,
    ]),
    ...(points?.seats ?? []).map(({ mean, low, high }, seat): Row => ["seat points", seat, mean, low, high]),
    ["length", "mean", length.mean, length.mean - Z_95 * length.error, length.mean + Z_95 * length.error],
    ...(["median", "p90", "longest"] as const).map((name): Row => ["length", name, length[name]]),
    // "10 to 19", because a spreadsheet takes "10-19" for a date.
    ...length.histogram.map(({ from, to, rounds }): Row => ["rounds of length", `${from} to ${to}`, rounds]),
    ["minutes", "", result.minutes],
    ["largest attack", "", result.largestAttack],
    ...Object.entries(result.endings).map(([reason, rounds]): Row => ["rounds ended by", reason, rounds]),
  ];
}

function changeRows(first: Result, second: Result): Row[] {
  const { bots, seats, length } = changesBetween(first, second);
  const row = (measure: string, subject: Cell, { change, low, high }: Change): Row => [
    measure,
    subject,
    change,
    low,
    high,
  ];
  return [
    ...bots.map((change, index) => row("change in bot rate", first.bots[index]?.level ?? "", change)),
    ...seats.map((change, seat) => row("change in seat rate", seat, change)),
    row("change in length", "mean", length),
  ];
}

/** A row for each figure, so that the columns are the same whatever was simulated. */
export function formatCsv(results: Results): string {
  const [first, second] = results;
  const rows = results.flatMap((result) => rowsOf(result).map((row) => [result.rules, ...row]));
  if (second !== undefined) rows.push(...changeRows(first, second).map((row) => [second.rules, ...row]));
  return [HEADER, ...rows].map((row) => HEADER.map((_, column) => formatCell(row[column])).join(",")).join("\n");
}
