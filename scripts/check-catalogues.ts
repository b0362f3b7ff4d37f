// Fails the build if a language lacks a message, or a message gets a placeholder wrong.
// It checks the catalogues in the folder given, by default the product's.
import { existsSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FORMATS } from "../src/text/grammar.ts";
import { LANGUAGES, type Language } from "../src/text/languages.ts";

type Messages = Record<string, string>;

const root = process.argv[2]
  ? pathToFileURL(`${process.argv[2]}/`)
  : new URL("../src/text/catalogues/", import.meta.url);

async function read(catalogue: string, language: string): Promise<Messages> {
  const file = new URL(`${catalogue}/${language}.ts`, root);
  return existsSync(file) ? ((await import(file.href)) as { default: Messages }).default : {};
}

function placeholders(message: string): string {
  const names = [...message.matchAll(/\{\{(\w+)/g)].map((match) => match[1]);
  return [...new Set(names)]
    .filter((name) => name !== "count")
    .sort()
    .join(", ");
}

/** i18next would pass over an unknown format in silence, and a fixed particle is wrong after half of all words. */
function grammarProblems(language: Language, key: string, message: string): string[] {
  const formats = [...message.matchAll(/\{\{\w+, *(.*?)\}\}/g)].map(([, format = ""]) => format);
  const suffixes = [...message.matchAll(/\{\{\w+\}\}(\p{Script=Hangul}+)/gu)].map(([, suffix = ""]) => suffix);
  const known = (name: string): boolean => Object.hasOwn(FORMATS[language], name);
  return [
    ...formats.filter((format) => !known(format)).map((format) => `"${key}" has the unknown format "${format}"`),
    ...suffixes.filter(known).map((particle) => `"${key}" needs the particle ${particle} as its placeholder's format`),
  ];
}

function problemsOf(english: Messages, language: Language, messages: Messages): string[] {
  const hasPlurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories.includes("one");
  const wanted = Object.entries(english).filter(([key]) => hasPlurals || !key.endsWith("_one"));
  const unknown = Object.keys(messages).filter((key) => !(key in english));
  return [
    ...wanted.flatMap(([key, original]) => {
      const message = messages[key];
      if (!message) return [`"${key}" is missing`];
      return placeholders(message) === placeholders(original)
        ? grammarProblems(language, key, message)
        : [`"${key}" needs the placeholders: ${placeholders(original)}`];
    }),
    ...unknown.map((key) => `"${key}" is not an English message`),
  ];
}

for (const catalogue of readdirSync(root).filter((name) => !name.includes("."))) {
  const english = await read(catalogue, "en");
  for (const language of LANGUAGES) {
    for (const problem of problemsOf(english, language, await read(catalogue, language))) {
      console.error(`${catalogue}/${language}.ts: ${problem}`);
      process.exitCode = 1;
    }
  }
}
