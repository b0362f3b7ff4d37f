import type { Playouts } from "./playout.ts";

const MOST_CANDIDATES = 10;
/** The deals that every candidate is tried on before any is dropped, and between one cull and the next. */
const DEALS_PER_HEAT = 24;
/** A move is dropped once it is this many standard errors behind the leader. */
const HOPELESS = 2;
/** Or once it can't well be better by more than this chance. */
const NEGLIGIBLE = 0.002;

/** Deals in a row are alike, which makes errors look smaller than they are. A comparison takes one in so many. */
const SPACING = 6;

/** A move, and its result on each sampled deal so far. */
export interface Trial {
  readonly move: number;
  readonly results: number[];
}

export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** The mean result of a trial, less that of another on the same deals if one is given, with its standard error. */
export function estimate({ results }: Trial, baseline?: Trial): Estimate {
  let sum = 0;
  let squares = 0;
  results.forEach((result, deal) => {
    const value = result - (baseline?.results[deal] ?? 0);
    sum += value;
    squares += value * value;
  });
  const mean = sum / results.length;
  // One sample says nothing of its spread, and no chance has a wider one than a half.
  if (results.length === 1) return { mean, error: 0.5 };
  return { mean, error: Math.sqrt(Math.max(0, squares / results.length - mean * mean) / (results.length - 1)) };
}

export function runHeat(playouts: Playouts, trials: readonly Trial[], deals: number, spacing = 1): void {
  for (let deal = 0; deal < deals && !(playouts.exhausted && trials[0]!.results.length > 0); deal++) {
    for (let skipped = 0; skipped < spacing; skipped++) playouts.nextDeal();
    for (const { move, results } of trials) results.push(playouts.play(move));
  }
}

/** Tries each of these moves on the same deals. */
export function compare(playouts: Playouts, moves: readonly number[], budget: number): Trial[] {
  const trials = moves.map((move): Trial => ({ move, results: [] }));
  if (trials.length > 0) runHeat(playouts, trials, Math.max(1, Math.floor(budget / trials.length)), SPACING);
  return trials;
}

/**
 * Tries the most promising moves on the same deals, dropping those that fall behind, until one is left or the
 * budget is spent. The winner comes first.
 */
export function race(playouts: Playouts, budget: number): Trial[] {
  playouts.nextDeal();
  const entrants = Math.max(1, Math.min(MOST_CANDIDATES, Math.floor(budget / DEALS_PER_HEAT)));
  const trials = playouts
    .firstOpinions()
    .slice(0, entrants)
    .map((move): Trial => ({ move, results: [] }));

  let running = trials;
  let left = budget;
  do {
    const done = running[0]!.results.length;
    const deals = Math.min(Math.max(DEALS_PER_HEAT, done >> 2), Math.floor(left / running.length));
    runHeat(playouts, running, deals);
    left -= deals * running.length;
    const means = new Map(running.map((trial) => [trial, estimate(trial).mean]));
    const [leader, ...others] = running.toSorted((a, b) => means.get(b)! - means.get(a)!);
    running = [leader!, ...others.filter((trial) => isInReach(estimate(trial, leader)))];
  } while (running.length > 1 && left >= running.length && !playouts.exhausted);

  const winner = running[0]!;
  const others = trials.filter((trial) => trial !== winner);
  return [winner, ...others.sort((a, b) => estimate(b, winner).mean - estimate(a, winner).mean)];
}

function isInReach(lead: Estimate): boolean {
  return lead.mean + HOPELESS * lead.error > NEGLIGIBLE;
}
