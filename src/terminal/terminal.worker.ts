import { chooseMove } from "../bots/choose.ts";
import { hint, type Hint } from "../bots/hints/hint.ts";
import type { BotOptions } from "../bots/levels.ts";
import type { TurnMove } from "../engine/moves.ts";
import type { View } from "../engine/view.ts";

export function move({ view, bot }: { readonly view: View; readonly bot: BotOptions }): TurnMove {
  return chooseMove(view, bot);
}

/** The seed is fixed, so asking twice gives the same answer. */
export function advice(view: View): Hint {
  return hint(view, { seed: "hint" });
}
