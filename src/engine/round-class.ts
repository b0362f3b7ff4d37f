// A round without `Round.at`, which round.ts adds. The page's first script needs only this much.
import { cardOf, type Card } from "./cards.ts";
import { handOf, placesOf, pointsOf } from "./core/actions.ts";
import { NONE } from "./core/bits.ts";
import { legalMovesOf, makeMove, refusalOf } from "./core/convert.ts";
import { createCore, dealCore } from "./core/deal.ts";
import type { Core, Shuffler } from "./core/state.ts";
import { InputError, isObject, isWhole, quote } from "./errors.ts";
import { EventLog, type RoundEvent } from "./events.ts";
import type { Move, Refusal, TurnMove } from "./moves.ts";
import { formatMove, formatSeatMove, toMove } from "./notation.ts";
import { checkSeat, positionOf, type Position } from "./position.ts";
import { compiledOf } from "./rules/compile.ts";
import { resolveNewRules } from "./rules/resolve.ts";
import { dealSize, MAX_PLAYERS, MIN_PLAYERS, type Rules, type RulesInput } from "./rules/rules.ts";
import { shuffleInPlace } from "./shuffle.ts";
import { viewOf, type View, type ViewOptions } from "./view.ts";

export interface Deal {
  readonly players: number;
  /** Any text. The same seed gives the same deal and the same reshuffles. */
  readonly seed: string;
  /** The seat that starts; 0 by default. */
  readonly starter?: number;
}

export const SAVED_ROUND_FORMAT = 1;

/** A round as plain data, hidden cards included. It is also a referee request. */
export type SavedRound = {
  readonly format: typeof SAVED_ROUND_FORMAT;
  readonly rules: Rules;
  readonly moves: readonly string[];
} & ({ readonly deal: Required<Deal> } | { readonly position: Position });

/** Thrown by `Round.play` for a move that the rules don't allow. */
export class RefusedMove<Code extends string = Refusal> extends Error {
  override readonly name: string = "RefusedMove";
  readonly code: Code;

  /** `who` is a seat, or a player's name. */
  constructor(code: Code, move: Move, who: number | string) {
    super(`${typeof who === "number" ? `Seat ${who}` : who} may not make the move "${formatMove(move)}": ${code}.`);
    this.code = code;
  }
}

class FixedShuffler implements Shuffler {
  readonly seed: string;

  constructor(seed: string) {
    this.seed = seed;
  }

  shuffle(cards: number[], count: number, n: number): void {
    shuffleInPlace(cards, count, this.seed, n);
  }
}

/** The events of each move, newest first. Rounds share their common past. */
interface Trail {
  readonly events: readonly RoundEvent[];
  readonly total: number;
  /** Whether the move was a play with the call. The events tell the rest of it. */
  readonly called: boolean;
  readonly before: Trail | null;
  /** The round's first moment. */
  readonly start: Core;
}

function writtenMove({ events, called }: Trail): string {
  const event = events.find(({ type }) => type !== "reshuffle") as Extract<
    RoundEvent,
    { type: Exclude<Move["type"], "choose"> | "chose" }
  >;
  if (event.type === "chose") return formatSeatMove(event.seat, { type: "choose", choice: event.choice });
  const move = event.type === "play" ? { ...event, suit: event.suit ?? undefined, call: called } : event;
  return formatSeatMove(event.seat, move as Move);
}

export function checkDeal(rules: Rules, deal: Deal): Required<Deal> {
  if (!isObject(deal))
    throw new InputError("bad-deal", `A deal must be an object with players and seed, not ${quote(deal)}.`);
  const { players, seed, starter } = deal;
  if (!isWhole(players, MIN_PLAYERS, MAX_PLAYERS)) {
    throw new InputError("bad-deal", `A deal needs ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${quote(players)}.`);
  }
  if (typeof seed !== "string")
    throw new InputError("bad-deal", `A deal needs a seed, which is a string, but got ${quote(seed)}.`);
  const { handSize, packs, stockSize } = dealSize(rules, players);
  if (stockSize < 1) {
    throw new InputError(
      "bad-deal",
      `Dealing ${handSize} cards each to ${players} players from ${["one pack", "two packs", "three packs"][packs - 1]!} leaves no stock: lower handSize${packs < 3 ? ` or set packs to ${packs + 1}` : ""}.`,
    );
  }
  return { players, seed, starter: checkSeat(starter ?? 0, players, "starter") };
}

/** One round at one moment. It never changes: `play` returns the next one. It knows every card, so give players a `view`. */
export class Round {
  readonly #rules: Rules;
  readonly #core: Core;
  readonly #trail: Trail;

  private constructor(rules: Rules, core: Core, before: Trail | null, called = false) {
    const events = core.log?.events ?? [];
    core.log = null;
    this.#rules = rules;
    this.#core = core;
    this.#trail = { events, total: events.length + (before?.total ?? 0), called, before, start: before?.start ?? core };
  }

