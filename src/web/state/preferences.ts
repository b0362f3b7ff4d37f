import { isObject, isWhole } from "../../engine/errors.ts";
import { SORTS, type Sort } from "../../presenter/hand.ts";
import { knownAvatar, type AvatarId } from "../../table/avatars.ts";
import { SETTING_SPECS } from "../../table/setting-specs.ts";
import { DEFAULT_SETTINGS } from "../../table/settings.ts";
import { LANGUAGES, type Language } from "../../text/languages.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";

export const THEMES = ["system", "light", "dark"] as const;

/** What a person likes on this device, at any table. */
export interface Preferences {
  /** Null follows the browser. */
  readonly language: Language | null;
  readonly theme: (typeof THEMES)[number];
  readonly sort: Sort;
  readonly fourColours: boolean;
  readonly sound: boolean;
  readonly vibration: boolean;
  /** Big cards, the call made for you, hints, and a confirmation before playing. */
  readonly helper: boolean;
  /** How long bots take over a move in local games. */
  readonly paceMs: number;
  /** Empty until the person gives one. */
  readonly name: string;
  /** Null is their initial. Until they choose, a seat keeps the avatar that it has. */
  readonly avatar?: AvatarId | null;
}

/** Anything missing or unknown gets its default, so adding a preference needs no new format. */
function readPreferences(data: unknown): Preferences {
  if (!isObject(data)) throw new TypeError("Preferences are an object.");
  return {
    language: LANGUAGES.find((language) => language === data.language) ?? null,
    theme: THEMES.find((theme) => theme === data.theme) ?? "system",
    sort: SORTS.find((sort) => sort === data.sort) ?? "suit",
    fourColours: data.fourColours === true,
    sound: data.sound !== false,
    vibration: data.vibration !== false,
    helper: data.helper === true,
    paceMs: isWhole(data.paceMs, ...SETTING_SPECS.paceMs.range) ? data.paceMs : DEFAULT_SETTINGS.paceMs,
    name: typeof data.name === "string" ? data.name : "",
    avatar: data.avatar === null ? null : knownAvatar(data.avatar),
  };
}

export const preferences = createStore({
  key: "preferences",
  format: 1,
  initial: readPreferences({}),
  read: readPreferences,
});

export function usePreferences(): Preferences {
  return useSignal(preferences);
}

export function setPreferences(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
}
