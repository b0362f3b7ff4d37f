import { InputError, isObject, isWhole, quote } from "../engine/errors.ts";
import { countRound, NEW_MATCH, starterAfter, totalOf, type MatchScore } from "../engine/match-score.ts";
import { checkFirstTo } from "../engine/mechanisms/match.ts";
import type { Move, Refusal } from "../engine/moves.ts";
import { toMove } from "../engine/notation.ts";
import { RefusedMove, Round } from "../engine/round.ts";
import { goalOf, type Rules, type RulesInput } from "../engine/rules/rules.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import type { View } from "../engine/view.ts";
import { circleAfter, isCircling } from "../table/circles.ts";
import { randomSecret } from "../table/random.ts";
import { SETTING_SPECS } from "../table/setting-specs.ts";
import { NO_CIRCLE, type Circle } from "../table/state.ts";

export const SAVED_MATCH_FORMAT = 1;
const MOST_CALL_SECONDS = 3600;

export interface MatchOptions {
  /** Different names, in the order that they sit. */
  readonly players: readonly string[];
  /** The same seed gives the same deals. By default it is random. */
  readonly seed?: string;
  /** The wins that take the match, unless the rules decide its length; 3 by default. */
  readonly firstTo?: number;
  /** How long a player who hasn't called is safe from a catch; 1 by default. */
  readonly callSeconds?: number;
}

export interface SavedMatch extends Required<MatchOptions> {
  readonly format: typeof SAVED_MATCH_FORMAT;
  readonly rules: Rules;
  /** The moves of each round, as a record has them. */
  readonly rounds: readonly (readonly string[])[];
  readonly catchableAt: number | null;
}

export type MatchRefusal = Refusal | "not-seated" | "too-soon";

/** It carries what it takes to explain it to the player. */
export class RefusedInMatch extends RefusedMove<MatchRefusal> {
  readonly #context: { readonly view: View; readonly move: Move; readonly names: readonly string[] };

  constructor(code: MatchRefusal, move: Move, match: Match, player: string) {
    super(code, move, quote(player));
    this.#context = { view: match.view(player), move, names: match.seats };
  }

  get context(): { readonly view: View; readonly move: Move; readonly names: readonly string[] } {
    return this.#context;
  }
}

interface State {
  readonly terms: Required<MatchOptions>;
  readonly score: MatchScore<string>;
  readonly earlier: readonly Round[];
  readonly round: Round;
  readonly seats: readonly string[];
  readonly starter: number;
  readonly circle: Circle;
  readonly catchableAt: number | null;
}

function refuse(message: string): never {
  throw new InputError("bad-request", message);
}

function checkOptions(options: MatchOptions): Required<MatchOptions> {
  if (!isObject(options)) refuse(`A match's options are an object with players, not ${quote(options)}.`);
  const { players, seed = randomSecret(), callSeconds = SETTING_SPECS.callSeconds.default } = options;
  const names: unknown[] = Array.isArray(players)
    ? players
    : refuse(`players must be a list of names, not ${quote(players)}.`);
  if (!names.every((name) => typeof name === "string" && name !== "") || new Set(names).size < names.length) {
    refuse("Each of the players needs a name, and no two the same.");
  }
  if (typeof seed !== "string") refuse(`A seed is a string, not ${quote(seed)}.`);
  if (!isWhole(callSeconds, 0, MOST_CALL_SECONDS)) {
    refuse(`callSeconds must be a whole number from 0 to ${MOST_CALL_SECONDS}, not ${quote(callSeconds)}.`);
  }
  return { players: Object.freeze([...players]), seed, firstTo: checkFirstTo(options.firstTo), callSeconds };
}

/** A round's seed is a hash, so that its record tells nothing of the rounds to come. */
function dealFor(rules: RulesInput, seed: string, number: number, players: number, starter: number): Round {
  return Round.deal(rules, { players, seed: sha256Hex(`${seed}:${number}`), starter });
}

/** A match at one moment, counted as the tables count it. It never changes: `play` and `next` return the next one. */
export class Match {
  readonly #state: State;

  private constructor(state: State) {
    this.#state = state;
  }

  /** Deals the first round. Throws an `InputError` if the rules or the options are refused. */
  static start(rules: RulesInput, options: MatchOptions): Match {
    const terms = checkOptions(options);
    const { players: seats, seed } = terms;
    const score = { players: seats.map((id) => ({ id, wins: 0, points: 0 })), match: NEW_MATCH, champions: [] };
    const round = dealFor(rules, seed, 1, seats.length, 0);
    return new Match({ terms, score, earlier: [], round, seats, starter: 0, circle: NO_CIRCLE, catchableAt: null });
  }

