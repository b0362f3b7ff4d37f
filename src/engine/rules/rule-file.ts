// Reads a rule file entry by entry, so that one mistake hides no other, and each has its line.
import { decodeText, isOver, UNREADABLE } from "../decode.ts";
import { OPTION_NAMES } from "../mechanisms/registry.ts";
import { cardLineIn } from "./card-lines.ts";
import {
  isPresetName,
  isText,
  layoutOf,
  optionAtStart,
  presetIn,
  soundsLikeRule,
  withoutJsonComments,
  yamlOf,
  type Entry,
} from "./file-lines.ts";
import { ruleSetOf, settle, settleOn } from "./file-meaning.ts";
import { Reading } from "./file-reading.ts";
import { parseYaml, type Parsed } from "./file-yaml.ts";
import { MOST_PROBLEMS, RulesError, type RuleProblem } from "./problems.ts";
import { RULES_FORMAT, type OtherNames } from "./read-options.ts";
import { resolveRules, withChanges } from "./resolve.ts";
import type { Options, Rules, RuleSet } from "./rules.ts";
import { warningsOf } from "./warnings.ts";

export const RULE_FILE_BYTES = 64 * 1024;
const QUOTED_LENGTH = 80;
const IN_BRACES = /^(?:\s|[#`~%-].*\n)*\{/;

const SPANISH_RANKS = new Map(Object.entries({ 1: "A", 10: "J", 11: "Q", 12: "K" }));

/** The problems that are the same wherever they stand. */
const SENTENCES = {
  "too-large": "The rule file is over 64 KB, the limit.",
  record: "This is the record of a round, not a rule file.",
  "not-a-rule":
    'This line isn\'t understood: write a rule as "name: value", such as "jokers: no", or put # before a note.',
  "long-name": "This line is indented, so it was read as more of the name.",
  indented: "This line is indented as if it were more of the name, but was read as an option.",
  unclosed: "This brace is never closed: the file may be cut off.",
  "no-rules": 'The file has no rules in it: they are lines such as "preset: classic".',
  empty: 'The rule file is empty: it needs at least a line such as "preset: classic".',
  "unreadable-letters": "Some letters couldn't be read: save the file as UTF-8 to mend that.",
};

function problemAt(code: keyof typeof SENTENCES, line?: number): RuleProblem {
  return { code, message: SENTENCES[code], ...(line && { line }) };
}

export interface RuleFile {
  /** The file's own `name`, or else its title, if it has either. */
  readonly name: string | null;
  /** What the file says: a preset and its changes. */
  readonly ruleSet: RuleSet;
  readonly rules: Rules;
  /** What it says to no effect, and what couldn't be read but did no harm. */
  readonly warnings: readonly RuleProblem[];
}

/** Not `'t Hoekje` or `"Ons" huis`, whose quotes are part of the name. */
const QUOTED_OR_BLOCK = /^(?:(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*') *(?:$|[,;#}]|\/\/)|[|>][-+\d]{0,2}(?: |$))/;

/** A name needs no quotes: `Tafel #2` and `007` are names, and only `# ` starts a comment. */
function plainText({ lines }: Entry): string | null | undefined {
  const text = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
  if (QUOTED_OR_BLOCK.test(text)) return undefined;
  const curly = /^[“„‘](.*)[”“’"],?$/s.exec(text)?.[1];
  const plain = curly ?? text.replace(/(?:^|\s)#(?!\S).*/s, "").trim();
  return /^(?:|~|null,?)$/i.test(plain) ? null : plain;
}

function readEntry(reading: Reading, entry: Entry): void {
  const { key, line, option, lines } = entry;
  const lineOf = (found: RuleProblem): number => line + (found.line ?? 0);
  const parse = (text: string): Parsed | undefined => reading.attempt(() => parseYaml(text, reading.progress), lineOf);
  if (key === null) {
    const parsed = parse(yamlOf(entry));
    if (parsed) reading.addAll(parsed, line);
    return;
  }
  const text = isText(option) ? plainText(entry) : undefined;
  if (text !== undefined || (option === undefined && !entry.holdsParts)) {
    reading.add(key, { value: text, lineOf: () => line });
    if (!text || lines[0] === "") return;
    // A long name may run on, but a rule mustn't vanish into it.
    for (const [index, more] of lines.entries()) {
      if (index === 0 || more === "") continue;
      if (/[:=：]/.test(more) || soundsLikeRule(more, reading.names))
        reading.problems.push(problemAt("not-a-rule", line + index));
      else reading.warnings.push(problemAt("long-name", line + index));
    }
    return;
  }
  const parsed = parse(`value: ${isText(option) ? lines.join("\n").trimEnd().replace(/,$/, "") : yamlOf(entry)}`);
  if (parsed)
    reading.add(key, {
      value: (parsed.value as { value: unknown }).value,
      lineOf: (path) => line + parsed.lineOf(["value", ...path]),
    });
}

/** A title names the rules, and their game too unless a line does. */
function readTitle(reading: Reading, text: string, line: number): void {
  reading.title = text.replace(/^[\s*_]+|[\s*_:：]+$/g, "");
  const preset = reading.sources.has("preset") ? undefined : presetIn(text, reading.names);
  if (preset !== undefined) reading.add("preset", { value: preset, lineOf: () => line });
}

function readLines(lines: readonly string[], names: OtherNames | undefined): Reading {
  const reading = new Reading(names);
  const { problems, warnings } = reading;
  const { entries, prose, unclosed } = layoutOf(lines, names);
  entries.forEach((entry, index) => {
    readEntry(reading, entry);
    const before = entries[index - 1];
    const isIndented = before?.option === "name" && entry.indent > before.indent && /^\s/.test(lines[entry.line - 1]!);
    if (isIndented && entry.option !== undefined) {
      warnings.push(problemAt("indented", entry.line));
    }
  });
  // The title comes last, since any other line may name the game.
  for (const line of [...prose].reverse()) {
    const text = lines[line - 1]!;
    const option = optionAtStart(text, names);
    const cardLine = cardLineIn(text, line, names);
    const isAlone = entries.length + prose.length === 1 && /^[\p{L}"'][^\s]*$/u.test(text.trim());
    if (!reading.sources.has("preset") && (isPresetName(text, names) || (isAlone && !option))) {
      reading.add("preset", { value: text.trim(), lineOf: () => line });
    } else if (cardLine) {
      reading.addCardLine(cardLine);
    } else if (option !== undefined) {
      const message = `A colon is missing: write "${option}: " and then its value, or put # before a note.`;
      problems.push({ code: "no-colon", line, option, message });
    } else if (line === prose[0] && line < (entries[0]?.line ?? Infinity) && !soundsLikeRule(text, names)) {
      readTitle(reading, text, line);
    } else {
      problems.push(problemAt("not-a-rule", line));
    }
  }
  if (unclosed !== null) problems.push(problemAt("unclosed", unclosed));

  const hasOption =
    reading.sources.size > 0 ||
    reading.goesByCards ||
    entries.some(({ option, key }) => option !== undefined || key === null);
  if (!hasOption && (problems.every(({ code }) => code === "not-a-rule") ? prose.length > 0 : problems.length > 3)) {
    const line = Math.min(prose[0] ?? Infinity, entries[0]?.line ?? Infinity);
    problems.splice(0, Infinity, problemAt("no-rules", line));
    warnings.length = 0;
  } else if (entries.length + prose.length === 0 && !lines.some((text) => text.includes("{"))) {
    problems.push(problemAt("empty"));
  }
  return reading;
}

/** The file as one YAML document, for what only that can hold, such as aliases. Null if it has any mistake. */
function readWhole(text: string, names: OtherNames | undefined): Reading | null {
  const reading = new Reading(names);
  const plain = /["']/.test(text) ? text : text.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
  const yaml = plain.replace(/^ *(?:(?:```|~~~)\w* *|\/\/.*)$/gm, "").replaceAll("\t", "    ");
  reading.attempt(() => reading.addAll(parseYaml(yaml, reading.progress), 1), 1);
  return reading.problems.length === 0 && (reading.sources.size > 0 || reading.goesByCards) ? reading : null;
}

function readText(text: string, names: OtherNames | undefined): Reading {
  const reading = readLines(text.split("\n"), names);
  // YAML would take a rule that is indented under the name for more of the name.
  const hidesRule = [...reading.problems, ...reading.warnings].some(
    ({ code }) => code === "not-a-rule" || code === "indented",
  );
  // Between braces, a line may hold several options.
  const needsWhole = IN_BRACES.test(text) || (reading.problems.length > 0 && !hidesRule);
  return (needsWhole ? readWhole(text, names) : null) ?? reading;
}

/** What a program wrote has a `format` or no preset, and the usual ranks whatever the pack. */
function usesSpanishNumbers({ values }: Reading): boolean {
  return String(values.get("deck")).startsWith("spanish") && !values.has("format") && values.get("preset") !== null;
}

/** It has a part of a record, though the rest may be cut off. */
function isRecord(text: string): boolean {
  return /"(?:deal|moves|places)"\s*:\s*[[{]/.test(text) || (/"format"\s*:/.test(text) && /"rules"\s*:/.test(text));
}

/** The first of them in the order of the file, each with what its line says. */
function quoted(problems: readonly RuleProblem[], lines: readonly string[]): RuleProblem[] {
  return [...problems]
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .slice(0, MOST_PROBLEMS)
    .map((problem) => {
      const text = lines[(problem.line ?? 0) - 1]?.trim();
      return text === undefined
        ? problem
        : { ...problem, text: text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text };
    });
}

/** Reads a JSON or YAML rule file of up to 64 KB, as people type and save it. Throws a `RulesError`. */
export function readRuleFile(file: Uint8Array | string, names?: OtherNames): RuleFile {
  if (isOver(file, RULE_FILE_BYTES))
    throw new RulesError([problemAt(isRecord(decodeText(file.slice(0, RULE_FILE_BYTES))) ? "record" : "too-large")]);
  const text = decodeText(file)
    .replace(/[\u200B\uFEFF]/g, "")
    .replace(/[\u00A0\u2007\u202F\u3000]/g, " ");
  const lines = text.split("\n");
  const bare = withoutJsonComments(text);
  let reading = readText(bare, names);
  if (reading.problems.length > 0 && isRecord(text)) throw new RulesError([problemAt("record")]);
  if (usesSpanishNumbers(reading))
    reading = readText(bare, (scope, name) => (scope === "number" ? SPANISH_RANKS.get(name) : names?.(scope, name)));
  settle(reading);

  const { problems, warnings, values } = reading;
  if (text.includes(UNREADABLE) && problems[0]?.code !== "no-rules") {
    const line = lines.findIndex((one) => one.includes(UNREADABLE)) + 1;
    warnings.unshift(problemAt("unreadable-letters", line));
  }
  if (problems.length > 0) throw new RulesError(quoted(problems, lines), quoted(warnings, lines));

  const ruleSet = ruleSetOf(reading);
  const rules = resolveRules(ruleSet);
  for (const warning of warningsOf(ruleSet, rules)) {
    if (warnings.length >= MOST_PROBLEMS) break;
    warnings.push({ ...warning, line: reading.lineOf(warning.option, (name) => name === warning.path?.[0]) });
  }
  return {
    name: (values.get("name") ?? reading.title) as string | null,
    ruleSet,
    rules,
    warnings: quoted(warnings, lines),
  };
}

/** The rules with one more line of a rule file. Throws a `RulesError`. */
export function withLine(rules: Options, line: string, names?: OtherNames): Rules {
  const reading = readText(line, names);
  const isOption = reading.goesByCards || OPTION_NAMES.some((option) => reading.sources.has(option));
  settleOn(reading, rules);
  if (reading.problems.length > 0) throw new RulesError(reading.problems);
  if (!isOption) throw new RulesError([{ code: "unknown-option", message: "That is no option of the rules." }]);
  return withChanges(rules, ruleSetOf(reading));
}

export function formatRuleFile(ruleSet: RuleSet, name?: string): string {
  const saysSomething = ([, value]: [string, unknown]): boolean =>
    ruleSet.preset === null || JSON.stringify(value) !== "{}";
  const options = Object.fromEntries(Object.entries(ruleSet).filter(saysSomething));
  return `${JSON.stringify({ format: RULES_FORMAT, name, ...options }, null, 2)}\n`;
}
