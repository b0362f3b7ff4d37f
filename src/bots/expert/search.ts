import type { Playouts } from "./playout.ts";

const MOST_CANDIDATES = 10;
/** A small budget has fewer candidates, so that each is tried on at least this many deals. */
const FEWEST_DEALS = 16;
/** The deals that every candidate is tried on before any is dropped, and between one cull and the next. */
const DEALS_PER_BATCH = 8;
/** The network's first opinion counts as so many deals, whose results differ from move to move by so much. */
const OPINION_DEALS = 10;
const OPINION_SPREAD = 0.15;
/** A move is dropped once it is this many standard errors behind the leader. */
const HOPELESS = 1.8;
/** Or once it can't well be better by more than this chance. */
const NEGLIGIBLE = 0.003;

/** Deals in a row are alike, which makes errors look smaller than they are. A comparison takes one in so many. */
const SPACING = 3;

/** A move, and its result on each sampled deal so far. */
export interface Trial {
  readonly move: number;
  /** What moves are chosen by: the playouts' values, less their costs for delaying the round. */
  readonly scores: number[];
  /** The score that the network gave it at first sight. */
  readonly opinion: number;
  /** Of winning the round. */
  readonly chances: number[];
}

export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** The mean of some results, less that of others on the same deals if they are given, with its standard error. */
export function estimate(results: readonly number[], baseline: readonly number[] = []): Estimate {
  let sum = 0;
  let squares = 0;
  results.forEach((result, deal) => {
    const value = result - (baseline[deal] ?? 0);
    sum += value;
    squares += value * value;
  });
  const mean = sum / results.length;
  // One sample says nothing of its spread, and no chance has a wider one than a half.
  if (results.length === 1) return { mean, error: 0.5 };
  return { mean, error: Math.sqrt(Math.max(0, squares / results.length - mean * mean) / (results.length - 1)) };
}

/** Tries each move on so many more deals, or until the search's work is used up. */
export function runTrials(playouts: Playouts, trials: readonly Trial[], deals: number, spacing = 1): void {
  for (let deal = 0; deal < deals && !(playouts.exhausted && trials[0]!.scores.length > 0); deal++) {
    for (let skipped = 0; skipped < spacing; skipped++) playouts.nextDeal();
    for (const { move, scores, chances } of trials) {
      scores.push(playouts.play(move) - playouts.costOf(move));
      chances.push(playouts.chance);
    }
  }
}

/** Tries each of these moves on the same deals. */
export function compare(playouts: Playouts, moves: readonly number[], budget: number): Trial[] {
  const trials = moves.map((move): Trial => ({ move, opinion: 0, scores: [], chances: [] }));
  if (trials.length > 0) runTrials(playouts, trials, Math.max(1, Math.floor(budget / trials.length)), SPACING);
  return trials;
}

/**
 * Tries the most promising moves on the same deals, dropping those that fall behind, until one is left or the
 * budget is spent. The winner comes first.
 */
export function race(playouts: Playouts, budget: number): Trial[] {
  playouts.nextDeal();
  const entrants = Math.max(1, Math.min(MOST_CANDIDATES, Math.floor(budget / FEWEST_DEALS)));
  const trials = playouts
    .firstOpinions()
    .slice(0, entrants)
    .map(({ move, opinion }): Trial => ({ move, opinion, scores: [], chances: [] }));

  let running = trials;
  let left = budget;
  do {
    const done = running[0]!.scores.length;
    const deals = Math.min(Math.max(DEALS_PER_BATCH, done >> 2), Math.floor(left / running.length));
    runTrials(playouts, running, deals);
    left -= deals * running.length;
    const [leader, ...others] = [...running].sort((a, b) => leadOf(b, a).mean);
    running = [leader!, ...others.filter((trial) => isInReach(leadOf(trial, leader!)))];
  } while (running.length > 1 && left >= running.length && !playouts.exhausted);

  const winner = running[0]!;
  const lead = (trial: Trial): number => leadOf(trial, winner).mean;
  return [winner, ...trials.filter((trial) => trial !== winner).sort((a, b) => lead(b) - lead(a))];
}

/** How far a move is ahead of another, by the network's first opinion and by the deals that the first was tried on. */
function leadOf({ scores, opinion }: Trial, other: Trial): Estimate {
  const { mean, error } = estimate(scores, other.scores);
  const deals = scores.length + OPINION_DEALS;
  return {
    mean: (scores.length * mean + OPINION_DEALS * (opinion - other.opinion)) / deals,
    error: Math.sqrt((scores.length * error) ** 2 + OPINION_DEALS * OPINION_SPREAD ** 2) / deals,
  };
}

function isInReach(lead: Estimate): boolean {
  return lead.mean + HOPELESS * lead.error > NEGLIGIBLE;
}
