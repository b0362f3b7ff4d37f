import type { Level } from "../../bots/levels.ts";
import type { RoundRecord } from "../../engine/records/record.ts";
import { LocalTable, type LocalSeat } from "../../table/local.ts";
import { navigate } from "../platform/navigation.ts";
import { preferences } from "./preferences.ts";
import { FROZEN, gameStore, THIS_TAB } from "./saves.ts";

/** "Try from here" has a place of its own, so it never replaces a match. */
export const savedTrial = gameStore("trial");

interface Trial {
  /** How many of the record's moves stand; fewer than all. */
  readonly moves: number;
  /** The seat to take over. */
  readonly seat: number;
  readonly level?: Level;
}

/** Plays on from the middle of a record against bots. It leaves the saved match and the statistics alone. */
export function tryFrom(record: RoundRecord, { moves, seat, level = "expert" }: Trial): void {
  const seats = record.names.map((name, index): LocalSeat => (index === seat ? { name } : { bot: level, name }));
  const settings = { rules: record.rules, rulesName: record.rulesName, firstTo: 1, paceMs: preferences.get().paceMs };
  const from = { deal: record.deal, moves: record.moves.slice(0, moves) };
  const table = LocalTable.start({ seats, settings, from }, FROZEN).save();
  savedTrial.set({ table, tab: THIS_TAB, helpers: [], opening: table });
  navigate("/try");
}
