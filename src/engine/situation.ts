import { SUITS, type Suit } from "./cards.ts";
import { placesOf, pointsOf } from "./core/actions.ts";
import { NONE } from "./core/bits.ts";
import type { Core } from "./core/state.ts";
import { TURN_STEPS, type Step } from "./mechanisms/registry.ts";

export type { Step };
export const STEPS = Object.keys(TURN_STEPS) as [Step, ...Step[]];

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
  readonly step: Step;
  /** The seat that may be caught. */
  readonly exposed: number | null;
  /** Seats, in the order it happened. */
  readonly out: readonly number[];
  readonly bankrupt: readonly number[];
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

export function situationOf(core: Core): Situation {
  return {
    turn: core.turn,
    direction: core.direction as 1 | -1,
    named: core.named === NONE ? null : SUITS[core.named]!,
    attack: core.damage === 0 ? null : { damage: core.damage, last: core.lastDamage, starter: core.attackStarter },
    step: core.step.name as Step,
    exposed: core.exposed === NONE ? null : core.exposed,
    out: core.finishers.slice(0, core.outCount),
    bankrupt: core.finishers.slice(core.players - core.bankruptCount).reverse(),
    idle: core.idle,
    moves: core.moves,
    shuffles: core.shuffles,
    places: core.ended === null ? null : placesOf(core),
    points: pointsOf(core),
  };
}

/** Sets up a fresh core in this situation. */
export function loadSituation(core: Core, situation: Situation): void {
  core.turn = situation.turn;
  core.direction = situation.direction;
  core.named = situation.named === null ? NONE : SUITS.indexOf(situation.named);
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
}
