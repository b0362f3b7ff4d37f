// Between the core's integers and the public cards and moves.
import { cardId, cardOf, PACK, rankOf, SUITS, type Card } from "../cards.ts";
import type { Move, Play, Refusal, TurnMove } from "../moves.ts";
import { HIGH_START, lowestBit, NONE } from "./bits.ts";
import { declineMove, listMoves, refusePlay } from "./legal.ts";
import { CALL_FLAG, cardAt, cardCount, DRAW, namedSuit, PASS, withCard, withSuit } from "./packed-move.ts";
import { OPEN, type Core } from "./state.ts";

const DRAW_MOVE: TurnMove = Object.freeze({ type: "draw" });
const PASS_MOVE: TurnMove = Object.freeze({ type: "pass" });
// Most moves are one card, so these are made once and shared.
const SINGLE_PLAYS: readonly Play[] = PACK.map((card) => Object.freeze({ type: "play", cards: Object.freeze([card]) }));

/** The seat's cards, sorted. */
export function handOf(core: Core, seat: number): Card[] {
  const hand: Card[] = [];
  for (let half = 0; half < 2; half++) {
    const twins = core.hands[seat * 4 + half + 2]!;
    for (let cards = core.hands[seat * 4 + half]!; cards !== 0; cards &= cards - 1) {
      const card = cardOf(half * HIGH_START + lowestBit(cards));
      hand.push(card);
      if ((twins & cards & -cards) !== 0) hand.push(card);
    }
  }
  return hand;
}

export function placesOf(core: Core): number[] {
  return core.sizes.map((_, seat) => core.placeOf(seat));
}

export function cardsOfMove(move: number): readonly Card[] {
  if (cardCount(move) === 1) return SINGLE_PLAYS[cardAt(move, 0)]!.cards;
  return Array.from({ length: cardCount(move) }, (_, index) => cardOf(cardAt(move, index)));
}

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
  if (cards.length > 1) {
    if (!core.tables.sets) return "no-sets";
    if (cards.some((card) => rankOf(card) !== rankOf(cards[0]!))) return "mixed-ranks";
  }
  return refusePlay(core, packMove(move));
}
