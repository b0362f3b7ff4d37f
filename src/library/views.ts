// The library's functions on views. A program may have its view from a round, the referee, HTTP or a socket, so these
// take all of those, and refuse anything else with its cause.
import * as choose from "../bots/choose.ts";
import * as hints from "../bots/hints/hint.ts";
import type { BotOptions, SearchOptions } from "../bots/levels.ts";
import { isCard, type Suit } from "../engine/cards.ts";
import { InputError, isObject, isWhole, quote } from "../engine/errors.ts";
import type { Move, Refusal, TurnMove } from "../engine/moves.ts";
import { parseCards, parseMove } from "../engine/notation.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../engine/rules/rules.ts";
import { STEPS, type Step } from "../engine/situation.ts";
import * as views from "../engine/view.ts";
import type { Knowledge, NotatedView, View } from "../engine/view.ts";

type RoundView = View | Knowledge | NotatedView | Omit<NotatedView, "legal" | "history">;

/** A seat's view as a round, the referee or HTTP gives it; or a socket's view of a table, which has it as `round`. */
export type AnyView = RoundView | { readonly round: RoundView | null };

type Loose = Pick<View | NotatedView, "hand" | "discard" | "rules"> &
  Partial<Pick<View | NotatedView, "legal" | "history">>;

const isCards = (value: unknown): boolean => typeof value === "string" || (Array.isArray(value) && value.every(isCard));
const isCount = (value: unknown): boolean => isWhole(value, 0, Infinity);

function refuse(message: string): never {
  throw new InputError("bad-request", message);
}

/** The first field that is missing or can't be right. */
function wrongField(view: Record<string, unknown>): string | undefined {
  const { sizes } = view;
  if (!Array.isArray(sizes) || !isWhole(sizes.length, MIN_PLAYERS, MAX_PLAYERS)) return "sizes";
  const isSeat = (value: unknown): boolean => isWhole(value, 0, sizes.length - 1);
  const isSeats = (value: unknown): boolean => Array.isArray(value) && value.every(isSeat);
  const holds = {
    sizes: sizes.every(isCount),
    rules: isObject(view.rules),
    seat: view.seat === null || isSeat(view.seat),
    turn: isSeat(view.turn),
    hand: isCards(view.hand),
    discard: isCards(view.discard),
    top: typeof view.top === "string" && isCard(view.top),
    stockSize: isCount(view.stockSize),
    direction: view.direction === 1 || view.direction === -1,
    step: STEPS.includes(view.step as Step),
    out: isSeats(view.out),
    bankrupt: isSeats(view.bankrupt),
    legal: Array.isArray(view.legal ?? []),
    history: Array.isArray(view.history ?? []),
  };
  return Object.entries(holds).find(([, right]) => !right)?.[0];
}

/** Any kind of view as a round gives it. */
export function parseView(input: AnyView): View {
  const given: unknown = isObject(input) && "round" in input ? input.round : input;
  if (given === null || (isObject(given) && given.top === null))
    refuse("This view has no round yet: none has been dealt.");
  if (!isObject(given)) refuse(`A view is an object, not ${quote(given)}.`);
  if (typeof given.view === "function") refuse("This is a round, which knows every card: give round.view(seat).");
  const wrong = wrongField(given);
  if (wrong !== undefined) refuse(`This is not a whole view: its ${wrong} is ${quote(given[wrong])}.`);

  const { hand, discard, rules, legal, history = [] } = given as unknown as Loose;
  const known = {
    ...{ picks: 0, picked: null, points: null },
    ...(given as unknown as View),
    rules: resolveRules(rules),
    hand: typeof hand === "string" ? parseCards(hand) : hand,
    discard: typeof discard === "string" ? parseCards(discard) : discard,
    history,
  };
  const moves = legal?.map((move) => (typeof move === "string" ? (parseMove(move) as TurnMove) : move));
  return { ...known, legal: moves ?? views.legalMoves(known) };
}

/** A view with its cards and moves in notation. */
export function formatView(view: AnyView): NotatedView {
  return views.formatView(parseView(view));
}

/** The turn moves of the view's seat, each once and without the call; none unless it is on turn. */
export function legalMoves(view: AnyView): TurnMove[] {
  return views.legalMoves(parseView(view));
}

/** Why the view's seat may not make this move, or null if it may. */
export function checkMove(view: AnyView, move: Move | string): Refusal | null {
  return views.checkMove(parseView(view), move);
}

/** The named suit, or else the top card's; null on a joker. */
export function suitInForce(view: AnyView | Pick<View, "named" | "top">): Suit | null {
  return views.suitInForce(isObject(view) && "top" in view && isCard(view.top) ? view : parseView(view as AnyView));
}

/** A bot's move for the seat on turn, from that seat's view alone. A play that needs the call carries it. */
export function chooseMove(view: AnyView, options: BotOptions): TurnMove {
  return choose.chooseMove(parseView(view), optionsOf(options));
}

/** The expert's move for the seat on turn, its chance of winning, and a reason. */
export function hint(view: AnyView, options: SearchOptions): hints.Hint {
  return hints.hint(parseView(view), optionsOf(options));
}

function optionsOf<Options>(options: Options): Options {
  return isObject(options) ? options : refuse(`A bot's options are an object with a seed, not ${quote(options)}.`);
}
