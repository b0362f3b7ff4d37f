// Means, intervals and histograms.
import type { Sum } from "./simulation-counts.ts";

/** The normal deviate of a 95% interval. */
export const Z_95 = 1.96;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100, 250, 500, 1000, 2500, 5000];
const MOST_BARS = 14;

/** A mean, with its 95% interval. */
export interface Mean {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export interface Distribution {
  readonly count: number;
  readonly mean: number;
  readonly median: number;
  /** Nine in ten are no more than this. */
  readonly p90: number;
  readonly most: number;
  /** The last bar takes in all that are larger. */
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly count: number }[];
}

/**
 * The deviate for so many intervals that all hold together 95 times in 100 (Bonferroni). The normal quantile is
 * Hastings' approximation, and the first Cornish–Fisher terms turn it into Student's for so many deals.
 */
export function deviateFor(intervals: number, deals: number): number {
  const t = Math.sqrt(-2 * Math.log(0.025 / intervals));
  const z = t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
  const freedom = Math.max(1, deals - 1);
  return z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
}

/** The total for each of so many `units`, which were spread over so many deals. */
export function meanOf({ total, squares }: Sum, deals: number, units: number, deviate = Z_95): Mean {
  const mean = total / units;
  // One deal says nothing of the spread, which is taken to be as large as the mean.
  const spread =
    deals < 2 ? Math.abs(total) : Math.sqrt((Math.max(0, squares - total ** 2 / deals) * deals) / (deals - 1));
  return { mean, low: mean - (deviate * spread) / units, high: mean + (deviate * spread) / units };
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** `frequencies` says how often each whole number came up. */
export function distributionOf(frequencies: readonly number[]): Distribution {
  const count = sumOf(frequencies);
  if (count === 0) return { count, mean: 0, median: 0, p90: 0, most: 0, histogram: [] };
  const percentile = (share: number): number => {
    let seen = 0;
    return frequencies.findIndex((times) => (seen += times) >= share * count);
  };
  const covered = percentile(0.99);
  const width = BAR_WIDTHS.find((candidate) => covered / candidate < MOST_BARS) ?? covered;
  const histogram = [];
  for (let from = Math.floor(frequencies.findIndex(Boolean) / width) * width; from <= covered; from += width) {
    const to = from + width > covered ? Math.max(from + width, frequencies.length) - 1 : from + width - 1;
    histogram.push({ from, to, count: sumOf(frequencies.slice(from, to + 1)) });
  }
  const mean = sumOf(frequencies.map((times, value) => times * value)) / count;
  return { count, mean, median: percentile(0.5), p90: percentile(0.9), most: frequencies.length - 1, histogram };
}
