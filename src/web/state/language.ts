import { createContext, use } from "react";
import { matchLanguage, type Language } from "../../text/languages.ts";
import { allLocalized, type Localized } from "../../text/messages.ts";
import { preferences, type Preferences } from "./preferences.ts";

export const LanguageContext = createContext<Language>("en");

export function languageFor({ language }: Preferences): Language {
  return language ?? matchLanguage(navigator.languages) ?? "en";
}

export function useLanguage(): Language {
  return use(LanguageContext);
}

const loads = new WeakMap<object, Map<Language, Promise<unknown>>>();

/** A language that can't be fetched falls back to the first one that was asked for, or to English. */
function loaded<Text>(wording: Localized<Text>, language: Language): Promise<Text> {
  const byLanguage = (loads.get(wording) ?? new Map()) as Map<Language, Promise<Text>>;
  const known = byLanguage.get(language);
  if (known) return known;
  const [first] = byLanguage.values();
  const promise = wording.load(language).catch(() => first ?? wording.load("en"));
  // With these fields `use` reads a promise at once, so wording that was fetched ahead never suspends.
  promise.then((value) => void Object.assign(promise, { status: "fulfilled", value }), console.warn);
  loads.set(wording, byLanguage.set(language, promise));
  return promise;
}

/** Fetches all the wording that the code loaded so far can ask for. What fails is reported where it is used. */
export async function loadWording(language = languageFor(preferences.get())): Promise<void> {
  await Promise.allSettled(allLocalized().map((wording) => loaded(wording, language)));
}

/** Waits for code that is being imported, and for its wording. */
export async function withWording<Module>(importing: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([importing, loadWording()]);
  // The new code has named the rest.
  await loadWording();
  return module;
}

/** The wording in the page's language. It suspends if that has not been fetched ahead. */
export function useText<Text>(wording: Localized<Text>): Text {
  return use(loaded(wording, useLanguage()));
}

/** `useText` for code outside components. */
export function textNow<Text>(wording: Localized<Text>): Promise<Text> {
  return loaded(wording, languageFor(preferences.get()));
}
