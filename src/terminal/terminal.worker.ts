import { chooseMove } from "../bots/choose.ts";
import { hint, type Hint } from "../bots/hints/hint.ts";
import type { BotOptions } from "../bots/levels.ts";
import type { TurnMove } from "../engine/moves.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { View } from "../engine/view.ts";
import { reviewRecord, type Review } from "../lab/review.ts";

export function move({ view, bot }: { readonly view: View; readonly bot: BotOptions }): TurnMove {
  return chooseMove(view, bot);
}

/** The seed is fixed, so asking twice gives the same answer. */
export function advice({ view, totals }: { readonly view: View; readonly totals?: readonly number[] }): Hint {
  return hint(view, { seed: "hint", totals });
}

export function review(record: RoundRecord): Review {
  return reviewRecord(record);
}
