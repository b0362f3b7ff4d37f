// Compiles the .po files in src/text/locales to typed modules in src/text/compiled, one for each section and language.
// It writes nothing and fails if a message is missing or faulty. Two arguments name other folders to read and write.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import { parse, type Token } from "@messageformat/parser";
import { po } from "gettext-parser";
import { OPTION_NAMES } from "../src/engine/mechanisms/registry.ts";
import { PARTICLES } from "../src/text/formats/ko.ts";
import { LANGUAGES, type Language } from "../src/text/languages.ts";

type Messages = Map<string, string>;

const NAME_KEYS = new RegExp(
  `^(typed\\.|game\\.(preset|label|part|rank|suit|card)\\.|find\\.(yes|no)$|editor\\.(name|preset|power|${OPTION_NAMES.join("|")})(\\.|$))`,
);

/** The section `first` repeats these messages of `game`, which are all that the page needs before its first card. */
const FIRST_KEYS = /^(suit|rank|card|the|preset|summary|level|place|call|button|goal)\./;

const text = new URL("../src/text/", import.meta.url);
const [source = fileURLToPath(new URL("locales", text)), target = fileURLToPath(new URL("compiled", text))] =
  process.argv.slice(2);

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((file) => join(folder, file));
}

/** A language's folder has a file for each topic. */
function read(language: Language): Messages {
  const messages: Messages = new Map();
  for (const file of filesIn(join(source, language)).filter((name) => name.endsWith(".po"))) {
    try {
      const entries = Object.values(po.parse(readFileSync(file, "utf8"), { validation: true }).translations[""] ?? {});
      for (const { msgid, msgstr } of entries.filter((entry) => entry.msgid !== "")) {
        if (messages.has(msgid)) throw new Error(`"${msgid}" is in another file too`);
        messages.set(msgid, msgstr[0] ?? "");
      }
    } catch (error) {
      console.error(`${file}: ${(error as Error).message}`);
      process.exit(1);
    }
  }
  return messages;
}

/** A language's formats are what its module in src/text/formats exports. */
async function compilerFor(language: Language): Promise<MessageFormat> {
  const file = new URL(`formats/${language}.ts`, text);
  const formats = Object.entries(existsSync(file) ? await import(file.href) : {})
    .filter(([, formatter]) => typeof formatter === "function")
    .map(([id, formatter]) => [id, { formatter, id, module: `../../formats/${language}.ts` }]);
  return new MessageFormat(language, { customFormatters: Object.fromEntries(formats) });
}

function flatten(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => [
    token,
    ...("cases" in token ? token.cases.flatMap((one) => flatten(one.tokens)) : []),
  ]);
}

function placeholders(message: string): string[] {
  return [...new Set(flatten(parse(message)).flatMap((token) => ("arg" in token ? [token.arg] : [])))].sort();
}

/** Throws what is wrong with a message. Any language may leave `count` out, or use it only to choose a plural. */
function check(compiler: MessageFormat, language: Language, message: string, english: string): void {
  if (message === "") throw new Error("is missing");
  const [used, given] = [placeholders(message), placeholders(english)];
  if (used.some((name) => !given.includes(name)) || given.some((name) => name !== "count" && !used.includes(name)))
    throw new Error(`needs the placeholders: ${given.join(", ")}`);
  // Running it finds an unknown format, and a format's wrong argument.
  compiler.compile(message)(Object.fromEntries(used.map((name) => [name, "1"])));

  const plurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  for (const token of flatten(parse(message))) {
    const lacking = token.type === "plural" && plurals.find((key) => !token.cases.some((one) => one.key === key));
    if (lacking) throw new Error(`needs the plural form "${lacking}"`);
  }
  // A fixed particle is wrong after half of all words.
  for (const [, name, suffix] of message.matchAll(/\{(\w+)\}(\p{Script=Hangul}+)/gu)) {
    if (PARTICLES.flat().some((form) => form === suffix)) throw new Error(`needs {${name}, particle, ${suffix}}`);
  }
}

function problemsOf(compiler: MessageFormat, language: Language, messages: Messages, english: Messages): string[] {
  return [...new Set([...english.keys(), ...messages.keys()])].flatMap((key) => {
    try {
      if (!english.has(key)) throw new Error("is not an English message");
      if (!/^[a-z]+\../.test(key)) throw new Error("must start with its section and a full stop");
      check(compiler, language, messages.get(key) ?? "", english.get(key) ?? "");
      return [];
    } catch (error) {
      return [`${language}: "${key}": ${(error as Error).message}`];
    }
  });
}

function inSection(messages: Messages, section: string): [string, string][] {
  if (section === "first") return inSection(messages, "game").filter(([key]) => FIRST_KEYS.test(key));
  return [...messages].flatMap(([key, message]) =>
    key.startsWith(`${section}.`) ? [[key.slice(section.length + 1), message]] : [],
  );
}

/** The section `table` exports `TABLE_MESSAGES`, and the types `TableText` and `TableKey`. */
function sectionModule(section: string, english: Messages): string {
  const name = section.charAt(0).toUpperCase() + section.slice(1);
  const union = (message: string): string =>
    placeholders(message)
      .map((one) => `"${one}"`)
      .join(" | ") || "never";
  return `import { defineSection, type Localized, type Translate } from "../messages.ts";

type Placeholders = {
${inSection(english, section)
  .map(([key, message]) => `  ${JSON.stringify(key)}: ${union(message)};`)
  .join("\n")}
};
export type ${name}Key = keyof Placeholders;
export type ${name}Text = Translate<Placeholders>;

export const ${section.toUpperCase()}_MESSAGES: Localized<${name}Text> = defineSection({
${LANGUAGES.map((language) => `  ${language}: () => import("./${section}/${language}.ts"),`).join("\n")}
});
`;
}

const english = read("en");
const languages = await Promise.all(
  LANGUAGES.map(async (language) => ({ language, messages: read(language), compiler: await compilerFor(language) })),
);
const problems = languages.flatMap(({ compiler, language, messages }) =>
  problemsOf(compiler, language, messages, english),
);
if (problems.length > 0) {
  console.error(problems.join("\n"));
  process.exit(1);
}

const modules = new Map<string, string>();
for (const section of new Set(["first", ...[...english.keys()].map((key) => key.slice(0, key.indexOf(".")))])) {
  modules.set(join(target, `${section}.ts`), sectionModule(section, english));
  for (const { language, messages, compiler } of languages) {
    const code = compileModule(compiler, Object.fromEntries(inSection(messages, section)));
    modules.set(join(target, section, `${language}.ts`), `// @ts-nocheck\n${code}\n`);
  }
}
// A rule file may use the names that the game shows, in any language, and is read without waiting for one to load.
const isName = ([key, message]: [string, string]): boolean => NAME_KEYS.test(key) && !/[.?]$|\{count/.test(message);
const names = [...english].filter(isName).map(([key]) => [key, languages.map(({ messages }) => messages.get(key))]);
modules.set(
  join(target, "shown-names.ts"),
  `export const SHOWN_NAMES: Readonly<Record<string, readonly string[]>> = ${JSON.stringify(Object.fromEntries(names), null, 1)};\n`,
);
// Only what changed is written, since `npm start` builds again when a file in src is newer than the build.
for (const [file, code] of modules) {
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file) || readFileSync(file, "utf8") !== code) writeFileSync(file, code);
}
for (const file of filesIn(target)) if (file.endsWith(".ts") && !modules.has(file)) rmSync(file);
