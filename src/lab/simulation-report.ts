import type { EndReason } from "../engine/events.ts";
import { pointsGoalOf } from "../engine/rules/rules.ts";
import { COMEBACK_CARDS, WIN, type Counts, type Sum } from "./simulation-counts.ts";
import type { Plan } from "./simulation.ts";
import { distributionOf, meanOf, Z_95, type Distribution, type Mean } from "./statistics.ts";

/** The pace assumed of people at a table, to turn moves into minutes. */
const SECONDS_PER_MOVE = 4;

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

/** For one game. */
export interface Points {
  /** Which total wins a match. */
  readonly best: "highest" | "lowest";
  readonly bots: readonly Mean[];
  readonly seats: readonly Mean[];
}

export interface Report {
  /** A game is a round, or where `matches` are played a match. */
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
  readonly matches?: { readonly rounds: Distribution; readonly minutes: number };
  /** The cards of each attack that was taken. */
  readonly attacks: Distribution;
  readonly largestAttack: number;
  /** The cards drawn in a round, for any reason. */
  readonly drawn: Distribution;
  /** The most cards by which a round's winner was `behind` the shortest hand, and the share of rounds where that was 5 or more. */
  readonly comebacks: { readonly rate: number; readonly behind: Distribution };
  /** How many rounds ended in each way. */
  readonly endings: Readonly<Record<EndReason, number>>;
  /** How many rounds went round in a circle, so that `normal` finished them for the yardsticks and the user's bots. */
  readonly circles: number;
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

function lengthsOf({ lengths, rounds, deals }: Counts): Lengths {
  const { mean, median, p90, most, histogram } = distributionOf(lengths);
  const variance = lengths.reduce((sum, times, moves) => sum + times * (moves - mean) ** 2, 0) / rounds;
  const bars = histogram.map(({ from, to, count }) => ({ from, to, rounds: count }));
  // Counting deals and not rounds errs on the safe side.
  return { mean, error: Math.sqrt(variance / deals), median, p90, longest: most, histogram: bars };
}

export function reportOf({ rules, bots, firstTo }: Plan, counts: Counts): Report {
  const { games, rounds, moves, deals } = counts;
  const goal = pointsGoalOf(rules);
  const means = (sums: readonly Sum[]): Mean[] => sums.map((sum) => meanOf(sum, deals, games));
  const minutesEach = (count: number): number => (moves * SECONDS_PER_MOVE) / 60 / count;
  const comebacks = counts.deficits.slice(COMEBACK_CARDS).reduce((sum, times) => sum + times, 0);
  return {
    games,
    moves,
    bots: bots.map((level, index) => ({ level, ...shareOf(counts, counts.botWins[index]!) })),
    seats: counts.seatWins.map((wins) => shareOf(counts, wins)),
    ...(goal && { points: { best: goal.best, bots: means(counts.botPoints), seats: means(counts.seatPoints) } }),
    length: lengthsOf(counts),
    minutes: minutesEach(rounds),
    ...(firstTo !== undefined && {
      matches: { rounds: distributionOf(counts.gameLengths), minutes: minutesEach(games) },
    }),
    attacks: distributionOf(counts.attacks),
    largestAttack: counts.largestAttack,
    drawn: distributionOf(counts.drawn),
    comebacks: { rate: comebacks / rounds, behind: distributionOf(counts.deficits) },
    endings: counts.endings,
    circles: counts.circles,
  };
}
