import type { TurnMove } from "../engine/moves.ts";
import type { View } from "../engine/view.ts";
import { expertMove } from "./expert/analyse.ts";
import { chooseInstantMove } from "./instant.ts";
import { checkBotOptions, isInstant, type BotOptions } from "./levels.ts";

/** A bot's move for the seat on turn, from that seat's view alone. A play that needs the call carries it. */
export function chooseMove(view: View, options: BotOptions): TurnMove {
  checkBotOptions(options);
  if (isInstant(options.level)) return chooseInstantMove(view, options);
  return expertMove(view, options.level === "hard" ? { ...options, playouts: 1 } : options);
}
