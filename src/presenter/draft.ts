// The move that a player is putting together: cards first, then perhaps a suit. All that may be chosen is read from
// the view's legal moves, so a new kind of move needs nothing here as long as it is made of cards and a suit.
import { isOneRank, suitOf, type Card, type Suit } from "../engine/cards.ts";
import type { RoundEvent } from "../engine/events.ts";
import type { TurnMove } from "../engine/moves.ts";
import { eventsOf, foresee } from "../engine/predict.ts";
import type { View } from "../engine/view.ts";
import type { HandCard } from "./hand.ts";

/** The cards chosen so far, in the order they are laid. */
export type Picked = readonly HandCard[];

interface MoveParts {
  readonly type: string;
  readonly cards?: readonly Card[];
  readonly card?: Card;
  readonly suit?: Suit;
}

export function cardsIn({ cards, card }: MoveParts): readonly Card[] {
  return cards ?? (card ? [card] : []);
}

export function suitIn({ suit }: MoveParts): Suit | undefined {
  return suit;
}

export function isPicked(picked: Picked, { key }: HandCard): boolean {
  return picked.some((held) => held.key === key);
}

/** The move's cards that aren't picked yet; null if it doesn't start with the first one picked, or lacks another. */
function cardsLeft(move: TurnMove, picked: Picked): Card[] | null {
  const left = [...cardsIn(move)];
  if (picked[0] && picked[0].card !== left[0]) return null;
  for (const { card } of picked) {
    if (!left.includes(card)) return null;
    left.splice(left.indexOf(card), 1);
  }
  return left;
}

/** `legal` lists the cards between the first and the last in one order only, though any order will do. */
function movesMadeOf({ legal }: View, picked: Picked): TurnMove[] {
  return legal.filter((move) => cardsLeft(move, picked)?.length === 0 && cardsIn(move).at(-1) === picked.at(-1)?.card);
}

/** The cards that can be picked next: with none picked those that can lead, else those that can follow. */
export function cardsToPick({ legal }: View, hand: readonly HandCard[], picked: Picked): HandCard[] {
  const next = new Set(
    legal.flatMap((move) => cardsLeft(move, picked)?.slice(0, picked.length > 0 ? undefined : 1) ?? []),
  );
  return hand.filter((held) => next.has(held.card) && !isPicked(picked, held));
}

/** The cards that can join these in a set. */
export function setPartners(view: View, hand: readonly HandCard[], picked: Picked): HandCard[] {
  return cardsToPick({ ...view, legal: view.legal.filter((move) => isOneRank(cardsIn(move))) }, hand, picked);
}

/** The plays in which this card leads its whole suit: one for each card that can end on top. */
export function wholeSuitPlays({ legal }: View, hand: readonly HandCard[], first: HandCard): Picked[] {
  const rest = hand.filter(({ key }) => key !== first.key);
  const plays = legal.map(cardsIn).filter((cards) => cards[0] === first.card && !isOneRank(cards));
  const byLast = new Map(plays.map((cards) => [cards.at(-1), cards]));
  return [...byLast.values()].map((cards) => [first, ...picksFor(rest, { type: "play", cards: cards.slice(1) })]);
}

/** Whether some legal move has more than one card. */
export function canPickSeveral({ legal }: View): boolean {
  return legal.some((move) => cardsIn(move).length > 1);
}

/** Whether these cards make a legal move as they are, given a suit if one is asked. */
export function isComplete(view: View, picked: Picked): boolean {
  return movesMadeOf(view, picked).length > 0;
}

/** Whether a suit must be chosen to go with these cards, or with none. It is not asked if the move ends the round. */
export function asksSuit(view: View, picked: Picked): boolean {
  const move = movesMadeOf(view, picked).find(suitIn);
  return move !== undefined && !foresee(view, move).endsRound;
}

/** The penalty cards that laying these would cost. A false call is left out: that is the player's to know. */
export function penaltyFor(view: View, picked: Picked): number {
  const [move] = movesMadeOf(view, picked);
  return move ? foresee(view, move).penalty : 0;
}

/** The events that laying these would bring. */
export function eventsFor(view: View, picked: Picked): readonly RoundEvent[] {
  const [move] = movesMadeOf(view, picked);
  return move ? eventsOf(view, move) : [];
}

/** The move that these choices make. If no legal move has them it is a play, so that the engine says why not. */
export function moveOf(view: View, picked: Picked, suit?: Suit, call = false): TurnMove {
  const listed = movesMadeOf(view, picked).find((move) => move.type !== "play" && suitIn(move) === suit);
  return (
    listed ?? { type: "play", cards: picked.map(({ card }) => card), ...(suit && { suit }), ...(call && { call }) }
  );
}

/** The picks that make this move, as for a hint. */
export function picksFor(hand: readonly HandCard[], move: TurnMove): Picked {
  const picked: HandCard[] = [];
  for (const card of cardsIn(move)) {
    const held = hand.find((one) => one.card === card && !isPicked(picked, one));
    if (held) picked.push(held);
  }
  return picked;
}

/** The same cards with this one last, led by one that may lead; null if there is no such order. */
export function withOnTop(view: View, picked: Picked, top: HandCard): Picked | null {
  const others = picked.filter((held) => held.key !== top.key);
  const orders = others.map((lead) => [lead, ...others.filter((held) => held !== lead), top]);
  return orders.find((order) => isComplete(view, order)) ?? null;
}

/** How many cards of the suit stay in the hand after the picked ones have gone. */
export function countLeft(hand: readonly HandCard[], picked: Picked, suit: Suit): number {
  return hand.filter((held) => suitOf(held.card) === suit && !isPicked(picked, held)).length;
}
