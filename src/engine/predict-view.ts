// The view that a seat's own move will bring, for showing it before the table answers.
import { cardMovements, type RoundEvent } from "./events.ts";
import type { Move } from "./moves.ts";
import { tryMove } from "./predict.ts";
import type { Knowledge, View } from "./view.ts";

function needsHiddenCards(event: RoundEvent, seat: number | null): boolean {
  if (event.type === "exchange" && event.of === "random") return true;
  return event.type === "end" || cardMovements(event).some(({ from, cards }) => from !== seat && cards !== null);
}

/** The view after the seat's legal move; null if that hangs on cards that it can't see. */
export function predictView(view: View, move: Move): View | null {
  const after = tryMove(view, move);
  if (after.history.some((event) => needsHiddenCards(event, view.seat))) return null;
  return { ...after, history: [...view.history, ...after.history] };
}

/** The first event of a legal move: for a play, which cards were laid and the suit that they name. */
export function firstEventOf(view: Knowledge, move: Move): RoundEvent {
  return tryMove(view, move).history[0]!;
}
