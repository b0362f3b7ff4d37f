// Paired differences. Every plan of a comparison plays the same deals, so a difference is taken deal by deal, and the
// luck of the cards that both sides share cancels out.
import { addDeal, addSums, noSums, WIN, type Counts, type DealTotals, type Sum } from "./simulation-counts.ts";
import type { Plan } from "./simulation.ts";
import { deviateFor, meanOf, type Mean } from "./statistics.ts";

/** With fewer deals the spread is too unsure for any difference to count as shown. */
const LEAST_DEALS = 10;

export interface Comparison {
  /** The plans have the same seed and number of games. */
  readonly plans: readonly Plan[];
  /** In a round robin each plan is a duel between two of these. Otherwise each plan is compared with the first. */
  readonly rivals?: readonly string[];
}

/** For each side (a plan, or a rival) and for each pair of sides, a sum for each of its figures. */
export interface PairedSums {
  readonly sides: readonly (readonly Sum[])[];
  readonly pairs: readonly (readonly Sum[])[];
}

/** The second figure less the first, with its interval. */
export interface Change {
  readonly change: number;
  readonly low: number;
  readonly high: number;
  /** Whether it is more than chance would explain. */
  readonly shown: boolean;
}

/** Each is for one game. `length` is in moves, and `bots` and `seats` are shares of the wins. */
export interface Figures<Figure> {
  readonly length: Figure;
  readonly rounds: Figure;
  readonly drawn: Figure;
  readonly comebacks: Figure;
  readonly bots: readonly Figure[];
  readonly seats: readonly Figure[];
}

const PLAIN_FIGURES = 4;

/** Every two of so many, each pair once. */
export function pairsAmong(count: number): [number, number][] {
  const all = Array.from({ length: count }, (_, index) => index);
  return all.flatMap((first) => all.slice(first + 1).map((second): [number, number] => [first, second]));
}

function pairsOf({ plans, rivals }: Comparison): [number, number][] {
  return rivals ? pairsAmong(rivals.length) : plans.slice(1).map((_, index) => [0, index + 1]);
}

/** A deal's figures, as `sumDeals` takes them. */
export function figuresOf({ moves, rounds, drawn, comebacks, botWins, seatWins }: DealTotals): number[] {
  return [moves, rounds, drawn, comebacks, ...botWins, ...seatWins];
}

export function noPairedSums(comparison: Comparison): PairedSums {
  const { plans, rivals } = comparison;
  const sums = (): Sum[] => noSums(rivals ? 1 : PLAIN_FIGURES + 2 * plans[0]!.bots.length);
  return { sides: (rivals ?? plans).map(sums), pairs: pairsOf(comparison).map(sums) };
}

export function addPairedSums(all: PairedSums, more: PairedSums): void {
  for (const part of ["sides", "pairs"] as const) all[part].forEach((sums, index) => addSums(sums, more[part][index]!));
}

/** `figures` go by plan, and then by deal. */
export function sumDeals(comparison: Comparison, figures: readonly (readonly number[][])[]): PairedSums {
  const { plans, rivals } = comparison;
  const sums = noPairedSums(comparison);
  const pairs = pairsOf(comparison);
  figures[0]!.forEach((_, deal) => {
    const byPlan = figures.map((deals) => deals[deal]!);
    const winsOf = (rival: string): number =>
      plans.reduce(
        (wins, { bots }, plan) =>
          wins + (bots.includes(rival) ? byPlan[plan]![PLAIN_FIGURES + bots.indexOf(rival)]! : 0),
        0,
      );
    const sides = rivals?.map((rival) => [winsOf(rival)]) ?? byPlan;
    sides.forEach((side, index) => addDeal(sums.sides[index]!, side));
    pairs.forEach(([first, second], index) => {
      addDeal(
        sums.pairs[index]!,
        sides[second]!.map((figure, at) => figure - sides[first]![at]!),
      );
    });
  });
  return sums;
}

/** So many comparisons are made in one run, and their intervals are wide enough to hold together. */
function changeOf(sum: Sum, { deals }: Counts, units: number, comparisons: number): Change {
  const { mean, low, high } = meanOf(sum, deals, units, deviateFor(comparisons, deals));
  return { change: mean, low, high, shown: deals >= LEAST_DEALS && (low > 0 || high < 0) };
}

function named<Figure>(
  sums: readonly Sum[],
  games: number,
  figure: (sum: Sum, units: number) => Figure,
): Figures<Figure> {
  const [length, rounds, drawn, comebacks, ...shares] = sums.map((sum, at) =>
    figure(sum, at < PLAIN_FIGURES ? games : games * WIN),
  );
  const players = shares.length / 2;
  return {
    length: length!,
    rounds: rounds!,
    drawn: drawn!,
    comebacks: comebacks!,
    bots: shares.slice(0, players),
    seats: shares.slice(players),
  };
}

/** Each plan's figures and, for all but the first, how they differ from the first's. */
export function compareRules(
  { sides, pairs }: PairedSums,
  counts: Counts,
  comparisons: number,
): { readonly means: Figures<Mean>; readonly changes?: Figures<Change> }[] {
  return sides.map((sums, plan) => ({
    means: named(sums, counts.games, (sum, units) => meanOf(sum, counts.deals, units)),
    ...(plan > 0 && {
      changes: named(pairs[plan - 1]!, counts.games, (sum, units) => changeOf(sum, counts, units, comparisons)),
    }),
  }));
}

export interface Ranking {
  /** Each rival's share of all its duels, the best first. */
  readonly scores: readonly (Mean & { readonly bot: string })[];
  /** For every two rivals, the better score less the worse. */
  readonly differences: readonly (Change & { readonly better: string; readonly worse: string })[];
}

export function rankRivals(rivals: readonly string[], { sides, pairs }: PairedSums, counts: Counts): Ranking {
  const units = counts.games * WIN * (rivals.length - 1);
  const scores = rivals.map((bot, index) => ({ bot, ...meanOf(sides[index]![0]!, counts.deals, units) }));
  const differences = pairsAmong(rivals.length).map(([first, second], index) => {
    const { total, squares } = pairs[index]![0]!;
    const [better, worse] = total > 0 ? [second, first] : [first, second];
    const change = changeOf({ total: Math.abs(total), squares }, counts, units, pairs.length);
    return { better: rivals[better]!, worse: rivals[worse]!, ...change };
  });
  scores.sort((a, b) => b.mean - a.mean);
  const rank = (rival: string): number => scores.findIndex(({ bot }) => bot === rival);
  differences.sort((a, b) => rank(a.better) - rank(b.better) || rank(a.worse) - rank(b.worse));
  return { scores, differences };
}
