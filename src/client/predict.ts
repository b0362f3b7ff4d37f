// Shows a player's own move before the server has answered.
import type { Move } from "../engine/moves.ts";
import { firstEventOf, predictView } from "../engine/predict-view.ts";
import { checkMove, type View } from "../engine/view.ts";
import { callWindowMs } from "../table/settings.ts";
import type { TableView } from "../table/view.ts";

/** The cards of a play are on the pile, and what follows is the server's to tell. Null for any other move. */
function laidDown(view: View, move: Move): View | null {
  const event = firstEventOf(view, move);
  if (event.type !== "play") return null;
  const hand = event.cards.reduce((left, card) => left.filter((_, at) => at !== left.indexOf(card)), view.hand);
  return {
    ...view,
    hand,
    drawn: null,
    sizes: view.sizes.map((size, seat) => (seat === event.seat ? hand.length : size)),
    top: event.cards.at(-1) ?? view.top,
    discard: [...view.discard, ...event.cards],
    named: event.suit,
    legal: [],
    history: [...view.history, event],
  };
}

/** The view as it will be if the move is accepted; the same view if it isn't allowed, or nothing of it can be told. */
export function predict(view: TableView, move: Move, now: number): TableView {
  const { round, settings } = view;
  if (move.type === "give" && round?.seat != null && round.seat !== round.turn && view.yetToPick.includes(round.seat)) {
    return { ...view, earlyPick: move.card, yetToPick: view.yetToPick.filter((seat) => seat !== round.seat) };
  }
  // Whether a catch is in time is the table's to say.
  if (round?.seat == null || move.type === "catch" || checkMove(round, move) !== null) return view;
  const made = settings.callStyle === "race" && move.type === "play" ? { ...move, call: false } : move;
  const next = predictView(round, made) ?? laidDown(round, made);
  if (next === null) return view;
  return {
    ...view,
    seq: view.seq + 1,
    round: next,
    ...(move.type === "give" && { yetToPick: view.yetToPick.filter((seat) => seat !== round.seat) }),
    deadline: move.type === "call" ? view.deadline : null,
    catchableAt: next.exposed === null ? null : now + callWindowMs(settings),
  };
}
