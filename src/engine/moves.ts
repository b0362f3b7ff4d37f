import type { Card, Rank, Suit } from "./cards.ts";

/** An `option` is one of a card's two lists of parts, and a `gift` a card of the hand to give away. */
export type ChoiceKind = "suit" | "rank" | "card" | "seat" | "option" | "gift";
/** What can be chosen, in notation: "S", "7", "9H", the seat "@2", or the option "#1". */
export type Chosen = Suit | Rank | Card | `@${number}` | `#${number}`;

export interface Play {
  readonly type: "play";
  /** One card, or several in the order they are laid. */
  readonly cards: readonly Card[];
  /** What its player chooses, but for a suit, in the order that the card asks. */
  readonly choices?: readonly Chosen[];
  /** The suit named with a `suit` card. Without it, the last card's own suit is named. */
  readonly suit?: Suit;
  /** The last-card call, made with the card. */
  readonly call?: boolean;
}

export type TurnMove =
  | Play
  | { readonly type: "draw" }
  | { readonly type: "pass" }
  /** In the step `name`: a suit, or else a rank or a card. */
  | { readonly type: "name"; readonly suit: Suit }
  | { readonly type: "choose"; readonly choice: Chosen }
  /** In the step `give`. */
  | { readonly type: "give"; readonly card: Card };
export type Move = TurnMove | { readonly type: "call" } | { readonly type: "catch" };

export function isTurnMove(move: Move): move is TurnMove {
  return move.type !== "call" && move.type !== "catch";
}

/** Why a move is not allowed, in the order the checks are made. */
export const REFUSALS = [
  "round-over",
  "nothing-to-call",
  "nothing-to-catch",
  "not-your-turn",
  "must-give",
  "must-name",
  "cannot-give",
  "cannot-draw",
  "must-play",
  "cannot-pass",
  "not-in-hand",
  "whole-suit",
  "no-sets",
  "mixed-ranks",
  "mixed-effects",
  "unlike-cards",
  "special-set",
  "set-size",
  "broken-run",
  "bad-choice",
  "must-choose",
  "cannot-name-suit",
  "only-drawn-card",
  "held",
  "must-take",
  "must-answer",
  "barred",
  "only-on",
  "demanded",
  "no-match",
  "too-weak",
  "cannot-finish",
] as const;

export type Refusal = (typeof REFUSALS)[number];
