// Reads one value of a rule set, forgiving its spelling, or refuses it with the cause.
import { distance } from "fastest-levenshtein";
import { ALL_RANKS, PACK, RANKS, type RankOrCard, type SuitedRank } from "../cards.ts";
import { isObject, isWhole, quote } from "../errors.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type ListSpec, type ScalarSpec, type SeveralSpec } from "../mechanisms/mechanism.ts";
import { readRankOrCard } from "../notation.ts";
import { normalise } from "../unicode.ts";
import { RulesError, type RuleProblem } from "./problems.ts";

/** No key or value is this long, so the rest of a longer one needn't be read. */
const WORD_LENGTH = 60;

/**
 * Gives the proper spelling for another name, folded, of an `option`, a `card`, a `number` on a card, a `colour`, a `flag`,
 * a `heading`, a word in a power's `phrase`, or a value of the option named.
 */
export type OtherNames = (scope: string, folded: string) => string | undefined;

/** Where a value stands. */
export interface Place {
  readonly option: string;
  /** In proper spelling: `attacks.AS` */
  readonly where: string;
  readonly path: readonly (string | number)[];
  readonly names: OtherNames | undefined;
}

const FLAGS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off", "none"].map((word) => [word, false] as const),
]);
const RANK_WORDS = new Map(Object.entries({ ace: "A", jack: "J", queen: "Q", king: "K", joker: "X" }));
const CARD_NAMES = new Set<unknown>([...ALL_RANKS, ...PACK]);

