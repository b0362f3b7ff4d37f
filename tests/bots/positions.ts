import { chooseMove, formatMove, Round } from "../../src/index.ts";

const STOCK = "4C 6C 8C 9C 10C 4D 6D 8D 9D 10D";

/** Seat 0's view, holding `hand` with `top` on the pile. */
export function viewAt(hand, top, { rules = "classic", others = ["4H 6H 8H 9H"], moves = [], ...position } = {}) {
  const start = Round.at(rules, { hands: [hand, ...others], discard: top, stock: STOCK, ...position });
  return moves.reduce((round, move) => round.play(move), start).view(0);
}

export function underAttack(damage, last = damage) {
  return { attack: { damage, last, starter: 1 } };
}

/** Every move that the bot makes here with one seed or another, sorted. */
export function movesOf(level, view, seeds = 40) {
  const moves = Array.from({ length: seeds }, (_, seed) => formatMove(chooseMove(view, { level, seed: `${seed}` })));
  return [...new Set(moves)].sort();
}
