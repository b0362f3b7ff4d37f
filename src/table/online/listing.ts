// Open tables: those that their host has listed for anyone on the server to join.
import { accept, refuse, type Decision } from "../commands.ts";
import type { Fact } from "../entries.ts";
import { givenName } from "./names.ts";
import type { OpenTables, Settings } from "../settings.ts";
import { isPerson, isThere, seatLimit, type Player, type TableState } from "../state.ts";

/** The turn clock of a public table. */
export const PUBLIC_CLOCK = { usual: 30, longest: 60 } as const;

export function hasPublicClock({ turnSeconds }: Pick<Settings, "turnSeconds">): boolean {
  return turnSeconds > 0 && turnSeconds <= PUBLIC_CLOCK.longest;
}

/** Takes away whatever people have typed, and starts the clock. */
function goPublic({ players, settings, nextCommitment }: TableState): Fact[] {
  const names = players.map(({ name }) => name);
  const renamed = players.filter(isPerson).map(({ id }): Fact => {
    const name = givenName(names, nextCommitment);
    names.push(name);
    return { type: "renamed", player: id, name };
  });
  // Whoever waits at the door has the typed name of the seat that they ask for.
  const sentAway = players
    .filter(({ visitor }) => visitor === "claimant")
    .map(({ id }): Fact => ({ type: "left", player: id }));
  const turnSeconds = hasPublicClock(settings) ? settings.turnSeconds : PUBLIC_CLOCK.usual;
  return [
    { type: "made-public" },
    ...sentAway,
    ...renamed,
    { type: "configured", settings: { ...settings, turnSeconds, rulesName: "" } },
  ];
}

export function decideListing(state: TableState, listed: boolean, openTables: OpenTables = "off"): Decision {
  if (!listed) return state.listed ? accept({ type: "listed", listed }) : accept();
  if (openTables === "off") return refuse("no-open-tables");
  if (openTables === "household" || state.isPublic) return state.listed ? accept() : accept({ type: "listed", listed });
  // The records of its rounds hold the names that people typed.
  return state.deals > 0 ? refuse("already-dealt") : accept(...goPublic(state), { type: "listed", listed });
}

/** How many more people the next deal has cards for. At a listed table, bots give way as well as those who are away. */
export function freeSeats(state: TableState): number {
  const taken = state.players.filter(({ id, away, bot }) => !away && bot === null && state.seating.includes(id));
  return Math.max(0, seatLimit(state) - taken.length);
}

/** A big screen that has made a table waits there for the first to come. */
function attends(player: Player): boolean {
  return isThere(player) || (player.visitor === "screen" && player.present);
}

/** Whether the server's list shows it: a newcomer would find a seat, and someone to play with. */
export function isOpen(state: TableState, openTables: OpenTables): boolean {
  const allowed = openTables === "household" || (openTables === "public" && state.isPublic);
  return allowed && state.listed && !state.locked && state.players.some(attends) && freeSeats(state) > 0;
}
