import { matchLanguage } from "../../text/languages.ts";
import { useLanguage } from "./language.ts";

export interface Formats {
  /** A day of the calendar, as in days.ts. */
  readonly day: (day: string, parts: Intl.DateTimeFormatOptions) => string;
  /** A time in milliseconds, on the device's clock. */
  readonly moment: (at: number, parts?: Intl.DateTimeFormatOptions) => string;
  /** A dash where there is none, and an ellipsis while it is being worked out. */
  readonly percent: (share: number | null | undefined) => string;
}

/** In the page's language, and in the browser's region if that speaks it. */
export function useFormats(): Formats {
  const language = useLanguage();
  const locale = navigator.languages.find((tag) => matchLanguage([tag]) === language) ?? language;
  return {
    day: (day, parts) => new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" }),
    moment: (at, parts = { dateStyle: "medium", timeStyle: "short" }) => new Date(at).toLocaleString(locale, parts),
    percent: (share) => (share === undefined ? "…" : (share?.toLocaleString(locale, { style: "percent" }) ?? "–")),
  };
}
