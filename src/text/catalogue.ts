import { createInstance } from "i18next";
import { FORMATS } from "./grammar.ts";
import type { Language } from "./languages.ts";

type Messages = Readonly<Record<string, string>>;

/** A key as callers write it: `cards` stands for `cards_one` and `cards_other`. */
type BaseKey<Key> = Key extends `${infer Base}_${"one" | "other"}` ? Base : Key;
type Placeholders<Message> = Message extends `${string}{{${infer Inside}}}${infer Rest}`
  ? (Inside extends `${infer Name},${string}` ? Name : Inside) | Placeholders<Rest>
  : never;
type Needs<English, Key> = Key extends keyof English
  ? Placeholders<English[Key]>
  : "count" | Placeholders<English[`${Key & string}_other` & keyof English]>;
type Values = Readonly<Record<string, string | number>>;

export type MessageKey<English> = BaseKey<keyof English & string>;

/** Gives a message. The values that its English text needs are checked by the compiler. */
export type Translate<English> = <Key extends MessageKey<English>>(
  key: Key,
  ...values: [Needs<English, Key>] extends [never]
    ? [values?: Values]
    : [values: Values & Record<Needs<English, Key>, string | number>]
) => string;

/** Another language's messages: all the English keys, except that a language without plurals needs no `_one`. */
export type Translation<English> = {
  readonly [Key in keyof English as Key extends `${string}_one` ? never : Key]: string;
} & {
  readonly [Key in keyof English as Key extends `${string}_one` ? Key : never]?: string;
};

/** Something that exists once per language, and loads on demand. */
export interface Localized<Value> {
  /** Falls back to English until `load` has resolved for that language. */
  readonly in: (language: Language) => Value;
  /** The same promise each time, unless it failed. */
  readonly load: (language: Language) => Promise<Value>;
}

export type Catalogue<English> = Localized<Translate<English>>;

type Loaders<English> = Record<Exclude<Language, "en">, () => Promise<{ default: Translation<English> }>>;

/** Stands in for `{` inside values, which i18next would otherwise take for the start of a later placeholder. */
const BRACE = "\uFDD0";

function translator<English>(language: Language, messages: object): Translate<English> {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: messages } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    interpolation: { escapeValue: false },
  });
  for (const [name, inflect] of Object.entries(FORMATS[language])) {
    i18n.services.formatter?.add(name, (value) => inflect(String(value)));
  }
  return (key: string, values: Values = {}) => {
    const shielded = Object.entries(values).map(([name, value]): [string, string | number] => [
      name,
      typeof value === "string" ? value.replaceAll("{", BRACE) : value,
    ]);
    return i18n
      .t(key, { count: values.count as number | undefined, replace: Object.fromEntries(shielded) })
      .replaceAll(BRACE, "{");
  };
}

/** Makes the English value when first asked, and fetches each other language's once. */
function localize<Value>(
  english: () => Value,
  fetchOther: (language: Exclude<Language, "en">) => Promise<Value>,
): Localized<Value> {
  const loaded = new Map<Language, Value>();
  const loading = new Map<Language, Promise<Value>>();
  const keep = (language: Language, value: Value): Value => {
    loaded.set(language, value);
    return value;
  };
  const inLanguage = (language: Language): Value => loaded.get(language) ?? loaded.get("en") ?? keep("en", english());
  const fetchValue = async (language: Language): Promise<Value> =>
    language === "en" ? inLanguage(language) : keep(language, await fetchOther(language));

  return {
    in: inLanguage,
    load(language) {
      let promise = loading.get(language);
      if (promise === undefined) {
        promise = fetchValue(language);
        loading.set(language, promise);
        promise.catch(() => loading.delete(language));
      }
      return promise;
    },
  };
}

/** One part of the product's wording. English is always at hand; the other languages load on demand. */
export function defineCatalogue<const English extends Messages>(
  english: English,
  loaders: Loaders<English>,
): Catalogue<English> {
  return localize(
    () => translator<English>("en", english),
    async (language) => translator<English>(language, (await loaders[language]()).default),
  );
}

/** What `make` builds from a localized source, once per language. */
export function derive<Source, Value>(
  source: Localized<Source>,
  make: (source: Source, language: Language) => Value,
): Localized<Value> {
  return localize(
    () => make(source.in("en"), "en"),
    async (language) => make(await source.load(language), language),
  );
}

/** Two localized sources that load together. */
export function both<First, Second>(first: Localized<First>, second: Localized<Second>): Localized<[First, Second]> {
  return localize(
    () => [first.in("en"), second.in("en")],
    (language) => Promise.all([first.load(language), second.load(language)]),
  );
}
