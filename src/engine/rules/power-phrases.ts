// Reads what a card does as people say it: "draw 2", "previous player draws one", "2장 먹기", "Farbe wünschen".
// Each word must be known, so nothing that was written is passed over.
import { DEFENCES } from "../descriptions/cards.ts";
import { isPartName } from "../parts/card-parts.ts";
import { PART_SPECS, type PartName } from "../parts/registry.ts";
import { fold, type OtherNames } from "./read-options.ts";

/** A name or a part, as `effects` takes it. */
type Written = string | Readonly<Record<string, unknown>>;

interface Clause {
  readonly verbs: string[];
  /** Settings' values and flags: `previous`, `random`. */
  readonly values: string[];
  readonly numbers: number[];
}

/** What a card does, or else the first word that isn't known; none if the words are known but make no sense together. */
export type PowerPhrase = { readonly parts: readonly Written[] } | { readonly unknown: string | undefined };

const LONGEST_NAME_TOKENS = 10;
const MOST_TOKENS = 80;
/** Korean runs its words together, so it is matched syllable by syllable. */
const TOKEN = /\d+|\p{Script=Hangul}|(?:(?!\p{Script=Hangul})[\p{L}\p{M}])+|[^\s\p{Pd}.!()"“”„]/gu;
/** The usual combinations, which have names of their own. */
const NAMED: Readonly<Record<string, string>> = {
  '{"wait":1}': "skip",
  '{"draw":1,"who":"others"}': "others-draw",
  '{"show":"others"}': "show-all",
  '{"show":true}': "show",
  '{"show":"next"}': "show",
};

/** The meaning of each word or run of words, the longest first; or the first word that has none. */
function meaningsOf(text: string, names: OtherNames): string[] | string {
  const tokens =
    text
      .normalize("NFKC")
      .replace(/['’]s\b/g, "")
      .match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) return tokens[MOST_TOKENS]!;
  const meanings: string[] = [];
  for (let at = 0; at < tokens.length;) {
    const meaningOf = (length: number): string | undefined =>
      names("phrase", fold(tokens.slice(at, at + length).join("")));
    let length = Math.min(LONGEST_NAME_TOKENS, tokens.length - at);
    while (length > 1 && meaningOf(length) === undefined) length--;
    const token = tokens[at]!;
    const meaning = meaningOf(length) ?? (/^\d+$/.test(token) ? `number.${token}` : /[,;·]/.test(token) ? "and" : null);
    if (meaning === null) return text.split(/[\s,;()]+/).find((word) => word.includes(token)) ?? token;
    meanings.push(meaning);
    at += length;
  }
  return meanings;
}

function split(meanings: readonly string[], separator: string): string[][] {
  const groups: string[][] = [[]];
  for (const meaning of meanings) {
    if (meaning === separator) groups.push([]);
    else groups.at(-1)!.push(meaning);
  }
  return groups;
}

function clauseOf(meanings: readonly string[]): Clause {
  const all = (kind: string): string[] =>
    meanings.filter((one) => one.startsWith(kind)).map((one) => one.slice(kind.length));
  const verbs = [...new Set(all("verb."))];
  const numbers = all("number.").map(Number);
  // In "stops an attack" the attack is the object, and in "attack: draw 2" there is one verb.
  const isSaid = (verb: string): boolean =>
    verb === "attack" ? !DEFENCES.some((other) => verbs.includes(other)) : verb !== "draw" || !verbs.includes("attack");
  return {
    verbs: verbs.length === 0 && numbers.length > 0 ? ["attack"] : verbs.filter(isSaid),
    values: all("value."),
    numbers,
  };
}

/** The part that a verb stands for. A draw by the next player is an attack unless it is said to be at once. */
function partFor(verb: string, { values }: Clause, count: number | undefined): [PartName, object?] | string {
  const isNext = values.every((value) => value === "next");
  if (verb === "draw" && isNext) return ["attack"];
  if (verb === "skip") return isNext && (count ?? 1) === 1 ? verb : ["wait"];
  if (verb === "suit") return values.includes("victim") ? "victim-suit" : verb;
  if (verb === "rank" || verb === "card") return ["name", { what: verb }];
  return isPartName(verb) ? [verb] : verb;
}

/** Null if a number or a setting is left over, or an attack lacks its size. */
function partsOfClause(clause: Clause, damage: number): Written[] | null {
  // A 1 may be only an article: "a player draws 2", "name a suit".
  const [count = clause.numbers[0], ...more] = clause.numbers.filter((number) => number !== 1);
  const left = new Set<unknown>([...clause.values.filter((value) => value !== "next" && value !== "now"), count ?? 1]);
  left.delete(1);
  const parts = clause.verbs.map((verb): Written => {
    const found = partFor(verb, clause, count);
    if (found === "victim-suit") left.delete("victim");
    if (typeof found === "string") return found;
    const [name, given] = found;
    const settings: Record<string, unknown> = { ...given };
    for (const [setting, { values }] of Object.entries(PART_SPECS[name].settings)) {
      if (values.type !== "scalar") continue;
      const value = clause.values.find((one) => values.choices.includes(one) || one === setting);
      if (values.range) settings[setting] = count ?? (name === "attack" ? damage : 1);
      else if (value !== undefined && value !== "next") settings[setting] = value === setting || value;
      left.delete(values.range ? count : value);
    }
    // "Everyone" is who hands or cards go round among.
    if (name === "rotate" || name === "pass-card") left.delete("others");
    const first = Object.keys(PART_SPECS[name].settings)[0] ?? "";
    const { [first]: main = true, ...rest } = settings;
    const part = { [name]: main, ...rest };
    return NAMED[JSON.stringify(part)] ?? (Object.keys(settings).length === 0 ? name : part);
  });
  const lacksSize = parts.some((part) => typeof part === "object" && part.attack === 0);
  return left.size > 0 || more.length > 0 || lacksSize ? null : parts;
}

function partsOfList(meanings: readonly string[], damage: number): Written[] | null {
  const parts: Written[] = [];
  let subject: string[] = [];
  let lacksVerb = false;
  for (const clause of split(meanings, "and").map(clauseOf)) {
    // The subject runs on: "previous player, draw 2", "the previous player draws one and misses a turn".
    const values: string[] =
      clause.values.length === 0 && (lacksVerb || clause.verbs.includes("skip")) ? subject : clause.values;
    lacksVerb = clause.verbs.length === 0 && values.length > 0;
    subject = values.filter((value) => value !== "now");
    if (lacksVerb) continue;
    const read = partsOfClause({ ...clause, values }, damage);
    if (read === null) return null;
    parts.push(...read);
  }
  // Whoever draws and is skipped has no turn to answer in.
  const attack = parts.find((part) => typeof part === "object" && "attack" in part && !("who" in part));
  if (typeof attack === "object" && parts.includes("skip"))
    return [{ draw: attack.attack, skip: true }, ...parts.filter((part) => part !== attack && part !== "skip")];
  return parts.length > 0 && !lacksVerb ? [...new Set(parts)] : null;
}

/** The number in "20 cards" or "20장"; any other value as it is. */
export function withoutUnit(value: unknown, names?: OtherNames): unknown {
  const [, number, unit] = (typeof value === "string" && /^(\d+)(\D+)$/.exec(value)) || [];
  return names && unit && String(meaningsOf(unit, names)) === "filler" ? Number(number) : value;
}

export function hasVerb(text: string, names: OtherNames): boolean {
  return [meaningsOf(text, names)].flat().some((meaning) => meaning.startsWith("verb."));
}

/** `damage` is the size of an attack that gives none; 0 if it must. */
export function readPowerPhrase(text: string, names: OtherNames, damage: number): PowerPhrase {
  const meanings = meaningsOf(text, names);
  if (typeof meanings === "string") return { unknown: meanings };
  const lists = split(meanings, "or").map((list) => partsOfList(list, damage));
  if (lists.length > 2 || lists.includes(null)) return { unknown: undefined };
  return { parts: lists.length === 2 ? [{ either: lists }] : lists[0]! };
}
