import type { Level } from "../../bots/levels.ts";
import type { RoundRecord } from "../../engine/records/record.ts";
import type { AvatarId } from "../../table/avatars.ts";
import { LocalTable, type LocalSeat } from "../../table/local.ts";
import type { SettingsChange } from "../../table/settings.ts";
import { navigate } from "../platform/navigation.ts";
import { preferences } from "./preferences.ts";
import { FROZEN, savedMatch, savedTrial, THIS_TAB } from "./saves.ts";

export interface Person {
  readonly name: string;
  readonly avatar?: AvatarId | null;
  readonly helper: boolean;
}

interface Match {
  /** The device's owner first. */
  readonly people: readonly Person[];
  readonly bots: readonly Level[];
  readonly settings: SettingsChange;
}

/** Deals a new match in place of the saved one, and goes to its table. */
export function startMatch({ people, bots, settings }: Match): void {
  const seats = [
    ...people.map(({ name, avatar }) => ({ name, avatar: avatar ?? undefined })),
    ...bots.map((bot) => ({ bot })),
  ];
  const table = LocalTable.start({ seats, settings: { ...settings, paceMs: preferences.get().paceMs } }, FROZEN);
  const helpers = table.people.filter((_, index) => index > 0 && people[index]?.helper);
  savedMatch.set({ table: table.save(), tab: THIS_TAB, helpers, opening: null });
  navigate("/play");
}

interface Trial {
  /** How many of the record's moves stand; fewer than all. */
  readonly moves: number;
  /** The seat to take over. */
  readonly seat: number;
  readonly level?: Level;
}

/** Plays on from the middle of a record against bots. It leaves the saved match and the own record alone. */
export function tryFrom(record: RoundRecord, { moves, seat, level = "expert" }: Trial): void {
  const seats = record.names.map((name, index): LocalSeat => (index === seat ? { name } : { bot: level, name }));
  const settings = { rules: record.rules, rulesName: record.rulesName, firstTo: 1, paceMs: preferences.get().paceMs };
  const from = { deal: record.deal, moves: record.moves.slice(0, moves) };
  const table = LocalTable.start({ seats, settings, from }, FROZEN).save();
  savedTrial.set({ table, tab: THIS_TAB, helpers: [], opening: table });
  navigate("/try");
}
