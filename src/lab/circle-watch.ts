// The yardsticks never leave a circle, and a user's bot may not. As at a table, `normal` plays such a round out for them.
import { isLevel } from "../bots/levels.ts";

/** Most rounds are over by then, so they pay nothing for being watched. */
export const WATCHED_FROM_MOVE = 300;
const MOST_VISITS = 5;
/** Some circles are too wide for a position to come back exactly. */
const MOST_MOVES = 1500;

export const STAND_IN = "normal";

/** `bot` is a level, or any other name for a bot of the user's own. */
export function mayCircle(bot: string): boolean {
  return bot === "random" || bot === "greedy" || !isLevel(bot);
}

/** Tells whether one round has gone round in a circle. */
export class CircleWatch {
  circled = false;
  private readonly visits = new Map<number | string, number>();

  /** From `WATCHED_FROM_MOVE` on, takes a key for the hands, the top card and the turn after so many moves. */
  see(moves: number, position: number | string): void {
    const visits = (this.visits.get(position) ?? 0) + 1;
    this.visits.set(position, visits);
    this.circled ||= visits === MOST_VISITS || moves >= MOST_MOVES;
  }
}
