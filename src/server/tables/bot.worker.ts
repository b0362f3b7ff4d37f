import { chooseMove } from "../../bots/choose.ts";
import type { BotOptions } from "../../bots/levels.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";

/** The view comes as JSON, which costs the server's own thread less than a structured clone. */
export default function think({ json, bot }: { json: string; bot: BotOptions }): TurnMove {
  return chooseMove(JSON.parse(json) as View, bot);
}
