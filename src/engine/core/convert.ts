// Between the core's integers and the public cards and moves.
import { cardId, cardOf, isSuit, SUITS, type Card } from "../cards.ts";
import type { Chosen, Move, Play, Refusal, TurnMove } from "../moves.ts";
import { cardsOfMove, SINGLE_CARDS } from "./actions.ts";
import { NONE } from "./bits.ts";
import { BIG_HAND, type Power } from "./compiled.ts";
import { addPlay, declineMove, hasSeat, listMoves, powerFor, powerOf, refuseLead, refusePlay } from "./legal.ts";
import { nameIn, namingOf, packName } from "./naming.ts";
import {
  CALL_FLAG,
  DRAW,
  firstCard,
  GIVE,
  givenCard,
  giving,
  isPlay,
  isRun,
  isSingle,
  NAME,
  namedSuit,
  packRun,
  PASS,
  withSuit,
  withWay,
} from "./packed-move.ts";
import { OPEN, type Core } from "./state.ts";
import { makeCall, makeCatch, step } from "./step.ts";

/** The most moves that are listed. A big hand has far more runs, and any of them may be played. */
export const MOST_LEGAL = 2000;
/** The most runs that are listed for a big hand. */
const FEW_RUNS = 100;

const DRAW_MOVE: TurnMove = Object.freeze({ type: "draw" });
const PASS_MOVE: TurnMove = Object.freeze({ type: "pass" });
// Most moves are one card, so these are made once and shared.
const SINGLE_PLAYS: readonly Play[] = SINGLE_CARDS.map((cards) => Object.freeze({ type: "play", cards }));

function unpackPlay(core: Core, move: number, cards: readonly Card[]): Play {
  const { choices } = powerOf(core, move, cards);
  const suit = namedSuit(move) === NONE ? undefined : SUITS[namedSuit(move)];
  const play: Play = choices.length === 0 ? { type: "play", cards } : { type: "play", cards, choices };
  return suit === undefined ? play : choices.length === 0 ? { type: "play", cards, suit } : { ...play, suit };
}

/** A move of the seat on turn. */
export function unpackMove(core: Core, move: number): TurnMove {
  if (move < GIVE && core.compiled.asks[move] === 0) return SINGLE_PLAYS[move]!;
  if (move === DRAW || move === PASS) return move === DRAW ? DRAW_MOVE : PASS_MOVE;
  if (firstCard(move) === GIVE) return { type: "give", card: cardOf(givenCard(move)) };
  if (firstCard(move) === NAME) {
    const choice = nameIn(namingOf(core), move);
    return isSuit(choice) ? { type: "name", suit: choice } : { type: "choose", choice };
  }
  const play = unpackPlay(core, move, cardsOfMove(core, move));
  return (move & CALL_FLAG) === 0 ? play : { ...play, call: true };
}

/** The cards as a packed play with no choices, or why they may not be laid together. */
export function packCards(core: Core, cards: readonly Card[]): number | Refusal {
  if (cards.length === 1) return cardId(cards[0]!);
  let first: Refusal | undefined;
  for (const { covers, refuse, pack } of core.compiled.combinations) {
    if (!covers(core, cards)) continue;
    const refusal = refuse(core, cards);
    if (refusal === null) return pack(cards.map(cardId));
    first ??= refusal;
  }
  return first ?? "no-sets";
}

/** The ways of a power that begin with these choices. */
export function waysAfter(core: Core, power: Power<Core>, choices: readonly Chosen[] = []): Power<Core>[] {
  return (power.ways ?? [power]).filter(
    (way) => hasSeat(core, way) && choices.every((choice, index) => way.choices[index] === choice),
  );
}

/** The way that a play chooses. What can be chosen in only one way may be left out. */
function wayChosen(core: Core, power: Power<Core>, { choices }: Play): Power<Core> | Refusal {
  if (power.ways === null && choices === undefined) return power;
  const ways = waysAfter(core, power, choices);
  const exact = ways.find((way) => way.choices.length === (choices?.length ?? 0));
  return exact ?? (ways.length === 1 ? ways[0]! : ways.length === 0 ? "bad-choice" : "must-choose");
}

function packPlay(core: Core, play: Play): number | Refusal {
  const { cards } = play;
  const first = cardId(cards[0]!);
  if (cards.length === 1 && core.compiled.asks[first] === 0 && !play.suit && play.choices === undefined)
    return play.call ? first | CALL_FLAG : first;
  const packed = packCards(core, cards);
  if (typeof packed !== "number") return packed;
  const power = powerFor(core, cardId(cards[cards.length - 1]!), cards.length);
  const way = wayChosen(core, power, play);
  if (typeof way === "string") return (way === "must-choose" ? refuseLead(core, firstCard(packed)) : null) ?? way;
  const suit = play.suit ? SUITS.indexOf(play.suit) : NONE;
  if (suit !== NONE && way.suits === null) return "cannot-name-suit";
  if (suit !== NONE && way.suits![suit] === NONE) return "bad-choice";
  if (suit === NONE && way.usualSuit === null) return refuseLead(core, firstCard(packed)) ?? "must-choose";
  return withSuit(withWay(packed, power.ways?.indexOf(way) ?? 0), suit) | (play.call ? CALL_FLAG : 0);
}

