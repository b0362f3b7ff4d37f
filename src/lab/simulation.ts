import { chooseMove } from "../bots/choose.ts";
import { POLICIES } from "../bots/instant.ts";
import { isInstant, isLevel } from "../bots/levels.ts";
import { cardRolesOf } from "../bots/perception/card-roles.ts";
import { positionKey } from "../bots/perception/circles.ts";
import { KnownCards } from "../bots/perception/known-cards.ts";
import { Sight } from "../bots/perception/sight.ts";
import { Stakes } from "../bots/perception/stakes.ts";
import type { Policy } from "../bots/policies/policy.ts";
import { Rng } from "../bots/rng.ts";
import { placesOf, pointsOf } from "../engine/core/actions.ts";
import { NONE } from "../engine/core/bits.ts";
import { packMove, unpackMove } from "../engine/core/convert.ts";
import { createCore, dealCore } from "../engine/core/deal.ts";
import { DRAW } from "../engine/core/packed-move.ts";
import type { Core } from "../engine/core/state.ts";
import { makeCatch, step } from "../engine/core/step.ts";
import { EventLog } from "../engine/events.ts";
import { countRound, leadersOf, NEW_MATCH, starterAfter, type MatchScore } from "../engine/match-score.ts";
import type { TurnMove } from "../engine/moves.ts";
import { formatSeatMove } from "../engine/notation.ts";
import { positionOf, type Position } from "../engine/position.ts";
import { RECORD_FORMAT, type RoundRecord } from "../engine/records/record.ts";
import { compiledOf } from "../engine/rules/compile.ts";
import { goalOf, type Rules } from "../engine/rules/rules.ts";
import { shuffleInPlace } from "../engine/shuffle.ts";
import { viewOf, type View } from "../engine/view.ts";
import { CircleWatch, mayCircle, STAND_IN, WATCHED_FROM_MOVE } from "./circle-watch.ts";
import { GameCounter, type Counts, type DealTotals } from "./simulation-counts.ts";

export interface Plan {
  readonly rules: Rules;
  /** One for each seat: a level, or any other name for a bot of the user's own. */
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly playouts?: number;
  /** With this, a game is a whole match, and takes so many wins unless the rules decide its length. */
  readonly firstTo?: number;
  /** Deals by the fixed shuffle, which is slower but lets a record give the deal as a seed. */
  readonly recorded?: boolean;
  /** Leaves the history and the legal moves out of the views that the user's bots get, which is quicker. */
  readonly bareViews?: boolean;
}

/** The turn of a bot of the user's own. Its answer must be legal. */
export interface OwnTurn {
  /** Its index in `bots`. */
  readonly bot: number;
  readonly game: number;
  readonly view: View;
  /** For the bot's own randomness. It tells nothing of the deal. */
  readonly seed: string;
  /** In a match on points, each seat's total. */
  readonly totals?: readonly number[];
  /** The whole position, for reporting a bot that fails. */
  position(): Position;
}

/** A round that has just ended. It can be asked only until the next begins. */
export interface FinishedRound {
  readonly game: number;
  /** By index in `bots`; null for one that has dropped out. A view needs a bot of the user's own at the table. */
  placeOf(bot: number): number | null;
  viewOf(bot: number): View | null;
  /** Only a `recorded` plan has records. */
  record(): RoundRecord;
}

export interface Listeners {
  readonly onRound?: (round: FinishedRound) => void;
  /** The totals can be read only until this returns. */
  readonly onDeal?: (totals: DealTotals) => void;
}

/** A match that has had so many rounds goes to its leaders. Under some rules no total ever reaches the target. */
const MOST_ROUNDS = 1000;

/** How many games in a row share a deal: one for each rotation of the seats, unless every bot is the same. */
export function gamesPerDeal(bots: readonly string[]): number {
  return new Set(bots).size === 1 ? 1 : bots.length;
}

/** Plays a plan's games. Each depends on the seed and its number alone, so they can be shared out in any way. */
export class Simulation implements FinishedRound {
  game = 0;
  private readonly plan: Plan;
  private core!: Core;
  private sight!: Sight;
  /** Null unless a policy remembers cards, and the rules give it any. */
  private known: KnownCards | null = null;
  /** By bot; null for one that needs a whole view. The second list is for a round that has gone round in a circle. */
  private readonly usualPolicies: readonly (Policy | null)[];
  private readonly circlePolicies: readonly (Policy | null)[];
  /** The bots in their seats, with each of them in seat 0. */
  private readonly rotations: readonly (readonly number[])[];
  private readonly perDeal: number;
  private readonly deals: Rng;
  private readonly choices: Rng;
  private readonly shuffler = new Rng("");
  private readonly laterDeals = new Rng("");
  private readonly rng = new Rng("");
  private counter: GameCounter;

