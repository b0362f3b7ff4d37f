import type { PresetName } from "../engine/rules/rules.ts";

export const LANGUAGES = ["en", "ko", "nl", "fi", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language's own name for itself. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  ko: "한국어",
  nl: "Nederlands",
  fi: "Suomi",
  de: "Deutsch",
};

/** The first of these tags (`nl-BE`, `ko_KR.UTF-8`) whose language we have; null if there is none. */
export function matchLanguage(tags: readonly string[]): Language | null {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[-_.]/)[0]);
  return codes.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? null;
}

const HOME_PRESETS: Readonly<Partial<Record<Language, PresetName>>> = { ko: "korean", nl: "pesten", fi: "yksi-kortti" };

/** The rules that speakers of a language most likely grew up with. */
export function suggestedPreset(language: Language): PresetName {
  return HOME_PRESETS[language] ?? "classic";
}
