import type { Level } from "../../bots/levels.ts";
import type { AvatarId } from "../../table/avatars.ts";
import { LocalTable } from "../../table/local.ts";
import type { SettingsChange } from "../../table/settings.ts";
import { navigate } from "../platform/navigation.ts";
import { preferences } from "./preferences.ts";
import { FROZEN, savedMatch, THIS_TAB } from "./saves.ts";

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