/** Packs a legal move of the seat on turn. */
export function packMove(core: Core, move: TurnMove): number {
  if (move.type === "play") return packPlay(core, move) as number;
  if (move.type === "give") return giving(cardId(move.card));
  if (move.type === "draw" || move.type === "pass") return move.type === "draw" ? DRAW : PASS;
  return packName(namingOf(core), move.type === "name" ? move.suit : move.choice);
}

const listed: number[] = [];

/** Adds the runs that begin with these cards to `moves`, as far as there is room, and the short ones first. */
function addRuns(core: Core, firsts: readonly number[], moves: TurnMove[], room: number): void {
  const { search } = core.compiled.runs!;
  // Depth-first search would fill the list from the first card alone, so it is run to greater and greater lengths.
  for (let from = 2, to = core.sizes[core.turn]! > BIG_HAND ? 2 : 4, goesOn = true; goesOn; from = to + 1, to += 2) {
    goesOn = false;
    const visit = (run: readonly number[], length: number): boolean => {
      if (length < from) return false;
      goesOn ||= length === to;
      const count = addPlay(core, packRun(run[0]!, run[length - 1]!, length), listed, 0, length);
      const cards = new Array<Card>(length);
      for (let i = 0; i < length; i++) cards[i] = cardOf(run[i]!);
      for (let i = 0; i < count && moves.length < room; i++) moves.push(unpackPlay(core, listed[i]!, cards));
      // Under an attack few runs end in an answer, so the visits are counted too.
      return moves.length >= room || ++visits > 8 * MOST_LEGAL;
    };
    let visits = 0;
    if (firsts.some((first) => search(core, [first], to, visit))) return;
  }
}

/** The moves where there may be too many: every one of a single card or none, and as many others as there is room for. */
function someLegalMoves(core: Core, packed: readonly number[]): TurnMove[] {
  const moves: TurnMove[] = [];
  const others: TurnMove[] = [];
  const firsts: number[] = [];
  let spare = packed.reduce((left, move) => left - Number(isSingle(move)), MOST_LEGAL);
  for (const move of packed) {
    if (isSingle(move) || (!isRun(move) && spare-- > 0)) (isPlay(move) ? moves : others).push(unpackMove(core, move));
    if (isPlay(move) && firsts.at(-1) !== firstCard(move)) firsts.push(firstCard(move));
  }
  const room = MOST_LEGAL - others.length;
  const isBig = core.sizes[core.turn]! > BIG_HAND;
  if (core.compiled.runs !== null) addRuns(core, firsts, moves, isBig ? Math.min(moves.length + FEW_RUNS, room) : room);
  moves.length = Math.min(moves.length, room);
  return moves.concat(others);
}

/** Sets from two packs make a few thousand moves at worst, and are listed in full. A third pack or a choice multiplies them. */
function isUnbounded({ compiled }: Core): boolean {
  return compiled.threePacks || compiled.powers.some(({ select, ways }) => (select ?? ways) !== null);
}

export function legalMovesOf(core: Core): TurnMove[] {
  const count = core.ended === null ? listMoves(core, listed) : 0;
  if (core.compiled.runs !== null || (count > MOST_LEGAL && isUnbounded(core)))
    return someLegalMoves(core, listed.slice(0, count));
  const moves = new Array<TurnMove>(count);
  for (let i = 0; i < count; i++) moves[i] = unpackMove(core, listed[i]!);
  return moves;
}

export function holds(core: Core, cards: readonly Card[]): boolean {
  if (cards.length === 1) return core.copies(core.turn, cardId(cards[0]!)) > 0;
  if (cards.length > core.sizes[core.turn]!) return false;
  return cards.every((card) => core.copies(core.turn, cardId(card)) >= cards.filter((other) => other === card).length);
}

function refuseName(core: Core, move: TurnMove): Refusal | null {
  const { options, optional } = namingOf(core);
  if (move.type !== "name" && move.type !== "choose") return move.type === "pass" && optional ? null : "must-name";
  return options.includes(move.type === "name" ? move.suit : move.choice) ? null : "bad-choice";
}

function refuseDecline(core: Core, move: number): Refusal | null {
  const offered = core.step.decline?.move ?? (core.step === OPEN ? DRAW : PASS);
  if (move !== offered) return move === DRAW ? "cannot-draw" : "cannot-pass";
  return declineMove(core) === NONE ? "must-play" : null;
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
  if (choice?.of === "name") return refuseName(core, move);
  if (choice?.of === "gift")
    return move.type !== "give" ? "must-give" : holds(core, [move.card]) ? null : "not-in-hand";
  if (move.type === "give") return "cannot-give";
  if (move.type === "name") return "cannot-name-suit";
  if (move.type === "choose") return "bad-choice";
  if (move.type !== "play") return refuseDecline(core, packMove(core, move));

  if (!holds(core, move.cards)) return "not-in-hand";
  const packed = packPlay(core, move);
  return typeof packed === "number" ? refusePlay(core, packed, move.cards.length) : packed;
}

/** Makes a move that `refusalOf` allows. */
export function makeMove(core: Core, seat: number, move: Move): void {
  if (move.type === "call") makeCall(core);
  else if (move.type === "catch") makeCatch(core, seat);
  else step(core, packMove(core, move), move.type === "play" && move.cards.length > 1 ? [...move.cards] : null);
}
