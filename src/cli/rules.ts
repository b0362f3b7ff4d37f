import type { RuleFile } from "../engine/rules/rule-file.ts";
import { loadRules } from "../system/files.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { cleanText } from "../table/names.ts";
import type { Language } from "../text/languages.ts";
import { presetOf } from "../text/nearest-preset.ts";
import wrapAnsi from "wrap-ansi";

export interface RulesFlags {
  readonly rules?: string;
  readonly lang?: Language;
  readonly json?: boolean;
}

const WIDEST = 100;

/** Lines are wrapped for a terminal, and left whole for a pipe or a file. */
function bullet(line: string): string {
  const { isTTY, columns } = process.stdout;
  return `- ${isTTY && columns > 2 ? wrapAnsi(line, Math.min(columns, WIDEST) - 2).replaceAll("\n", "\n  ") : line}`;
}

async function inWords({ name, ruleSet, rules }: RuleFile, language: Language): Promise<string> {
  const { RULE_WORDS } = await import("../text/rule-words.ts");
  const words = await RULE_WORDS.load(language);
  const preset = presetOf(ruleSet, rules);
  const changes = { title: words.changesTitle(preset), lines: words.changes(rules, preset) };
  const sections = [changes, ...words.sections(rules)]
    .filter(({ lines }) => lines.length > 0)
    .map(({ title, lines }) => [title, ...lines.map(bullet)].join("\n"));
  return [cleanText(name ?? "") || words.title(rules, preset), ...sections].join("\n\n");
}

export async function runRules(flags: RulesFlags): Promise<void> {
  const language = chosenLanguage(flags);
  const file = await loadRules(flags.rules);
  process.stdout.write(`${flags.json ? JSON.stringify(file.rules, null, 2) : await inWords(file, language)}\n`);
}