  /** The round being played, or the last one. */
  get round(): Round {
    return this.#state.round;
  }

  /** Every round so far. */
  get rounds(): Round[] {
    return [...this.#state.earlier, this.round];
  }

  /** The player in each seat of `round`. */
  get seats(): readonly string[] {
    return this.#state.seats;
  }

  /** The player on turn; null between rounds. */
  get turn(): string | null {
    return this.round.over ? null : (this.seats[this.round.turn] ?? null);
  }

  /** Each player's wins or, where the rules count those, points. */
  get totals(): Record<string, number> {
    const goal = goalOf({ rules: this.round.rules });
    return Object.fromEntries(this.#state.score.players.map((player) => [player.id, totalOf(goal, player)]));
  }

  /** The total that the match is played to. */
  get target(): number {
    return goalOf({ rules: this.round.rules, firstTo: this.#state.terms.firstTo }).target;
  }

  /** Those who haven't dropped out; while a tie is played off, those who tied; at the end, the champions. */
  get stillIn(): readonly string[] {
    return this.over ? this.champions : (this.#state.score.match.stillIn ?? this.#state.terms.players);
  }

  /** Who won the match; empty until it is over. */
  get champions(): readonly string[] {
    return this.#state.score.champions;
  }

  get over(): boolean {
    return this.champions.length > 0;
  }

  /** Whether the round keeps coming back to the same positions. `next` may then deal again, and it counts for nobody. */
  get circling(): boolean {
    const { circle, round } = this.#state;
    return isCircling({ circle, round, moves: round.moves });
  }

  /** When the player who hasn't called may first be caught, as `Date.now` counts; null if there is no such player. */
  get catchableAt(): number | null {
    return this.#state.catchableAt;
  }

  /** What a player may know of the round. Anyone without a seat in it gets a spectator's view. */
  view(player: string | null, since = 0): View {
    const seat = player === null ? -1 : this.seats.indexOf(player);
    return this.round.view(seat < 0 ? null : seat, since);
  }

  /** The match after this move, which by default the player on turn makes. Throws `RefusedMove` if it is not allowed. */
  play(move: Move | string, player: string = this.seats[this.round.turn] ?? "", now: number = Date.now()): Match {
    const { round: before, seats, terms, score, catchableAt } = this.#state;
    const made = toMove(move);
    const seat = seats.indexOf(player);
    const isEarly = made.type === "catch" && catchableAt !== null && now < catchableAt;
    const code = seat < 0 ? "not-seated" : (before.check(made, seat) ?? (isEarly ? "too-soon" : null));
    if (code !== null) throw new RefusedInMatch(code, made, this, player);

    const round = before.play(made, seat);
    const { rules, places, points, exposed } = round;
    const windowEnds = made.type === "play" ? now + 1000 * terms.callSeconds : catchableAt;
    return new Match({
      ...this.#state,
      round,
      circle: circleAfter(this.#state.circle, round, round.moves.length),
      catchableAt: exposed === null ? null : windowEnds,
      score: places === null ? score : countRound(goalOf({ rules, ...terms }), score, { seats, places, points }),
    });
  }

  /** Deals the next round, to those who are still in. */
  next(): Match {
    const { round: last, terms, starter: lastStarter } = this.#state;
    const { rules, places } = last;
    if (places === null && !this.circling) refuse("The next round is dealt once this one is over.");
    if (this.over) refuse("This match is over: start another.");
    const [earlier, seats] = [this.rounds, this.stillIn];
    const starter =
      places === null ? lastStarter : starterAfter(rules, { seats: this.seats, starter: lastStarter, places }, seats);
    const round = dealFor(rules, terms.seed, earlier.length + 1, seats.length, starter);
    return new Match({ ...this.#state, earlier, round, seats, starter, circle: NO_CIRCLE, catchableAt: null });
  }

  /** The whole match, hidden cards too. `parseMatch` reads it back. */
  toJSON(): SavedMatch {
    const { terms, catchableAt } = this.#state;
    const rounds = this.rounds.map(({ moves }) => moves);
    return { format: SAVED_MATCH_FORMAT, rules: this.round.rules, ...terms, rounds, catchableAt };
  }
}
