// A rule set as the core runs it: masks, numbers, and handlers that are reached only when their card or step comes
// up. The mechanisms fill it in (rules/compile.ts). `Core` is a parameter only so that state.ts can import this file.
import type { Card } from "../cards.ts";
import type { DemandTerms } from "../demand.ts";
import type { DrawReason } from "../events.ts";
import type { ChoiceKind, Chosen, Refusal } from "../moves.ts";
import { CARD_COUNT, type CardSet } from "./bits.ts";

export const MAX_DAMAGE = 20;
/** Stands for "no limit" while keeping a field a small integer. */
export const UNLIMITED = 1 << 29;

// A context is the circumstances in which a card is played, as these bits. A part may hold in only some contexts.
export const ATTACKED = 1;
export const WAITING = 2;
export const DEMANDED = 4;
export const REVERSED = 8;
export const LAST_CARD = 16;
export const TWO_IN = 32;
export const OPENING = 64;

/** What a card is played on. `demand` is an index in `demands`, or NONE. */
export interface Pile {
  readonly top: number;
  readonly demand: number;
  readonly context: number;
}

export interface CompiledDemand {
  readonly terms: DemandTerms;
  /** The suit that it puts in force, or NONE. */
  readonly suit: number;
  readonly cards: CardSet;
  readonly also: CardSet;
}

/**
 * What its parts make a card good for. A `mimic` is judged as the card that it counts as, which for one that `repeats`
 * is the card below. One that `veils` leaves that card in force, and acts as itself.
 */
export const ROLES = [
  "wild",
  "open",
  "attacks",
  "defends",
  "answers",
  "answersWait",
  "mimic",
  "repeats",
  "veils",
] as const;
export type Role = (typeof ROLES)[number];
export type Roles = Readonly<Record<Role, CardSet>>;

/** Narrows the cards that may be played first. The legal moves and the refusals both come from these. */
export interface Limit<State> {
  readonly refusal: Refusal;
  /** One half of the set of cards that it lets through. */
  readonly allows: (state: State, half: number) => number;
}

/** `count` is how many of the cards laid act. */
export type Action<Core, Result = void> = (core: Core, seat: number, count: number) => Result;

/** What a part asks a seat to choose. */
export interface Question {
  readonly kind: ChoiceKind;
  readonly part: string;
}

/** The suits, ranks or cards that may be named, and the demand that each makes. */
export interface Naming extends Question {
  readonly options: readonly Chosen[];
  readonly demands: readonly number[];
  readonly optional: boolean;
  readonly byVictim: boolean;
}

/** A card's parts, compiled for one context and one way of making its player's choices. */
export interface Power<Core> {
  /** If set, the power depends on the position, and this gives it. `count` is how many cards are laid. */
  select: ((core: Core, count: number) => Power<Core>) | null;
  /** If set, the player chooses among these. A suit is named apart from them. */
  ways: readonly Power<Core>[] | null;
  /** The choices that lead to this way, and what each of them answers. */
  choices: readonly Chosen[];
  questions: readonly Question[];
  /** The seat chosen, or NONE. */
  seat: number;
  /** Whether this way answers an attack and a wait, as ATTACKED and WAITING. */
  answers: number;

  /** The card that it counts as, or NONE. */
  as: number;
  /** Whether the card below it stays in force. */
  seeThrough: boolean;
  /** By suit: the demand that naming it in the play makes, or NONE if it can't be named. Null if the play names none. */
  suits: readonly number[] | null;
  /** The suit that a play names if it gives none; NONE for no suit, and null if it has to give one. */
  usualSuit: number | null;
  /** What is named in a step of its own: by the victim, or by the dealer. */
  naming: Naming | null;
  /** The demand that it makes without a suit, or NONE; and whether it ends a standing demand even so. */
  demand: number;
  demands: boolean;

  /** Runs once the cards are laid, before the attack and any penalty. */
  act: Action<Core> | null;
  damage: number;
  /** The cards that it makes its own player draw. */
  costs: number;
  /** Whether its player is asked for another card; and whether that is a must, so that nobody goes out on it. */
  covers: boolean;
  mustCover: boolean;
  /** Runs if the round goes on. The player may have gone out. */
  moveHands: Action<Core> | null;
  /** Gives the seat that an attack or wait goes to, where that need not be the next one. */
  aim: Action<Core, number> | null;
  /** Gives the seat whose turn follows, if no attack or wait stands. */
  next: Action<Core, number> | null;
  /** False if it does no more than `act`, `damage`, `next` and name any suit, so that a play can take the short way. */
  intricate: boolean;
}

/** Something other than a play that the seat on turn must decide. */
export interface StepChoice<Core> {
  /** Something to name, or a card of its hand to give. */
  readonly of: "name" | "gift";
  /** Writes the moves that make it to `out`, and returns how many there are. */
  readonly list: (core: Core, out: number[]) => number;
  /** Makes one of them, and says whose turn it is. */
  readonly resolve: (core: Core, move: number) => void;
}

/** What a seat does in a step if it lays no card. */
export interface Decline<Core> {
  /** DRAW or PASS. */
  readonly move: number;
  /** Whether a seat that could play may do it. */
  readonly isFree: (core: Core) => boolean;
  readonly make: (core: Core) => void;
}

/** A situation that the seat on turn can be in. It makes its choice, or plays or declines. */
export interface TurnStep<Core> {
  readonly name: string;
  readonly limit: Limit<Core> | null;
  readonly choice: StepChoice<Core> | null;
  /** Null for the usual: a draw in `open`, and a pass elsewhere. */
  readonly decline: Decline<Core> | null;
}

