// The state of the full screen, and what the player has selected in their hand.
import { isSuit, SUITS, type Suit } from "../../engine/cards.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import {
  openChoice,
  cardsToPick,
  countLeft,
  isPicked,
  picksFor,
  choicesIn,
  type Picked,
} from "../../presenter/draft.ts";
import { arrangeHand, type HandCard, type Sort } from "../../presenter/hand.ts";
import type { TableView } from "../../table/view.ts";
import type { Reply } from "../actions.ts";
import type { Alert } from "../context.ts";
import type { Size } from "./theme.ts";

export interface Page {
  readonly content: Exclude<NonNullable<Reply["page"]>, "table">;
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
  /** Alerts stay until the next key, for as long as they hold. A page shows them one at a time. */
  readonly alerts: readonly Alert[];
  readonly page: Page | null;
  readonly typing: { readonly kind: "say" | "command"; readonly text: string } | null;
}

export interface Selection {
  /** In the order it is shown. */
  readonly hand: readonly HandCard[];
  /** An index into `hand`. */
  readonly cursor: number;
  readonly picked: Picked;
  /** The suit picker's cursor, while it is open. */
  readonly suit: Suit | null;
  /** The call goes with the next play. */
  readonly calling: boolean;
  /** A hint's draw or pass, which Enter makes as long as no other key comes first. */
  readonly hinted: TurnMove | null;
}

export const NO_SELECTION: Selection = { hand: [], cursor: 0, picked: [], suit: null, calling: false, hinted: null };

/** The indexes of the cards that are picked, or can be picked next. */
export function playableIndexes(view: View, { hand, picked }: Selection): number[] {
  const playable = [...picked, ...cardsToPick(view, hand, picked)];
  return hand.flatMap((held, index) => (isPicked(playable, held) ? [index] : []));
}

/** The suit picker opens on the suit that the hand holds most of after these cards; null if no suit is asked. */
export function firstSuit(view: View, { hand }: Selection, cards: Picked): Suit | null {
  const left = (suit: Suit): number => countLeft(hand, cards, suit);
  return openChoice(view, cards) ? SUITS.reduce((best, suit) => (left(suit) > left(best) ? suit : best)) : null;
}

/** A fresh selection for a new position. The cursor keeps its card, unless it is better on one that can be played. */
export function reselect(view: View, sort: Sort, before: Selection): Selection {
  const fresh = { ...NO_SELECTION, hand: arrangeHand(view.hand, sort, SUITS) };
  const kept = fresh.hand.findIndex(({ card }) => card === before.hand[before.cursor]?.card);
  const at = kept >= 0 ? kept : Math.max(0, Math.min(before.cursor, fresh.hand.length - 1));
  const playable = playableIndexes(view, fresh);
  const cursor = playable.find((index) => index >= at) ?? playable[0] ?? at;
  return { ...fresh, cursor, suit: firstSuit(view, fresh, []) };
}

/** Moves the cursor to the next or previous of these indexes, wrapping at the ends. */
export function step(selection: Selection, indexes: readonly number[], by: 1 | -1): Selection {
  const { cursor } = selection;
  const next =
    by === 1
      ? (indexes.find((index) => index > cursor) ?? indexes[0])
      : (indexes.findLast((index) => index < cursor) ?? indexes.at(-1));
  return { ...selection, cursor: next ?? cursor };
}

/** What Enter plays: the picked cards, or else the card under the cursor. None where only a suit is asked. */
export function chosenCards(view: View, { hand, cursor, picked }: Selection): Picked {
  return picked.length > 0 || openChoice(view, []) ? picked : hand.slice(cursor, cursor + 1);
}

/** Selects a move, so that Enter makes it. */
export function select(view: View, selection: Selection, move: TurnMove): Selection {
  const cards = picksFor(selection.hand, move);
  const last = cards.at(-1);
  const suit = openChoice(view, cards) ? (choicesIn(move).find(isSuit) ?? null) : null;
  if (!last && !suit) return { ...selection, picked: [], suit: null, hinted: move };
  return {
    ...selection,
    cursor: last ? selection.hand.indexOf(last) : selection.cursor,
    picked: cards.length > 1 ? cards : [],
    suit,
  };
}
