// Reads a move as people type it. The vocabulary is whatever `words.ts` prints, so it needs no catalogue of its own.
import {
  ALL_RANKS,
  isCard,
  isSuit,
  JOKERS,
  PACK,
  rankOf,
  SUITS,
  type Card,
  type Rank,
  type Suit,
} from "../engine/cards.ts";
import { choiceOf, nextCards, withChoice } from "../engine/choices.ts";
import { attempt, InputError } from "../engine/errors.ts";
import type { Chosen, Move, Play } from "../engine/moves.ts";
import { parseMove } from "../engine/notation.ts";
import { PRESETS } from "../engine/rules/presets.ts";
import { normalise } from "../engine/unicode.ts";
import type { View } from "../engine/view.ts";
import { SUIT_SIGNS } from "./cards.ts";
import { GAME_MESSAGES, type GameText } from "./compiled/game.ts";
import { derive, type Localized } from "./messages.ts";
import { WORDS, type Words } from "./words.ts";

const LONGEST = 500;

type Verb = "draw" | "pass" | "call" | "catch" | "give";
/** Null is a word that only keeps others apart, as "play" and "and" do. "of" joins a rank to its suit. */
type Term = Chosen | Verb | "of" | null;

export interface Reading {
  readonly view?: View | null;
  /** By seat. */
  readonly names?: readonly string[];
}

/** The move; several cards that the text may mean; or null if it is no move. */
export type ReadMove = (
  text: string,
  reading?: Reading,
) => Move | { readonly type: "unclear"; readonly cards: readonly Card[] } | null;

