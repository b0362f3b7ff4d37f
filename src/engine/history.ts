// A round's events, move by move.
import type { RoundEvent } from "./events.ts";

/** Whether a move's events begin with this one. A call belongs to the play that it goes with. */
export function startsMove(event: RoundEvent): boolean {
  if (event.type === "draw") return ["turn", "attack", "cover"].includes(event.reason);
  if (event.type === "exchange") return event.of === "cards" || event.of === "gift";
  return ["deal", "play", "pass", "name", "chose", "catch"].includes(event.type);
}

/** The events of the move that starts at `index`. */
export function moveAt(events: readonly RoundEvent[], index: number): readonly RoundEvent[] {
  const next = events.findIndex((event, at) => at > index && startsMove(event));
  return events.slice(index, next < 0 ? undefined : next);
}