/** Whether a seat that has just taken this card stops drawing. */
export type Enough<Core> = (core: Core, card: number) => boolean;

/** Cards that a play costs its player. */
export interface Penalty {
  readonly reason: DrawReason;
  /**
   * `left` is the size of the hand once the cards are laid, and `held` includes what it has drawn since.
   * `weaker` is whether it answers an attack card with less damage.
   */
  readonly cards: (move: number, left: number, held: number, weaker: boolean) => number;
}

/** A way to lay several cards in one play. Only the first has to fit. */
export interface Combination<Core> {
  /** The cards that it can begin with. */
  readonly starters: CardSet;
  /** Whether these cards, two or more, are an attempt at it. */
  readonly covers: (core: Core, cards: readonly Card[]) => boolean;
  readonly refuse: (core: Core, cards: readonly Card[]) => Refusal | null;
  /** Packs cards that it doesn't refuse. */
  readonly pack: (cards: readonly number[]) => number;
  /** Adds to `out`, from `start` on, the plays that begin with this card. Returns the new length. */
  readonly list: (core: Core, first: number, out: number[], start: number) => number;
}

/** A hand with more cards has runs by the thousand, and fewer of them are looked for. */
export const BIG_HAND = 20;

/** The combination that has too many plays to list or to pack: its `list` gives a few, and these methods the rest. */
export interface Runs<Core> extends Combination<Core> {
  /** The cards of a packed run of the seat on turn. */
  readonly cardsOf: (core: Core, move: number) => number[];
  /** Visits runs that begin with these cards and are longer, up to `longest` cards, until `visit` returns true. */
  readonly search: (
    core: Core,
    start: readonly number[],
    longest: number,
    visit: (cards: readonly number[], length: number) => boolean,
  ) => boolean;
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
  /** Whether a hand may hold a card three times. */
  threePacks: boolean;
  /** By the number of players. */
  deals: Deal[];
  /** May rearrange the stock before its top card is turned up. */
  beforeTurnUp: ((core: Core) => void) | null;
  afterTurnUp: ((core: Core, dealer: number) => void) | null;

  // By card.
  damage: Uint8Array;
  powers: Power<Core>[];
  powerIn: (card: number, context: number, top?: number) => Power<Core>;
  namesSuit: Uint8Array;
  /** Whether there may be other than one way to play it. */
  asks: Uint8Array;
  rolesIn: (context: number) => Roles;
  /** The cards that have each role in some context. */
  everIn: Roles;

  // What may be played.
  /** The demands met with so far. The first four are the suits, named until a card is played. */
  demands: CompiledDemand[];
  demandOf: (terms: DemandTerms) => number;
  /** Each gives more cards that fit; those of `wildRules` also go on a demand that lets them. */
  fitRules: ((pile: Pile) => CardSet)[];
  wildRules: ((pile: Pile) => CardSet)[];
  /** The cards that can answer an attack, and the roles of those that need not fit. */
  answerCards: CardSet;
  looseAnswers: Role[];
  /** These depend on the pile alone, so they are compiled to `fits`, which is read at `fitIndex`. */
  playLimits: Limit<Pile>[];
  answerLimits: Limit<Pile>[];
  fits: Int32Array;
  /** The bits of a context that change what fits, beyond the attack and the demand; and `fits` where some are set. */
  fitContext: number;
  fitsIn: (pile: Pile, half: number) => number;
  /** These depend on the attack, so they are asked each time that a seat faces one. */
  attackLimits: Limit<Core>[];
  /** The cards that may not be on top of a play that empties the hand. */
  cannotFinish: CardSet | null;
  /** Whether `fits` may say too little even with no attack. */
  limited: boolean;
  combinations: Combination<Core>[];
  runs: Runs<Core> | null;
  /** By card: whether any combination can begin with it. */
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
  /** A play that leaves so many cards, or fewer, needs the call. */
  callAt: number;
  endsWhenOut: boolean;

  // What follows a draw.
  /** If set, a draw that pays no attack goes on until this says so, or it has `mostDrawn` cards. */
  drawsUntil: Enough<Core> | null;
  mostDrawn: number;
  /** Whether the pile renews the stock; and whether the first draw that finds no card ends the round. */
  reshuffles: boolean;
  endsWithStock: boolean;
  /** The step after drawing one card, and after paying an attack; null if the turn ends. */
  afterCard: TurnStep<Core> | null;
  afterPayment: TurnStep<Core> | null;
  /** If set, it may put a seat that has paid an attack in another step first, and says whether it did. */
  onPayment: ((core: Core) => boolean) | null;
  /** A seat that draws up to so many cards is handed to `atHandLimit`. */
  handLimit: number;
  atHandLimit: ((core: Core, seat: number) => void) | null;

  /** Each seat's points for a round that is over; null if none are counted. */
  score: ((core: Core) => number[]) | null;
}

/** Added to a `fitIndex`, it gives the cards that answer. */
export const UNDER_ATTACK = CARD_COUNT * 2;
/** How much of `fits` each demand has. */
export const FITS_OF_DEMAND = 2 * UNDER_ATTACK;

export function fitIndex(top: number, demand: number): number {
  return (demand + 1) * FITS_OF_DEMAND + top * 2;
}

/** The suit that a demand puts in force, or NONE. */
export function suitNamed({ demands }: Pick<Compiled<never>, "demands">, demand: number): number {
  return demand < 4 ? demand : demands[demand]!.suit;
}
