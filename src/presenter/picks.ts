import { rankOf, suitOf, type Card } from "../engine/cards.ts";
import type { Chosen, TurnMove } from "../engine/moves.ts";
import type { HandCard } from "./hand.ts";
import { type Picked, cardsIn, isPicked } from "./draft.ts";

/** The picks that make this move, as for a hint. */
export function picksFor(hand: readonly HandCard[], move: TurnMove): Picked {
  const picked: HandCard[] = [];
  for (const card of cardsIn(move)) {
    const held = hand.find((one) => one.card === card && !isPicked(picked, one));
    if (held) picked.push(held);
  }
  return picked;
}

/** How many cards of a suit or a rank, or copies of a card, stay in the hand after the picked ones have gone. */
export function countLeft(hand: readonly HandCard[], picked: Picked, chosen: Chosen): number {
  const matches = (card: Card): boolean => [suitOf(card), rankOf(card), card].some((name) => name === chosen);
  return hand.filter((held) => matches(held.card) && !isPicked(picked, held)).length;
}
