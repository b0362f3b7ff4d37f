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
  if (reason.code !== "best-chance" || second === undefined) return { move, chance, reason };
  // A race may drop a move after a few deals, which is too few to say by how much it lost.
  const { loss } = analyse(view, { seed, playouts, totals, moves: [move, second.move] })[1]!;
  // The expert may pass over a draw or a pass that did better, because it would draw the round out.
  const getsOn = loss < -NOTICEABLE && move.type === "play" && second.move.type !== "play";
  return { move, chance, reason: getsOn ? { code: "gets-on" } : reasonFor(view, move, { ...second, loss }, totals) };
}
