// The library's functions on views. A program may have its view from a round, the referee, HTTP or a socket, so these
// take all of those, and refuse anything else with its cause.
import * as v from "valibot";
import * as choose from "../bots/choose.ts";
import * as hints from "../bots/hints/hint.ts";
import * as samples from "../bots/sample-deals.ts";
import type { BotOptions, SearchOptions } from "../bots/levels.ts";
import { isCard, PACK, type Suit } from "../engine/cards.ts";
import { InputError, isObject, quote } from "../engine/errors.ts";
import type { Move, Refusal, TurnMove } from "../engine/moves.ts";
import { parseCards, parseMove } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from "../engine/rules/rules.ts";
import { STEPS } from "../engine/situation.ts";
import * as views from "../engine/view.ts";
import type { Knowledge, NotatedView, View } from "../engine/view.ts";
import { encode, type Encoding } from "../lab/encoding.ts";

type RoundView = View | Knowledge | NotatedView | Omit<NotatedView, "legal" | "history">;

/** A seat's view as a round, the referee or HTTP gives it; or a socket's view of a table, which has it as `round`. */
export type AnyView = RoundView | { readonly round: RoundView | null };

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const card = v.picklist(PACK);
const cards = v.union([v.pipe(v.string(), v.transform(parseCards)), v.array(card)]);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is the type.
function viewSchema(players: number) {
  const seat = v.pipe(count, v.ltValue(players));
  return v.object({
    sizes: v.pipe(v.array(count), v.minLength(MIN_PLAYERS), v.maxLength(MAX_PLAYERS)),
    rules: v.looseObject({}),
    seat: v.nullable(seat),
    turn: seat,
    hand: cards,
    discard: cards,
    top: card,
    stockSize: count,
    direction: v.picklist([1, -1]),
    step: v.picklist(STEPS),
    out: v.array(seat),
    bankrupt: v.array(seat),
    waits: v.optional(v.array(count), []),
    topAs: v.nullish(card, null),
    resume: v.nullish(seat, null),
    attack: v.nullable(v.object({ damage: count, last: count, starter: seat })),
    demand: v.nullish(v.looseObject({}), null),
    wait: v.nullish(v.looseObject({}), null),
    giving: v.nullish(v.looseObject({}), null),
    legal: v.nullish(v.array(v.unknown())),
    history: v.nullish(v.array(v.unknown()), []),
  });
}

/** By the number of seats. Making one takes longer than reading a view with it. */
const schemas: ReturnType<typeof viewSchema>[] = [];

function refuse(message: string): never {
  throw new InputError("bad-request", message);
}

/** Any kind of view as a round gives it. */
export function parseView(input: AnyView): View {
  const given: unknown = isObject(input) && "round" in input ? input.round : input;
  if (given === null || (isObject(given) && given.top === null))
    refuse("This view has no round yet: none has been dealt.");
  if (!isObject(given)) refuse(`A view is an object, not ${quote(given)}.`);
  if (typeof given.view === "function") refuse("This is a round, which knows every card: give round.view(seat).");
  const players = Array.isArray(given.sizes) ? Math.min(given.sizes.length, MAX_PLAYERS) : 0;
  const read = v.safeParse((schemas[players] ??= viewSchema(players)), given, { abortEarly: true });
  if (!read.success) {
    const field = String(read.issues[0].path?.[0].key);
    refuse(`This is not a whole view: its ${field} is ${quote(given[field])}.`);
  }
  const { legal, ...fields } = read.output;
  const known = { ...given, ...fields, rules: resolveRules(given.rules as RulesInput) } as unknown as View;
  const moves = legal?.map((move) => (typeof move === "string" ? parseMove(move) : move) as TurnMove);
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

/** Whole positions that the view's seat can't tell from the real one, for `Round.at`. */
export function sampleDeals(view: AnyView, options: samples.SampleOptions): Position[] {
  return samples.sampleDeals(parseView(view), optionsOf(options));
}

/** The view as numbers, after these `ACTIONS`, which are the start of one move. */
export function encodeView(view: AnyView, actions: readonly number[] = []): Encoding {
  return encode(parseView(view), actions);
}

function optionsOf<Options>(options: Options): Options {
  return isObject(options) ? options : refuse(`A bot's options are an object with a seed, not ${quote(options)}.`);
}
