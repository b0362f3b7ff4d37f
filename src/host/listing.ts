// How tables stand in the list of open tables.
import type { ListedTable } from "../protocol/messages.ts";
import { chosenPreset } from "../table/chosen-preset.ts";
import { freeSeats, isOpen } from "../table/online/listing.ts";
import type { OpenTables } from "../table/settings.ts";
import { findPlayer, statusOf, type TableState } from "../table/state.ts";
import type { TableId } from "./ports.ts";

/** Of the tables that have been listed last, so many are looked at, and the best are shown. */
export const MOST_LOOKED_AT = 100;
const MOST_SHOWN = 30;

/** Null unless the table is open. */
export function listingOf(table: TableId, state: TableState, openTables: OpenTables): ListedTable | null {
  if (!isOpen(state, openTables)) return null;
  const { ruleSet, rulesName } = state.settings;
  const seated = state.seating.flatMap((id) => findPlayer(state, id) ?? []).filter(({ away }) => !away);
  return {
    table,
    host: findPlayer(state, state.host)?.name ?? "",
    preset: ruleSet.preset ?? null,
    rulesName,
    houseRules: chosenPreset(state.settings) === null,
    playing: statusOf(state) === "playing",
    players: seated.map(({ name, avatar, bot }) => ({ name, avatar, bot })),
    freeSeats: freeSeats(state),
  };
}

function peopleAt({ players }: ListedTable): number {
  return players.filter(({ bot }) => bot === null).length;
}

/** Those that wait for a deal come first, and of them the ones with the most people. */
export function bestFirst(tables: readonly ListedTable[]): ListedTable[] {
  return tables
    .toSorted(
      (a, b) => Number(a.playing) - Number(b.playing) || peopleAt(b) - peopleAt(a) || (a.table < b.table ? -1 : 1),
    )
    .slice(0, MOST_SHOWN);
}
