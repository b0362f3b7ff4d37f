import type { Card, Suit } from "../../engine/cards.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { Controls } from "./usePlay.ts";

/** Something to draw the player's eye to. */
export interface Pointer {
  readonly card?: Card;
  /** In the suit picker. */
  readonly suit?: Suit;
  readonly button?: "main" | "call";
}

/** The one thing to tap next in order to make this move. */
export function nextTap(move: TurnMove, { draft, mayCall }: Pick<Controls, "draft" | "mayCall">): Pointer | null {
  if (move.type !== "play") return draft === null ? { button: "main" } : null;
  if (move.call && mayCall) return { button: "call" };
  const picked = draft?.cards ?? [];
  const follows = picked.every(({ card }, index) => card === move.cards[index]);
  const card = move.cards[follows ? picked.length : 0];
  if (draft?.step === "suit" && follows) return move.suit ? { suit: move.suit } : null;
  return card === undefined ? { button: "main" } : { card };
}
