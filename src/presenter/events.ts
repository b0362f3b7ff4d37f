// Reading what is new from a view's history.
import type { Card } from "../engine/cards.ts";
import { cardMovements, type RoundEvent } from "../engine/events.ts";
import { startsMove } from "../engine/history.ts";
import type { View } from "../engine/view.ts";

/** A longer leap, as when a replay is scrubbed or after reconnecting, is shown without motion or sound. */
const MOST_FRESH_EVENTS = 24;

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
  return "damage" in event && "target" in event && event.damage > 0 ? event : null;
}

/** Whether cards have come to the view's seat since it last chose anything but to draw. */
export function hasNewCards({ history, seat }: View): boolean {
  const got = history.findLastIndex((event) => cardMovements(event).some(({ from, to }) => to === seat && from !== to));
  const chose = (event: RoundEvent): boolean =>
    ["play", "pass", "name", "chose", "give"].includes(event.type) && "seat" in event && event.seat === seat;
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

/** Where in the history the view's seat last made a move; for an onlooker, where the last circuit began. */
export function lastMovedAt({ history, seat, sizes }: View): number {
  if (seat === null) return startOfLastMoves(history, sizes.length);
  const isMove = (event: RoundEvent): boolean => event.type === "give" || (startsMove(event) && event.type !== "catch");
  return Math.max(
    0,
    history.findLastIndex((event) => isMove(event) && "seat" in event && event.seat === seat),
  );
}

export interface Showing {
  /** The play that laid the hands open, and where it is in the history. */
  readonly by: { readonly seat: number; readonly card: Card };
  readonly at: number;
  readonly hands: readonly ShownHand[];
}

/** Those of a shown hand's cards that it is known to hold after these events. */
function stillHeld({ seat, cards }: ShownHand, events: readonly RoundEvent[]): ShownHand {
  const left = [...cards];
  for (const { from, to, cards: moved } of events.flatMap(cardMovements)) {
    if (from !== seat || to === seat) continue;
    // Cards that left unseen may have been any of them.
    if (moved === null) left.length = 0;
    for (const card of moved ?? []) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  }
  return { seat, cards: left };
}

/** The other hands that were shown with or since the seat's last move, without the cards that have left them. */
export function showingOf(view: View): Showing | null {
  const { history, seat } = view;
  const since = lastMovedAt(view);
  const latest = new Map<number, ShownHand>();
  let last = -1;
  for (let at = since; at < history.length; at++) {
    const hand = handShownIn(history[at]);
    if (hand === null || hand.seat === seat) continue;
    latest.set(hand.seat, stillHeld(hand, history.slice(at)));
    last = at;
  }
  const hands = [...latest.values()].filter(({ cards }) => cards.length > 0);
  if (hands.length === 0) return null;
  const at = history.findLastIndex(({ type }, index) => index < last && type === "play");
  const play = history[at];
  const card = play?.type === "play" ? play.cards.at(-1) : undefined;
  return play?.type === "play" && card ? { by: { seat: play.seat, card }, at, hands } : null;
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
