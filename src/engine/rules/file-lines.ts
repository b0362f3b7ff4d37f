// Splits a rule file, as people type it, into its entries, so that each can be read, and found fault with, by itself.
import stripJsonComments from "strip-json-comments";
import { UNREADABLE } from "../decode.ts";
import { OPTION_SPECS } from "../descriptions/registry.ts";
import { attempt, InputError } from "../errors.ts";
import { EFFECTS } from "../mechanisms/registry.ts";
import { CONDITION_SETTINGS } from "../parts/part.ts";
import { PART_SPECS } from "../parts/registry.ts";
import { cardsNamed, namesPower } from "./card-lines.ts";
import { cardNamed, fold, keyNamed, optionNear, readOption, type Key, type OtherNames } from "./read-options.ts";

/** One option with all its lines; or a whole map in braces, whose `key` is null. */
export interface Entry {
  readonly line: number;
  readonly key: string | null;
  readonly option: Key | undefined;
  /** The first is what follows the key. Those that say nothing are empty, so that an index tells the line. */
  readonly lines: string[];
  readonly indent: number;
  /** Whether its value may be a list of parts, which nests. */
  readonly holdsParts: boolean;
  /** How many brackets are still open. */
  depth: number;
}

export interface Layout {
  readonly entries: Entry[];
  /** The lines, by number, that belong to no entry. Only a title may. */
  readonly prose: number[];
  /** The line of an outer brace that is never closed. */
  unclosed: number | null;
}

interface Line {
  readonly indent: number;
  /** Without its indentation, and a bullet before a key. */
  readonly text: string;
  readonly isBullet: boolean;
  readonly key: string | null;
  readonly value: string;
  readonly option: Key | undefined;
  /** Its key is a card or a number, as in the options that are maps. */
  readonly isInner: boolean;
}

/** More than there are options and cards, with as many mistakes as are reported. */
const MOST_ENTRIES = 150;
const LONGEST_NAME_WORDS = 8;
const MOST_WORDS = 20;

const PART_KEYS = new Set([
  ...Object.entries(PART_SPECS).flatMap(([name, { settings }]) => [name, ...Object.keys(settings)]),
  ...EFFECTS,
  ...Object.keys(CONDITION_SETTINGS),
]);

