import type { TurnMove } from "../engine/moves.ts";
import type { View } from "../engine/view.ts";
import type { BotOptions } from "./levels.ts";
import { Rng } from "./rng.ts";

/** A bot's move for a seat on turn, from that seat's view alone. */
export function chooseMove(view: View, { seed }: BotOptions): TurnMove {
  const plays = view.legal.filter((move) => move.type === "play");
  const play = plays[new Rng(seed).below(plays.length)];
  if (play === undefined) return view.legal[0]!;
  return view.rules.callPenalty > 0 && view.hand.length - play.cards.length === 1 ? { ...play, call: true } : play;
}
