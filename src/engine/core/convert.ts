// Between the core's integers and the public cards and moves.
import { cardId, PACK, SUITS, type Card } from "../cards.ts";
import type { Move, Play, Refusal, TurnMove } from "../moves.ts";
import { NONE } from "./bits.ts";
import { declineMove, listMoves, refusePlay } from "./legal.ts";
import { CALL_FLAG, cardsOfMove, DRAW, namedSuit, PASS, withCard, withSuit } from "./packed-move.ts";
import { OPEN, type Core } from "./state.ts";
import { makeCall, makeCatch, step } from "./step.ts";

const DRAW_MOVE: TurnMove = Object.freeze({ type: "draw" });
const PASS_MOVE: TurnMove = Object.freeze({ type: "pass" });
// Most moves are one card, so these are made once and shared.
const SINGLE_PLAYS: readonly Play[] = PACK.map((_, card) => Object.freeze({ type: "play", cards: cardsOfMove(card) }));

export function unpackMove(move: number): TurnMove {
  if (move <= PASS) return move === DRAW ? DRAW_MOVE : move === PASS ? PASS_MOVE : SINGLE_PLAYS[move]!;
  const cards = cardsOfMove(move);
  const suit = SUITS[namedSuit(move)];
  const play: Play = suit === undefined ? { type: "play", cards } : { type: "play", cards, suit };
  return (move & CALL_FLAG) === 0 ? play : { ...play, call: true };
}

/** Packs a turn move whose cards are of one rank. */
export function packMove(move: TurnMove): number {
  if (move.type !== "play") return move.type === "draw" ? DRAW : PASS;
  let packed = cardId(move.cards[0]!);
  for (let i = 1; i < move.cards.length; i++) packed = withCard(packed, cardId(move.cards[i]!));
  if (move.suit) packed = withSuit(packed, SUITS.indexOf(move.suit));
  return move.call ? packed | CALL_FLAG : packed;
}

const listed: number[] = [];

export function legalMovesOf(core: Core): TurnMove[] {
  const count = core.ended === null ? listMoves(core, listed) : 0;
  const moves = new Array<TurnMove>(count);
  for (let i = 0; i < count; i++) moves[i] = unpackMove(listed[i]!);
  return moves;
}

function holds(core: Core, cards: readonly Card[]): boolean {
  if (cards.length === 1) return core.copies(core.turn, cardId(cards[0]!)) > 0;
  if (cards.length > core.sizes[core.turn]!) return false;
  return cards.every((card) => core.copies(core.turn, cardId(card)) >= cards.filter((other) => other === card).length);
}

function refuseCombination(core: Core, cards: readonly Card[]): Refusal | null {
  const combination = core.tables.combinations.find(({ covers }) => covers(cards));
  return combination === undefined ? "no-sets" : combination.refuse(core, cards);
}

/** The first reason why the seat may not make this move, or null if it may. */
export function refusalOf(core: Core, seat: number, move: Move): Refusal | null {
  if (core.ended !== null) return "round-over";
  if (move.type === "call") return core.exposed !== NONE && core.exposed === seat ? null : "nothing-to-call";
  if (move.type === "catch") {
    return core.exposed !== NONE && core.exposed !== seat && seat !== NONE && core.isIn(seat)
      ? null
      : "nothing-to-catch";
  }
  if (seat !== core.turn) return "not-your-turn";
  if (move.type === "draw") return core.step !== OPEN ? "cannot-draw" : declineMove(core) === NONE ? "must-play" : null;
  if (move.type === "pass") return core.step === OPEN ? "cannot-pass" : null;

  const { cards } = move;
  if (!holds(core, cards)) return "not-in-hand";
  return (cards.length > 1 ? refuseCombination(core, cards) : null) ?? refusePlay(core, packMove(move));
}

/** Makes a move that `refusalOf` allows. */
export function makeMove(core: Core, seat: number, move: Move): void {
  if (move.type === "call") makeCall(core);
  else if (move.type === "catch") makeCatch(core, seat);
  else step(core, packMove(move));
}
