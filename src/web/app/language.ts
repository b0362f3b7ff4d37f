import { createContext, use } from "react";
import type { Localized } from "../../text/catalogue.ts";
import { matchLanguage, type Language } from "../../text/languages.ts";
import { preferences, type Preferences } from "./preferences.ts";

export const LanguageContext = createContext<Language>("en");

export function languageFor({ language }: Preferences): Language {
  return language ?? matchLanguage(navigator.languages) ?? "en";
}

export function useLanguage(): Language {
  return use(LanguageContext);
}

const loads = new WeakMap<object, Map<Language, Promise<unknown>>>();

/** Never rejects: a language that can't be fetched leaves the wording in English. */
function loaded(wording: Localized<unknown>, language: Language): Promise<unknown> {
  const byLanguage = loads.get(wording) ?? new Map<Language, Promise<unknown>>();
  const promise = byLanguage.get(language) ?? wording.load(language).catch(() => null);
  loads.set(wording, byLanguage.set(language, promise));
  return promise;
}

/** The wording in the page's language. It suspends until that has loaded. */
export function useText<Text>(wording: Localized<Text>): Text {
  const language = useLanguage();
  if (language !== "en") use(loaded(wording, language));
  return wording.in(language);
}

/** `useText` for code outside components. */
export async function textNow<Text>(wording: Localized<Text>): Promise<Text> {
  const language = languageFor(preferences.get());
  await loaded(wording, language);
  return wording.in(language);
}
