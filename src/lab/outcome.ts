import type { TurnMove } from "../engine/moves.ts";
import type { Round } from "../engine/round.ts";

/** The same text for moves that come to the same, such as a set in two orders, or a play with and without the call. */
export function outcomeOf(round: Round, move: TurnMove): string {
  const after = round.play(move.type === "play" ? { ...move, call: false } : move);
  const { discard, ...position } = after.position();
  return JSON.stringify(after.over ? after.places : [position, after.top, discard.split(" ").sort()]);
}
