import { CALL_FLAG, cardAt, cardCount, firstCard, lastCard } from "../../engine/core/packed-move.ts";
import { fitIndex, REVERSE, SHIELD, type Tables } from "../../engine/core/tables.ts";
import { isPlay } from "../perception/hand.ts";
import type { Rng } from "../rng.ts";
import type { Sight } from "../perception/sight.ts";
import { EXTRA_TURN, has } from "../perception/card-roles.ts";

/** Picks a legal packed move for the seat on turn. */
export type Policy = (sight: Sight, rng: Rng) => number;

/** How much a player likes a legal move: higher is better. */
export type MoveScorer = (sight: Sight, move: number) => number;

const moves: number[] = [];

/** The move that the taste likes best; the generator settles ties. */
export function bestMove(scorer: MoveScorer, sight: Sight, rng: Rng): number {
  const count = sight.listMoves(moves);
  let chosen = moves[0]!;
  if (count === 1) return chosen;
  let best = -Infinity;
  let ties = 0;
  for (let i = 0; i < count; i++) {
    const score = scorer(sight, moves[i]!);
    if (score > best) ties = 1;
    else if (score < best || rng.below(++ties) !== 0) continue;
    best = score;
    chosen = moves[i]!;
  }
  return chosen;
}

/** Whether the seat moves again after this play. */
export function keepsTurn(sight: Sight, play: number): boolean {
  const card = firstCard(play);
  if (sight.roles.role[card] !== EXTRA_TURN) return false;
  return sight.tables.effect[card] !== REVERSE || cardCount(play) % 2 === 1;
}

/** How many cards the seat will hold after this play, penalties included. */
export function sizeAfter(sight: Sight, play: number): number {
  const { tables } = sight;
  const damage = tables.damage[firstCard(play)]!;
  const left = sight.size - cardCount(play) + (tables.weakerCosts && damage > 0 && damage < sight.lastDamage ? 1 : 0);
  if (left > 0 || !has(sight.roles.badLast, lastCard(play))) return left;
  return Math.min(tables.finishPenalty, sight.stockSize + sight.discardSize + cardCount(play) - 1);
}

/** The attack that is pending after this play; 0 if there is none. */
export function damageAfter(sight: Sight, play: number): number {
  const { tables } = sight;
  if (tables.effect[firstCard(play)] === SHIELD) return 0;
  let damage = sight.damage;
  for (let i = cardCount(play) - 1; i >= 0; i--) damage += tables.damage[cardAt(play, i)]!;
  return Math.min(damage, tables.attackCap);
}

/** One half of the set of cards that could follow this top card, or answer it if it is `attacking`. */
export function repliesTo(tables: Tables, top: number, named: number, attacking: boolean, half: number): number {
  const fitting = tables.fits[fitIndex(top, named) + half]!;
  if (!attacking) return fitting;
  const weaker = tables.weakerForbidden ? tables.weaker[tables.damage[top]! * 2 + half]! : 0;
  return (fitting | tables.looseDefence[half]!) & tables.answers[top * 2 + half]! & ~weaker;
}

/** The move with the call, if it needs one. */
export function withCall(sight: Sight, move: number): number {
  return sight.tables.callPenalty > 0 && isPlay(move) && sizeAfter(sight, move) === 1 ? move | CALL_FLAG : move;
}
