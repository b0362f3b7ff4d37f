// Shows a player's own move before the server has answered.
import { PACK, sortCards, type Card } from "../engine/cards.ts";
import type { Move, Play } from "../engine/moves.ts";
import { formatCards } from "../engine/notation.ts";
import { Round } from "../engine/round.ts";
import { packSize } from "../engine/rules/rules.ts";
import { checkMove, type View } from "../engine/view.ts";
import { callWindowMs } from "../table/settings.ts";
import type { TableView } from "../table/view.ts";

function without(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const left = [...cards];
  for (const card of taken) left.splice(left.indexOf(card), 1);
  return left;
}

/** A round that looks like the view, with the unseen cards in any order. */
function standIn(view: View): Round {
  const pack = PACK.slice(0, packSize(view.rules));
  const unseen = without(view.packs === 2 ? [...pack, ...pack] : pack, [...view.hand, ...view.discard]);
  const hands = view.sizes.map((size, seat) => formatCards(seat === view.seat ? view.hand : unseen.splice(0, size)));
  const { turn, direction, named, attack, exposed, out, bankrupt, idle, moves, shuffles, drawn } = view;
  // Another seat's drawn card is unknown, and only this seat's call can come before that seat's next move.
  const step = turn === view.seat ? view.step : "open";
  const situation = { turn, direction, named, attack, step, drawn, exposed, out, bankrupt, idle, moves, shuffles };
  return Round.at(view.rules, { ...situation, hands, discard: formatCards(view.discard), stock: formatCards(unseen) });
}

/** Only the cards leave the hand: what follows is the server's to tell. */
function laidDown(view: View, played: View, { cards }: Play): View {
  return {
    ...view,
    hand: sortCards(without(view.hand, cards)),
    drawn: null,
    sizes: view.sizes.map((size, seat) => (seat === view.seat ? size - cards.length : size)),
    top: played.top,
    discard: [...view.discard, ...cards],
    named: played.named,
    legal: [],
    history: [...view.history, ...played.history.slice(0, 1)],
  };
}

function predictRound(view: View, seat: number, move: Move): View {
  if (move.type === "call") return { ...view, exposed: null, history: [...view.history, { type: "call", seat }] };
  const played = standIn(view).play(move, seat).view(seat);
  const hangsOnSecrets = played.history.some(({ type }) => type === "draw" || type === "end");
  if (hangsOnSecrets) return move.type === "play" ? laidDown(view, played, move) : view;
  return { ...played, history: [...view.history, ...played.history] };
}

/** The view as it will be if the move is accepted; the same view for a draw, a catch or a move that isn't allowed. */
export function predict(view: TableView, move: Move, now: number): TableView {
  const { round, settings } = view;
  if (round?.seat == null || move.type === "draw" || move.type === "catch" || checkMove(round, move) !== null) {
    return view;
  }
  const made = settings.callStyle === "race" && move.type === "play" ? { ...move, call: false } : move;
  const next = predictRound(round, round.seat, made);
  return {
    ...view,
    seq: view.seq + 1,
    round: next,
    deadline: move.type === "call" ? view.deadline : null,
    catchableAt: next.exposed === null ? null : now + callWindowMs(settings),
  };
}
