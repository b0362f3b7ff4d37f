import { cardId, SUITS } from "../../engine/cards.ts";
import { NONE } from "../../engine/core/bits.ts";
import { packCards } from "../../engine/core/convert.ts";
import { DRAW, isRun, isWholeSuit, lastCard, packWholeSuit, PASS, withSuit } from "../../engine/core/packed-move.ts";
import { Core, OPEN } from "../../engine/core/state.ts";
import { cardMovements, type RoundEvent } from "../../engine/events.ts";
import { TURN_STEPS, type Step } from "../../engine/situation.ts";
import { coreFromView, type View } from "../../engine/view.ts";
import { isBetweenHands, KnownCards, resize } from "../perception/known-cards.ts";
import { Sight } from "../perception/sight.ts";
import { Stakes } from "../perception/stakes.ts";
import { Memory } from "./memory.ts";

/** A turn move of another seat, and the public position in which it was made. The core holds no cards. */
export interface PastMove {
  readonly core: Core;
  readonly move: number;
  readonly stakes: Stakes | null;
}

/** What a seat remembers of the round. */
export interface PublicHistory {
  readonly memory: Memory;
  readonly stakes: Stakes | null;
  /** By seat: its latest turn moves, oldest first. */
  readonly moves: readonly (readonly PastMove[])[];
  /** The cards that the last reshuffle put in the stock; null if there was none, or they are not known. */
  readonly restocked: readonly number[] | null;
}

/** Older moves say little of a hand, and cost time. */
const MOVES_REMEMBERED = 16;
const RECENT_EVENTS = 400;

/** The public position where the history begins, worked back from the view. It need not begin with a deal. */
function rewind(view: View): Core {
  const now = coreFromView(view);
  const core = new Core(now.compiled, now.players, now.shuffler, 0);
  view.sizes.forEach((size, seat) => (core.sizes[seat] = size));
  core.direction = now.direction;
  core.seatsIn = now.seatsIn;
  core.inCount = now.inCount;
  core.demand = now.demand;
  let laid = 0;
  for (const event of view.history) {
    if (event.type !== "deal") resize(core.sizes, cardMovements(event), -1);
    if (event.type === "reverse") core.direction = -core.direction;
    if (event.type === "play") {
      laid += event.cards.length;
      core.demand = NONE;
    }
    if (event.type === "out" || event.type === "bankrupt") {
      core.seatsIn |= 1 << event.seat;
      core.inCount++;
    }
  }
  core.top = cardId(view.discard.at(-1 - laid) ?? view.top);
  return core;
}

function moveOf(core: Core, event: RoundEvent): { seat: number; move: number } | null {
  if (event.type === "pass") return { seat: event.seat, move: PASS };
  if (event.type === "draw") {
    return event.reason === "turn" || event.reason === "attack" ? { seat: event.seat, move: DRAW } : null;
  }
  if (event.type !== "play") return null;
  const { seat, cards, suit } = event;
  const packed = packCards(core, cards);
  const move =
    typeof packed === "number" ? packed : packWholeSuit(cardId(cards[0]!), cardId(cards.at(-1)!), cards.length);
  return { seat, move: withSuit(move, suit === null ? NONE : SUITS.indexOf(suit)) };
}

function layCard(core: Core, card: number): void {
  core.lay(card);
  core.lastDamage = core.compiled.damage[card]! || core.lastDamage;
}

/** Brings the public position up to date with an event. */
function follow(core: Core, event: RoundEvent): void {
  const { compiled } = core;
  if (event.type !== "deal") resize(core.sizes, cardMovements(event), 1);
  switch (event.type) {
    case "deal":
      core.emptyPile();
      core.lay(cardId(event.top));
      break;
    case "play":
      for (const card of event.cards) layCard(core, cardId(card));
      core.demand = event.suit === null ? NONE : SUITS.indexOf(event.suit);
      core.step = OPEN;
      break;
    case "attack":
    case "mirror":
      if (core.damage === 0 || event.type === "mirror") core.attackStarter = event.seat;
      core.damage = event.damage;
      // The opening card may attack without having been played.
      core.lastDamage ||= compiled.damage[core.top]!;
      break;
    case "draw":
      if (moveOf(core, event) === null) break;
      core.step =
        (event.count === 0 ? null : event.reason === "turn" ? compiled.afterCard : compiled.afterPayment) ?? OPEN;
      if (event.reason === "attack") core.damage = core.lastDamage = 0;
      break;
    case "reshuffle":
      core.emptyPile();
      core.lay(core.top);
      break;
    case "block":
      core.damage = core.lastDamage = 0;
      break;
    case "reverse":
      core.direction = event.direction;
      break;
    case "choose":
      core.step = TURN_STEPS[event.step as Step];
      break;
    case "name":
      core.demand = SUITS.indexOf(event.suit);
      core.step = (compiled.powers[core.top]!.naming?.byVictim ? compiled.afterPayment : null) ?? OPEN;
      break;
    case "exchange":
    case "pass":
      core.step = OPEN;
      break;
    case "out":
    case "bankrupt":
      core.step = OPEN;
      core.retire(event.seat, event.type === "bankrupt");
      break;
    default:
  }
}

function restockedCards(history: readonly RoundEvent[]): number[] | null {
  let pile: number[] = [];
  let restocked: number[] | null = null;
  for (const event of history) {
    if (event.type === "deal") pile = [cardId(event.top)];
    else if (event.type === "play") pile.push(...event.cards.map(cardId));
    else if (event.type === "bankrupt") pile.unshift(...event.cards.map(cardId));
    else if (event.type === "reshuffle") {
      restocked = pile.length === event.count + 1 ? pile.slice(0, -1) : null;
      pile = pile.slice(-1);
    }
  }
  return restocked;
}

export function readHistory(view: View, totals?: readonly number[]): PublicHistory {
  const core = rewind(view);
  const sight = new Sight(core);
  const memory = new Memory(core.players, KnownCards.fromView(view));
  const stakes = Stakes.of(view.rules, core.players, totals);
  const moves = view.sizes.map((): PastMove[] => []);
  for (const [index, event] of view.history.entries()) {
    const made = moveOf(core, event);
    if (made !== null) {
      core.turn = made.seat;
      memory.note(sight, made.move);
      // A hypothesis can't follow a play whose packed form doesn't list its cards.
      if (isWholeSuit(made.move) || isRun(made.move) || core.compiled.powers[lastCard(made.move)]?.intricate)
        moves[made.seat] = [];
      else if (made.seat !== view.seat && index >= view.history.length - RECENT_EVENTS) {
        moves[made.seat]!.push({ core: core.clone(), move: made.move, stakes });
      }
    }
    for (const { from, to } of cardMovements(event).filter(isBetweenHands)) {
      if (from === to) continue;
      moves[from] = [];
      moves[to] = [];
      memory.forgetVoids();
    }
    follow(core, event);
  }
  const latest = moves.map((made) => made.slice(-MOVES_REMEMBERED));
  return { memory, stakes, moves: latest, restocked: restockedCards(view.history) };
}
