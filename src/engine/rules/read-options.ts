import { distance } from "fastest-levenshtein";
import { RANKS, type RankOrCard, type SuitedRank } from "../cards.ts";
import { InputError, isObject, isWhole, quote } from "../errors.ts";
import {
  MAX_PLAYERS,
  MIN_PLAYERS,
  oneOf,
  type ListSpec,
  type ScalarSpec,
  type ValueSpec,
} from "../mechanisms/mechanism.ts";
import { OPTION_NAMES, OPTION_SPECS } from "../mechanisms/registry.ts";
import { readRankOrCard } from "../notation.ts";
import { normalise } from "../unicode.ts";
import { PRESET_NAMES, type RuleSet } from "./rules.ts";

/** The version of the rule file format. A rule set without a `format` is version 1. */
export const RULES_FORMAT = 1;

/** No key or value is this long, so the rest of a longer one needn't be read. */
const WORD_LENGTH = 60;

const KEYS = ["preset", ...OPTION_NAMES, "format", "name"] as const;
type Key = (typeof KEYS)[number];

const SPOKEN_FLAGS = new Map([
  ["yes", true],
  ["on", true],
  ["no", false],
  ["off", false],
]);
const RANK_WORDS = new Map([
  ["ace", "A"],
  ["jack", "J"],
  ["queen", "Q"],
  ["king", "K"],
  ["joker", "X"],
]);

function refuse(message: string): never {
  throw new InputError("bad-rules", message);
}

/** Letter case doesn't matter, and neither do the full-width letters and digits of East Asian keyboards. */
function fold(text: string): string {
  return normalise(text.trim().slice(0, WORD_LENGTH), "NFKC").trim().toLowerCase();
}

/** The name with the fewest edits to the text; one that contains it, or is contained, counts as close. */
function nearest(text: string, names: readonly string[]): string {
  const typed = fold(text);
  const cost = (name: string): number => {
    const known = name.toLowerCase();
    const edits = distance(typed, known);
    return typed.length >= 3 && (known.includes(typed) || typed.includes(known)) ? edits / 4 : edits;
  };
  return names.reduce((best, name) => (cost(name) < cost(best) ? name : best));
}

function describeSpec({ choices, range }: ScalarSpec): string {
  const parts = choices.map((choice) => (choice === 0 ? "0 (off)" : String(choice)));
  if (range) parts.push(`a whole number from ${range[0]} to ${range[1]}`);
  const last = parts.pop()!;
  return parts.length > 0 ? `${parts.join(", ")} or ${last}` : last;
}

function readScalar(where: string, value: unknown, spec: ScalarSpec): string | number | boolean {
  const isScalar = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  const text = isScalar ? fold(String(value)) : "";
  const number = /^[+-]?\d+(?:\.0+)?$/.test(text) ? Number(text) : null;
  const flag = typeof value === "boolean" ? value : SPOKEN_FLAGS.get(text);

  const choice = spec.choices.find(
    (known) => String(known) === text || known === number || known === flag || (known === 0 && flag === false),
  );
  if (choice !== undefined) return choice;
  if (spec.range && isWhole(number, ...spec.range)) return number + 0;

  const words = spec.choices.filter((known) => typeof known !== "number").map(String);
  const hint =
    typeof value === "string" && number === null && words.length > 0
      ? ` (did you mean "${nearest(value, words)}"?)`
      : "";
  return refuse(`${where} can't be ${quote(value)}${hint}: it takes ${describeSpec(spec)}.`);
}

function readCardName(where: string, value: unknown): RankOrCard {
  const text = typeof value === "string" || typeof value === "number" ? fold(String(value)) : "";
  const name = readRankOrCard(text);
  if (name !== null) return name;
  const word = nearest(text, [...RANK_WORDS.keys()]);
  const hint = distance(text, word) <= 1 ? ` (did you mean "${RANK_WORDS.get(word)!}"?)` : "";
  return refuse(
    `${where} has ${quote(value)}${hint}, which is neither a rank (A, 2–10, J, Q, K, X for jokers) nor a card (AS, 10H, XB, XR).`,
  );
}

