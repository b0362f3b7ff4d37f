import { accessSync, constants, createReadStream, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, quote } from "../engine/errors.ts";
import { RulesError, type RuleProblem } from "../engine/rules/problems.ts";
import { readRuleSet } from "../engine/rules/read-options.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import type { RuleFile } from "../engine/rules/rule-file.ts";
import { PRESET_NAMES, type Options } from "../engine/rules/rules.ts";
import { cleanText } from "../table/names.ts";
import type { Language } from "../text/languages.ts";
import { causeOf, UsageError } from "./usage.ts";

/** Turns a failed file operation into one sentence. */
export function fileError(verb: "read" | "write", path: string, error: unknown): UsageError {
  return new UsageError(`Can't ${verb} ${JSON.stringify(path)}: ${causeOf(error)}.`);
}

/** Runs an operation on a file. If that fails, it throws a `fileError`. */
export function onFile<Result>(verb: "read" | "write", path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw fileError(verb, path, error);
  }
}

/** For a file that is written at the end of a long task: this fails before the task, not after. */
export function checkWritable(path: string | undefined): void {
  if (path === undefined) return;
  onFile("write", path, () => accessSync(dirname(path), constants.W_OK));
  if (existsSync(path) && statSync(path).isDirectory()) throw fileError("write", path, { code: "EISDIR" });
}

/** Reads a file, or standard input for `-`, but stops just past `limit` so that a huge one is refused quickly. */
export async function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
  return Buffer.concat(chunks);
}

/** A warning never changes the exit code, nor what goes to standard output. */
export function printWarning(warning: string): void {
  process.stderr.write(`onecard: warning: ${warning}\n`);
}

interface Telling {
  /** In English, which is the default, problems are told with the file's own keys. */
  readonly language?: Language;
  /** Takes each warning; by default they go to standard error. */
  readonly warn?: (warning: string) => void;
}

/** Each on a line of its own: `ours.yaml:3: "atackCap: 20": There is no option…` */
async function tell(
  path: string,
  problems: readonly RuleProblem[],
  { language }: Telling,
  rules?: Options,
): Promise<string[]> {
  const isOwn = language !== undefined && language !== "en" && problems.length > 0;
  const words = isOwn ? await (await import("../text/problem-words.ts")).PROBLEM_WORDS.load(language) : null;
  const file = path === "-" ? "standard input" : cleanText(path);
  return problems.map((problem) => {
    const { line, text, message } = problem;
    return `${file}${line ? `:${line}` : ""}: ${text ? `“${cleanText(text)}”: ` : ""}${words?.cause(problem, rules) ?? message}`;
  });
}

async function readRules(path: string, telling: Telling): Promise<RuleFile> {
  const { warn = printWarning } = telling;
  const { parseRuleFile } = await import("../text/rule-file.ts");
  const { parseRecords, RECORD_LIST_BYTES } = await import("../engine/records/record-file.ts");
  const bytes = await readUpTo(path, RECORD_LIST_BYTES);
  try {
    const file = parseRuleFile(bytes);
    (await tell(path, file.warnings, telling, file.rules)).forEach(warn);
    return file;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const [record] = error.problems[0]?.code === "record" ? parseRecords(bytes).slice(-1) : [];
    if (record) {
      const used = { code: "record", message: "This is the record of a round, so its rules are used." } as const;
      (await tell(path, [used], telling)).forEach(warn);
      return { name: record.rulesName ?? null, ruleSet: record.rules, rules: record.rules, warnings: [] };
    }
    (await tell(path, error.warnings, telling)).forEach(warn);
    throw new UsageError((await tell(path, error.problems, telling)).join("\n"));
  }
}

/** The value of `--rules`: a preset's name, a rule file, or a record whose rules are wanted. */
export async function loadRules(nameOrPath = "classic", telling: Telling = {}): Promise<RuleFile> {
  const isPreset = PRESET_NAMES.some((name) => name === nameOrPath.toLowerCase());
  if (!isPreset && (nameOrPath === "-" || /[./\\]/.test(nameOrPath) || existsSync(nameOrPath)))
    return readRules(nameOrPath, telling);
  try {
    const ruleSet = readRuleSet(nameOrPath, isPreset ? undefined : (await import("../text/rule-file.ts")).shownNames);
    return { name: null, ruleSet, rules: resolveRules(ruleSet), warnings: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(`There is no rule file ${quote(nameOrPath)}, and a ${error.message}`);
  }
}