/** Without letter case, quotation marks, a full stop at its end, and the full-width forms of East Asian keyboards. */
export function tidy(value: unknown): string {
  const text =
    typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? String(value) : "";
  return normalise(text.trim().slice(0, WORD_LENGTH), "NFKC")
    .replace(/["'‘’“”„]|[.。]$/g, "")
    .trim()
    .toLowerCase();
}

/** What tells one name from another: not its accents, spaces, hyphens or American spelling. */
export function fold(value: unknown): string {
  return normalise(tidy(value), "NFD")
    .replace(/[\p{M}\p{Pd}\s_]/gu, "")
    .replace(/colour|defence/, (word) => (word === "colour" ? "color" : "defense"));
}

/** The name with the fewest edits to the text, if that is only a slip away, or a good part of one is the other. */
export function nearest(text: unknown, names: readonly string[]): string | undefined {
  const typed = fold(text);
  const letters = (word: string): string => Array.from(word).sort().join("");
  const costs = names.map((name) => {
    const known = fold(name);
    const [short = "", long = ""] = [typed, known].sort((a, b) => a.length - b.length);
    const edits = distance(typed, known) - Number(letters(typed) === letters(known));
    const isPart = short.length >= Math.max(3, long.length / 3) && long.includes(short);
    return edits <= long.length / 3.5 ? edits : isPart ? edits + WORD_LENGTH : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? names[costs.indexOf(least)] : undefined;
}

export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? "" : ` (did you mean "${suggestion}"?)`;
}

export function refuse(
  code: RuleProblem["code"],
  place: Partial<Place>,
  message: string,
  found?: unknown,
  suggestion?: string,
): never {
  const { option, path } = place;
  const isText = typeof found === "string" || typeof found === "number" || typeof found === "boolean";
  throw new RulesError([
    { code, message, option, path, found: isText ? String(found).slice(0, WORD_LENGTH) : undefined, suggestion },
  ]);
}

export function refuseValue(place: Place, value: unknown, takes: string, suggestion?: string): never {
  const message = `${place.where} can't be ${quote(value)}${didYouMean(suggestion)}: it takes ${takes}.`;
  refuse("bad-value", place, message, value, suggestion);
}

export function below(place: Place, written: string | number, name?: string | number): Place {
  return {
    ...place,
    where: name === undefined ? place.where : `${place.where}.${name}`,
    path: [...place.path, written],
  };
}

function describeSpec({ choices, range }: ScalarSpec): string {
  const parts = choices.map((choice) => (choice === 0 ? "0 (off)" : String(choice)));
  if (range) parts.push(`a whole number from ${range[0]} to ${range[1]}`);
  const last = parts.pop()!;
  return parts.length > 0 ? `${parts.join(", ")} or ${last}` : last;
}

/** Yes or no, in any of their spellings. */
export function flagNamed(value: unknown, names?: OtherNames): boolean | undefined {
  return FLAGS.get(fold(value)) ?? FLAGS.get(names?.("flag", fold(value)) ?? "");
}

function readScalar(place: Place, value: unknown, spec: ScalarSpec): unknown {
  const { choices, range } = spec;
  if (choices.includes(value as string) && value !== 0) return value;
  const number = /^[+-]?\d+(?:\.0+)?$/.test(tidy(value)) ? Number(tidy(value)) + 0 : null;
  if (number !== null && (choices.includes(number) || (range && isWhole(number, ...range)))) return number;

  const word = number === null ? fold(value) : "";
  const named = (name: string | undefined): unknown => choices.find((known) => fold(known) === name);
  const flag = flagNamed(word, place.names);
  const choice =
    named(/\d/.test(word) ? undefined : word) ??
    named(fold(place.names?.(place.option, word))) ??
    choices.find((known) => known === flag || (flag === false && (known === 0 || known === "none")));
  if (choice !== undefined) return choice;
  const words = choices.filter((known) => typeof known !== "number").map(String);
  return refuseValue(place, value, describeSpec(spec), nearest(word, words));
}

/** A rank or a card by any of its names: `AS`, `♠A`, `jokers`. */
export function cardNamed(value: unknown, names?: OtherNames): RankOrCard | undefined {
  const renumbered = names?.("number", tidy(value)) ?? value;
  if (CARD_NAMES.has(renumbered)) return renumbered as RankOrCard;
  const name =
    readRankOrCard(tidy(value).replace(/^([shdc♠-♧])(.+)/, "$2$1")) ??
    RANK_WORDS.get(fold(value).replace(/s$/, "")) ??
    names?.("card", fold(value));
  return name as RankOrCard | undefined;
}

export function refuseCard(place: Place, value: unknown, words: readonly string[] = []): never {
  const suggestion = RANK_WORDS.get(nearest(value, [...RANK_WORDS.keys()]) ?? "") ?? nearest(value, words);
  const kinds = "neither a rank (A, 2–10, J, Q, K, X for jokers) nor a card (AS, 10H, XB, XR)";
  const others = words.length > 0 ? ` nor one of ${words.join(", ")}` : "";
  const message = `${place.where} has ${quote(value)}${didYouMean(suggestion)}, which is ${kinds}${others}.`;
  refuse("not-a-card", place, message, value, suggestion);
}

function readCardList(
  place: Place,
  value: unknown,
  { word = "", words = [], leastRanks }: ListSpec,
): string[] | string {
  const { where, names: others } = place;
  const typed = typeof value === "string" ? fold(value) : "";
  if (word !== "" && typed === word) return word;
  const itemNamed = (item: unknown): string | undefined =>
    words.find((known) => fold(known) === fold(item)) ?? cardNamed(item, others);
  // In a line of text, a card's name may have a space in it.
  const items: unknown =
    typeof value === "string"
      ? [...new Set(value.split(","))].flatMap((part) => (itemNamed(part) ? part : part.split(/\s+/))).filter(Boolean)
      : typeof value === "number"
        ? [value]
        : value;
  const suggestion = itemNamed(typed) ? undefined : nearest(typed, [word]);
  if (suggestion || !Array.isArray(items)) {
    refuseValue(place, value, `${word && `${word} or `}a list of ranks${leastRanks ? "" : " and cards"}`, suggestion);
  }
  const read = (item: unknown): string =>
    itemNamed(item) ?? refuseCard(items === value ? below(place, items.indexOf(item)) : place, item, words);
  const names = [...new Set([...new Set(items)].map(read))];
  if (leastRanks === undefined) return names;
  const stray = names.find((name) => !RANKS.includes(name as SuitedRank));
  if (stray !== undefined)
    refuse("bad-ranks", place, `${where} has ${stray}, but it takes only the ranks A, 2–10, J, Q and K.`);
  if (names.length < leastRanks)
    refuse("bad-ranks", place, `${where} has ${names.length} different ranks, but needs at least ${leastRanks}.`);
  return names;
}

function readByPlayers(place: Place, table: Record<string, unknown>, spec: ScalarSpec): object {
  const { where } = place;
  const read: Record<number, unknown> = {};
  for (const [key, entry] of Object.entries(table)) {
    const players = Number(tidy(key));
    const at = below(place, key, players);
    if (!isWhole(players, MIN_PLAYERS, MAX_PLAYERS)) {
      const message = `${where} has ${quote(key)}, but its keys are numbers of players, from ${MIN_PLAYERS} to ${MAX_PLAYERS}.`;
      refuse("bad-players", at, message);
    }
    if (players in read) refuse("twice", at, `${where} gives a number of players twice.`);
    read[players] = readScalar(at, entry, spec);
  }
  if (!(MIN_PLAYERS in read)) refuse("bad-players", place, `${where} needs an entry for ${MIN_PLAYERS} players.`);
  return read;
}

function readSeveral(place: Place, value: unknown, { choices, word }: SeveralSpec): unknown {
  if (fold(value) === word) return word;
  const items: unknown[] = Array.isArray(value) ? value : tidy(value).split(/[\s,]+/);
  const spec: ScalarSpec = { type: "scalar", choices: [], range: [choices[0]!, choices.at(-1)!] };
  // One card is no set, and may always be played.
  const read = [...new Set(items)].filter((item) => tidy(item) !== "1").map((item) => readScalar(place, item, spec));
  if (read.length === 0) refuseValue(place, value, `${word}, or a list with ${describeSpec(spec)}`);
  return choices.filter((choice) => read.includes(choice));
}

export function readValue(place: Place, value: unknown, spec: ScalarSpec | ListSpec | SeveralSpec): unknown {
  if (spec.type !== "scalar")
    return spec.type === "list" ? readCardList(place, value, spec) : readSeveral(place, value, spec);
  return spec.byPlayers && isObject(value) ? readByPlayers(place, value, spec) : readScalar(place, value, spec);
}
