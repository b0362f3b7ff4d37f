// The move that a player is putting together: cards first, then whatever they ask to be chosen. The engine says what may
// come next, so a new kind of play or choice needs nothing here.
import { isOneRank, suitOf, type Card } from "../engine/cards.ts";
import { choiceOf, nextCards, withChoice, type Choice } from "../engine/choices.ts";
import type { RoundEvent } from "../engine/events.ts";
import type { Chosen, Move, Play, TurnMove } from "../engine/moves.ts";
import { foresee } from "../engine/predict.ts";
import { partsOf } from "../engine/rules/rules.ts";
import { checkMove, type View } from "../engine/view.ts";
import type { HandCard } from "./hand.ts";

/** The cards picked so far, in the order they are laid. */
export type Picked = readonly HandCard[];
/** The choices made so far. Null declines one that is optional. */
export type Answers = readonly (Chosen | null)[];

export function cardsIn(move: Move): readonly Card[] {
  return move.type === "play" ? move.cards : move.type === "give" ? [move.card] : [];
}

export function choicesIn(move: Move): Chosen[] {
  if (move.type === "play") return [...(move.choices ?? []), ...(move.suit ? [move.suit] : [])];
  return move.type === "name" ? [move.suit] : move.type === "choose" ? [move.choice] : [];
}

export function isPicked(picked: Picked, { key }: HandCard): boolean {
  return picked.some((held) => held.key === key);
}

function cardsOf(picked: Picked): Card[] {
  return picked.map(({ card }) => card);
}

/** The cards that can be picked next: with none picked those that can lead, else those that can follow. */
export function cardsToPick(view: View, hand: readonly HandCard[], picked: Picked): HandCard[] {
  // Every render asks for the first cards, and the view has them at no cost.
  const next = picked.length === 0 ? view.legal.map((move) => cardsIn(move)[0]) : nextCards(view, cardsOf(picked));
  const cards = new Set(next);
  return hand.filter((held) => cards.has(held.card) && !isPicked(picked, held));
}

/** The plays in which this card takes the rest of its suit along: one for each card that can end on top. */
export function wholeSuitPlays(view: View, hand: readonly HandCard[], first: HandCard): Picked[] {
  if (!partsOf(view.rules, first.card).some(({ part }) => part === "shed")) return [];
  const rest = hand.filter(({ key, card }) => key !== first.key && suitOf(card) === suitOf(first.card));
  const ends = rest.filter(({ card }, index) => rest.findIndex((other) => other.card === card) === index);
  const plays = ends.map((last) => [first, ...rest.filter((held) => held !== last), last]);
  return plays.filter((cards) => !isOneRank(cardsOf(cards)) && isComplete(view, cards));
}

/** The cards that a tap adds to these. A whole suit isn't built so: it is laid at once, by the card to end on. */
export function partnersOf(view: View, hand: readonly HandCard[], picked: Picked): HandCard[] {
  const [first, second] = picked;
  const [wholeSuit = []] = first && !second ? wholeSuitPlays(view, hand, first) : [];
  const isOwnPlay = (held: HandCard): boolean => wholeSuit.length > 2 && isComplete(view, [...picked, held]);
  return cardsToPick(view, hand, picked).filter((held) => !isPicked(wholeSuit, held) || isOwnPlay(held));
}

/** Whether some legal move has more than one card. */
export function canPickSeveral({ legal }: View): boolean {
  return legal.some((move) => cardsIn(move).length > 1);
}

interface Built {
  /** The first option stands in for each choice that has no answer yet. */
  readonly move: TurnMove;
  readonly open: Choice | null;
}

function buildPlay(view: View, picked: Picked, answers: Answers): Built {
  let move: Play = { type: "play", cards: cardsOf(picked) };
  let unanswered: { choice: Choice; bare: Play } | null = null;
  const left = [...answers];
  for (let choice = choiceOf(view, move); choice !== null; choice = choiceOf(view, move)) {
    const { options, optional } = choice;
    const isAnswered = left[0] === null ? optional : options.some((option) => option === left[0]);
    const answer = isAnswered ? left.shift() : options[0];
    if (answer == null) break;
    if (!isAnswered && (optional || options.length > 1)) unanswered ??= { choice, bare: move };
    move = withChoice(move, choice, answer);
  }
  // A play that is refused anyway asks nothing.
  if (unanswered === null || checkMove(view, move) !== null) return { move, open: null };
  const { choice, bare } = unanswered;
  // A play that ends the round demands nothing, so it asks nothing.
  if (choice.part !== "name" || !foresee(view, move).endsRound) return { move, open: choice };
  return { move: checkMove(view, bare) === null ? bare : move, open: null };
}

function build(view: View, picked: Picked, answers: Answers): Built {
  const choice = view.step === "open" ? null : choiceOf(view);
  const [first] = picked;
  if (first && picked.length === 1 && choice?.kind === "gift")
    return { move: withChoice(null, choice, first.card), open: null };
  if (first) return buildPlay(view, picked, answers);
  const [answer] = answers;
  if (choice === null || choice.kind === "gift" || answer === null) return { move: { type: "pass" }, open: null };
  const chosen = answer ?? choice.options[0];
  return { move: chosen ? withChoice(null, choice, chosen) : { type: "pass" }, open: answer ? null : choice };
}

/** What has still to be chosen for these cards, or with none for the step that the seat is in. */
export function openChoice(view: View, picked: Picked, answers: Answers = []): Choice | null {
  return build(view, picked, answers).open;
}

/** The move that these cards and answers make. It need not be legal: then the engine says why not. */
export function moveOf(view: View, picked: Picked, answers: Answers = [], call = false): TurnMove {
  const { move } = build(view, picked, answers);
  return call && move.type === "play" ? { ...move, call } : move;
}

/** Whether these cards make a legal move as they are, once its choices are made. */
export function isComplete(view: View, picked: Picked): boolean {
  return picked.length > 0 && checkMove(view, moveOf(view, picked)) === null;
}

/** The penalty cards that laying these would cost. A false call is left out: that is the player's to know. */
export function penaltyFor(view: View, picked: Picked): number {
  return isComplete(view, picked) ? foresee(view, moveOf(view, picked)).penalty : 0;
}

/** The events that laying these would bring; none if they can't be laid, or that hangs on a choice. */
export function eventsFor(view: View, picked: Picked): readonly RoundEvent[] {
  if (!isComplete(view, picked) || openChoice(view, picked) !== null) return [];
  return foresee(view, moveOf(view, picked)).events;
}

/** The same cards with this one last, led by one that may lead; null if there is no such order. */
export function withOnTop(view: View, picked: Picked, top: HandCard): Picked | null {
  const others = picked.filter((held) => held.key !== top.key);
  const orders = others.map((lead) => [lead, ...others.filter((held) => held !== lead), top]);
  return orders.find((order) => isComplete(view, order)) ?? null;
}

/** The cards once one is put back. In a run, those after it go back too. */
export function without(picked: Picked, back: HandCard): Picked {
  const at = picked.findIndex(({ key }) => key === back.key);
  return picked.filter((_, index) => (isOneRank(cardsOf(picked)) ? index !== at : index < at));
}
