// A rule set as the core runs it: masks, numbers, and handlers that are reached only when their card or step comes
// up. The mechanisms fill it in (rules/compile.ts). `Core` is a parameter only so that state.ts can import this file.
import type { Card } from "../cards.ts";
import type { DrawReason } from "../events.ts";
import type { Refusal } from "../moves.ts";
import type { CardSet } from "./bits.ts";

export const MAX_DAMAGE = 20;
/** Stands for "no limit" while keeping a field a small integer. */
export const UNLIMITED = 1 << 29;

/** What a card is played on. `named` is a suit's index, or NONE. */
export interface Pile {
  readonly top: number;
  readonly named: number;
}

/** Narrows the cards that may be played first. The legal moves and the refusals both come from these. */
export interface Limit<State> {
  readonly refusal: Refusal;
  /** One half of the set of cards that it lets through. */
  readonly allows: (state: State, half: number) => number;
}

/** What a card's effect does. `count` is how many such cards were laid. */
export interface Power<Core> {
  /** Its play names a suit. */
  readonly namesSuit: boolean;
  /** Runs once the cards are laid, before any penalty. */
  readonly act: ((core: Core, seat: number, count: number) => void) | null;
  /** Gives the seat whose turn follows, if the round goes on. The player may have gone out. */
  readonly next: ((core: Core, seat: number, count: number) => number) | null;
  /** A seat that pays an attack with this card on top is put in this step first. */
  readonly afterPayment: TurnStep<Core> | null;
  /** Whether it works on the card that is turned up, where that card acts. */
  readonly opens: boolean;
}

/** Something other than a play that the seat on turn must decide. */
export interface Choice<Core> {
  /** A suit to name, or a card of its hand to give. */
  readonly of: "suit" | "card";
  /** Takes the suit's index or the card, and says whose turn it is. */
  readonly resolve: (core: Core, chosen: number) => void;
}

/** A situation that the seat on turn can be in. Outside `open` it can't draw: it makes its choice, or plays or passes. */
export interface TurnStep<Core> {
  readonly name: string;
  readonly limit: Limit<Core> | null;
  readonly choice: Choice<Core> | null;
}

/** Whether a seat that has just taken this card stops drawing. */
export type Enough<Core> = (core: Core, card: number) => boolean;

/** Cards that a play costs its player. */
export interface Penalty {
  readonly reason: DrawReason;
  /**
   * `left` is the size of the hand once the cards are laid, and `held` includes the penalties before this one.
   * `faced` is the damage of the attack card that was answered, or 0.
   */
  readonly cards: (move: number, left: number, held: number, faced: number) => number;
}

/** A way to lay several cards in one play. Only the first has to fit. */
export interface Combination<Core> {
  /** The cards that it can begin with. */
  readonly starters: CardSet;
  /** Whether these cards, two or more, are an attempt at it. */
  readonly covers: (cards: readonly Card[]) => boolean;
  readonly refuse: (core: Core, cards: readonly Card[]) => Refusal | null;
  /** Adds to `out`, from `start` on, the plays that begin with this card. Returns the new length. */
  readonly list: (core: Core, first: number, out: number[], start: number) => number;
}

export interface Deal {
  /** In the order they are shuffled from. */
  readonly cards: readonly number[];
  readonly handSize: number;
}

export interface Compiled<Core> {
  // The deal.
  /** One of each card in play. */
  pack: CardSet;
  /** By the number of players. */
  deals: Deal[];
  /** May rearrange the stock before its top card is turned up. */
  beforeTurnUp: ((core: Core) => void) | null;
  afterTurnUp: ((core: Core, dealer: number) => void) | null;

  // By card.
  damage: Uint8Array;
  powers: Power<Core>[];
  namesSuit: Uint8Array;
  /** By the name of an effect. */
  withEffect: Map<string, CardSet>;

  // What may be played.
  /** Each gives more cards that fit. */
  fitRules: ((pile: Pile) => CardSet)[];
  /** The cards that can answer an attack, and those of them that need not fit. */
  answerCards: CardSet;
  looseAnswers: CardSet;
  /** These depend on the pile alone, so they are compiled to `fits`, which is read at `fitIndex`. */
  playLimits: Limit<Pile>[];
  answerLimits: Limit<Pile>[];
  fits: Int32Array;
  /** These depend on the attack, so they are asked each time that a seat faces one. */
  attackLimits: Limit<Core>[];
  /** The cards that may not be on top of a play that empties the hand. */
  cannotFinish: CardSet | null;
  combinations: Combination<Core>[];
  /** By card: whether any of them can begin with it. */
  combines: Uint8Array;
  /** Whether an open seat that could play may draw. */
  mayDrawByChoice: boolean;
  /** Whether a seat that could play the card it drew may pass. */
  mayKeepDrawn: boolean;

  // What follows a play.
  maxDamage: number;
  penalties: Penalty[];
  /** What being caught costs; 0 if nobody has to call. */
  catchPenalty: number;
  endsWhenOut: boolean;

  // What follows a draw.
  /** If set, a draw that pays no attack goes on until this says so. */
  drawsUntil: Enough<Core> | null;
  /** The step after drawing one card, and after paying an attack; null if the turn ends. */
  afterCard: TurnStep<Core> | null;
  afterPayment: TurnStep<Core> | null;
  /** A seat that draws up to so many cards is handed to `atHandLimit`. */
  handLimit: number;
  atHandLimit: ((core: Core, seat: number) => void) | null;

  /** Each seat's points for a round that is over; null if none are counted. */
  score: ((core: Core) => number[]) | null;
}

/** Added to a `fitIndex`, it gives the cards that answer. */
export const UNDER_ATTACK = 54 * 5 * 2;

export function fitIndex(top: number, named: number): number {
  return (top * 5 + named + 1) * 2;
}
