import { cardOf, type Card } from "./cards.ts";
import { handOf } from "./core/actions.ts";
import { NONE } from "./core/bits.ts";
import type { Core } from "./core/state.ts";
import { InputError, isWhole, quote } from "./errors.ts";
import { formatCards } from "./notation.ts";
import { situationOf, type Situation } from "./situation.ts";

/** A whole round in notation, secrets included. */
export interface Position extends Situation {
  readonly hands: readonly string[];
  /** Bottom card first. */
  readonly discard: string;
  /** Top card first. */
  readonly stock: string;
  /** In the step `drew`, the card drawn. */
  readonly drawn: Card | null;
  /** In the step `give`, the cards picked so far, in order. */
  readonly given: string;
  readonly seed: string;
}

/** A position as people write it: all but the hands and the discard pile has a default. */
export type PositionInput = Pick<Position, "hands" | "discard"> & Partial<Position>;

export function checkSeat(seat: unknown, players: number, what = "seat"): number {
  if (!isWhole(seat, 0, players - 1)) {
    throw new InputError("bad-seat", `There is no seat ${quote(seat)}: the ${what} must be from 0 to ${players - 1}.`);
  }
  return seat;
}

export function positionOf(core: Core, seed: string): Position {
  return {
    hands: core.sizes.map((_, seat) => formatCards(handOf(core, seat))),
    discard: formatCards(core.discard.slice(0, core.discardSize).map(cardOf)),
    stock: formatCards(core.stock.slice(core.stockTop, core.stockEnd).map(cardOf)),
    ...situationOf(core),
    drawn: core.drawn === NONE ? null : cardOf(core.drawn),
    given: formatCards(core.picks.map(cardOf)),
    seed,
  };
}
