import stringWidth from "string-width";
import type { EndReason } from "../../engine/events.ts";
import { changesBetween, type Change, type Share } from "../../lab/simulation-report.ts";
import type { Result, Results } from "./run.ts";

const LONGEST_BAR = 36;
const ENDINGS: Readonly<Record<EndReason, string>> = {
  out: "by going out",
  bankrupt: "by bankruptcy",
  blocked: "blocked",
  "move-limit": "at the move limit",
};

type Row = readonly string[];

const whole = (number: number): string => number.toLocaleString("en", { maximumFractionDigits: 1 });
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const signed = (number: number): string =>
  number.toLocaleString("en", { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 });
const interval = ({ low, high }: Share): string => `${percent(low)} to ${percent(high)}`;
const seatName = (seat: number): string => (seat === 0 ? "0 (starts)" : String(seat));
/** A name from the command line, which must not steer the terminal. */
const plain = (name: string): string => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?");

/** Lines up columns: the first to the left, the others to the right. */
function table(rows: readonly Row[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => stringWidth(row[column] ?? "")));
  const pad = (cell: string, column: number): string => {
    const gap = " ".repeat(widthOf(column) - stringWidth(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(pad).join("   ").trimEnd()).join("\n");
}

function heading({ rules, seed, games, moves, seconds, bots }: Result): string {
  const played = `${whole(games)} ${games === 1 ? "game" : "games"}, ${whole(moves)} moves, ${seconds.toFixed(1)} s`;
  return `${plain(rules)}, ${bots.length} players, seed ${JSON.stringify(plain(seed))}: ${played}`;
}

function histogram({ length, games }: Result): string {
  const most = Math.max(...length.histogram.map(({ rounds }) => rounds));
  const labels = table(length.histogram.map(({ from, to, rounds }) => ["", `${from}–${to}`, percent(rounds / games)]));
  return labels
    .split("\n")
    .map((label, index) => {
      const rounds = length.histogram[index]?.rounds ?? 0;
      return `${label} ${"█".repeat(Math.round((LONGEST_BAR * rounds) / most))}`.trimEnd();
    })
    .join("\n");
}

/** A seat has an advantage only if its whole interval is to one side of an equal share. */
function advantage(share: Share, seats: number): string {
  const fair = 1 / seats;
  return share.low > fair || share.high < fair ? `${signed(100 * (share.rate - fair))} points` : "none shown";
}

function pointsTable({ points, bots }: Result): string[] {
  if (points === undefined) return [];
  const rows = (side: "bots" | "seats", label: (index: number) => string): Row[] =>
    points[side].map(({ mean, low, high }, index) => [
      label(index),
      mean.toFixed(1),
      `${low.toFixed(1)} to ${high.toFixed(1)}`,
    ]);
  return [
    table([
      [`Points a round (${points.best} wins)`, "Mean", "95% interval"],
      ...rows("bots", (index) => plain(bots[index]?.level ?? "")),
      ...rows("seats", (seat) => `Seat ${seatName(seat)}`),
    ]),
  ];
}

function formatOne(result: Result): string {
  const { bots, seats, length, games } = result;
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
    `Moves in a round: mean ${whole(length.mean)}, median ${length.median}, nine in ten within ${length.p90}, longest ${whole(length.longest)}\n${histogram(result)}`,
    [
      `For people: about ${whole(result.minutes)} minutes a round`,
      `Largest attack: ${result.largestAttack} cards`,
      `Rounds ended: ${endings.map(([reason, rounds]) => `${ENDINGS[reason as EndReason]} ${whole(rounds)} (${percent(rounds / games)})`).join(", ")}`,
    ].join("\n"),
  ].join("\n\n");
}

function formatChange({ change, low, high }: Change, scale: number): Row {
  return [signed(scale * change), `${signed(scale * low)} to ${signed(scale * high)}`, low > 0 || high < 0 ? "*" : ""];
}

function formatComparison(first: Result, second: Result): string {
  const changes = changesBetween(first, second);
  const both = (figure: (result: Result) => string): Row => [figure(first), figure(second)];
  const rates = (side: "bots" | "seats", label: (index: number) => string): Row[] =>
    changes[side].map((change, index) => [
      label(index),
      ...both((result) => percent(result[side][index]?.rate ?? 0)),
      ...formatChange(change, 100),
    ]);
  const comparison = table([
    ["Compared", ...both(({ rules }) => plain(rules)), "Change", "95% interval"],
    ...rates("bots", (index) => `${plain(first.bots[index]?.level ?? "")} wins`),
    ...rates("seats", (seat) => `Seat ${seatName(seat)} wins`),
    ...((first.points ?? second.points) ? first.bots : []).map(({ level }, index) => [
      `${plain(level)} points`,
      ...both(({ points }) => points?.bots[index]?.mean.toFixed(1) ?? "none"),
    ]),
    ["Moves in a round", ...both(({ length }) => length.mean.toFixed(1)), ...formatChange(changes.length, 1)],
    ["Minutes for people", ...both(({ minutes }) => minutes.toFixed(1))],
    ["Largest attack", ...both(({ largestAttack }) => String(largestAttack))],
    ...(Object.keys(ENDINGS) as EndReason[])
      .filter((reason) => first.endings[reason] + second.endings[reason] > 0)
      .map((reason) => [`Ended ${ENDINGS[reason]}`, ...both(({ endings, games }) => percent(endings[reason] / games))]),
  ]);
  return `${comparison}\n\n* marks a change that is more than chance would explain.`;
}

export function formatText(results: Results): string {
  const [first, second] = results;
  return [...results.map(formatOne), ...(second ? [formatComparison(first, second)] : [])].join("\n\n\n");
}