  // The round that is being played.
  /** The bot in each seat. */
  private seats: readonly number[] = [];
  private totals: readonly number[] | undefined;
  private policies: readonly (Policy | null)[];
  private watch: CircleWatch | null = null;
  private starter = 0;
  private largestAttack = 0;
  private drawn = 0;
  /** By seat: the most cards that it has held more than the shortest hand, as its turn began. */
  private readonly deficits: number[];
  /** The seed and the moves are kept only where rounds are recorded. */
  private dealSeed = "";
  private moves: string[] | null = null;

  constructor(plan: Plan) {
    const { bots, seed } = plan;
    this.plan = plan;
    const usual = bots.map((bot) => (isInstant(bot) ? POLICIES[bot] : null));
    this.policies = this.usualPolicies = usual;
    this.circlePolicies = bots.some(mayCircle)
      ? usual.map((policy, bot) => (mayCircle(bots[bot]!) ? POLICIES[STAND_IN] : policy))
      : usual;
    this.rotations = bots.map((_, first) => bots.map((_, seat) => (seat + first) % bots.length));
    this.perDeal = gamesPerDeal(bots);
    this.deals = new Rng(`deals:${seed}`);
    this.choices = new Rng(`bots:${seed}`);
    this.counter = new GameCounter(bots.length);
    this.deficits = bots.map(() => 0);
    this.setTable(this.rotations[0]!);
  }

  /** What the bots' moves have cost so far, where games are single rounds; see `Sight.work`. */
  get work(): number {
    return this.sight.work;
  }

  /** Plays games `from` up to `to`, pausing at each turn of a user's bot for its move. `from` must begin a deal. */
  *play(from: number, to: number, { onRound, onDeal }: Listeners = {}): Generator<OwnTurn, Counts, TurnMove> {
    const { plan, perDeal } = this;
    const counter = (this.counter = new GameCounter(plan.bots.length));
    for (let game = from; game < to; game++) {
      const deal = Math.floor(game / perDeal);
      const seats = this.rotations[game % plan.bots.length]!;
      this.game = game;
      this.shuffler.branch(this.deals, deal);
      this.rng.branch(this.choices, game);
      if (plan.recorded) this.dealSeed = `${plan.seed}:${deal + 1}`;
      if (plan.firstTo === undefined) {
        this.seats = seats;
        yield* this.playRound(0);
        this.countAsGame();
        onRound?.(this);
      } else {
        yield* this.playMatch(seats, onRound);
      }
      if ((game + 1) % perDeal !== 0 && game + 1 !== to) continue;
      onDeal?.(counter.deal);
      counter.closeDeal();
    }
    return counter.counts;
  }

  placeOf(bot: number): number | null {
    return this.seats.includes(bot) ? this.core.placeOf(this.seats.indexOf(bot)) : null;
  }

  viewOf(bot: number): View | null {
    const { plan, core, seats } = this;
    return seats.includes(bot) ? viewOf(plan.rules, core, seats.indexOf(bot), core.log!.events) : null;
  }

  record(): RoundRecord {
    const { rules, bots } = this.plan;
    return {
      format: RECORD_FORMAT,
      rules,
      deal: { players: this.seats.length, seed: this.dealSeed, starter: this.starter },
      names: this.seats.map((bot) => bots[bot]!),
      moves: this.moves!,
      places: placesOf(this.core),
    };
  }

  private setTable(seats: readonly number[], totals?: readonly number[]): void {
    const { rules, bots, recorded } = this.plan;
    const compiled = compiledOf(rules);
    const fixed = {
      shuffle: (cards: number[], count: number, n: number) => shuffleInPlace(cards, count, this.dealSeed, n),
    };
    this.seats = seats;
    this.totals = totals;
    this.core = createCore(compiled, seats.length, recorded ? fixed : this.shuffler);
    this.known = bots.includes("normal") && cardRolesOf(compiled)[0].reveals ? new KnownCards(seats.length) : null;
    this.sight = new Sight(this.core, this.known, Stakes.of(rules, seats.length, totals));
  }

  private *playMatch(all: readonly number[], onRound: Listeners["onRound"]): Generator<OwnTurn, void, TurnMove> {
    const { plan, counter, dealSeed } = this;
    const goal = goalOf(plan);
    let score: MatchScore<number> = {
      players: all.map((id) => ({ id, wins: 0, points: 0 })),
      match: NEW_MATCH,
      champions: [],
    };
    const playersIn = (seats: readonly number[]): typeof score.players =>
      score.players.filter(({ id }) => seats.includes(id));
    // Each round's deal depends on its number alone, so that other rules get the same cards.
    this.laterDeals.branch(this.shuffler, 0);
    for (let seats = all, starter = 0; score.champions.length === 0;) {
      this.shuffler.branch(this.laterDeals, score.match.played);
      this.dealSeed = `${dealSeed}:${score.match.played + 1}`;
      this.setTable(seats, goal.counting === "wins" ? undefined : playersIn(seats).map(({ points }) => points));
      yield* this.playRound(starter);
      onRound?.(this);
      const outcome = { seats, starter, places: placesOf(this.core), points: pointsOf(this.core) };
      score = countRound(goal, score, outcome);
      seats = score.match.stillIn ?? all;
      starter = starterAfter(plan.rules, outcome, seats);
      if (score.match.played === MOST_ROUNDS) score = { ...score, champions: leadersOf(goal, playersIn(seats)) };
    }
    const { players, champions, match } = score;
    players.forEach(({ id, points }, seat) =>
      counter.addResult(id, seat, champions.includes(id) ? 1 / champions.length : 0, points),
    );
    counter.addGame(match.played);
  }

