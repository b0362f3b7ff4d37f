// What a seat can tell of its own move before making it. The engine is run on the view, so no rule is here.
import { NONE } from "./core/bits.ts";
import { makeMove } from "./core/convert.ts";
import { cardMovements, EventLog, type RoundEvent } from "./events.ts";
import type { Move, TurnMove } from "./moves.ts";
import { coreWithSizes, viewOf, type Knowledge, type View } from "./view.ts";

/** The view after a legal move, and only that move's events. Whatever the seat couldn't see before is made up. */
export function tryMove(view: Knowledge, move: Move): View {
  const core = coreWithSizes(view);
  const log = (core.log = new EventLog());
  makeMove(core, view.seat ?? NONE, move);
  return viewOf(view.rules, core, view.seat, log.events);
}

export interface Foresight {
  /** How many cards the seat holds once it has laid and drawn. After a draw it may be more. */
  readonly size: number;
  /** The cards that a play costs. */
  readonly penalty: number;
  readonly goesOut: boolean;
  /** Whether the round is over after it. */
  readonly endsRound: boolean;
  /** Whether it is sure to bankrupt the seat. */
  readonly bankrupt: boolean;
  /** What a play or a choice causes, without the cards that the seat can't know; none for a draw. */
  readonly events: readonly RoundEvent[];
}

function withoutMadeUpCards(event: RoundEvent, seat: number | null): RoundEvent {
  if (event.type === "draw") return { ...event, cards: null };
  if (event.type !== "exchange") return event;
  const isKnown = (giver: number): boolean => giver === seat && event.of !== "random";
  return { ...event, transfers: event.transfers.map((one) => (isKnown(one.seat) ? one : { ...one, cards: null })) };
}

/** What a legal move of the seat on turn is sure to do to that seat. */
export function foresee(view: Knowledge, move: TurnMove): Foresight {
  const held = view.hand.length;
  if (move.type === "draw") {
    const { damage, drawable, compiled } = coreWithSizes(view);
    const drawn = Math.min(damage || 1, drawable);
    const bankrupt = drawn > 0 && held + drawn >= compiled.handLimit;
    return { size: held + drawn, penalty: 0, goesOut: held + drawn === 0, endsRound: false, bankrupt, events: [] };
  }
  const { history, places } = tryMove(view, move);
  const drawn = history.flatMap(cardMovements).filter(({ from, to }) => from === "stock" && to === view.seat);
  const penalty = drawn.reduce((sum, { count }) => sum + count, 0);
  return {
    size: held - (move.type === "play" ? move.cards.length : 0) + penalty,
    penalty,
    goesOut: history.some((event) => event.type === "out" && event.seat === view.seat),
    endsRound: places !== null,
    bankrupt: false,
    events: history.map((event) => withoutMadeUpCards(event, view.seat)),
  };
}