function readCardList(where: string, value: unknown, { word = "", leastRanks }: ListSpec): RankOrCard[] | string {
  if (word !== "" && typeof value === "string" && fold(value) === word) return word;
  const items: unknown =
    typeof value === "string" ? value.split(/[\s,]+/).filter(Boolean) : typeof value === "number" ? [value] : value;
  const typed = typeof value === "string" ? fold(value) : "";
  const misspelt = /^[a-z]+$/.test(typed) && !readRankOrCard(typed) && distance(typed, word) < word.length - 1;
  if (misspelt || !Array.isArray(items)) {
    const hint = misspelt ? ` (did you mean "${word}"?)` : "";
    refuse(
      `${where} can't be ${quote(value)}${hint}: it takes ${word && `${word} or `}a list of ranks${leastRanks ? "" : " and cards"}.`,
    );
  }
  const names = [...new Set([...new Set(items)].map((item) => readCardName(where, item)))];
  if (leastRanks === undefined) return names;
  const stray = names.find((name) => !RANKS.includes(name as SuitedRank));
  if (stray !== undefined) refuse(`${where} has ${stray}, but it takes only the ranks A, 2–10, J, Q and K.`);
  if (names.length < leastRanks)
    refuse(`${where} has ${names.length} different ranks, but needs at least ${leastRanks}.`);
  return names;
}

function readByPlayers(option: string, table: Record<string, unknown>, spec: ScalarSpec): object {
  const entries = Object.entries(table).map(([key, entry]): [number, unknown] => {
    const players = Number(fold(key));
    if (!isWhole(players, MIN_PLAYERS, MAX_PLAYERS)) {
      refuse(
        `${option} has ${quote(key)}, but its keys are numbers of players, from ${MIN_PLAYERS} to ${MAX_PLAYERS}.`,
      );
    }
    return [players, readScalar(`${option}.${players}`, entry, spec)];
  });
  const read = Object.fromEntries(entries);
  if (Object.keys(read).length < entries.length) refuse(`${option} gives a number of players twice.`);
  if (!(MIN_PLAYERS in read)) refuse(`${option} needs an entry for ${MIN_PLAYERS} players.`);
  return read;
}

function readCardMap(option: string, value: unknown, spec: ValueSpec): object {
  if (!isObject(value)) refuse(`${option} can't be ${quote(value)}: it takes a map from ranks or cards to values.`);
  const map: Partial<Record<RankOrCard, unknown>> = {};
  for (const [key, entry] of Object.entries(value)) {
    const name = readCardName(option, key);
    if (name in map) refuse(`${option} gives ${name} twice.`);
    map[name] = readValue(`${option}.${name}`, entry, spec);
  }
  // In one order, so that the same rules are the same JSON however they were written.
  return Object.fromEntries(Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function readValue(where: string, value: unknown, spec: ValueSpec): unknown {
  if (spec.type === "scalar")
    return spec.byPlayers && isObject(value) ? readByPlayers(where, value, spec) : readScalar(where, value, spec);
  return spec.type === "list" ? readCardList(where, value, spec) : readCardMap(where, value, spec.entry);
}

function readOption(key: Key, value: unknown): unknown {
  switch (key) {
    case "preset":
      return value === null ? null : readScalar(key, value, oneOf(...PRESET_NAMES));
    case "format":
      if (typeof value !== "object" && Number(value) > RULES_FORMAT)
        refuse(
          `These rules have format ${quote(value)}, which needs a newer One Card: this one reads format ${RULES_FORMAT}.`,
        );
      return readScalar(key, value, oneOf(RULES_FORMAT));
    case "name":
      return typeof value === "string" || typeof value === "number" || value === null
        ? value
        : refuse(`name can't be ${quote(value)}: it takes text.`);
    default:
      return readValue(key, value, OPTION_SPECS[key].values);
  }
}

/**
 * Checks each key and value of a rule set and returns them in their proper spelling.
 * A rule file's `name` and `format` are checked, then left out.
 */
export function readRuleSet(input: unknown): RuleSet {
  const written = typeof input === "string" ? { preset: input } : input;
  if (!isObject(written)) refuse(`Rules are a preset's name or a map of options, not ${quote(input)}.`);

  const read = new Map<Key, unknown>();
  for (const [name, value] of Object.entries(written)) {
    if (value === undefined) continue;
    const folded = fold(name);
    const key = KEYS.find((known) => known.toLowerCase() === folded);
    if (key === undefined) refuse(`There is no option ${quote(name)} (did you mean "${nearest(name, KEYS)}"?).`);
    if (read.has(key)) refuse(`The option ${key} is given twice.`);
    read.set(key, readOption(key, value));
  }
  read.delete("name");
  read.delete("format");
  return Object.fromEntries(read);
}