  private countAsGame(): void {
    const { core, seats, counter } = this;
    const points = pointsOf(core);
    for (let seat = 0; seat < seats.length; seat++)
      counter.addResult(seats[seat]!, seat, core.shareOf(seat, 1), points?.[seat] ?? 0);
    counter.addGame(1);
  }

  private *playRound(starter: number): Generator<OwnTurn, void, TurnMove> {
    const { core, plan, game, totals } = this;
    this.deal(starter);
    for (let bot = this.playInstantBots(); bot !== NONE; bot = this.playInstantBots()) {
      const level = plan.bots[bot];
      const isBare = plan.bareViews === true && !isLevel(level);
      const view = viewOf(plan.rules, core, core.turn, isBare ? [] : core.log!.events, {
        legal: !isBare && !isLevel(level),
      });
      const seed = (this.rng.next() >>> 0).toString(36);
      const move = isLevel(level)
        ? chooseMove(view, { level, seed, playouts: plan.playouts, totals })
        : yield { bot, game, view, seed, totals, position: () => positionOf(core, this.dealSeed) };
      this.make(packMove(core, move), move);
    }
    let winner = 0;
    while (core.placeOf(winner) > 1) winner++;
    this.counter.addRound(core.ended!, core.moves, this.drawn, this.deficits[winner]!, this.largestAttack);
  }

  private deal(starter: number): void {
    const { core, plan, known } = this;
    if (plan.recorded) this.moves = [];
    this.policies = this.usualPolicies;
    this.watch = null;
    core.log = known !== null || this.policies.includes(null) ? new EventLog() : null;
    dealCore(core, starter);
    known?.copyFrom(new KnownCards(core.players));
    this.starter = starter;
    this.largestAttack = core.damage;
    // The turned-up card may have made someone draw.
    this.drawn = core.stockTop - core.compiled.deals[core.players]!.handSize * core.players - 1;
    this.deficits.fill(0);
  }

  /** Plays until the round ends (NONE), or it is the turn of a bot that needs a view (its index). */
  private playInstantBots(): number {
    const { core, sight, rng, seats, known } = this;
    while (core.ended === null) {
      if (core.moves >= WATCHED_FROM_MOVE && this.policies !== this.circlePolicies) this.watchForCircle();
      const bot = seats[core.turn]!;
      const policy = this.policies[bot] ?? null;
      if (policy === null) return bot;
      known?.catchUp(core.log!.events);
      this.make(policy(sight, rng));
    }
    return NONE;
  }

  private watchForCircle(): void {
    const { moves, hands, top, turn } = this.core;
    (this.watch ??= new CircleWatch()).see(moves, positionKey(turn, top, 0, hands) >> 2);
    if (!this.watch.circled) return;
    this.policies = this.circlePolicies;
    this.counter.counts.circles++;
  }

  private noteDeficit(): void {
    const { sizes, turn } = this.core;
    // Asking only for a new record spares every move a branch that would often be mispredicted.
    let bar = sizes[turn]! - this.deficits[turn]!;
    for (let seat = 0; seat < sizes.length; seat++) {
      if (sizes[seat]! < bar && sizes[seat]! > 0) this.deficits[turn] = sizes[turn]! - (bar = sizes[seat]!);
    }
  }

  /** A packed run leaves the order of its cards open, so a move that was `given` whole is made as it was given. */
  private make(move: number, given: TurnMove | null = null): void {
    const { core, moves } = this;
    const { stockTop, stockEnd, shuffles } = core;
    this.noteDeficit();
    if (move === DRAW && core.damage > 0) this.counter.addAttackTaken(core.damage);
    moves?.push(formatSeatMove(core.turn, given ?? unpackMove(core, move)));
    step(core, move, given?.type === "play" && given.cards.length > 1 ? [...given.cards] : null);
    if (core.damage > this.largestAttack) this.largestAttack = core.damage;
    if (core.exposed !== NONE) {
      // A forgotten call is always caught.
      const catcher = core.after(core.exposed);
      moves?.push(formatSeatMove(catcher, { type: "catch" }));
      makeCatch(core, catcher);
    }
    // A reshuffle comes only once the whole stock has been drawn.
    this.drawn += core.stockTop - stockTop + (core.shuffles === shuffles ? 0 : stockEnd);
  }
}
