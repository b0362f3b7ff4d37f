// Rounds that go round in a circle. The engine would let them run to its move limit, which takes an hour.
import type { Round } from "../engine/round.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import type { Circle, Game } from "./state.ts";

/** Most rounds are over by then, so they pay nothing for being watched. */
const WATCHED_FROM_MOVE = 80;
const REMEMBERED_POSITIONS = 200;
/** A circle has been left once so many moves have repeated nothing. */
const MOVES_TO_LEAVE = 30;
/** After so many repeated positions, the table deals again unasked. */
const MOST_REPEATS = 150;

/** All that the next moves depend on, but for the order of the stock. */
function positionOf(round: Round): string {
  const table = { ...round.view(null, Infinity, { legal: false }), rules: null, moves: 0, shuffles: 0 };
  return sha256Hex(JSON.stringify([table, table.sizes.map((_, seat) => round.hand(seat))])).slice(0, 8);
}

/** The circle once the round's move with this number has led to `round`. */
export function circleAfter(circle: Circle, round: Round, move: number): Circle {
  // A move that is taken back plays the round again from its start.
  if (move < WATCHED_FROM_MOVE)
    return circle.positions.length === 0 ? circle : { ...circle, positions: [], repeats: 0, lastRepeat: 0 };
  const position = positionOf(round);
  const positions = [...circle.positions.slice(1 - REMEMBERED_POSITIONS), position];
  const isRepeat = positions.filter((earlier) => earlier === position).length >= 3;
  return { ...circle, positions, ...(isRepeat && { repeats: circle.repeats + 1, lastRepeat: move }) };
}

export function isCircling({ circle, moves, round }: Pick<Game, "circle" | "moves" | "round">): boolean {
  return circle.repeats > 0 && !round.over && moves.length - circle.lastRepeat < MOVES_TO_LEAVE;
}

export function hasCircledEnough(game: Game): boolean {
  return game.circle.repeats >= MOST_REPEATS && isCircling(game);
}
