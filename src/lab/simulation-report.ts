import type { EndReason } from "../engine/events.ts";
import { pointsGoalOf } from "../engine/rules/rules.ts";
import { WIN, type Counts, type Sum } from "./simulation-counts.ts";
import type { Plan } from "./simulation.ts";

/** The normal deviate of a 95% interval. */
export const Z_95 = 1.96;
/** The pace assumed of people at a table, to turn moves into minutes. */
const SECONDS_PER_MOVE = 4;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100, 250];
const MOST_BARS = 14;

/** Wins, and their share of the games (0 to 1) with its 95% interval. A shared first place is split. */
export interface Share {
  readonly wins: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** The rounds that took from `from` to `to` moves. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly rounds: number;
}

export interface Lengths {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
  readonly median: number;
  /** Nine rounds in ten take no more moves than this. */
  readonly p90: number;
  readonly longest: number;
  readonly histogram: readonly Bar[];
}

/** Points for a round, with the 95% interval of that mean. */
export interface Mean {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export interface Points {
  /** Which total wins a match. */
  readonly best: "highest" | "lowest";
  readonly bots: readonly Mean[];
  readonly seats: readonly Mean[];
}

export interface Report {
  readonly games: number;
  readonly moves: number;
  /** In the order given. */
  readonly bots: readonly (Share & { readonly level: string })[];
  /** Seat 0 starts. */
  readonly seats: readonly Share[];
  /** Only where the rules count points. */
  readonly points?: Points;
  /** Of a round, in turn moves. */
  readonly length: Lengths;
  /** What a round of the mean length would take people. */
  readonly minutes: number;
  readonly largestAttack: number;
  /** How many rounds ended in each way. */
  readonly endings: Readonly<Record<EndReason, number>>;
}

/** Fewer deals than this say too little of their own spread to narrow an interval. */
const ENOUGH_DEALS = 100;

/** How many independent games would give a rate as exact as these do. */
function effectiveGames({ games, deals }: Counts, wins: Sum, rate: number): number {
  const spread = (wins.squares - wins.total ** 2 / deals) / (WIN * games) ** 2;
  if (deals < 2 || spread <= 0) return games;
  const effective = (rate * (1 - rate) * (deals - 1)) / (spread * deals);
  return deals < ENOUGH_DEALS || deals === games ? Math.min(effective, games) : effective;
}

/** Wilson's interval, which stays sound near 0 and 1. */
function shareOf(counts: Counts, wins: Sum): Share {
  const rate = wins.total / WIN / counts.games;
  const games = effectiveGames(counts, wins, rate);
  const pull = Z_95 ** 2 / games;
  const centre = (rate + pull / 2) / (1 + pull);
  const half = (Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / games)) / (1 + pull);
  return {
    wins: wins.total / WIN,
    rate,
    low: Math.min(rate, Math.max(0, centre - half)),
    high: Math.max(rate, Math.min(1, centre + half)),
  };
}

function meanOf({ games, deals }: Counts, { total, squares }: Sum): Mean {
  const mean = total / games;
  // One deal says nothing of the spread, which for points is about as large as their mean.
  const error = deals < 2 ? mean : Math.sqrt((Math.max(0, squares - total ** 2 / deals) * deals) / (deals - 1)) / games;
  return { mean, low: Math.max(0, mean - Z_95 * error), high: mean + Z_95 * error };
}

function percentile({ lengths, games }: Counts, share: number): number {
  let rounds = 0;
  return lengths.findIndex((count) => (rounds += count) >= share * games);
}

/** Bars of a round width that cover 99% of the rounds; the last takes in all the longer ones. */
function histogram(counts: Counts): Bar[] {
  const covered = percentile(counts, 0.99);
  const width = BAR_WIDTHS.find((candidate) => covered / candidate < MOST_BARS)!;
  const bars: Bar[] = [];
  for (let from = Math.floor(counts.lengths.findIndex(Boolean) / width) * width; from <= covered; from += width) {
    const to = from + width > covered ? Math.max(from + width, counts.lengths.length) - 1 : from + width - 1;
    bars.push({ from, to, rounds: counts.lengths.slice(from, to + 1).reduce((sum, count) => sum + count, 0) });
  }
  return bars;
}

function lengthsOf(counts: Counts): Lengths {
  const mean = counts.moves / counts.games;
  const variance = counts.lengths.reduce((sum, rounds, moves) => sum + rounds * (moves - mean) ** 2, 0) / counts.games;
  return {
    mean,
    // Counting deals and not games errs on the safe side.
    error: Math.sqrt(variance / counts.deals),
    median: percentile(counts, 0.5),
    p90: percentile(counts, 0.9),
    longest: counts.lengths.length - 1,
    histogram: histogram(counts),
  };
}

export function reportOf({ rules, bots }: Plan, counts: Counts): Report {
  const length = lengthsOf(counts);
  const goal = pointsGoalOf(rules);
  const means = (sums: readonly Sum[]): Mean[] => sums.map((sum) => meanOf(counts, sum));
  return {
    games: counts.games,
    moves: counts.moves,
    bots: bots.map((level, index) => ({ level, ...shareOf(counts, counts.botWins[index]!) })),
    seats: counts.seatWins.map((wins) => shareOf(counts, wins)),
    ...(goal && { points: { best: goal.best, bots: means(counts.botPoints), seats: means(counts.seatPoints) } }),
    length,
    minutes: (length.mean * SECONDS_PER_MOVE) / 60,
    largestAttack: counts.largestAttack,
    endings: counts.endings,
  };
}

/** The second figure less the first, with its 95% interval. */
export interface Change {
  readonly change: number;
  readonly low: number;
  readonly high: number;
}

export interface Changes {
  /** In share of the wins. */
  readonly bots: readonly Change[];
  readonly seats: readonly Change[];
  /** In the mean length of a round, in moves. */
  readonly length: Change;
}

/** Newcombe's interval for a difference, from the two Wilson intervals. */
function shareChange(first: Share, second: Share): Change {
  const change = second.rate - first.rate;
  return {
    change,
    low: change - Math.hypot(second.rate - second.low, first.high - first.rate),
    high: change + Math.hypot(second.high - second.rate, first.rate - first.low),
  };
}

/** What changes between two reports on the same bots. */
export function changesBetween(first: Report, second: Report): Changes {
  const change = second.length.mean - first.length.mean;
  const margin = Z_95 * Math.hypot(first.length.error, second.length.error);
  return {
    bots: first.bots.map((share, index) => shareChange(share, second.bots[index]!)),
    seats: first.seats.map((share, index) => shareChange(share, second.seats[index]!)),
    length: { change, low: change - margin, high: change + margin },
  };
}
