// The moves that a player must not miss.
import { concerns, type RoundEvent } from "../engine/events.ts";
import { moveAt, startsMove } from "../engine/history.ts";
import type { View } from "../engine/view.ts";
import { lastMovedAt } from "./events.ts";

/** The seat that is still in and comes after this one, going this way. */
function seatAfter({ sizes, out, bankrupt }: View, seat: number, direction: number): number | undefined {
  const around = sizes.map((_, step) => (seat + (step + 1) * direction + sizes.length) % sizes.length);
  return around.find((other) => !out.includes(other) && !bankrupt.includes(other));
}

/** Whether an event of another seat's move did something to the view's seat. */
function hits(view: View, event: RoundEvent, mover: number | null): boolean {
  const { seat } = view;
  if (event.type === "reverse") return mover !== null && seatAfter(view, mover, -event.direction) === seat;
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