/** Comments, code fences and rules under a title. */
const DECORATION = /^(?:$|#|\/\/|%YAML|(?:```|~~~)\w*$|[-=_*.]{3,}$)/;
const KEYED = /^(?:(?:[-–*•·>]|\d\d?[.)]) +)?([^:=：{[]{1,80})[:=：](.*)/s;
/** In a file of an old code page, hard spaces and curly quotes are unreadable too. */
const BLANKS = new RegExp(`[\\s\\p{Cc}${UNREADABLE}]`, "gu");
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"?|(?:^|\s)(?:#|\/\/).*/g;

const PROSE = { isBullet: false, key: null, value: "", option: undefined, isInner: false };

function readLine(written: string, names?: OtherNames): Line | null {
  const spaced = written.replaceAll("\t", "    ").replace(BLANKS, " ");
  const text = spaced.trim();
  // Words in an old code page leave nothing that can be read, but are still a line.
  if (written.includes(UNREADABLE.repeat(2)) && !/[!-~]/.test(text)) return { ...PROSE, indent: 0, text: written };
  if (DECORATION.test(text) || names?.("heading", fold(text))) return null;
  const indent = spaced.length - spaced.trimStart().length;
  const [, name, rest = ""] = KEYED.exec(text) ?? [];
  if (name === undefined) return { ...PROSE, indent, text };
  const key = name.trim().replace(/^["'“„‘*]+|["'”“’*]{1,3}$/g, "");
  const option = keyNamed(key, names);
  if (rest.trim() === "" && option === undefined && names?.("heading", fold(key))) return null;
  // Free text stays as it was typed.
  const value = isText(option) ? written.slice(written.search(/[:=：]/) + 1) : rest;
  return {
    indent,
    text: `${name}:${rest}`,
    isBullet: text.startsWith("- "),
    key,
    value: value.trim(),
    option,
    isInner: cardsNamed(key, names) !== undefined,
  };
}

export function isText(option: Key | undefined): boolean {
  return option === "name" || option === "$schema";
}

function opened(text: string): number {
  const bare = text.replace(STRING_OR_COMMENT, "");
  return bare.replace(/[^[{]/g, "").length - bare.replace(/[^\]}]/g, "").length;
}

function hasValue({ lines: [value = ""] }: Entry): boolean {
  return !/^(?:$|#|\/\/|&\w+$)/.test(value);
}

/** Whether the line is a part or a part's setting. Some of those have the name of an option. */
function isOfPart(entry: Entry, { key, indent, isBullet }: Line): boolean {
  return entry.holdsParts && PART_KEYS.has(key ?? "") && (indent > entry.indent || (isBullet && !hasValue(entry)));
}

/** "Our rules:" above the rules is their title, unless it is a slip for an option. */
function isTitle(entry: Entry): boolean {
  return (
    entry.option === undefined &&
    !entry.holdsParts &&
    entry.key !== null &&
    entry.lines.join("") === "" &&
    optionNear(entry.key) === undefined
  );
}

function continues(entry: Entry, line: Line, names?: OtherNames): boolean {
  const startsAnother = line.option !== undefined && !line.isInner;
  if (entry.key === null) return entry.depth > 0;
  if (isOfPart(entry, line)) return true;
  const isCardLine =
    line.isInner && line.indent <= entry.indent && entry.option !== "effects" && namesPower(line.value, names);
  if (
    isCardLine ||
    (line.isInner && (isTitle(entry) || (entry.holdsParts && entry.option !== "effects" && entry.depth === 0)))
  )
    return false;
  if (entry.depth > 0 || isText(entry.option)) return !startsAnother && (entry.depth > 0 || line.indent > entry.indent);
  if (hasValue(entry)) return line.option === undefined && line.key === null && line.indent > entry.indent;
  // Chat apps drop the indentation.
  const isPart = (line.isInner && line.option === undefined) || /^[-[{]/.test(line.text);
  return !startsAnother && (line.indent > entry.indent || isPart);
}

/** Every run of a few words in a line, the longest first. */
function phrasesIn(text: string): string[] {
  const words = text.split(/[\s,;:!?()]+/, MOST_WORDS).filter(Boolean);
  return words
    .flatMap((_, start) =>
      words.slice(start, start + LONGEST_NAME_WORDS).map((_, more) => words.slice(start, start + more + 1)),
    )
    .sort((a, b) => b.length - a.length)
    .map((run) => run.join(" "));
}

/** The option whose name a line without a colon starts with, as in "attack cap 20". */
export function optionAtStart(text: string, names?: OtherNames): Key | undefined {
  const words = text.trim().split(/\s+/, LONGEST_NAME_WORDS);
  return words.map((_, index) => keyNamed(words.slice(0, index + 1).join(""), names)).find(Boolean);
}

export function isValueOf(option: Key, value: unknown, names?: OtherNames): boolean {
  const read = attempt(() => readOption(option, value, names));
  return read !== null && !(read instanceof InputError);
}

export function isPresetName(text: string, names?: OtherNames): boolean {
  return isValueOf("preset", text, names);
}

/** The game that a title such as "Our Pesten rules" names. */
export function presetIn(title: string, names?: OtherNames): string | undefined {
  return phrasesIn(title).find((phrase) => isPresetName(phrase, names));
}

/** Whether a line speaks of an option, a joker, or a card and a power, as "no jokers" does. It is then no title. */
export function soundsLikeRule(text: string, names?: OtherNames): boolean {
  const phrases = phrasesIn(text);
  const cards = phrases.flatMap((phrase) => cardNamed(phrase, names) ?? []);
  const isOption = (phrase: string): boolean => (keyNamed(phrase, names) ?? "") in OPTION_SPECS;
  return (
    phrases.some(isOption) ||
    cards.includes("X") ||
    (cards.length > 0 && phrases.some((phrase) => namesPower(phrase, names)))
  );
}

/** JSON's comments can't be told from the rest of a line by the line alone. */
export function withoutJsonComments(text: string): string {
  return /^[ \t]{0,8}\{|^\/\*/m.test(text) ? stripJsonComments(text) : text;
}

export function layoutOf(written: readonly string[], names?: OtherNames): Layout {
  const layout: Layout = { entries: [], prose: [], unclosed: null };
  const { entries, prose } = layout;
  let entry: Entry | undefined;
  for (const [index, text] of written.entries()) {
    const line = readLine(text, names);
    if (line === null) {
      entry?.lines.push("");
    } else if (entry && continues(entry, line, names)) {
      // Only parts nest, so all other keys belong together, however they are indented.
      const nests = line.key === null || isOfPart(entry, line);
      const indented = " ".repeat(nests ? line.indent + 2 : 1) + (nests && line.isBullet ? "- " : "") + line.text;
      entry.lines.push(isText(entry.option) ? text : indented);
      if (!isText(entry.option)) entry.depth += opened(line.text);
    } else if (entries.length + prose.length >= MOST_ENTRIES && line.option === undefined) {
      entry = undefined;
    } else if (entries.length >= 2 * MOST_ENTRIES) {
      break;
    } else {
      if (entries.length === 1 && entry && isTitle(entry) && (line.option !== undefined || line.isInner))
        prose.push(entries.pop()!.line);
      entry = undefined;
      if (line.text === "{") layout.unclosed = index + 1;
      else if (layout.unclosed !== null && /^\}[,;]?$/.test(line.text)) layout.unclosed = null;
      else if (line.key === null && !line.text.startsWith("{")) prose.push(index + 1);
      else {
        const { key, option, indent, isInner } = line;
        const value = key === null ? line.text : line.value;
        entry = {
          line: index + 1,
          key,
          option,
          indent,
          holdsParts: isInner || option === "effects",
          lines: [value],
          depth: isText(option) ? 0 : opened(value),
        };
        entries.push(entry);
      }
    }
  }
  return layout;
}

/** An entry's value as YAML: with straight quotes, a space after each colon, `:` for `=`, and no comma at its end. */
export function yamlOf({ lines }: Entry): string {
  const mended = lines.map((line) =>
    line
      .replace(/"(?:[^"\\”]|\\.)*"?|[“”„]|(?:^|\s)(?:#|\/\/).*|[:=：](?: (?!#|\/\/))?/g, (piece) =>
        piece.startsWith('"') ? piece : /^[“”„]/.test(piece) ? '"' : /^\s?[#/]/.test(piece) ? "" : ": ",
      )
      .trimEnd(),
  );
  return mended.join("\n").trimEnd().replace(/[,;]$/, "");
}
