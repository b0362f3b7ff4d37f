import { constants, getPriority, setPriority } from "node:os";
import { chooseMove } from "../../bots/choose.ts";
import type { BotOptions } from "../../bots/levels.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";

// On Linux a priority is a thread's own, so there a bot's thinking gives way to people's moves.
if (process.platform === "linux") setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

/** The view comes as JSON, which costs the server's own thread less than a structured clone. */
export default function think({ json, bot }: { json: string; bot: BotOptions }): TurnMove {
  return chooseMove(JSON.parse(json) as View, bot);
}
