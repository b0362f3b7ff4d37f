import stringWidth from "string-width";
import type { EndReason } from "../../engine/events.ts";
import type { Change, Ranking } from "../../lab/comparison.ts";
import { COMEBACK_CARDS } from "../../lab/simulation-counts.ts";
import type { Share } from "../../lab/simulation-report.ts";
import {
  distributionsOf,
  labelOf,
  measuresOf,
  percent,
  plain,
  signed,
  spanOf,
  type Findings,
  type Measure,
  type Result,
} from "./findings.ts";
import { verdictOf } from "./verdict.ts";

const LONGEST_BAR = 36;
const ENDINGS: Readonly<Record<EndReason, string>> = {
  out: "by going out",
  bankrupt: "by bankruptcy",
  blocked: "blocked",
  "move-limit": "at the move limit",
};
const IN_CIRCLE = "Circles that normal played out";

type Row = readonly string[];

const whole = (number: number): string => number.toLocaleString("en", { maximumFractionDigits: 1 });
const interval = ({ low, high }: Pick<Share, "low" | "high">): string => `${percent(low)} to ${percent(high)}`;
const seatName = (seat: number): string => (seat === 0 ? "0 (starts)" : String(seat));

/** Lines up columns: the first to the left, the others to the right. */
function table(rows: readonly Row[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => stringWidth(row[column] ?? "")));
  const pad = (cell: string, column: number): string => {
    const gap = " ".repeat(widthOf(column) - stringWidth(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(pad).join("   ").trimEnd()).join("\n");
}

function gamesOf({ games, matches }: Result): string {
  return `${whole(games)} ${matches ? (games === 1 ? "match" : "matches") : games === 1 ? "game" : "games"}`;
}

function heading(result: Result): string {
  const { rules, seed, moves, seconds, bots } = result;
  const played = `${gamesOf(result)}, ${whole(moves)} moves, ${seconds.toFixed(1)} s`;
  return `${plain(rules)}, ${bots.length} players, seed ${JSON.stringify(plain(seed))}: ${played}`;
}

function histograms(result: Result): string[] {
  return distributionsOf(result).map(({ title, count, mean, median, p90, most, histogram }) => {
    const tallest = Math.max(...histogram.map((bar) => bar.count));
    const bars = table(histogram.map((bar) => ["", spanOf(bar), percent(bar.count / count)]))
      .split("\n")
      .map((label, at) =>
        `${label} ${"█".repeat(Math.round((LONGEST_BAR * (histogram[at]?.count ?? 0)) / tallest))}`.trimEnd(),
      );
    return [
      `${title}: mean ${whole(mean)}, median ${median}, nine in ten within ${p90}, most ${whole(most)}`,
      ...bars,
    ].join("\n");
  });
}

/** A seat has an advantage only if its whole interval is to one side of an equal share. */
function advantage(share: Share, seats: number): string {
  const fair = 1 / seats;
  return share.low > fair || share.high < fair ? `${signed(100 * (share.rate - fair))} points` : "none shown";
}

function pointsTable({ points, bots, matches }: Result): string[] {
  if (points === undefined) return [];
  const rows = (side: "bots" | "seats", label: (index: number) => string): Row[] =>
    points[side].map(({ mean, low, high }, index) => [
      label(index),
      mean.toFixed(1),
      `${low.toFixed(1)} to ${high.toFixed(1)}`,
    ]);
  return [
    table([
      [`Points a ${matches ? "match" : "round"} (${points.best} wins)`, "Mean", "95% interval"],
      ...rows("bots", (index) => plain(bots[index]?.level ?? "")),
      ...rows("seats", (seat) => `Seat ${seatName(seat)}`),
    ]),
  ];
}

function formatOne(result: Result): string {
  const { bots, seats, matches, comebacks, drawn } = result;
  const figures = (share: Share): Row => [whole(share.wins), percent(share.rate), interval(share)];
  const endings = Object.entries(result.endings).filter(([, rounds]) => rounds > 0);
  return [
    heading(result),
    table([
      ["Bot", "Wins", "Rate", "95% interval"],
      ...bots.map((bot) => [plain(bot.level), ...figures(bot)]),
      [],
      ["Seat", "Wins", "Rate", "95% interval", "Advantage"],
      ...seats.map((share, seat) => [seatName(seat), ...figures(share), advantage(share, seats.length)]),
    ]),
    ...pointsTable(result),
    ...histograms(result),
    [
      `For people: about ${whole(result.minutes)} minutes a round${matches ? `, and ${whole(matches.minutes)} a match` : ""}`,
      `Comebacks from ${COMEBACK_CARDS} cards behind or more: ${percent(comebacks.rate)} of rounds`,
      `Largest attack: ${result.largestAttack} cards`,
      `Rounds ended: ${endings.map(([reason, rounds]) => `${ENDINGS[reason as EndReason]} ${whole(rounds)} (${percent(rounds / drawn.count)})`).join(", ")}`,
      ...(result.circles > 0
        ? [`${IN_CIRCLE}: ${whole(result.circles)} (${percent(result.circles / drawn.count)})`]
        : []),
    ].join("\n"),
  ].join("\n\n");
}

function formatChange(change: Change | undefined, { scale, digits }: Pick<Measure, "scale" | "digits">): Row {
  if (change === undefined) return [];
  const [size, low, high] = [change.change, change.low, change.high].map((figure) => signed(scale * figure, digits));
  return [size ?? "", `${low ?? ""} to ${high ?? ""}`, change.shown ? "*" : ""];
}

function figureOf({ means }: Result, { of, scale, digits, unit }: Measure): string {
  return `${(scale * ((means && of(means))?.mean ?? 0)).toFixed(digits)}${unit}`;
}

/** The measures, and each bot's and seat's wins. */
function allMeasures(result: Result): Measure[] {
  const share = { scale: 100, digits: 1, unit: "%" } as const;
  return [
    ...result.bots.map(({ level }, at): Measure => ({
      ...share,
      title: `${plain(level)} wins`,
      of: ({ bots }) => bots[at],
    })),
    ...result.seats.map((_, at): Measure => ({
      ...share,
      title: `Seat ${seatName(at)} wins`,
      of: ({ seats }) => seats[at],
    })),
    ...measuresOf(result).slice(0, -1),
  ];
}

function formatComparison(first: Result, second: Result): string {
  const both = (figure: (result: Result) => string): Row => [figure(first), figure(second)];
  return table([
    ["Compared", ...both(({ rules }) => plain(rules)), "Change", "95% interval"],
    ...allMeasures(first).map((measure) => [
      measure.title,
      ...both((result) => figureOf(result, measure)),
      ...formatChange(second.changes && measure.of(second.changes), measure),
    ]),
    ...((first.points ?? second.points) ? first.bots : []).map(({ level }, index) => [
      `${plain(level)} points`,
      ...both(({ points }) => points?.bots[index]?.mean.toFixed(1) ?? "none"),
    ]),
    ["Minutes for people", ...both(({ minutes, matches }) => (matches?.minutes ?? minutes).toFixed(1))],
    ["Largest attack", ...both(({ largestAttack }) => String(largestAttack))],
    ...(Object.keys(ENDINGS) as EndReason[])
      .filter((reason) => first.endings[reason] + second.endings[reason] > 0)
      .map((reason) => [
        `Ended ${ENDINGS[reason]}`,
        ...both(({ endings, drawn }) => percent(endings[reason] / drawn.count)),
      ]),
    ...(first.circles + second.circles > 0
      ? [[IN_CIRCLE, ...both(({ circles, drawn }) => percent(circles / drawn.count))]]
      : []),
  ]);
}

/** One table size of a sweep, with a column for each rule set. */
function formatSweep(results: readonly Result[]): string {
  const [first] = results;
  if (first === undefined) return "";
  const row = (title: string, cell: (result: Result) => string): Row => [title, ...results.map(cell)];
  const mixed = new Set(first.bots.map(({ level }) => level)).size > 1;
  const measures = [...measuresOf(first), ...(mixed ? allMeasures(first).slice(0, first.bots.length) : [])];
  const star = ({ changes }: Result, { of }: Measure): string => (changes && of(changes)?.shown ? "* " : "");
  return table([
    row(`${first.bots.length} players, ${gamesOf(first)} each`, (result) => labelOf(result, results)),
    ...measures.map((measure) => row(measure.title, (result) => star(result, measure) + figureOf(result, measure))),
    row("Minutes for people", ({ minutes, matches }) => (matches?.minutes ?? minutes).toFixed(1)),
    ["Median, nine in ten, most:"],
    ...distributionsOf(first).map(({ title }) =>
      row(`  ${title}`, (result) => {
        const spread = distributionsOf(result).find((other) => other.title === title);
        return spread ? `${spread.median}, ${spread.p90}, ${spread.most}` : "none";
      }),
    ),
  ]);
}

function formatRanking({ scores }: Ranking, duels: readonly Result[]): string {
  const rateOf = (bot: string, rival: string): string => {
    const duel = duels.find(({ bots }) => [bot, rival].every((name) => bots.some(({ level }) => level === name)));
    return bot === rival ? "" : percent(duel?.bots.find(({ level }) => level === bot)?.rate ?? 0);
  };
  return table([
    [
      `Round robin, ${duels[0] ? gamesOf(duels[0]) : ""} a pair`,
      "Score",
      "95% interval",
      ...scores.map((_, rank) => `v ${rank + 1}`),
    ],
    ...scores.map((score, rank) => [
      `${rank + 1}. ${plain(score.bot)}`,
      percent(score.mean),
      interval(score),
      ...scores.map((rival) => rateOf(score.bot, rival.bot)),
    ]),
  ]);
}

export function formatText(findings: Findings): string {
  const { tables, swept, ranking } = findings;
  const results = tables.flat();
  const [first, second] = results;
  const verdict = verdictOf(findings);
  const ending = verdict.length > 0 ? [["Verdict", ...verdict].join("\n")] : [];
  if (ranking) return [formatRanking(ranking, results), ...ending].join("\n\n");
  const stars =
    verdict.length > 0 ? ["* marks a change from the first rules that is more than chance would explain."] : [];
  const reports = swept && second ? tables.map(formatSweep) : results.map(formatOne);
  return [
    ...reports,
    ...(first && second && !swept ? [formatComparison(first, second)] : []),
    ...stars,
    ...ending,
  ].join("\n\n");
}
