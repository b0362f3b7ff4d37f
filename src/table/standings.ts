// The finished matches of one table, or of one shared device, over all its evenings.
import type { Level } from "../bots/levels.ts";

export interface Contestant {
  /** Online, their player's id, which outlasts a change of name. */
  readonly id?: string;
  readonly name: string;
  readonly avatar?: string;
  readonly bot: Level | null;
}

export interface Tally extends Contestant {
  readonly played: number;
  readonly won: number;
}

export interface Standings {
  readonly matches: number;
  /** The newest first. */
  readonly latest: readonly { readonly at: number; readonly winners: readonly string[] }[];
  /** The most wins first, and of equals whoever took fewer matches for them. */
  readonly tallies: readonly Tally[];
}

export const NO_STANDINGS: Standings = { matches: 0, latest: [], tallies: [] };

/** Such a table is kept for a year unused. */
export function hasStandings({ standings }: { readonly standings: Standings }): boolean {
  return standings.matches > 0;
}