/** Case, spacing and punctuation tell nothing. */
function squash(text: string): string {
  return normalise(text, "NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}\p{Variation_Selector}]/gu, "");
}

function vocabularyOf(t: GameText, words: Words): Map<string, Term> {
  const terms = new Map<string, Term>();
  const add = (term: Term, ...texts: string[]): void => {
    for (const text of texts.map(squash)) if (text !== "" && !terms.has(text)) terms.set(text, term);
  };
  for (const card of PACK) add(card, card, words.card(card), words.spokenCard(card));
  for (const suit of SUITS) add(suit, SUIT_SIGNS[suit], words.suit(suit));
  for (const rank of ALL_RANKS) add(rank, rank === "X" ? "" : rank, t(`rank.${rank}`));
  for (const type of ["draw", "pass", "call", "catch"] as const) add(type, words.move({ type }));
  add("call", ...Object.values(PRESETS).map(words.call));

  // Whatever a printed move has besides its cards and suits only joins those.
  const around = (text: string, ...parts: string[]): string[] =>
    parts.reduce((rest, part) => rest.replace(part.toLowerCase(), " "), text.toLowerCase()).split(/\s+/);
  const card = words.card("7H");
  const giving = around(words.move({ type: "give", card: "7H" }), card).join("");
  add("give", giving);
  add(null, ...around(words.theCard("7H"), card), ...around(words.theCards(["7H", "XB"]), card, words.card("XB")));
  add("of", ...around(words.spokenCard("7H"), t("rank.7"), words.suit("H")));
  for (const suit of SUITS) {
    const moves = [
      { type: "play", cards: ["7H"] },
      { type: "play", cards: ["7H"], suit },
      { type: "name", suit },
    ] as const;
    for (const move of moves) add(null, ...around(words.move(move), card, words.suit(suit)));
  }
  add(null, ...around(words.move({ type: "play", cards: ["7H"], choices: ["9"] }), card, "9"));
  // Some languages inflect a card's name in a sentence.
  for (const one of PACK)
    for (const spoken of [false, true]) add(one, words.move({ type: "play", cards: [one] }, { spoken }));
  for (const joker of JOKERS) add(joker, around(words.move({ type: "give", card: joker }), giving).join(""));
  return terms;
}

/** The terms that make up the whole text, the longest first; null if it has anything else. */
function termsIn(text: string, vocabulary: ReadonlyMap<string, Term>, longest: number): Term[] | null {
  // By position, the terms from there to the end.
  const rests: (Term[] | undefined)[] = [];
  rests[text.length] = [];
  for (let start = text.length - 1; start >= 0; start--) {
    for (let end = Math.min(text.length, start + longest); end > start && rests[start] === undefined; end--) {
      const [term, rest] = [vocabulary.get(text.slice(start, end)), rests[end]];
      if (term !== undefined && rest !== undefined) rests[start] = [term, ...rest];
    }
  }
  return rests[0] ?? null;
}

function isRank(term: unknown): term is Rank {
  return ALL_RANKS.includes(term as Rank);
}

/** A rank beside a suit, in either order, is a card. */
function joinCards(terms: readonly Term[]): (Chosen | Verb)[] {
  const joined: (Chosen | Verb | null)[] = [];
  for (const term of terms.filter((one) => one !== "of")) {
    const pair = [joined.at(-1), term];
    const card = `${pair.find(isRank) ?? ""}${pair.find((one): one is Suit => isSuit(one)) ?? ""}`;
    if (isCard(card)) joined.splice(-1, 1, card);
    else joined.push(term);
  }
  return joined.filter((term) => term !== null);
}

/** Whatever follows the cards is a choice. A card is one only where the play so far asks for a card. */
function playOf(first: Card, rest: readonly Chosen[], view: View | null): Play {
  return rest.reduce<Play>(
    (play, chosen) => {
      if (isSuit(chosen)) return { ...play, suit: chosen };
      const isLaid =
        isCard(chosen) &&
        (view === null || nextCards(view, play.cards).includes(chosen) || choiceOf(view, play)?.kind !== "card");
      return isLaid
        ? { ...play, cards: [...play.cards, chosen] }
        : { ...play, choices: [...(play.choices ?? []), chosen] };
    },
    { type: "play", cards: [first] },
  );
}

/** A rank alone means the seat's card of that rank: the one that it can play, if there is just one. */
function cardsMeant(rank: Rank, view: View | null): Card[] {
  const ofRank = (cards: readonly Card[]): Card[] => [...new Set(cards)].filter((card) => rankOf(card) === rank);
  const candidates = view === null ? [] : [ofRank(nextCards(view)), ofRank(view.hand)];
  return candidates.find((cards) => cards.length > 0) ?? ofRank(PACK).slice(0, view === null ? undefined : 1);
}

function moveOf(terms: readonly (Chosen | Verb)[], view: View | null): ReturnType<ReadMove> {
  const verbs = terms.filter((term): term is Verb => /^[a-z]/.test(term));
  const [first, ...rest] = terms.filter((term): term is Chosen => !/^[a-z]/.test(term));
  const [verb] = verbs;
  if (new Set(verbs).size > 1) return null;
  if (first === undefined) return verb === undefined || verb === "give" ? null : { type: verb };
  if (verb !== undefined && verb !== "call" && verb !== "give") return null;

  const asked = view && choiceOf(view);
  if (asked?.options.includes(first) && rest.length === 0) return withChoice(null, asked, first);
  if (isSuit(first)) return rest.length === 0 && verb === undefined ? { type: "name", suit: first } : null;
  const cards = isCard(first) ? [first] : isRank(first) ? cardsMeant(first, view) : [];
  const [card] = cards;
  if (card === undefined) return null;
  if (cards.length > 1) return { type: "unclear", cards };
  if (verb === "give" || asked?.kind === "gift") return rest.length === 0 ? { type: "give", card } : null;
  return { ...playOf(card, rest, view), ...(verb === "call" && { call: true }) };
}

export const READ_MOVE: Localized<ReadMove> = derive([GAME_MESSAGES, WORDS], ([t, words]) => {
  const vocabulary = vocabularyOf(t, words);
  const shouts = [...vocabulary].filter(([, term]) => term === "call").map(([text]) => text);
  const taking = (text: string): boolean =>
    squash(t("button.take", { count: Number(/\d+/.exec(text)?.[0] ?? 1) })) === text;

  /** The legal move that is printed as this, with a shout before or after it or without. */
  function printedAs(text: string, { view, names }: Reading): Move | null {
    const bare = shouts.reduce((rest, shout) => rest.replace(shout, ""), text);
    const move = view?.legal.find((legal) =>
      [false, true].some((spoken) => squash(words.move(legal, { view, names, spoken })) === bare),
    );
    return move?.type === "play" && bare !== text ? { ...move, call: true } : (move ?? null);
  }

  return (typed, reading = {}) => {
    const { view = null, names = [] } = reading;
    const parsed = attempt(() => parseMove(typed));
    const notated = parsed instanceof InputError ? null : parsed;
    const asked = view && choiceOf(view);
    // Where a card is asked for, a card is the answer and no play.
    if (notated !== null && !(notated.type === "play" && asked)) return notated;
    const text = typed.length > LONGEST ? "" : squash(typed);
    if (text === "") return null;
    if (taking(text)) return { type: "draw" };
    const seats = names.map((name, seat): [string, Term] => [squash(name), `@${seat}`]);
    const known = new Map([...seats, ...vocabulary]);
    const terms = termsIn(text, known, Math.max(...[...known.keys()].map(({ length }) => length)));
    const move = printedAs(text, reading) ?? (terms && moveOf(joinCards(terms), view)) ?? notated;
    return move?.type === "play" && /[!！]\s*$/.test(typed) ? { ...move, call: true } : move;
  };
});
