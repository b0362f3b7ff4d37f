import stripJsonComments from "strip-json-comments";
import { Lexer, parseAllDocuments, type YAMLError } from "yaml";
import { decodeText } from "../decode.ts";
import { InputError, isObject } from "../errors.ts";
import { readRuleSet, RULES_FORMAT } from "./read-options.ts";
import { resolveRules } from "./resolve.ts";
import type { Rules, RuleSet } from "./rules.ts";

export const RULE_FILE_BYTES = 64 * 1024;
const NESTING_LIMIT = 20;
const ALIAS_LIMIT = 100;

export interface RuleFile {
  /** The file's own `name`, if it gives one. */
  readonly name: string | null;
  /** What the file says: a preset and its changes. */
  readonly ruleSet: RuleSet;
  readonly rules: Rules;
}

function refuse(message: string): never {
  throw new InputError("bad-file", message);
}

/** Undoes what word processors and web pages do to quotes and spaces. */
function plainPunctuation(text: string): string {
  const spaced = text.replace(/[\u00A0\u2007\u202F\u3000]/g, " ").replace(/[\u200B\uFEFF]/g, "");
  return /["']/.test(spaced) ? spaced : spaced.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
}

/** Rules copied from a chat or a web page may come inside a Markdown code block. */
function unfenced(text: string): string {
  return text.replace(/^ *(?:```|~~~)\w* *$/gm, "");
}

/** JSON with its comments blanked is YAML, trailing commas included, so one parser reads both. */
function asYaml(text: string): string {
  const bare = stripJsonComments(text);
  if (/^(?:\s|#.*\n)*\{/.test(bare)) return bare.replaceAll("\t", " ");
  return text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "    ")).replace(/^ *\/\/.*/gm, "");
}

/** Counts open brackets and runs of list markers among the tokens, before the parser recurses into them. */
function checkNesting(text: string): void {
  let brackets = 0;
  let markers = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") brackets++;
    else if (token === "]" || token === "}") brackets = Math.max(0, brackets - 1);
    else if (token === "-" || token === "?") markers++;
    else if (token === "\n") markers = 0;
    if (brackets + markers > NESTING_LIMIT) {
      refuse(`The rule file nests more than ${NESTING_LIMIT} levels deep; rules need three.`);
    }
  }
}

function describeSyntax(error: YAMLError): string {
  const line = error.linePos ? ` on line ${error.linePos[0].line}` : "";
  if (error.code === "DUPLICATE_KEY") return `The rule file gives a key for the second time${line}.`;
  const cause = (error.message.split(/ at line \d|\n/)[0] ?? "").replace(/\p{Cc}/gu, "").slice(0, 100);
  return `The rule file is not valid JSON or YAML${line}: ${cause.charAt(0).toLowerCase()}${cause.slice(1)}.`;
}

function parseDocument(text: string): unknown {
  checkNesting(text);
  const documents = parseAllDocuments(text, { stringKeys: true, logLevel: "silent" });
  const error = documents.flatMap((document) => document.errors)[0];
  if (error) refuse(describeSyntax(error));

  let values: unknown[];
  try {
    values = documents.map((document) => document.toJS({ maxAliasCount: ALIAS_LIMIT }) as unknown);
  } catch {
    refuse(`The rule file has a YAML alias that is unknown or is used more than ${ALIAS_LIMIT} times.`);
  }
  const [value, another] = values.filter((found) => found !== null);
  if (value === undefined) refuse('The rule file is empty: it needs at least a line such as "preset: classic".');
  if (another !== undefined) refuse("The rule file holds several YAML documents, but a rule set is one.");
  return value;
}

function nameIn(document: unknown): string | null {
  const name = isObject(document) && Object.entries(document).find(([key]) => key.trim().toLowerCase() === "name");
  return name && (typeof name[1] === "string" || typeof name[1] === "number") ? String(name[1]) : null;
}

/** Reads a JSON or YAML rule file of up to 64 KB, as people's editors save it. Throws an `InputError`. */
export function parseRuleFile(file: Uint8Array | string): RuleFile {
  const text = decodeText(file, { bytes: RULE_FILE_BYTES, refusal: "The rule file is over 64 KB, the limit." });
  const document = parseDocument(asYaml(unfenced(plainPunctuation(text))));
  const ruleSet = readRuleSet(document);
  return { name: nameIn(document), ruleSet, rules: resolveRules(ruleSet) };
}

export function formatRuleFile(ruleSet: RuleSet, name?: string): string {
  return `${JSON.stringify({ format: RULES_FORMAT, name, ...ruleSet }, null, 2)}\n`;
}
