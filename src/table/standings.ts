// The finished matches of one table, or of one shared device, over all its evenings.
import type { Level } from "../bots/levels.ts";
import { sameName } from "./names.ts";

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

export interface FinishedMatch {
  readonly at: number;
  readonly contestants: readonly (Contestant & { readonly won: boolean })[];
  /** The table gives out the names, so one name may be several people. */
  readonly namesAreGiven?: boolean;
}

export const NO_STANDINGS: Standings = { matches: 0, latest: [], tallies: [] };

const MOST_LATEST = 50;
const MOST_TALLIES = 60;

/** Such a table is kept for a year unused. */
export function hasStandings({ standings }: { readonly standings: Standings }): boolean {
  return standings.matches > 0;
}

/** Someone who comes back on another evening, even as a new player, is known by their name. */
export function withMatch(standings: Standings, { at, contestants, namesAreGiven }: FinishedMatch): Standings {
  const others = new Set(standings.tallies);
  const take = (matches: (tally: Tally) => boolean): Tally | undefined => {
    const found = [...others].find(matches);
    if (found) others.delete(found);
    return found;
  };
  const byId = contestants.map(({ id }) => take((tally) => id !== undefined && tally.id === id));
  const counted = contestants.map(({ won, ...who }, index): Tally => {
    const isNamesake = ({ name, bot }: Tally): boolean => sameName(name, who.name) && !bot === !who.bot;
    const before = byId[index] ?? (namesAreGiven && !who.bot ? undefined : take(isNamesake));
    return { ...who, played: (before?.played ?? 0) + 1, won: (before?.won ?? 0) + Number(won) };
  });
  const winners = contestants.filter(({ won }) => won).map(({ name }) => name);
  return {
    matches: standings.matches + 1,
    latest: [{ at, winners }, ...standings.latest].slice(0, MOST_LATEST),
    tallies: [...counted, ...others].slice(0, MOST_TALLIES).sort((a, b) => b.won - a.won || a.played - b.played),
  };
}
