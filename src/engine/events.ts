import type { Card, Suit } from "./cards.ts";
import type { DemandTerms } from "./demand.ts";
import type { Chosen } from "./moves.ts";

export type DrawReason =
  "turn" | "attack" | "weaker-counter" | "false-call" | "special-finish" | "caught" | "effect" | "cover";
export type EndReason = "out" | "bankrupt" | "blocked" | "move-limit";

/** `seat` gives a card to `target`. */
export interface Gift {
  readonly seat: number;
  readonly target: number;
}

/** Cards that go from one seat's hand to another's. Only those two see them. */
export interface Transfer extends Gift {
  readonly count: number;
  readonly cards: readonly Card[] | null;
}

/**
 * Something that happened in a round. In a view, cards that the seat didn't see are null.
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
  /** `suit` is the suit named, if the cards name one. `as` is the card then in force, if that isn't the last one laid. */
  | {
      readonly type: "play";
      readonly seat: number;
      readonly cards: readonly Card[];
      readonly suit: Suit | null;
      readonly choices?: readonly Chosen[];
      readonly as?: Card;
    }
  /** `damage` is the whole pending attack; `added` is what these cards are worth, before any cap. */
  | {
      readonly type: "attack";
      readonly seat: number;
      readonly target: number;
      readonly added: number;
      readonly damage: number;
    }
  /** An attack is stopped, sent back or passed on; or, where there are `turns`, a wait is. */
  | { readonly type: "block"; readonly seat: number; readonly damage: number; readonly turns?: number }
  | {
      readonly type: "mirror" | "deflect";
      readonly seat: number;
      readonly target: number;
      readonly damage: number;
      readonly turns?: number;
    }
  | { readonly type: "reverse"; readonly direction: 1 | -1 }
  /** `seat` loses its turn. */
  | { readonly type: "skip"; readonly seat: number }
  /** `seat` is left with so many turns to miss. */
  | { readonly type: "wait"; readonly seat: number; readonly turns: number }
  | { readonly type: "again"; readonly seat: number }
  /** `seat` puts `target` on turn. */
  | { readonly type: "jump"; readonly seat: number; readonly target: number }
  /** Any demand but a suit that is named until a card is played, which `play` or `name` tells. */
  | { readonly type: "demand"; readonly seat: number; readonly demand: DemandTerms }
  /** A demand that outlasts plays is over. */
  | { readonly type: "lapse" }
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
  /** `seat` is put in a step in which it must decide something. */
  | { readonly type: "choose"; readonly seat: number; readonly step: string }
  | { readonly type: "name"; readonly seat: number; readonly suit: Suit }
  /** `seat` names a rank or a card in the step `name`. */
  | { readonly type: "chose"; readonly seat: number; readonly choice: Chosen }
  /** `seat` picks a card to give. It stays in the hand until the `exchange`. */
  | { readonly type: "give"; readonly seat: number; readonly card: Card | null }
  /**
   * The transfers happen all at once: a picked card from each seat, each whole hand, two hands that are swapped, or one
   * card that was picked or taken at random.
   */
  | {
      readonly type: "exchange";
      readonly of: "cards" | "hands" | "swap" | "gift" | "random";
      readonly transfers: readonly Transfer[];
    }
  /** Everyone sees the hand of `seat`. */
  | { readonly type: "show"; readonly seat: number; readonly cards: readonly Card[] }
  | { readonly type: "call"; readonly seat: number }
  | { readonly type: "catch"; readonly seat: number; readonly target: number }
  | { readonly type: "out"; readonly seat: number }
  | { readonly type: "bankrupt"; readonly seat: number; readonly cards: readonly Card[] }
  | { readonly type: "end"; readonly reason: EndReason; readonly places: readonly number[] };

/** Collects the events of a move, or of a whole round. */
export class EventLog {
  events: RoundEvent[] = [];

  add(event: RoundEvent): void {
    // Most moves cause one event, and a first `push` would make room for seventeen.
    if (this.events.length === 0) this.events = [event];
    else this.events.push(event);
  }
}

/** A seat's hand, or one of the piles. */
export type Place = number | "stock" | "discard";

/** Cards that are only shown go from a hand to the same hand. */
export interface CardMovement {
  readonly from: Place;
  readonly to: Place;
  readonly count: number;
  /** Null if whoever got the event didn't see them. */
  readonly cards: readonly Card[] | null;
}

/** Where an event took cards. Patches, prediction, animation and the bots' memory follow this, and know no rule. */
export function cardMovements(event: RoundEvent): CardMovement[] {
  switch (event.type) {
    case "deal":
      return [
        ...event.hands.map((cards, to): CardMovement => ({ from: "stock", to, count: event.handSize, cards })),
        { from: "stock", to: "discard", count: 1, cards: [event.top] },
      ];
    case "play":
    case "bankrupt":
      return [{ from: event.seat, to: "discard", count: event.cards.length, cards: event.cards }];
    case "draw":
      return [{ from: "stock", to: event.seat, count: event.count, cards: event.cards }];
    case "reshuffle":
      return [{ from: "discard", to: "stock", count: event.count, cards: null }];
    case "exchange":
      return event.transfers.map(({ seat, target, count, cards }) => ({ from: seat, to: target, count, cards }));
    case "show":
      return [{ from: event.seat, to: event.seat, count: event.cards.length, cards: event.cards }];
    default:
      return [];
  }
}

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
    case "give":
      return { type: "give", seat: event.seat, card: event.seat === seat ? event.card : null };
    case "exchange": {
      const transfers = event.transfers.map(({ seat: giver, target, count, cards }) => ({
        seat: giver,
        target,
        count,
        cards: giver === seat || target === seat ? cards : null,
      }));
      return { type: "exchange", of: event.of, transfers };
    }
    case "choose":
    case "name":
    case "chose":
    case "demand":
    case "lapse":
    case "wait":
    case "jump":
    case "deflect":
    case "show":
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

/** Whether the event is about this seat or moves its cards. Only such an event can change the seat's secrets. */
export function concerns(event: RoundEvent, seat: number): boolean {
  if ("seat" in event && event.seat === seat) return true;
  return cardMovements(event).some(({ from, to }) => from === seat || to === seat);
}

/** The play that an event came from: its seat, and the card that acted. The dealer has played the turned-up card. */
export function causeOf(history: readonly RoundEvent[], index: number): { seat: number; card: Card } | null {
  for (let at = index; at >= 0; at--) {
    const event = history[at]!;
    if (event.type === "play") return { seat: event.seat, card: event.cards.at(-1)! };
    if (event.type === "deal") {
      const players = event.hands.length;
      return { seat: (event.starter + players - 1) % players, card: event.top };
    }
  }
  return null;
}
