import type { TurnMove } from "../engine/moves.ts";
import type { View } from "../engine/view.ts";
import { searchMove } from "./expert/analyse.ts";
import { chooseInstantMove } from "./instant.ts";
import { checkBotOptions, checkTotals, isInstant, type BotOptions } from "./levels.ts";

/** `hard` is the expert with only enough playouts to compare its two favourite moves. */
const HARD_PLAYOUTS = 48;

/** A bot's move for the seat on turn, from that seat's view alone. A play that needs the call carries it. */
export function chooseMove(view: View, options: BotOptions): TurnMove {
  checkBotOptions(options);
  checkTotals(options.totals, view.sizes.length);
  if (isInstant(options.level)) return chooseInstantMove(view, options);
  return searchMove(view, options.level === "hard" ? { ...options, playouts: HARD_PLAYOUTS } : options);
}
