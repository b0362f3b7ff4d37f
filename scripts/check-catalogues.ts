// Fails the build if a language lacks a message, or a message lacks a placeholder.
import { existsSync, readdirSync } from "node:fs";
import { LANGUAGES } from "../src/text/languages.ts";

type Messages = Record<string, string>;

const root = new URL("../src/text/catalogues/", import.meta.url);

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

function problemsOf(english: Messages, language: string, messages: Messages): string[] {
  const hasPlurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories.includes("one");
  const wanted = Object.entries(english).filter(([key]) => hasPlurals || !key.endsWith("_one"));
  const unknown = Object.keys(messages).filter((key) => !(key in english));
  return [
    ...wanted.flatMap(([key, original]) => {
      const message = messages[key];
      if (!message) return [`"${key}" is missing`];
      return placeholders(message) === placeholders(original)
        ? []
        : [`"${key}" needs the placeholders: ${placeholders(original)}`];
    }),
    ...unknown.map((key) => `"${key}" is not an English message`),
  ];
}

for (const catalogue of existsSync(root) ? readdirSync(root) : []) {
  const english = await read(catalogue, "en");
  for (const language of LANGUAGES) {
    for (const problem of problemsOf(english, language, await read(catalogue, language))) {
      console.error(`${catalogue}/${language}.ts: ${problem}`);
      process.exitCode = 1;
    }
  }
}
