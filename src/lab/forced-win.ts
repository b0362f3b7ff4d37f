// AND-OR search between two open hands. It knows only the legal moves and what they lead to, so any rules will do.
import type { Card } from "../engine/cards.ts";
import type { TurnMove } from "../engine/moves.ts";
import type { Round } from "../engine/round.ts";

/** Attacks and skips can keep the turn with the defender, so its moves need a bound too. */
const MOST_MOVES = 24;
/** Sets and runs shed several cards at once, but a win is sought only with at most so many more cards than moves. */
const SPARE_CARDS = 2;

/** The moves of the seat on turn, plays first. */
function movesOf(round: Round): TurnMove[] {
  return round.legal.sort((a, b) => Number(b.type === "play") - Number(a.type === "play"));
}

/** What it finds is a proof. Where it finds nothing, there may be a longer win, or one that takes luck. */
export class WinSearch {
  /** The positions visited so far. */
  visited = 0;
  #limit = Infinity;
  readonly #hidden: ReadonlySet<Card>;

  /** No proof may depend on the `hidden` cards. */
  constructor(hidden: Iterable<Card>) {
    this.#hidden = new Set(hidden);
  }

  /** The fewest moves of its own in which the seat is sure to go out first, up to `most`; null if none is found. */
  movesToWin(round: Round, seat: number, most: number, budget = Infinity): number | null {
    this.#limit = this.visited + budget;
    for (let moves = 0; moves <= most; moves++) if (this.#wins(round, seat, moves, MOST_MOVES)) return moves;
    return null;
  }

  /** Of the moves on turn, the one that wins soonest for `seat` if it is that seat's turn, and otherwise latest. */
  bestMove(round: Round, seat: number, most: number): TurnMove {
    const sign = round.turn === seat ? 1 : -1;
    const rated = movesOf(round).map((move) => ({
      move,
      length: this.movesToWin(round.play(move), seat, most) ?? most + 1,
    }));
    return rated.reduce((best, other) => (sign * other.length < sign * best.length ? other : best)).move;
  }

  #takesLuck(round: Round): boolean {
    const { events } = round;
    return (
      events.some((event) => event.type === "reshuffle" || (event.type === "exchange" && event.of === "random")) ||
      (!round.over && round.hand(round.turn).some((card) => this.#hidden.has(card)))
    );
  }

  #wins(round: Round, seat: number, own: number, all: number): boolean {
    if (++this.visited > this.#limit) return false;
    const cards = round.hand(seat).length;
    if (round.over) return cards === 0 && round.places?.[seat] === 1 && !this.#takesLuck(round);
    const mine = round.turn === seat;
    if (all === 0 || cards > own + SPARE_CARDS || (mine && own === 0) || this.#takesLuck(round)) return false;
    const winsAfter = (move: TurnMove): boolean => this.#wins(round.play(move), seat, own - Number(mine), all - 1);
    return mine ? movesOf(round).some(winsAfter) : movesOf(round).every(winsAfter);
  }
}
