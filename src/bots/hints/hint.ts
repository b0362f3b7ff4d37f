import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import { analyse } from "../expert/analyse.ts";
import type { SearchOptions } from "../levels.ts";
import { reasonFor } from "./reason-for.ts";
import type { Reason } from "./reasons.ts";

export interface Hint {
  readonly move: TurnMove;
  /** The estimated chance of winning the round with this move, from 0 to 1. */
  readonly chance: number;
  /** Why it is better than the next best move. */
  readonly reason: Reason;
}

/** The expert's move for the seat on turn, its chance of winning, and a reason. */
export function hint(view: View, { seed, playouts, totals }: SearchOptions): Hint {
  const [best, second] = analyse(view, { seed, playouts, totals });
  const { move, chance } = best!;
  const reason = reasonFor(view, move, second ?? null, totals);
  const waitingDidBetter = second !== undefined && second.loss < 0 && ["draw", "pass"].includes(second.move.type);
  return { move, chance, reason: reason.code === "best-chance" && waitingDidBetter ? { code: "gets-on" } : reason };
}
