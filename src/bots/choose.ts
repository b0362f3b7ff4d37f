import type { TurnMove } from "../engine/moves.ts";
import type { View } from "../engine/view.ts";
import { expertMove } from "./expert/analyse.ts";
import { chooseInstantMove } from "./instant.ts";
import { checkBotOptions, type BotOptions } from "./levels.ts";

/** A bot's move for the seat on turn, from that seat's view alone. A play that needs the call carries it. */
export function chooseMove(view: View, options: BotOptions): TurnMove {
  checkBotOptions(options);
  return options.level === "expert" ? expertMove(view, options) : chooseInstantMove(view, options);
}
