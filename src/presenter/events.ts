// Reading what is new from a view's history.
import type { Card } from "../engine/cards.ts";
import { cardMovements, type RoundEvent } from "../engine/events.ts";
import type { View } from "../engine/view.ts";

/** A longer leap, as when a replay is scrubbed or after reconnecting, is shown without motion or sound. */
const MOST_FRESH_EVENTS = 24;

function startsMove(event: RoundEvent): boolean {
  if (event.type === "draw") return event.reason === "turn" || event.reason === "attack";
  return ["deal", "play", "pass", "name", "exchange", "catch"].includes(event.type);
}

/** Where in the history the last `count` moves begin. */
export function startOfLastMoves(history: readonly RoundEvent[], count: number): number {
  let index = history.length;
  for (let left = count; left > 0 && index > 0;) {
    const event = history[--index];
    if (event !== undefined && startsMove(event)) left--;
  }
  return history[index - 1]?.type === "reshuffle" ? index - 1 : index;
}

/** Tells a round from the one before, by what every seat knows of its deal. */
export function dealKey({ history: [deal] }: View): string {
  return deal?.type === "deal" ? `${deal.top}:${deal.starter}` : "";
}

/** Changes with every turn move, but not with a call or a catch. */
export function turnKey(view: View): string {
  return `${dealKey(view)}:${view.seat ?? ""}:${view.moves}`;
}

/** What has happened between two views. */
export function freshEvents(before: View | null, view: View): readonly RoundEvent[] {
  const sameRound = before !== null && dealKey(before) === dealKey(view) && (before.places === null || view.moves > 0);
  if (!sameRound) return view.moves === 0 ? view.history : [];
  const fresh = view.history.slice(before.history.length);
  return fresh.length > MOST_FRESH_EVENTS ? [] : fresh;
}

/** The attack that an event aims at a seat, whether new, passed on or sent back. */
export function attackIn(event: RoundEvent): { seat: number; target: number; damage: number } | null {
  return "damage" in event && "target" in event ? event : null;
}

/** Whether cards have come to the view's seat since it last chose anything but to draw. */
export function hasNewCards({ history, seat }: View): boolean {
  const got = history.findLastIndex((event) => cardMovements(event).some(({ from, to }) => to === seat && from !== to));
  const chose = (event: RoundEvent): boolean =>
    ["play", "pass", "name", "give"].includes(event.type) && "seat" in event && event.seat === seat;
  return got > history.findLastIndex(chose);
}

export interface ShownHand {
  readonly seat: number;
  readonly cards: readonly Card[];
}

export function handShownIn(event: RoundEvent | undefined): ShownHand | null {
  const { to, cards } = (event && cardMovements(event).find((moved) => moved.from === moved.to)) ?? {};
  return typeof to === "number" && cards ? { seat: to, cards } : null;
}

/** The hands that were shown together with the one in the event at `index`; none if that shows none. */
export function handsShownAt(history: readonly RoundEvent[], index: number): ShownHand[] {
  const shows = (at: number): boolean => handShownIn(history[at]) !== null;
  if (!shows(index)) return [];
  let [start, end] = [index, index];
  while (shows(start - 1)) start--;
  while (shows(end)) end++;
  return history.slice(start, end).flatMap((event) => handShownIn(event) ?? []);
}

/** Where another seat's hand was last shown since the view's seat moved, or for an onlooker lately; else null. */
export function lastShownAt({ history, seat, sizes }: View): number | null {
  const moved = history.findLastIndex((event) => startsMove(event) && "seat" in event && event.seat === seat);
  const since = seat === null ? startOfLastMoves(history, sizes.length) : moved;
  for (let at = history.length - 1; at > since; at--) {
    const hand = handShownIn(history[at]);
    if (hand && hand.seat !== seat) return at;
  }
  return null;
}

/** What the last move did to a seat, or what the seat called. */
export function lastEventAt({ history }: View, seat: number): "caught" | "call" | "skip" | "block" | "again" | null {
  for (const event of history.slice(startOfLastMoves(history, 1)).reverse()) {
    const { type } = event;
    if (type === "catch" && event.target === seat) return "caught";
    if ((type === "call" || type === "skip" || type === "block" || type === "again") && event.seat === seat)
      return type;
  }
  return null;
}