  /** Shuffles and deals. Throws an `InputError` if the rules or the deal are refused. */
  static deal(rules: RulesInput, deal: Deal): Round {
    const resolved = resolveNewRules(rules);
    const { players, seed, starter } = checkDeal(resolved, deal);
    const core = createCore(compiledOf(resolved), players, new FixedShuffler(seed));
    core.log = new EventLog();
    dealCore(core, starter);
    return new Round(resolved, core, null);
  }

  /** @internal For `Round.at`. */
  static fromCore(rules: Rules, build: (shufflerFor: (seed: string) => Shuffler) => Core): Round {
    const core = build((seed) => new FixedShuffler(seed));
    return new Round(rules, core, null);
  }

  get rules(): Rules {
    return this.#rules;
  }

  get players(): number {
    return this.#core.players;
  }

  /** The seat on turn. */
  get turn(): number {
    return this.#core.turn;
  }

  get top(): Card {
    return cardOf(this.#core.laidLast);
  }

  /** The seat that may be caught, or null. */
  get exposed(): number | null {
    return this.#core.exposed === NONE ? null : this.#core.exposed;
  }

  /** In the step `give`, the seats that have yet to pick a card, in the order that they will. */
  get picking(): number[] {
    const { giving, picks, turn } = this.#core;
    if (giving === null || this.over) return [];
    return giving.together ? giving.gifts.slice(picks.length).map(({ seat }) => seat) : [turn];
  }

  get over(): boolean {
    return this.#core.ended !== null;
  }

  /** Each seat's place once the round is over; null until then. */
  get places(): number[] | null {
    return this.over ? placesOf(this.#core) : null;
  }

  /** Each seat's points once a round with scoring is over; else null. */
  get points(): number[] | null {
    return pointsOf(this.#core);
  }

  /** The turn moves of the seat on turn, each once and without the call. */
  get legal(): TurnMove[] {
    return legalMovesOf(this.#core);
  }

  /** What the last move, or the deal, caused. */
  get events(): readonly RoundEvent[] {
    return this.#trail.events;
  }

  /** Every event so far. */
  get history(): RoundEvent[] {
    return this.#eventsSince(0);
  }

  /** Every move so far with its seat, as a record has them: "1: draw". */
  get moves(): string[] {
    const moves: string[] = [];
    for (let trail = this.#trail; trail.before !== null; trail = trail.before) moves.push(writtenMove(trail));
    return moves.reverse();
  }

  /** The length of `history`, without building it. */
  get eventCount(): number {
    return this.#trail.total;
  }

  /** The seat's cards, sorted. */
  hand(seat: number): Card[] {
    return handOf(this.#core, checkSeat(seat, this.players));
  }

  /** Why the move would be refused, or null if it is allowed. It is made by the seat on turn unless another is given. */
  check(move: Move | string, seat: number = this.turn): Refusal | null {
    return refusalOf(this.#core, checkSeat(seat, this.players), toMove(move));
  }

  /** The round after this move. Throws `RefusedMove` if it is not allowed. */
  play(move: Move | string, seat: number = this.turn): Round {
    const made = toMove(move);
    const refusal = refusalOf(this.#core, checkSeat(seat, this.players), made);
    if (refusal !== null) throw new RefusedMove(refusal, made, seat);

    const core = this.#core.fork();
    core.log = new EventLog();
    makeMove(core, seat, made);
    return new Round(this.#rules, core, this.#trail, made.type === "play" && made.call === true);
  }

  /** What a seat, or a spectator (null), may know. With `since`, the history leaves out that many events. */
  view(seat: number | null, since = 0, options?: ViewOptions): View {
    if (seat !== null) checkSeat(seat, this.players);
    return viewOf(this.#rules, this.#core, seat, this.#eventsSince(since), options);
  }

  /** Where the cards lie now, without the history; `Round.at` goes on from it. */
  position(): Position {
    const { shuffler } = this.#core;
    return positionOf(this.#core, shuffler instanceof FixedShuffler ? shuffler.seed : "");
  }

  /** What `JSON.stringify` saves: where the round started, and its moves. */
  toJSON(): SavedRound {
    const { rules, players, moves } = this;
    const [first] = this.history;
    const { seed } = this.position();
    const start =
      first?.type === "deal"
        ? { deal: { players, seed, starter: first.starter } }
        : { position: positionOf(this.#trail.start, seed) };
    return { format: SAVED_ROUND_FORMAT, rules, ...start, moves };
  }

  #eventsSince(since: number): RoundEvent[] {
    const events: RoundEvent[] = [];
    for (let trail: Trail | null = this.#trail; trail !== null && trail.total > since; trail = trail.before) {
      const first = Math.max(0, since - trail.total + trail.events.length);
      for (let index = trail.events.length - 1; index >= first; index--) events.push(trail.events[index]!);
    }
    return events.reverse();
  }
}
