import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { matchLanguage } from "../../../text/languages.ts";
import { cleanTextUpTo, visiblePart } from "../../../table/names.ts";
import { DEFAULT_LIMITS } from "../../../table/settings.ts";
import { useLanguage, useText } from "../../state/language.ts";
import { usePreferences } from "../../state/preferences.ts";

export interface Formats {
  readonly day: (day: string, parts: Intl.DateTimeFormatOptions) => string;
  /** A dash where there is none, and an ellipsis while it is being worked out. */
  readonly percent: (share: number | null | undefined) => string;
}

export function useFormats(): Formats {
  const language = useLanguage();
  const locale = navigator.languages.find((tag) => matchLanguage([tag]) === language) ?? language;
  return {
    day: (day, parts) => new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" }),
    percent: (share) => (share === undefined ? "…" : (share?.toLocaleString(locale, { style: "percent" }) ?? "–")),
  };
}

export function usePlayerName(): string {
  const home = useText(HOME_MESSAGES);
  const name = cleanTextUpTo(usePreferences().name, DEFAULT_LIMITS.nameLength) ?? "";
  return visiblePart(name) === "" ? home("player") : name;
}
