import { chooseMove } from "../../bots/choose.ts";
import type { BotOptions } from "../../bots/levels.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";

export default function think({ view, bot }: { view: View; bot: BotOptions }): TurnMove {
  return chooseMove(view, bot);
}
