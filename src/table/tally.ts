// Counts a finished match into the standings.
import { sameName } from "./names.ts";
import type { Contestant, Tally, Standings } from "./standings.ts";

export interface FinishedMatch {
  readonly at: number;
  readonly contestants: readonly (Contestant & { readonly won: boolean })[];
  /** The table gives out the names, so one name may be several people. */
  readonly namesAreGiven?: boolean;
}

const MOST_LATEST = 50;

const MOST_TALLIES = 60;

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
