// What the player has lined up in their hand. What may be played is always the engine's word.
import { cardId, rankOf, RANKS, suitOf, SUITS, type Card, type Suit } from "../../engine/cards.ts";
import type { Play } from "../../engine/moves.ts";
import { checkMove, type View } from "../../engine/view.ts";
import type { TableView } from "../../table/view.ts";
import type { PageName, Reply } from "../actions.ts";
import type { Size } from "./theme.ts";

export interface Page {
  readonly name: Exclude<PageName, "table">;
  readonly scroll: number;
}

/** Everything that the screen shows. */
export interface Scene {
  readonly view: TableView;
  readonly size: Size;
  readonly selection: Selection;
  readonly sort: Sort;
  /** The answer to the last key; it goes with the next key or move. */
  readonly reply: Reply | null;
  /** These stay until the next key. */
  readonly alerts: readonly string[];
  readonly page: Page | null;
  readonly typing: { readonly kind: "say" | "command"; readonly text: string } | null;
}

export type Sort = "suit" | "rank";

/** Places are indexes into `cards`, since two packs hold each card twice. */
export interface Selection {
  /** The hand, in the order it is shown. */
  readonly cards: readonly Card[];
  readonly cursor: number;
  /** A set, in the order it will be laid. */
  readonly picked: readonly number[];
  /** The suit picker's cursor, while it is open. */
  readonly suit: Suit | null;
  /** The call goes with the next play. */
  readonly calling: boolean;
}

export const NO_SELECTION: Selection = { cards: [], cursor: 0, picked: [], suit: null, calling: false };

function sorted(hand: readonly Card[], sort: Sort): readonly Card[] {
  const order: readonly string[] = [...RANKS, "X"];
  const byRank = (a: Card, b: Card): number =>
    order.indexOf(rankOf(a)) - order.indexOf(rankOf(b)) || cardId(a) - cardId(b);
  return sort === "suit" ? hand : hand.toSorted(byRank);
}

export function pickedCards({ cards, picked }: Selection): Card[] {
  return picked.flatMap((place) => cards[place] ?? []);
}

/** The places of the cards that can be played now, or be added to the set being picked. */
export function playablePlaces(view: View, selection: Selection): number[] {
  const laid = pickedCards(selection);
  const leads = new Set(view.legal.map((move) => (move.type === "play" ? move.cards[0] : null)));
  const follows = (card: Card): boolean => checkMove(view, { type: "play", cards: [...laid, card] }) === null;
  return selection.cards.flatMap((card, place) =>
    selection.picked.includes(place) || (laid.length === 0 ? leads.has(card) : follows(card)) ? [place] : [],
  );
}

/** A fresh selection for a new position. The cursor keeps its card, unless it is better on one that can be played. */
export function reselect(view: View, sort: Sort, before: Selection): Selection {
  const cards = sorted(view.hand, sort);
  const kept = cards.findIndex((card) => card === before.cards[before.cursor]);
  const cursor = kept >= 0 ? kept : Math.max(0, Math.min(before.cursor, cards.length - 1));
  const playable = playablePlaces(view, { ...NO_SELECTION, cards });
  return { ...NO_SELECTION, cards, cursor: playable.find((place) => place >= cursor) ?? playable[0] ?? cursor };
}

/** Moves the cursor to the next or previous of these places, round the ends. */
export function step(selection: Selection, places: readonly number[], by: 1 | -1): Selection {
  const { cursor } = selection;
  const next =
    by === 1
      ? (places.find((place) => place > cursor) ?? places[0])
      : (places.findLast((place) => place < cursor) ?? places.at(-1));
  return { ...selection, cursor: next ?? cursor };
}

export function togglePick(selection: Selection): Selection {
  const { picked, cursor } = selection;
  // The cards after a dropped one go too: only a set's first card has to fit.
  const at = picked.indexOf(cursor);
  return { ...selection, picked: at < 0 ? [...picked, cursor] : picked.slice(0, at) };
}

/** The picked set, or else the card under the cursor; null for an empty hand. */
export function playOf(selection: Selection): Play | null {
  const { cards, cursor, picked, suit, calling } = selection;
  const laid = picked.length > 0 ? pickedCards(selection) : cards.slice(cursor, cursor + 1);
  if (laid.length === 0) return null;
  return { type: "play", cards: laid, ...(suit !== null && { suit }), ...(calling && { call: true }) };
}

export function namesSuit(view: View, play: Play): boolean {
  return checkMove(view, { ...play, suit: SUITS[0] }) === null;
}

/** Lines a play up, so that Enter makes it. */
export function select(selection: Selection, play: Play): Selection {
  const places: number[] = [];
  for (const card of play.cards) {
    places.push(selection.cards.findIndex((held, place) => held === card && !places.includes(place)));
  }
  return { ...selection, cursor: places.at(-1) ?? 0, picked: places.length > 1 ? places : [], suit: play.suit ?? null };
}

/** Where the suit picker opens: on the suit that the hand holds most of after this play. */
export function longestSuit({ cards }: Selection, play: Play): Suit {
  const count = (from: readonly Card[], suit: Suit): number => from.filter((card) => suitOf(card) === suit).length;
  const left = (suit: Suit): number => count(cards, suit) - count(play.cards, suit);
  return SUITS.reduce((best, suit) => (left(suit) > left(best) ? suit : best));
}
