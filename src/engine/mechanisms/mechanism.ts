// A mechanism is a rule of the table, or a few small related ones: its options, and what they compile to. What the
// sheet, the editor and the docs say of them is in descriptions/, which play does without.
import { isJoker, PACK, rankOf, type Card, type RankOrCard } from "../cards.ts";
import { cardsWhere, EVERY_CARD, type CardSet } from "../core/bits.ts";
import type { CompiledRules } from "../core/state.ts";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 10;
export const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);

/** A value for each rank or card. */
export type CardMap<Value> = Readonly<Partial<Record<RankOrCard, Value>>>;

/** A card's own entry beats its rank's. */
export function entryFor<Value>(map: CardMap<Value>, card: Card): Value | undefined {
  return map[card] ?? map[rankOf(card)];
}

/** For each top card in pack order, the cards that its entry allows on it; all of them if it has no entry. */
export function allowedByTop<Entry>(map: CardMap<Entry>, allows: (entry: Entry, card: Card) => boolean): CardSet[] {
  return PACK.map((top) => {
    const entry = entryFor(map, top);
    return entry === undefined ? EVERY_CARD : cardsWhere((card) => allows(entry, card));
  });
}

/** A part as rules hold it: its name, or its name with its first setting beside any others, as in `{draw: 1, who: previous}`. */
export type WrittenPart = string | Readonly<Record<string, unknown>>;

/** The two options that every mechanism may read. */
export interface Powers<Effect extends string = string> {
  readonly attacks: CardMap<number>;
  readonly effects: CardMap<Effect | "none" | readonly WrittenPart[]>;
}

/** The effect that the card has by name; null if it has none, or a list of parts. */
export function effectOf<Effect extends string>(rules: Powers<Effect>, card: Card): Exclude<Effect, "none"> | null {
  const effect = entryFor(rules.effects, card) ?? "none";
  return effect === "none" || typeof effect === "object" ? null : (effect as Exclude<Effect, "none">);
}

/** A joker, or a card that does damage or has an effect. */
export function isSpecial(rules: Powers, card: Card): boolean {
  return (
    isJoker(card) || (entryFor(rules.attacks, card) ?? 0) > 0 || (entryFor(rules.effects, card) ?? "none") !== "none"
  );
}

/** The entry with the highest key that is not above the number of players. The key 2 is always there. */
export type ByPlayers<Value> = Readonly<Partial<Record<number, Value>>>;

export function forPlayers<Value extends string | number>(value: Value | ByPlayers<Value>, players: number): Value {
  if (typeof value !== "object") return value;
  return value[PLAYER_COUNTS.findLast((count) => count <= players && count in value) ?? MIN_PLAYERS]!;
}

/** One of `choices`, or a whole number within `range`. A choice of 0 means "off". */
export interface ScalarSpec {
  readonly type: "scalar";
  readonly choices: readonly (string | number | boolean)[];
  readonly range?: readonly [min: number, max: number];
  /** It may also be a `ByPlayers` table of such values. */
  readonly byPlayers?: boolean;
  /** It may also be a list of parts. */
  readonly orParts?: boolean;
}

/** A list of ranks and cards, or the word that stands in for one. */
export interface ListSpec {
  readonly type: "list";
  readonly word?: string;
  /** Other words that may be in the list. */
  readonly words?: readonly string[];
  /** It takes only the ranks that have suits, and at least so many. */
  readonly leastRanks?: number;
  /** Where the list starts when it is switched on; by default the cards that the word stands for. */
  readonly usual?: readonly RankOrCard[];
  /** The cards that the word stands for; by default all. */
  readonly means?: (rules: Powers, card: Card) => boolean;
}

/** A `CardMap`. It merges into the preset's key by key; an entry equal to `nothing` says nothing. */
export interface MapSpec {
  readonly type: "map";
  readonly entry: ScalarSpec | ListSpec;
  readonly nothing?: unknown;
  /** What a card with no entry has, where that differs from card to card. */
  readonly unlisted?: (card: Card) => unknown;
  /** Its keys are attack cards, and its lists the answers to them. */
  readonly ofAnswers?: boolean;
}

/** One or more of `choices`, or the word that stands for all of them. */
export interface SeveralSpec {
  readonly type: "several";
  readonly choices: readonly number[];
  readonly word: string;
}

/** Two options, each a list of parts. */
export interface PartsSpec {
  readonly type: "parts";
  readonly options: true;
}

/** What an option takes, and what a setting of a part takes. */
export type ValueSpec = ScalarSpec | ListSpec | MapSpec | SeveralSpec;
export type SettingValues = ScalarSpec | ListSpec | PartsSpec;

export function oneOf(...choices: ScalarSpec["choices"]): ScalarSpec {
  return { type: "scalar", choices };
}

export function numberOr(choices: ScalarSpec["choices"], min: number, max: number): ScalarSpec {
  return { type: "scalar", choices, range: [min, max] };
}

export const FLAG = oneOf(true, false);

/** A sentence that `text/` puts in the player's language. A list of cards is told as a choice: "a 2 or a joker". */
export interface Phrase {
  /** A message's key. */
  readonly key: string;
  readonly values?: Readonly<Record<string, string | number | readonly Card[] | Phrase | readonly Phrase[]>>;
}

export interface OptionSpec<Value> {
  readonly values: ValueSpec;
  /** It must keep the behaviour from before the option existed, because stored rules leave the option out. */
  readonly default: Value;
}

/** Options that are each valid but can't hold together, or not at every table. */
export interface Conflict {
  readonly options: readonly string[];
  readonly cards?: readonly Card[];
  /** For programmers, in English and with the options' keys. */
  readonly message: string;
  /** For players. */
  readonly phrase: Phrase;
}

/** `Own` are the options that it declares, and `Reads` those of other mechanisms that it needs. */
export interface Mechanism<Own = unknown, Reads = unknown> {
  readonly options?: { readonly [Name in keyof Own]: OptionSpec<Own[Name]> };
  /** Writes its rule into the compiled rules. The cards' damage and roles are there already. */
  readonly compile?: (compiled: CompiledRules, rules: Own & Reads & Powers) => void;
  readonly conflicts?: (rules: Own & Reads & Powers, compiled: () => CompiledRules) => Conflict[];
}
