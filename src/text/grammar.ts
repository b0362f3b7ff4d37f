import type { Language } from "./languages.ts";
import { PARTICLES, withParticle } from "./particles.ts";

type Inflect = (phrase: string) => string;

function replacing(...rules: (readonly [RegExp, string])[]): Inflect {
  return (phrase) => rules.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), phrase);
}

/**
 * What a message may ask of a placeholder, as in `{{card, dative}}`. Korean particles go after any word.
 * The other formats know only the card phrases of the `game` catalogue, so they are not for names.
 */
export const FORMATS: Readonly<Record<Language, Readonly<Record<string, Inflect>>>> = {
  en: { indefinite: replacing([/^the (?=[8A])/, "an "], [/^the /, "a "]) },
  ko: Object.fromEntries(
    PARTICLES.flatMap((forms) => forms.map((form) => [form, (word: string) => withParticle(word, forms)])),
  ),
  nl: {},
  fi: {
    genitive: replacing(
      [/(ässä|seiska|kasi|ysi|jätkä|jokeri|musta)/g, "$1n"],
      [/nen\b/g, "sen"],
      [/kymppi/g, "kympin"],
      [/kuningatar/g, "kuningattaren"],
      [/kuningas/g, "kuninkaan"],
    ),
  },
  de: {
    accusative: replacing(
      [/\bder (\w+) Joker/g, "den $1n Joker"],
      [/\bein Bube/g, "einen Buben"],
      [/\bein (König|Joker)/g, "einen $1"],
    ),
    dative: replacing(
      [/\bder (\w+) Joker/g, "dem $1n Joker"],
      [/\bein Bube/g, "einem Buben"],
      [/\bein /g, "einem "],
      [/\b(eine|diese) /g, "$1r "],
    ),
  },
};

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "A, B and C", or "A, B or C". */
export function listIn(language: Language, type: "conjunction" | "disjunction", items: readonly string[]): string {
  // Korean's 및 belongs in documents; players list things with commas.
  if (language === "ko" && type === "conjunction") return items.join(", ");
  return new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(items);
}
