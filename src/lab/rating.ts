// A player's rating against the bots: OpenSkill's Plackett–Luce model, with each level's strength held fixed.
import { rate } from "openskill";
import type { Level } from "../bots/levels.ts";

/** On Elo's scale, where a lead of 100 wins 64% of rounds between two. `npm run bench:practice -- --only levels` gives them. */
export const LEVEL_RATINGS: Readonly<Record<Level, number>> = {
  random: 820,
  greedy: 890,
  easy: 880,
  normal: 1000,
  hard: 1130,
  expert: 1200,
};

/** The model's luck in one round, such that its scale is Elo's. */
const BETA = 400 / Math.LN10 / Math.SQRT2;
/** How far a player's strength may drift from one round to the next. */
const DRIFT = 4;

export interface Rating {
  readonly value: number;
  /** Its standard deviation. */
  readonly doubt: number;
}

export const FIRST_RATING: Rating = { value: LEVEL_RATINGS.normal, doubt: 120 };

export interface RatedRound {
  readonly level: Level;
  /** The player's place first, then the bots'. */
  readonly places: readonly number[];
}

function ratingAfter({ value, doubt }: Rating, { level, places }: RatedRound): Rating {
  const bot = { mu: LEVEL_RATINGS[level], sigma: 1 };
  const seats = places.map((_, seat) => [seat === 0 ? { mu: value, sigma: doubt } : bot]);
  // The default gamma keeps the doubt high, for opponents whose strengths are unknown too.
  const { mu, sigma } = rate(seats, { rank: [...places], beta: BETA, tau: DRIFT, gamma: () => 1 })[0]![0]!;
  return { value: mu, doubt: sigma };
}

/** The rating after each of these rounds, which are in the order played. */
export function ratingsOver(rounds: readonly RatedRound[]): Rating[] {
  let rating = FIRST_RATING;
  return rounds.map((round) => (rating = ratingAfter(rating, round)));
}
