import { InputError, isWhole, quote } from "../engine/errors.ts";

export const LEVELS = ["random", "greedy", "easy", "normal", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** The expert's budget for one move, unless another is given. */
export const DEFAULT_PLAYOUTS = 1000;
export const MAX_PLAYOUTS = 1_000_000;

export interface SearchOptions {
  /** The same view, seed and playouts give the same answer. */
  readonly seed: string;
  /** The expert's budget for one move. */
  readonly playouts?: number;
  /** Where points count: each seat's total in the match before this round. */
  readonly totals?: readonly number[];
}

export interface BotOptions extends SearchOptions {
  readonly level: Level;
}

/** The levels that need neither a search nor the network, and so no worker. */
export type InstantLevel = Exclude<Level, "hard" | "expert">;

export function isInstant(level: string): level is InstantLevel {
  return isLevel(level) && level !== "hard" && level !== "expert";
}

export function isLevel(value: unknown): value is Level {
  return LEVELS.includes(value as Level);
}

export function checkSearchOptions({ seed, playouts }: SearchOptions): void {
  if (typeof seed !== "string") throw new InputError("bad-request", `A bot's seed is a string, not ${quote(seed)}.`);
  if (playouts !== undefined && !isWhole(playouts, 1, MAX_PLAYOUTS)) {
    throw new InputError(
      "bad-request",
      `playouts must be a whole number from 1 to ${MAX_PLAYOUTS}, not ${quote(playouts)}.`,
    );
  }
}

export function checkTotals(totals: unknown, players: number): void {
  if (totals === undefined || (Array.isArray(totals) && totals.length === players && totals.every(Number.isFinite)))
    return;
  throw new InputError("bad-request", `totals must be a list of ${players} numbers: each seat's points in the match.`);
}

export function checkBotOptions(options: BotOptions): void {
  if (!isLevel(options.level)) {
    throw new InputError(
      "bad-request",
      `There is no level ${quote(options.level)}: the levels are ${LEVELS.join(", ")}.`,
    );
  }
  checkSearchOptions(options);
}
