import type { Language } from "./languages.ts";

export type Values = Readonly<Record<string, string | number>>;

/** The names of the placeholders in each message of a section. */
type Placeholders = Readonly<Record<string, string>>;

/** One section's messages in one language. A key that has no message comes back as it is. */
export interface Translate<Section extends Placeholders> {
  /** The compiler checks the key, and that every placeholder gets a value. */
  <Key extends keyof Section & string>(
    key: Key,
    ...values: [Section[Key]] extends [never]
      ? [values?: Values]
      : [values: Values & Record<Section[Key], string | number>]
  ): string;
  /** For a key that is only known at run time, such as one made from the engine's registry. */
  readonly lookup: (key: string, values?: Values) => string;
  readonly has: (key: string) => boolean;
}

/** Something that exists once per language, and loads on demand. */
export interface Localized<Value> {
  /** The same promise each time, unless it failed. */
  readonly load: (language: Language) => Promise<Value>;
}

const defined: Localized<unknown>[] = [];

/** All that the modules imported so far have defined, which is all that they can ask for. */
export function allLocalized(): readonly Localized<unknown>[] {
  return defined;
}

function localize<Value>(make: (language: Language) => Promise<Value>): Localized<Value> {
  const promises = new Map<Language, Promise<Value>>();
  const localized: Localized<Value> = {
    load(language) {
      const promise = promises.get(language) ?? make(language);
      promises.set(language, promise);
      promise.catch(() => promises.delete(language));
      return promise;
    },
  };
  defined.push(localized);
  return localized;
}

type Compiled = Readonly<Record<string, (values: Values) => unknown>>;

/** @public The modules that `npm run messages` writes call it. */
export function defineSection<Section extends Placeholders>(
  loaders: Record<Language, () => Promise<{ default: Compiled }>>,
): Localized<Translate<Section>> {
  return localize(async (language) => {
    const messages = new Map(Object.entries((await loaders[language]()).default));
    const lookup = (key: string, values: Values = {}): string => {
      const message = messages.get(key);
      return message ? String(message(values)) : key;
    };
    return Object.assign(lookup, { lookup, has: (key: string) => messages.has(key) });
  });
}

/** What `make` builds from other localized values, once per language. */
export function derive<const Sources extends readonly unknown[], Value>(
  sources: { readonly [Index in keyof Sources]: Localized<Sources[Index]> },
  make: (sources: Sources, language: Language) => Value,
): Localized<Value> {
  return localize(async (language) => {
    const loaded: readonly unknown[] = await Promise.all(sources.map((source) => source.load(language)));
    return make(loaded as Sources, language);
  });
}
