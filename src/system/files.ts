import { createReadStream, existsSync } from "node:fs";
import { InputError, quote } from "../engine/errors.ts";
import { readRuleSet } from "../engine/rules/read-options.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import type { RuleFile } from "../engine/rules/rule-file.ts";
import { PRESET_NAMES } from "../engine/rules/rules.ts";
import { causeOf, UsageError } from "./usage.ts";

/** Turns a failed file operation into one sentence. */
export function fileError(verb: "read" | "write", path: string, error: unknown): UsageError {
  return new UsageError(`Can't ${verb} ${JSON.stringify(path)}: ${causeOf(error)}.`);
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

/** The value of `--rules`: a preset's name or a rule file. */
export async function loadRules(nameOrPath = "classic"): Promise<RuleFile> {
  const isPreset = PRESET_NAMES.some((name) => name === nameOrPath.toLowerCase());
  if (!isPreset && (nameOrPath === "-" || /[./\\]/.test(nameOrPath) || existsSync(nameOrPath))) {
    const { parseRuleFile, RULE_FILE_BYTES } = await import("../engine/rules/rule-file.ts");
    return parseRuleFile(await readUpTo(nameOrPath, RULE_FILE_BYTES));
  }
  try {
    const ruleSet = readRuleSet(nameOrPath);
    return { name: null, ruleSet, rules: resolveRules(ruleSet) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(`There is no rule file ${quote(nameOrPath)}, and a ${error.message}`);
  }
}
