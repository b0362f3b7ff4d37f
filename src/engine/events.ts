import type { Card, Suit } from "./cards.ts";

export type DrawReason = "turn" | "attack" | "weaker-counter" | "special-finish" | "caught";
export type EndReason = "out" | "bankrupt" | "blocked" | "move-limit";

/**
 * Something that happened in a round. Only `deal` and `draw` hold secrets: in a view, the cards of other seats are null.
 * Later versions may add types, so ignore the ones you don't know.
 */
export type RoundEvent =
  | {
      readonly type: "deal";
      readonly starter: number;
      readonly handSize: number;
      readonly top: Card;
      readonly hands: readonly (readonly Card[] | null)[];
    }
  /** `suit` is the suit named, if the cards name one. */
  | { readonly type: "play"; readonly seat: number; readonly cards: readonly Card[]; readonly suit: Suit | null }
  /** `damage` is the whole pending attack; `added` is what these cards are worth, before any cap. */
  | {
      readonly type: "attack";
      readonly seat: number;
      readonly target: number;
      readonly added: number;
      readonly damage: number;
    }
  | { readonly type: "block"; readonly seat: number; readonly damage: number }
  | { readonly type: "mirror"; readonly seat: number; readonly target: number; readonly damage: number }
  | { readonly type: "reverse"; readonly direction: 1 | -1 }
  /** `seat` loses its turn. */
  | { readonly type: "skip"; readonly seat: number }
  | { readonly type: "again"; readonly seat: number }
  /** Comes before the draw that needed it. */
  | { readonly type: "reshuffle"; readonly count: number }
  | {
      readonly type: "draw";
      readonly seat: number;
      readonly reason: DrawReason;
      readonly count: number;
      readonly cards: readonly Card[] | null;
    }
  | { readonly type: "pass"; readonly seat: number }
  | { readonly type: "call"; readonly seat: number }
  | { readonly type: "catch"; readonly seat: number; readonly target: number }
  | { readonly type: "out"; readonly seat: number }
  | { readonly type: "bankrupt"; readonly seat: number; readonly cards: readonly Card[] }
  | { readonly type: "end"; readonly reason: EndReason; readonly places: readonly number[] };

/** An event as one seat, or a spectator (null), may know it. Every type is listed, so a new one can't leak by default. */
export function eventFor(event: RoundEvent, seat: number | null): RoundEvent {
  switch (event.type) {
    case "deal": {
      const hands = event.hands.map((hand, owner) => (owner === seat ? hand : null));
      return { type: "deal", starter: event.starter, handSize: event.handSize, top: event.top, hands };
    }
    case "draw": {
      const cards = event.seat === seat ? event.cards : null;
      return { type: "draw", seat: event.seat, reason: event.reason, count: event.count, cards };
    }
    case "play":
    case "attack":
    case "block":
    case "mirror":
    case "reverse":
    case "skip":
    case "again":
    case "reshuffle":
    case "pass":
    case "call":
    case "catch":
    case "out":
    case "bankrupt":
    case "end":
      return event;
  }
}
