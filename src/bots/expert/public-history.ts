// The round so far, played again in the engine with UNSEEN in place of every card that was hidden at the time.
import { cardId } from "../../engine/cards.ts";
import { UNSEEN } from "../../engine/core/bits.ts";
import { packMove } from "../../engine/core/convert.ts";
import { createCore, dealCore } from "../../engine/core/deal.ts";
import { giving } from "../../engine/core/packed-move.ts";
import { NO_PICKS, OPEN, type Core } from "../../engine/core/state.ts";
import { step } from "../../engine/core/step.ts";
import { cardMovements, type RoundEvent } from "../../engine/events.ts";
import type { TurnMove } from "../../engine/moves.ts";
import { compiledOf } from "../../engine/rules/compile.ts";
import type { View } from "../../engine/view.ts";
import { isTurnDraw } from "../perception/circles.ts";
import { blindCore } from "../perception/imagination.ts";
import { isBetweenHands, KnownCards } from "../perception/known-cards.ts";
import { Sight } from "../perception/sight.ts";
import { Stakes } from "../perception/stakes.ts";
import { Ledger } from "./ledger.ts";
import { Memory } from "./memory.ts";

/** A play, draw or pass of another seat, and the public position in which it was made. */
export interface PastMove {
  readonly core: Core;
  readonly move: number;
  /** The cards laid. */
  readonly cards: readonly number[];
  readonly stakes: Stakes | null;
}

/** What a seat remembers of the round. */
export interface PublicHistory {
  readonly memory: Memory;
  readonly stakes: Stakes | null;
  /** By seat: its latest moves, oldest first. */
  readonly moves: readonly (readonly PastMove[])[];
  /** The cards that the last reshuffle put in the stock; null if there was none, or they are not known. */
  readonly restocked: readonly number[] | null;
}

/** Older moves say little of a hand, and cost time. */
const MOVES_REMEMBERED = 16;

/** A turn move as the history tells it. A gift's card may be hidden, so it has no `move`. */
interface Told {
  readonly seat: number;
  readonly move: TurnMove | null;
  /** The kind of choice that it makes, if it can only be one. */
  readonly choice?: "name" | "gift";
}

function toldBy(event: RoundEvent): Told | null {
  switch (event.type) {
    case "play":
      return {
        seat: event.seat,
        move: { type: "play", cards: event.cards, choices: event.choices, suit: event.suit ?? undefined },
      };
    case "draw":
      return isTurnDraw(event) ? { seat: event.seat, move: { type: "draw" } } : null;
    case "pass":
      return { seat: event.seat, move: { type: "pass" } };
    case "name":
      return { seat: event.seat, move: { type: "name", suit: event.suit }, choice: "name" };
    case "chose":
      return { seat: event.seat, move: { type: "choose", choice: event.choice }, choice: "name" };
    case "give":
      return { seat: event.seat, move: null, choice: "gift" };
    default:
      return null;
  }
}

/** The position where the history begins: the deal, or else one with no attack or demand standing. */
function firstPosition({ rules, sizes, history: [first] }: View): Core {
  const core = blindCore(compiledOf(rules), sizes.length);
  if (first?.type !== "deal") return core;
  const dealt = createCore(core.compiled, sizes.length, {
    shuffle(cards, _, reshuffles) {
      cards.fill(UNSEEN);
      if (reshuffles === 0) cards[first.handSize * sizes.length] = cardId(first.top);
    },
  });
  dealCore(dealt, first.starter);
  core.copyScalars(dealt);
  core.discard[0] = dealt.laidLast;
  return core;
}

/**
 * Readies the core for a move, and packs it. Null for a choice that the core isn't asking for, as can happen where the
 * history begins in mid-turn.
 */
function prepare(core: Core, { seat, move, choice }: Told): number | null {
  const asked = core.turn === seat ? core.step.choice?.of : undefined;
  if (choice !== undefined && choice !== asked) return null;
  const answers = move?.type === "pass" && asked === "name" ? asked : choice;
  if (core.turn !== seat || answers !== asked) {
    core.step = OPEN;
    core.giving = null;
    core.picks = NO_PICKS;
  }
  core.turn = seat;
  if (move === null) return giving(UNSEEN);
  if (move.type !== "play") return packMove(core, move);
  const size = core.sizes[seat]!;
  core.emptyHand(seat);
  for (const card of move.cards) core.give(seat, cardId(card));
  core.sizes[seat] = size;
  const packed = packMove(core, move);
  return Number.isInteger(packed) ? packed : null;
}

/** Leaves just so many cards to draw. If the seat went on to play, its card comes last, to stop a draw until one fits. */
function stackStock(core: Core, count: number, next: TurnMove | null): void {
  core.discard[0] = core.laidLast;
  core.discardSize = 1;
  core.stockEnd = count;
  if (next?.type === "play" && count > 0) core.stock[count - 1] = cardId(next.cards[0]!);
}

export function readHistory(view: View, totals?: readonly number[]): PublicHistory {
  const { history } = view;
  const core = firstPosition(view);
  const ledger = new Ledger(view);
  const sight = new Sight(core);
  const memory = new Memory(core.players, KnownCards.fromView(view));
  const stakes = Stakes.of(view.rules, core.players, totals);
  const moves = view.sizes.map((): PastMove[] => []);
  const told = history.map(toldBy);
  const turns = told.filter((turn) => turn !== null);
  const toCome = view.sizes.map((_, seat) => turns.filter((turn) => turn.seat === seat && !turn.choice).length);

  let made = 0;
  history.forEach((event, index) => {
    const turn = told[index] ?? null;
    if (turn !== null) {
      const { seat } = turn;
      const next = turns[++made];
      ledger.writeTo(core);
      const move = prepare(core, turn);
      const laid = event.type === "play" ? event.cards : null;
      if (move !== null) {
        memory.note(sight, move);
        if (!turn.choice && toCome[seat]!-- <= MOVES_REMEMBERED && seat !== view.seat && core.step.choice === null) {
          moves[seat]!.push({ core: core.clone(), move, cards: laid?.map(cardId) ?? [], stakes });
        }
        if (event.type === "draw") stackStock(core, event.count, next?.seat === seat ? next.move : null);
        step(core, move, laid);
        if (event.type === "draw" && event.count > 0) core.stock[event.count - 1] = UNSEEN;
      } else if (laid !== null) {
        moves[seat] = [];
      }
    }
    const movements = cardMovements(event);
    ledger.enter(event, movements);
    for (const { from, to } of movements.filter(isBetweenHands)) {
      if (from === to) continue;
      moves[from] = [];
      moves[to] = [];
      memory.forgetVoids();
    }
  });
  memory.noteRestocked(ledger.restocked);
  return { memory, stakes, moves, restocked: ledger.restocked };
}
