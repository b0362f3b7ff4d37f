import * as v from "valibot";
import { SORTS } from "../../presenter/hand.ts";
import { knownAvatar } from "../../table/avatars.ts";
import { SETTING_SPECS } from "../../table/setting-specs.ts";
import { DEFAULT_SETTINGS } from "../../table/settings.ts";
import { LANGUAGES } from "../../text/languages.ts";
import { flag, readBy, wholeIn } from "../platform/schema.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";

export const THEMES = ["system", "light", "dark"] as const;

/** Anything missing or unknown gets its default, so adding a preference needs no new format. */
const schema = v.object({
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  theme: v.fallback(v.picklist(THEMES), "system"),
  sort: v.fallback(v.picklist(SORTS), "suit"),
  fourColours: flag(false),
  sound: flag(true),
  vibration: flag(true),
  /** Big cards, the call made for you, hints, and a confirmation before playing. */
  helper: flag(false),
  /** While a big screen shows the table, this device shows only the hand. */
  handOnly: flag(false),
  /** How long bots take over a move in local games. */
  paceMs: v.fallback(wholeIn(...SETTING_SPECS.paceMs.range), DEFAULT_SETTINGS.paceMs),
  /** Empty until the person gives one. */
  name: v.fallback(v.string(), ""),
  /** Null is their initial. Until they choose, a seat keeps the avatar that it has. */
  avatar: v.optional(readBy((id) => (id === null ? null : knownAvatar(id)))),
});

/** What a person likes on this device, at any table. */
export type Preferences = Readonly<v.InferOutput<typeof schema>>;

export const preferences = createStore({ key: "preferences", format: 1, initial: v.parse(schema, {}), schema });

export function usePreferences(): Preferences {
  return useSignal(preferences);
}

export function setPreferences(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
}
