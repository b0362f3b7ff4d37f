// A play that is being put together. Whether a step is allowed is always the engine's answer.
import { rankOf, type Suit } from "../engine/cards.ts";
import type { Play } from "../engine/moves.ts";
import { effectOf } from "../engine/rules/rules.ts";
import { checkMove, type View } from "../engine/view.ts";
import type { HandCard } from "./hand.ts";

export interface Draft {
  /** What is asked of the player now: more cards of the rank, a suit, or (in helper mode) a yes. */
  readonly step: "set" | "suit" | "confirm";
  /** In the order they are laid. */
  readonly cards: readonly HandCard[];
}

export function playOf(cards: readonly HandCard[], suit?: Suit): Play {
  return { type: "play", cards: cards.map(({ card }) => card), ...(suit && { suit }) };
}

export function isIn(cards: readonly HandCard[], { key }: HandCard): boolean {
  return cards.some((held) => held.key === key);
}

/** The cards of the hand that could still join this set. */
export function partnersOf(view: View, hand: readonly HandCard[], cards: readonly HandCard[]): HandCard[] {
  const [first] = cards;
  if (!view.rules.sets || first === undefined) return [];
  return hand.filter((held) => rankOf(held.card) === rankOf(first.card) && !isIn(cards, held));
}

/** The set with this card on top, led by a card that fits; null if none of the others can lead. */
export function withOnTop(view: View, cards: readonly HandCard[], top: HandCard): HandCard[] | null {
  const others = cards.filter((held) => held.key !== top.key);
  const orders = others.map((lead) => [lead, ...others.filter((held) => held !== lead), top]);
  return orders.find((order) => checkMove(view, playOf(order)) === null) ?? null;
}

/** Nobody is asked for a suit that the end of the round makes pointless. */
export function needsSuit({ rules, hand }: View, cards: readonly HandCard[]): boolean {
  const endsRound = cards.length === hand.length && rules.specialFinish === "allowed" && !rules.playOn;
  return !endsRound && cards.some(({ card }) => effectOf(rules, card) === "suit");
}

/** Whether the seat's next play could leave it with one card. */
export function nearsLastCard({ hand, legal }: View): boolean {
  return hand.length === 2 || legal.some((move) => move.type === "play" && move.cards.length === hand.length - 1);
}
