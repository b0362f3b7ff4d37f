// What a bot of the user's own is given and must answer, whether it is a function, a module or a program.
import { InputError, quote } from "../engine/errors.ts";
import { isTurnMove, type Move, type TurnMove } from "../engine/moves.ts";
import { formatMove, toMove } from "../engine/notation.ts";
import { checkMove, type View } from "../engine/view.ts";
import type { SearchOptions } from "./levels.ts";

export type TurnOptions = Pick<SearchOptions, "seed" | "totals">;

/** How a round ended for one seat. */
export interface RoundResult {
  readonly place: number;
  /** Its points, where they count. */
  readonly points: number | null;
}

/** A bot of the user's own did something wrong. */
export class BotError extends Error {
  override readonly name: string = "BotError";
  /** What it did, to follow its name in a sentence. */
  readonly fault: string;

  constructor(bot: string, fault: string) {
    super(`The bot ${JSON.stringify(bot)} ${fault}.`);
    this.fault = fault;
  }
}

/** The bot's answer, in notation or as an object, as a legal turn move. Throws a `BotError` if it is none. */
export function checkedMove(bot: string, view: View, answer: unknown): TurnMove {
  let move: Move;
  try {
    move = toMove(answer as string);
  } catch (error) {
    throw error instanceof InputError ? new BotError(bot, `answered ${quote(answer)}, which is not a move`) : error;
  }
  const refusal = checkMove(view, move);
  if (refusal === null && isTurnMove(move)) return move;
  throw new BotError(bot, `made the illegal move ${quote(formatMove(move))} (${refusal ?? "not a turn move"})`);
}

/** From a seat's view of a round that is over. */
export function resultOf({ seat, places, points }: View): RoundResult {
  return { place: places![seat!]!, points: points?.[seat!] ?? null };
}
