// Between the core's integers and the public cards and moves.
import { cardId, cardOf, isOneRank, SUITS, type Card } from "../cards.ts";
import type { Move, Play, Refusal, TurnMove } from "../moves.ts";
import { cardsOfMove, SINGLE_CARDS } from "./actions.ts";
import { NONE } from "./bits.ts";
import { declineMove, listMoves, refusePlay } from "./legal.ts";
import {
  CALL_FLAG,
  DRAW,
  GIVE,
  givenCard,
  giving,
  isPlay,
  NAME,
  namedSuit,
  PASS,
  wholeSuit,
  withCard,
  withSuit,
} from "./packed-move.ts";
import { OPEN, type Core } from "./state.ts";
import { makeCall, makeCatch, step } from "./step.ts";

const DRAW_MOVE: TurnMove = Object.freeze({ type: "draw" });
const PASS_MOVE: TurnMove = Object.freeze({ type: "pass" });
// Most moves are one card, so these are made once and shared.
const SINGLE_PLAYS: readonly Play[] = SINGLE_CARDS.map((cards) => Object.freeze({ type: "play", cards }));

/** A move of the seat on turn. */
export function unpackMove(core: Core, move: number): TurnMove {
  if (move < GIVE) return SINGLE_PLAYS[move]!;
  if (move === DRAW || move === PASS) return move === DRAW ? DRAW_MOVE : PASS_MOVE;
  const suit = SUITS[namedSuit(move)];
  if (!isPlay(move))
    return suit === undefined ? { type: "give", card: cardOf(givenCard(move)) } : { type: "name", suit };
  const cards = cardsOfMove(core, move);
  const play: Play = suit === undefined ? { type: "play", cards } : { type: "play", cards, suit };
  return (move & CALL_FLAG) === 0 ? play : { ...play, call: true };
}

function packCards(cards: readonly Card[]): number {
  const first = cardId(cards[0]!);
  if (cards.length === 1) return first;
  if (!isOneRank(cards)) return wholeSuit(first, cardId(cards.at(-1)!), cards.length);
  return cards.slice(1).map(cardId).reduce(withCard, first);
}

/** Packs a turn move whose cards may be laid together. */
export function packMove(move: TurnMove): number {
  if (move.type === "name") return withSuit(NAME, SUITS.indexOf(move.suit));
  if (move.type === "give") return giving(cardId(move.card));
  if (move.type !== "play") return move.type === "draw" ? DRAW : PASS;
  const packed = move.suit ? withSuit(packCards(move.cards), SUITS.indexOf(move.suit)) : packCards(move.cards);
  return move.call ? packed | CALL_FLAG : packed;
}

const listed: number[] = [];

export function legalMovesOf(core: Core): TurnMove[] {
  const count = core.ended === null ? listMoves(core, listed) : 0;
  const moves = new Array<TurnMove>(count);
  for (let i = 0; i < count; i++) moves[i] = unpackMove(core, listed[i]!);
  return moves;
}

function holds(core: Core, cards: readonly Card[]): boolean {
  if (cards.length === 1) return core.copies(core.turn, cardId(cards[0]!)) > 0;
  if (cards.length > core.sizes[core.turn]!) return false;
  return cards.every((card) => core.copies(core.turn, cardId(card)) >= cards.filter((other) => other === card).length);
}

function refuseCombination(core: Core, cards: readonly Card[]): Refusal | null {
  const combination = core.compiled.combinations.find(({ covers }) => covers(cards));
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

  const { choice } = core.step;
  if (choice?.of === "suit") return move.type === "name" ? null : "must-name";
  if (choice?.of === "card")
    return move.type !== "give" ? "must-give" : holds(core, [move.card]) ? null : "not-in-hand";
  if (move.type === "give") return "cannot-give";
  if (move.type === "name") return "cannot-name-suit";
  if (move.type === "draw" && core.step !== OPEN) return "cannot-draw";
  if (move.type === "pass" && core.step === OPEN) return "cannot-pass";
  if (move.type !== "play") return declineMove(core) === NONE ? "must-play" : null;

  const { cards } = move;
  if (!holds(core, cards)) return "not-in-hand";
  return (cards.length > 1 ? refuseCombination(core, cards) : null) ?? refusePlay(core, packMove(move));
}

/** Makes a move that `refusalOf` allows. */
export function makeMove(core: Core, seat: number, move: Move): void {
  if (move.type === "call") makeCall(core);
  else if (move.type === "catch") makeCatch(core, seat);
  else step(core, packMove(move), move.type === "play" && move.cards.length > 1 ? [...move.cards] : null);
}
