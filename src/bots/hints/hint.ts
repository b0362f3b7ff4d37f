import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import { analyse } from "../expert/analyse.ts";
import type { SearchOptions } from "../levels.ts";
import { sightOf } from "../perception/sight.ts";
import { reasonFor, type Alternative } from "./reason-for.ts";
import type { Reason } from "./reasons.ts";

export interface Hint {
  readonly move: TurnMove;
  /** The estimated chance of winning the round with this move, from 0 to 1. */
  readonly chance: number;
  /** Why it is better than the next best move. */
  readonly reason: Reason;
}

const NOTICEABLE = 0.005;

/** A very small search tries only one move, though there may be others. */
function anotherMove(view: View, move: TurnMove): Alternative | null {
  const sight = sightOf(view);
  const moves: number[] = [];
  sight.listCandidates(moves);
  const other = moves.findLast((listed) => listed !== sight.pack(move));
  return other === undefined ? null : { move: sight.unpack(other), loss: 0 };
}

/** The expert's move for the seat on turn, its chance of winning, and a reason. */
export function hint(view: View, { seed, playouts, totals }: SearchOptions): Hint {
  const [best, second] = analyse(view, { seed, playouts, totals });
  const { move, chance } = best!;
  const alternative = second ?? anotherMove(view, move);
  const reason = reasonFor(view, move, alternative, totals);
  // The expert may pass over a move that did better, because it would draw the round out.
  const givesUpChance = reason.code === "best-chance" && alternative !== null && alternative.loss < -NOTICEABLE;
  return { move, chance, reason: givesUpChance ? { code: "gets-on" } : reason };
}
