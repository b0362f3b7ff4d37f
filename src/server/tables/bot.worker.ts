import { chooseMove } from "../../bots/choose.ts";
import type { BotOptions } from "../../bots/levels.ts";
import type { TurnMove } from "../../engine/moves.ts";
import { legalMoves, type View } from "../../engine/view.ts";

/** The view comes as JSON and without `legal`, which is much the cheapest for the server's own thread. */
export default function think({ json, bot }: { json: string; bot: BotOptions }): TurnMove {
  const view = JSON.parse(json) as Omit<View, "legal">;
  return chooseMove({ ...view, legal: legalMoves(view) }, bot);
}
