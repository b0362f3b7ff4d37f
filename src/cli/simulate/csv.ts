import type { Change, Ranking } from "../../lab/comparison.ts";
import { Z_95, type Distribution } from "../../lab/statistics.ts";
import type { Findings, Result } from "./findings.ts";

type Cell = string | number;
type Row = readonly [measure: string, subject: Cell, value: number, low?: number, high?: number];

const HEADER = ["rules", "measure", "subject", "value", "low", "high"];

function formatCell(cell: Cell | undefined = ""): string {
  if (typeof cell === "number") return String(Number(cell.toFixed(6)));
  // A spreadsheet would run text that begins like a formula.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function spreadRows(measure: string, spread: Distribution): Row[] {
  return [
    ...(["mean", "median", "p90", "most"] as const).map((name): Row => [measure, name, spread[name]]),
    ...spread.histogram.map(({ from, to, count }): Row => [`count by ${measure}`, `${from} to ${to}`, count]),
  ];
}

function rowsOf({ length, points, matches, comebacks, ...result }: Result): Row[] {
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
    ...(matches
      ? [...spreadRows("rounds in a match", matches.rounds), ["match minutes", "", matches.minutes] as const]
      : []),
    ...spreadRows("attack", result.attacks),
    ...spreadRows("cards drawn", result.drawn),
    ...spreadRows("cards behind", comebacks.behind),
    ["comeback rate", "", comebacks.rate],
    ["largest attack", "", result.largestAttack],
    ...Object.entries(result.endings).map(([reason, rounds]): Row => ["rounds ended by", reason, rounds]),
    ["rounds in a circle", "", result.circles],
  ];
}

function changeRow(measure: string, subject: Cell, { change, low, high }: Change): Row {
  return [measure, subject, change, low, high];
}

function changeRows({ changes, bots, matches }: Result): Row[] {
  if (changes === undefined) return [];
  return [
    ...changes.bots.map((change, index) => changeRow("change in bot rate", bots[index]?.level ?? "", change)),
    ...changes.seats.map((change, seat) => changeRow("change in seat rate", seat, change)),
    changeRow(matches ? "change in moves in a match" : "change in length", "mean", changes.length),
    ...(matches ? [changeRow("change in rounds in a match", "mean", changes.rounds)] : []),
    changeRow("change in cards drawn", "mean", changes.drawn),
    changeRow("change in comebacks", "mean", changes.comebacks),
  ];
}

function rankingRows({ scores, differences }: Ranking, duels: readonly Result[]): Row[] {
  const duelRows = ({ bots }: Result): Row[] =>
    bots.map(({ level, rate, low, high }, at) => [
      "duel rate",
      `${level} against ${bots[1 - at]?.level ?? ""}`,
      rate,
      low,
      high,
    ]);
  return [
    ...scores.map(({ bot, mean, low, high }): Row => ["score", bot, mean, low, high]),
    ...differences.map((change) => changeRow("difference in score", `${change.better} less ${change.worse}`, change)),
    ...duels.flatMap(duelRows),
  ];
}

/** A row for each figure, so that the first columns are the same whatever was simulated. A sweep adds what it varied. */
export function formatCsv({ tables, swept, ranking }: Findings): string {
  const results = tables.flat();
  const { rules = "", options = {} } = results[0] ?? {};
  const header = [...HEADER, ...(swept ? ["players", ...Object.keys(options)] : [])];
  const linesOf = (result: Result): (Cell | undefined)[][] => {
    const varied = Object.values(result.options).map((value) => (/^-?\d+$/.test(value) ? Number(value) : value));
    return [...rowsOf(result), ...changeRows(result)].map(([measure, subject, value, low, high]) => [
      ...[result.rules, measure, subject, value, low, high],
      ...[result.bots.length, ...varied],
    ]);
  };
  const lines = ranking ? rankingRows(ranking, results).map((row) => [rules, ...row]) : results.flatMap(linesOf);
  return [header, ...lines].map((line) => header.map((_, column) => formatCell(line[column])).join(",")).join("\n");
}
