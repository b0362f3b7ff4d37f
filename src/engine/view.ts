import { cardId, cardOf, RANKS, suitOf, SUITS, type Card, type Suit } from "./cards.ts";
import { handOf, pickerOf } from "./core/actions.ts";
import { has, NONE } from "./core/bits.ts";
import { legalMovesOf, refusalOf } from "./core/convert.ts";
import { fits } from "./core/legal.ts";
import { Core, NO_SHUFFLER, type Shuffler } from "./core/state.ts";
import { eventFor, type RoundEvent } from "./events.ts";
import { dealSize, packSize } from "./mechanisms/pack.ts";
import type { Move, Refusal, TurnMove } from "./moves.ts";
import { formatCards, formatMove, parseCards, parseMove, toMove } from "./notation.ts";
import { hasOwnParts } from "./parts/card-parts.ts";
import { compiledOf } from "./rules/compile.ts";
import type { Rules } from "./rules/rules.ts";
import { loadSituation, situationOf, type Situation } from "./situation.ts";

/** Everything one seat may know of a round, and nothing more. It is plain data. */
export interface View extends Situation {
  readonly rules: Rules;
  readonly packs: 1 | 2 | 3;
  /** Null for a spectator, whose hand is empty. */
  readonly seat: number | null;
  /** Sorted. */
  readonly hand: readonly Card[];
  /** In the step `drew`, the card drawn, if this seat drew it. */
  readonly drawn: Card | null;
  /** In the step `give`, how many seats have picked a card, and this seat's pick if it is one of them. */
  readonly picks: number;
  readonly picked: Card | null;
  /** How many cards each seat holds. */
  readonly sizes: readonly number[];
  readonly top: Card;
  /** Bottom card first. */
  readonly discard: readonly Card[];
  readonly stockSize: number;
  /** The seat's turn moves, without the call; empty unless it is on turn. */
  readonly legal: readonly TurnMove[];
  readonly history: readonly RoundEvent[];
}

export interface ViewOptions {
  /** False leaves `legal` empty. Sets from two packs can make it thousands of moves long. */
  readonly legal?: boolean;
}

/** An arranged position may hold more cards than would be dealt. */
function packsIn(rules: Rules, { stock, players, compiled }: Core): 1 | 2 | 3 {
  const needed = compiled.threePacks && stock.length > packSize(rules, 2) ? 3 : stock.length > packSize(rules) ? 2 : 1;
  const { packs } = dealSize(rules, players);
  return needed > packs ? needed : packs;
}

/** The one place where a view is made: it lists what a seat may know, so there is nothing to strip. */
export function viewOf(
  rules: Rules,
  core: Core,
  seat: number | null,
  history: readonly RoundEvent[],
  { legal = true }: ViewOptions = {},
): View {
  const onTurn = seat === core.turn;
  const pick = core.giving === null ? undefined : core.picks.find((_, index) => pickerOf(core, index) === seat);
  return {
    rules,
    packs: packsIn(rules, core),
    seat,
    hand: seat === null ? [] : handOf(core, seat),
    drawn: onTurn && core.drawn !== NONE ? cardOf(core.drawn) : null,
    picks: core.picks.length,
    picked: pick === undefined ? null : cardOf(pick),
    sizes: core.sizes.slice(),
    top: cardOf(core.laidLast),
    discard: core.discard.slice(0, core.discardSize).map(cardOf),
    stockSize: core.stockEnd - core.stockTop,
    ...situationOf(core),
    legal: onTurn && legal ? legalMovesOf(core) : [],
    history: history.map((event) => eventFor(event, seat)),
  };
}

/** The fields, but for the history, in which a seat's view differs from a spectator's. */
export function secretsIn({ seat, hand, drawn, picked }: View): Partial<View> {
  return { seat, hand, drawn, picked };
}

/** What the rules need of a view: `legal` follows from it, and `history` doesn't matter. */
export type Knowledge = Omit<View, "legal" | "history">;

