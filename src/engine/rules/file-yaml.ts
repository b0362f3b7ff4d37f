// YAML, which JSON is too, with its faults in plain words.
import { isMap, isScalar, isSeq, Lexer, LineCounter, parseDocument, type Document, type YAMLError } from "yaml";
import { RulesError, type RuleProblem } from "./problems.ts";

const NESTING_LIMIT = 20;
const ALIAS_LIMIT = 100;
/** Over twice what all the options can take. The parser compares each key with every other. */
const KEY_LIMIT = 1000;
/** More than all the options can take. Each wrong token costs the parser an error of its own. */
const TOKEN_LIMIT = 12_000;
/** Spaces, comments, and the lexer's own marks. */
const SAYS_NOTHING = /^(?:[\s#\p{Cc}]|$)/u;

/** How much of one file has been parsed so far. */
export interface Progress {
  tokens: number;
}

export interface Parsed {
  readonly value: unknown;
  /** The line, counted from 0, of what these keys and indexes lead to, or of the last of them that is there. */
  readonly lineOf: (path: readonly (string | number)[]) => number;
  /** A scalar as it was typed: `007`, which YAML takes for 7. */
  readonly textOf: (key: string) => string | undefined;
}

function refuse(code: RuleProblem["code"], message: string, line = 0): never {
  throw new RulesError([{ code, message, line }]);
}

/** Counts open brackets, runs of list markers and colons, and keys among the tokens, before the parser works on them. */
function checkSize(text: string, progress: Progress): void {
  const brackets: string[] = [];
  let markers = 0;
  let keys = 0;
  let hadColon = false;
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") brackets.push(token);
    else if (token === "]" || token === "}") brackets.pop();
    else if (token === "-" || token === "?" || token === ":") markers++;
    if (token === "\n" || token === "," || token === "[" || token === "{") markers = 0;
    // Between braces a key needs no colon.
    if (token === "?" || token === ":" || (token === "," && brackets.at(-1) === "{" && !hadColon)) keys++;
    if (token === ":" || token === "," || token === "{") hadColon = token === ":";
    if (brackets.length + markers > NESTING_LIMIT)
      refuse("too-complex", `The rule file nests more than ${NESTING_LIMIT} levels deep; rules need fewer than ten.`);
    if (keys > KEY_LIMIT) refuse("too-complex", `The rule file has more than ${KEY_LIMIT} keys, the limit.`);
    if (!SAYS_NOTHING.test(token) && ++progress.tokens > TOKEN_LIMIT)
      refuse("too-complex", `The rule file has more than ${TOKEN_LIMIT} words and signs, the limit.`);
  }
}

function refuseSyntax(text: string, { code }: YAMLError, line: number): never {
  const count = (sign: string): number => text.split(sign).length - 1;
  if (code === "DUPLICATE_KEY") refuse("twice", "The rule file gives a key for the second time.", line);
  if (count("[") !== count("]") || count("{") !== count("}") || count('"') % 2 === 1)
    refuse("unclosed", "A bracket or a quotation mark has no partner: close each one that is opened.");
  const inBrackets =
    "A comma or a colon is missing between the brackets, or one is too many: write {2: 2, A: 3} or [2, A].";
  const inLines =
    'This can\'t be read as "name: value": write one to a line, and indent those that belong together alike.';
  return /[[{]/.test(text) ? refuse("no-comma", inBrackets, line) : refuse("bad-layout", inLines, line);
}

function offsetOf(node: unknown, [step, ...rest]: readonly (string | number)[]): number | undefined {
  if (step === undefined) return undefined;
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
  const found: unknown = isSeq(node) ? node.items[Number(step)] : pair?.key;
  return offsetOf(pair?.value ?? found, rest) ?? (isScalar(found) ? found.range?.[0] : undefined);
}

function valueOf(document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: ALIAS_LIMIT });
  } catch {
    refuse("too-complex", `The rule file has a YAML alias that is unknown or is used more than ${ALIAS_LIMIT} times.`);
  }
}

/** Throws a `RulesError` with one problem, whose line is counted from 0. */
export function parseYaml(text: string, progress: Progress): Parsed {
  checkSize(text, progress);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { stringKeys: true, prettyErrors: false, logLevel: "silent", lineCounter });
  const lineAt = (offset = 0): number => Math.max(0, lineCounter.linePos(offset).line - 1);
  // A stray backslash in a name stays as it was typed.
  const error = document.errors.find(({ code }) => code !== "BAD_DQ_ESCAPE");
  if (error) refuseSyntax(text, error, lineAt(error.pos[0]));
  return {
    value: valueOf(document),
    lineOf: (path) => lineAt(offsetOf(document.contents, path)),
    textOf(key) {
      const node = document.get(key, true);
      return isScalar(node) && node.value !== null ? node.source : undefined;
    },
  };
}
