/** A phone is taken to be so many times slower. A browser's own throttle doesn't reach its workers. */
export const SLOWDOWN = 4;

export const upTo = (count: number): number[] => Array.from({ length: Math.ceil(count) }, (_, index) => index);

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Half the width of the mean's 95% interval. */
export function margin(values: readonly number[]): number {
  const middle = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

export const percent = (values: readonly number[]): string =>
  `${(100 * mean(values)).toFixed(0)}% ± ${(100 * margin(values)).toFixed(0)}`;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** The result, and the milliseconds of CPU that it took. */
export function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  return [work(), process.cpuUsage(before).user / 1000];
}
