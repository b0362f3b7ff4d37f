import type { Card, Suit } from "./cards.ts";

export interface Play {
  readonly type: "play";
  /** One card, or several in the order they are laid. */
  readonly cards: readonly Card[];
  /** The suit named with a `suit` card. Without it, the last card's own suit is named. */
  readonly suit?: Suit;
  /** The last-card call, made with the card. */
  readonly call?: boolean;
}

export type TurnMove =
  | Play
  | { readonly type: "draw" }
  | { readonly type: "pass" }
  /** In the step `name`. */
  | { readonly type: "name"; readonly suit: Suit }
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
  "cannot-name-suit",
  "only-drawn-card",
  "held",
  "must-take",
  "must-answer",
  "barred",
  "no-match",
  "too-weak",
  "cannot-finish",
] as const;

export type Refusal = (typeof REFUSALS)[number];
