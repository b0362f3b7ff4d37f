// The moves that a player must not miss.
import { concerns, type RoundEvent } from "../engine/events.ts";
import { moveAt, startsMove } from "../engine/history.ts";
import { seatsInFrom } from "../engine/seat-order.ts";
import type { View } from "../engine/view.ts";
import { lastMovedAt } from "./events.ts";

/** Whether an event of another seat's move did something to the view's seat. */
function hits(view: View, event: RoundEvent, mover: number | null): boolean {
  const { seat } = view;
  if (event.type === "reverse") {
    const before = event.direction === 1 ? -1 : 1;
    return mover !== null && seatsInFrom({ ...view, direction: before }, mover + before)[0] === seat;
  }
  if ("target" in event) return event.target === seat;
  if (event.type === "deal") return false;
  return seat !== null && concerns(event, seat);
}

/** Where the moves start that have done something to the view's seat since its own last one, or that still bind it. */
export function movesThatHit(view: View): number[] {
  const { history, seat } = view;
  if (seat === null || view.places !== null) return [];
  const demands = (event: RoundEvent): boolean => event.type === "demand" || ("suit" in event && event.suit !== null);
  const binding = view.demand === null ? undefined : history.findLast(demands);
  const starts: number[] = [];
  for (let at = lastMovedAt(view); at < history.length; at++) {
    const first = history[at];
    if (first === undefined || !startsMove(first)) continue;
    const mover = "seat" in first ? first.seat : null;
    if (mover !== seat && moveAt(history, at).some((event) => event === binding || hits(view, event, mover)))
      starts.push(at);
  }
  return starts;
}
