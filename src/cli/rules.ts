import wrapAnsi from "wrap-ansi";
import type { RuleFile } from "../engine/rules/rule-file.ts";
import { loadRules } from "../system/files.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { cleanText } from "../table/names.ts";
import type { Section } from "../terminal/wording.ts";
import type { Language } from "../text/languages.ts";
import { presetOf } from "../text/nearest-preset.ts";
import type { RuleWords } from "../text/rule-words.ts";

export interface RulesFlags {
  readonly rules?: string;
  readonly lang?: Language;
  readonly json?: boolean;
  readonly compare?: string;
  readonly schema?: boolean;
  readonly options?: boolean;
}

const WIDEST = 100;

/** Lines are wrapped for a terminal, and left whole for a pipe or a file. */
function bullet(line: string): string {
  const { isTTY, columns } = process.stdout;
  return `- ${isTTY && columns > 2 ? wrapAnsi(line, Math.min(columns, WIDEST) - 2).replaceAll("\n", "\n  ") : line}`;
}

function listed(topics: readonly Section<string>[]): string {
  return topics
    .filter(({ lines }) => lines.length > 0)
    .map(({ title, lines }) => [title, ...lines.map(bullet)].join("\n"))
    .join("\n\n");
}

function titleOf({ name, ruleSet, rules }: RuleFile, words: RuleWords): string {
  return cleanText(name ?? "") || words.title(rules, presetOf(ruleSet, rules));
}

function inWords(file: RuleFile, words: RuleWords): string {
  const preset = presetOf(file.ruleSet, file.rules);
  const changes = { title: words.changesTitle(preset), lines: words.changes(file.rules, preset) };
  return `${titleOf(file, words)}\n\n${listed([changes, ...words.sections(file.rules)])}`;
}

async function compared(a: RuleFile, b: RuleFile, words: RuleWords, language: Language): Promise<string> {
  const compare = await (await import("../text/compare-rules.ts")).COMPARE_RULES.load(language);
  const { title, differences } = compare(a.rules, b.rules);
  const [one, other] = [titleOf(a, words), titleOf(b, words)];
  const names = one === other ? [`${one} (1)`, `${other} (2)`] : [one, other];
  const topics = differences.map(({ topic, sides }) => ({
    title: topic,
    lines: sides.map((sentence, side) => `${names[side] ?? ""}: ${sentence}`),
  }));
  return `${title}\n\n${listed(topics)}`.trimEnd();
}

async function outputOf(flags: RulesFlags): Promise<string> {
  if (flags.schema) return JSON.stringify((await import("../engine/rules/schema.ts")).ruleFileSchema(), null, 2);
  const language = chosenLanguage(flags);
  const load = (source?: string): Promise<RuleFile> => loadRules(source, { language });
  const file = await load(flags.rules);
  if (flags.options) return listed(await (await import("./rule-options.ts")).optionTopics(file.rules, language));
  if (flags.json) return JSON.stringify(file.rules, null, 2);
  const words = await (await import("../text/rule-words.ts")).RULE_WORDS.load(language);
  return flags.compare === undefined
    ? inWords(file, words)
    : compared(file, await load(flags.compare), words, language);
}

export async function runRules(flags: RulesFlags): Promise<void> {
  process.stdout.write(`${await outputOf(flags)}\n`);
}
