import { cardId, cardOf, SUITS, type Card, type Suit } from "./cards.ts";
import { placesOf, pointsOf } from "./core/actions.ts";
import { NONE } from "./core/bits.ts";
import { giftsAllRound, GIVING } from "./core/giving.ts";
import { NAMING } from "./core/naming.ts";
import { DREW, OPEN, PAID, type Core } from "./core/state.ts";
import { waitsOf } from "./core/step.ts";
import { HELD } from "./core/turns.ts";
import type { Demand } from "./demand.ts";
import type { Gift } from "./events.ts";
import { COVER_STEPS } from "./parts/cover.ts";

export const TURN_STEPS = {
  open: OPEN,
  paid: PAID,
  drew: DREW,
  held: HELD,
  name: NAMING,
  give: GIVING,
  ...COVER_STEPS,
};

/** `open` includes being under attack; `paid` follows a draw for an attack, and `drew` a draw of one card. */
export type Step = keyof typeof TURN_STEPS;
export const STEPS = Object.keys(TURN_STEPS) as [Step, ...Step[]];

export interface Wait {
  readonly turns: number;
  /** Whether each turn falls on another seat. */
  readonly spread: boolean;
}

export interface Giving {
  /** Those yet to be given, in the order that they are picked. */
  readonly gifts: readonly Gift[];
  /** Whether all are picked before any moves. */
  readonly together: boolean;
  /** What follows the last. */
  readonly turn: number;
  readonly step: Step;
}

export interface Attack {
  /** The cards that the seat on turn must draw if it doesn't answer. */
  readonly damage: number;
  /** The damage of the last attack card played. */
  readonly last: number;
  readonly starter: number;
}

/** What everyone knows of a round, apart from the cards. Positions and views both include it. */
export interface Situation {
  readonly turn: number;
  readonly direction: 1 | -1;
  readonly named: Suit | null;
  readonly attack: Attack | null;
  /** What is asked of the next card; a named suit is one such demand. */
  readonly demand: Demand | null;
  /** The card in force, where that isn't the one on top. */
  readonly topAs: Card | null;
  /** The wait that the seat on turn faces, and may pass on. */
  readonly wait: Wait | null;
  /** By seat: how many turns it has yet to miss. */
  readonly waits: readonly number[];
  /** Where an attack or wait went to a seat out of turn, the seat after which play goes on. */
  readonly resume: number | null;
  /** Whether the last move turned the direction. */
  readonly reversed: boolean;
  readonly step: Step;
  /** In the step `give`, who gives to whom. */
  readonly giving: Giving | null;
  /** The seat that may be caught. */
  readonly exposed: number | null;
  /** Seats, in the order it happened. */
  readonly out: readonly number[];
  readonly bankrupt: readonly number[];
  /** The card on which the first seat went out. */
  readonly wonWith: Card | null;
  /** Draws in a row that got no card. */
  readonly idle: number;
  /** Turn moves so far. */
  readonly moves: number;
  /** Reshuffles so far. */
  readonly shuffles: number;
  /** Each seat's place once the round is over; null until then. */
  readonly places: readonly number[] | null;
  /** Each seat's points once a round with scoring is over; else null. */
  readonly points: readonly number[] | null;
}

function seatOrNull(seat: number): number | null {
  return seat === NONE ? null : seat;
}

export function situationOf(core: Core): Situation {
  const { giving } = core;
  return {
    turn: core.turn,
    direction: core.direction as 1 | -1,
    named: core.named === NONE ? null : SUITS[core.named]!,
    attack: core.damage === 0 ? null : { damage: core.damage, last: core.lastDamage, starter: core.attackStarter },
    demand:
      core.demand === NONE ? null : { ...core.compiled.demands[core.demand]!.terms, seat: seatOrNull(core.demandSeat) },
    topAs: core.top === core.laidLast ? null : cardOf(core.top),
    wait: core.wait === 0 ? null : { turns: core.wait, spread: core.waitSpreads },
    waits: waitsOf(core),
    resume: seatOrNull(core.resume),
    reversed: core.reversed,
    step: core.step.name as Step,
    giving: giving && { ...giving, step: giving.step.name as Step },
    exposed: seatOrNull(core.exposed),
    out: core.finishers.slice(0, core.outCount),
    bankrupt: core.finishers.slice(core.players - core.bankruptCount).reverse(),
    wonWith: core.wonWith === NONE ? null : cardOf(core.wonWith),
    idle: core.idle,
    moves: core.moves,
    shuffles: core.shuffles,
    places: core.ended === null ? null : placesOf(core),
    points: pointsOf(core),
  };
}

/** `named` alone tells of a suit that is named until a card is played. */
function loadDemand(core: Core, { demand, named }: Situation): void {
  const isMore = demand && (demand.kind !== "suit" || demand.lasts !== "until-played");
  core.demand = isMore ? core.compiled.demandOf(demand) : named === null ? NONE : SUITS.indexOf(named);
  core.demandSeat = isMore ? (demand.seat ?? NONE) : NONE;
}

/** Unless it says otherwise, in the step `give` every seat gives to the next. */
function loadGiving(core: Core, { giving }: Situation, picks: number): void {
  if (core.step !== GIVING || core.ended !== null) return;
  const gifts = giving?.gifts ?? giftsAllRound(core, core.before(core.turn, picks + 1));
  const { together = true, turn = gifts[0]!.seat, step = "open" } = giving ?? {};
  core.giving = { gifts, together, turn, step: TURN_STEPS[step] };
}

/**
 * Sets up a core that has its discard pile in this situation, in which so many gifts have been picked.
 * A program may pass a situation without the fields that its rules never use.
 */
export function loadSituation(core: Core, situation: Situation, picks: number): void {
  const given: Partial<Situation> = situation;
  const { topAs, wait, waits = [], reversed = false, wonWith } = given;
  core.turn = situation.turn;
  core.direction = situation.direction;
  loadDemand(core, situation);
  if (topAs) core.top = cardId(topAs);
  core.wait = wait?.turns ?? Number(situation.step === "held");
  core.waitSpreads = wait?.spread ?? false;
  waits.forEach((turns, seat) => core.setWait(seat, turns));
  core.resume = situation.resume ?? NONE;
  core.reversed = reversed;
  core.wonWith = wonWith ? cardId(wonWith) : NONE;
  core.damage = situation.attack?.damage ?? 0;
  core.lastDamage = situation.attack?.last ?? 0;
  core.attackStarter = situation.attack?.starter ?? NONE;
  core.step = TURN_STEPS[situation.step];
  core.exposed = situation.exposed ?? NONE;
  for (const seat of situation.out) core.retire(seat, false);
  for (const seat of situation.bankrupt) core.retire(seat, true);
  core.idle = situation.idle;
  core.moves = situation.moves;
  core.shuffles = situation.shuffles;
  // A situation doesn't say why its round ended, and nothing reads the reason of a loaded one.
  if (situation.places !== null) core.ended = "out";
  loadGiving(core, situation, picks);
}
