// The state of the full screen, and what the player has selected in their hand.
import { SUITS } from "../../engine/cards.ts";
import type { Choice } from "../../engine/choices.ts";
import type { Chosen, TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import { cardsToPick, choicesIn, isPicked, openChoice, type Answers, type Picked } from "../../presenter/draft.ts";
import { countLeft, picksFor } from "../../presenter/picks.ts";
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

/** A choice that is being asked. */
export interface Picker {
  readonly choice: Choice;
  /** The choices that were made before it. */
  readonly answers: Answers;
  /** The cursor, as an index into `optionsOf`. */
  readonly at: number;
}

export interface Selection {
  /** In the order it is shown. */
  readonly hand: readonly HandCard[];
  /** An index into `hand`. */
  readonly cursor: number;
  readonly picked: Picked;
  readonly picker: Picker | null;
  /** The call goes with the next play. */
  readonly calling: boolean;
  /** A hint's move, which Enter makes as long as no other key comes first. */
  readonly hinted: TurnMove | null;
}

export const NO_SELECTION: Selection = { hand: [], cursor: 0, picked: [], picker: null, calling: false, hinted: null };

/** The indexes of the cards that are picked, or can be picked next. */
export function playableIndexes(view: View, { hand, picked }: Selection): number[] {
  const playable = [...picked, ...cardsToPick(view, hand, picked)];
  return hand.flatMap((held, index) => (isPicked(playable, held) ? [index] : []));
}

/** Null declines a choice that is optional. */
export function optionsOf({ options, optional }: Choice): (Chosen | null)[] {
  return optional ? [...options, null] : [...options];
}

/** The digit that chooses an option at once. A rank has its own number, with 1 for the 10, and a card has none. */
export function keyFor({ kind, options }: Choice, option: Chosen | null): string | null {
  if (option === null) return "0";
  if (kind === "rank") return /^\d/.exec(option)?.[0] ?? null;
  return kind === "card" ? null : String(options.indexOf(option) + 1);
}

/** The picker opens on what the hand holds most of after these cards; null if nothing is left to ask. */
export function pickerFor(view: View, { hand }: Selection, cards: Picked, answers: Answers = []): Picker | null {
  const choice = openChoice(view, cards, answers);
  const left = choice?.options.map((option) => countLeft(hand, cards, option)) ?? [];
  return choice && { choice, answers, at: left.indexOf(Math.max(...left)) };
}

/** A fresh selection for a new position. The cursor keeps its card, unless it is better on one that can be played. */
export function reselect(view: View, sort: Sort, before: Selection): Selection {
  const fresh = { ...NO_SELECTION, hand: arrangeHand(view.hand, sort, SUITS) };
  const kept = fresh.hand.findIndex(({ card }) => card === before.hand[before.cursor]?.card);
  const at = kept >= 0 ? kept : Math.max(0, Math.min(before.cursor, fresh.hand.length - 1));
  const playable = playableIndexes(view, fresh);
  const cursor = playable.find((index) => index >= at) ?? playable[0] ?? at;
  return { ...fresh, cursor, picker: pickerFor(view, fresh, []) };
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

/** What Enter plays: the picked cards, or else the card under the cursor. None where the step only asks for a choice. */
export function chosenCards(view: View, { hand, cursor, picked }: Selection): Picked {
  return picked.length > 0 || openChoice(view, []) ? picked : hand.slice(cursor, cursor + 1);
}

/** Shows a move in the hand and the picker, so that Enter makes it. */
export function select(view: View, selection: Selection, move: TurnMove): Selection {
  const cards = picksFor(selection.hand, move);
  const last = cards.at(-1);
  const picker = pickerFor(view, selection, cards);
  return {
    ...selection,
    cursor: last ? selection.hand.indexOf(last) : selection.cursor,
    picked: cards.length > 1 ? cards : [],
    picker: picker && { ...picker, at: Math.max(0, optionsOf(picker.choice).indexOf(choicesIn(move)[0] ?? null)) },
    hinted: move,
  };
}
