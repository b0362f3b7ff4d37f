import { Z_95, type Report, type Share } from "./simulation-report.ts";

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
