import type { EndReason } from "../engine/events.ts";
import { WIN, type Tally, type Wins } from "./simulation-tally.ts";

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

export interface Report {
  readonly games: number;
  readonly moves: number;
  /** In the order given. */
  readonly bots: readonly (Share & { readonly level: string })[];
  /** Seat 0 starts. */
  readonly seats: readonly Share[];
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
function effectiveGames({ games, deals }: Tally, wins: Wins, rate: number): number {
  const spread = (wins.squares - wins.total ** 2 / deals) / (WIN * games) ** 2;
  if (deals < 2 || spread <= 0) return games;
  const effective = (rate * (1 - rate) * (deals - 1)) / (spread * deals);
  return deals < ENOUGH_DEALS || deals === games ? Math.min(effective, games) : effective;
}

/** Wilson's interval, which stays sound near 0 and 1. */
function shareOf(tally: Tally, wins: Wins): Share {
  const rate = wins.total / WIN / tally.games;
  const games = effectiveGames(tally, wins, rate);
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

function percentile({ lengths, games }: Tally, share: number): number {
  let rounds = 0;
  return lengths.findIndex((count) => (rounds += count) >= share * games);
}

/** Bars of a round width that cover 99% of the rounds; the last takes in all the longer ones. */
function histogram(tally: Tally): Bar[] {
  const covered = percentile(tally, 0.99);
  const width = BAR_WIDTHS.find((candidate) => covered / candidate < MOST_BARS)!;
  const bars: Bar[] = [];
  for (let from = Math.floor(tally.lengths.findIndex(Boolean) / width) * width; from <= covered; from += width) {
    const to = from + width > covered ? Math.max(from + width, tally.lengths.length) - 1 : from + width - 1;
    bars.push({ from, to, rounds: tally.lengths.slice(from, to + 1).reduce((sum, count) => sum + count, 0) });
  }
  return bars;
}

function lengthsOf(tally: Tally): Lengths {
  const mean = tally.moves / tally.games;
  const variance = tally.lengths.reduce((sum, rounds, moves) => sum + rounds * (moves - mean) ** 2, 0) / tally.games;
  return {
    mean,
    // Counting deals and not games errs on the safe side.
    error: Math.sqrt(variance / tally.deals),
    median: percentile(tally, 0.5),
    p90: percentile(tally, 0.9),
    longest: tally.lengths.length - 1,
    histogram: histogram(tally),
  };
}

export function reportOf(bots: readonly string[], tally: Tally): Report {
  const length = lengthsOf(tally);
  return {
    games: tally.games,
    moves: tally.moves,
    bots: bots.map((level, index) => ({ level, ...shareOf(tally, tally.bots[index]!) })),
    seats: tally.seats.map((wins) => shareOf(tally, wins)),
    length,
    minutes: (length.mean * SECONDS_PER_MOVE) / 60,
    largestAttack: tally.largestAttack,
    endings: tally.endings,
  };
}