/** A core that holds only what the view shows: the other hands and the stock are empty, with room to fill them, and others' picks are NONE. */
export function coreFromView(view: Knowledge, shuffler: Shuffler = NO_SHUFFLER): Core {
  const cards = view.sizes.reduce((sum, size) => sum + size, view.discard.length + view.stockSize);
  const core = new Core(compiledOf(view.rules), view.sizes.length, shuffler, cards);
  for (const card of view.discard) core.lay(cardId(card));
  loadSituation(core, view, view.picks);
  core.drawn = view.drawn === null ? NONE : cardId(view.drawn);
  if (view.seat !== null) for (const card of view.hand) core.give(view.seat, cardId(card));
  if (core.giving !== null && view.picks > 0) {
    core.picks = Array.from({ length: view.picks }, () => NONE);
    core.picks = core.picks.map((_, index) => (pickerOf(core, index) === view.seat ? cardId(view.picked!) : NONE));
  }
  return core;
}

/** As `coreFromView`, but the other hands and the stock have their sizes. The cards in them mean nothing. */
export function coreWithSizes(view: Knowledge): Core {
  const core = coreFromView(view);
  view.sizes.forEach((size, seat) => (core.sizes[seat] = size));
  core.stockEnd = view.stockSize;
  if (view.picks > 0) core.picks = core.picks.map((card) => Math.max(card, 0));
  return core;
}

/** The view's `legal`, worked out from the rest of it. */
export function legalMoves(view: Knowledge): TurnMove[] {
  return view.seat === view.turn ? legalMovesOf(coreFromView(view)) : [];
}

/** Why the view's seat may not make this move, or null if it may. */
export function checkMove(view: Knowledge, move: Move | string): Refusal | null {
  return refusalOf(coreFromView(view), view.seat ?? NONE, toMove(move));
}

type Top = Pick<View, "top"> & Partial<Pick<View, "topAs">>;

/** The card on top, or the one that it counts as or lets show through. */
export function cardInForce({ top, topAs }: Top): Card {
  return topAs ?? top;
}

/** The named suit, or else that of the card in force; null on a joker. */
export function suitInForce(view: Top & Pick<View, "named">): Suit | null {
  return view.named ?? suitOf(cardInForce(view));
}

/** The suits whose cards fit: the suit in force, on a joker two or four, and all four on a card that anything goes on. */
export function suitsToFollow(view: Knowledge): Suit[] {
  const inForce = suitInForce(view);
  if (inForce !== null && hasOwnParts(view.rules, cardInForce(view))) {
    const core = coreFromView(view);
    const takesAll = (suit: Suit): boolean => RANKS.every((rank) => fits(core, cardId(`${rank}${suit}`)));
    return SUITS.filter((suit) => suit === inForce || takesAll(suit));
  }
  if (inForce !== null) return [inForce];
  const pile = { top: cardId(cardInForce(view)), demand: NONE, context: 0 };
  const fitting = compiledOf(view.rules).fitRules.map((rule) => rule(pile));
  return SUITS.filter((suit) => fitting.some((cards) => RANKS.every((rank) => has(cards, cardId(`${rank}${suit}`)))));
}

/** A view with its cards and moves in notation, as the referee and programs in other languages get it. */
export interface NotatedView extends Omit<View, "hand" | "discard" | "legal"> {
  readonly hand: string;
  readonly discard: string;
  readonly legal: readonly string[];
}

export function formatView(view: View): NotatedView {
  return {
    ...view,
    hand: formatCards(view.hand),
    discard: formatCards(view.discard),
    legal: view.legal.map(formatMove),
  };
}

export function parseView(view: NotatedView): View {
  const legal = view.legal.map((move) => parseMove(move) as TurnMove);
  return { ...view, hand: parseCards(view.hand), discard: parseCards(view.discard), legal };
}
