import { has } from "../../engine/core/bits.ts";
import {
  CALL_FLAG,
  cardAt,
  cardCount,
  firstCard,
  isPlay,
  isWholeSuit,
  lastCard,
} from "../../engine/core/packed-move.ts";
import { fitIndex } from "../../engine/core/tables.ts";
import { EXTRA_TURN } from "../perception/card-roles.ts";
import type { Sight } from "../perception/sight.ts";
import type { Rng } from "../rng.ts";

/** Picks a legal packed move for the seat on turn. */
export type Policy = (sight: Sight, rng: Rng) => number;

/** How much a player likes a legal move: higher is better. */
export type MoveScorer = (sight: Sight, move: number) => number;

const moves: number[] = [];

/** The move with the highest score; the generator settles ties. */
export function bestMove(scorer: MoveScorer, sight: Sight, rng: Rng): number {
  const count = sight.listCandidates(moves);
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
  const card = lastCard(play);
  if (sight.roles.role[card] !== EXTRA_TURN) return false;
  return isWholeSuit(play) || cardCount(play) % 2 === 1 || !has(sight.roles.oddTurns, card);
}

/** The attack that is pending after this play; 0 if there is none. */
export function damageAfter(sight: Sight, play: number): number {
  const { tables } = sight;
  if (has(sight.roles.stoppers, firstCard(play))) return 0;
  if (isWholeSuit(play)) return Math.min(tables.damage[lastCard(play)]!, tables.maxDamage);
  let damage = sight.damage;
  for (let i = cardCount(play) - 1; i >= 0; i--) damage += tables.damage[cardAt(play, i)]!;
  return Math.min(damage, tables.maxDamage);
}

/** One half of the set of cards that could follow this top card, or answer it if it is `attacking`. */
export function repliesTo(sight: Sight, top: number, named: number, attacking: boolean, half: number): number {
  return (attacking ? sight.roles.answers : sight.tables.fits)[fitIndex(top, named) + half]!;
}

/** The move with the call, if it needs one. */
export function withCall(sight: Sight, move: number): number {
  return sight.tables.catchPenalty > 0 && isPlay(move) && sight.sizeAfter(move) === 1 ? move | CALL_FLAG : move;
}
