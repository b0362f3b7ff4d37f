import { chooseMove } from "../bots/choose.ts";
import { POLICIES } from "../bots/instant.ts";
import { isInstant, isLevel } from "../bots/levels.ts";
import { cardRolesOf } from "../bots/perception/card-roles.ts";
import { KnownCards } from "../bots/perception/known-cards.ts";
import { Sight } from "../bots/perception/sight.ts";
import { Stakes } from "../bots/perception/stakes.ts";
import type { Policy } from "../bots/policies/policy.ts";
import { Rng } from "../bots/rng.ts";
import { placesOf } from "../engine/core/actions.ts";
import { NONE } from "../engine/core/bits.ts";
import { packMove, unpackMove } from "../engine/core/convert.ts";
import { createCore, dealCore } from "../engine/core/deal.ts";
import type { Core } from "../engine/core/state.ts";
import { makeCatch, step } from "../engine/core/step.ts";
import { EventLog } from "../engine/events.ts";
import type { TurnMove } from "../engine/moves.ts";
import { formatSeatMove } from "../engine/notation.ts";
import { positionOf, type Position } from "../engine/position.ts";
import { RECORD_FORMAT, type RoundRecord } from "../engine/records/record.ts";
import { compiledOf } from "../engine/rules/compile.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { shuffleInPlace } from "../engine/shuffle.ts";
import { viewOf, type View } from "../engine/view.ts";
import { GameCounter, type Counts } from "./simulation-counts.ts";

export interface Plan {
  readonly rules: Rules;
  /** One for each seat: a level, or any other name for a bot of the user's own. */
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly playouts?: number;
  /** Deals by the fixed shuffle, which is slower but lets a record give the deal as a seed. */
  readonly recorded?: boolean;
}

/** The turn of a bot of the user's own. Its answer must be legal. */
export interface OwnTurn {
  /** Its index in `bots`. */
  readonly bot: number;
  readonly game: number;
  readonly view: View;
  /** For the bot's own randomness. It tells nothing of the deal. */
  readonly seed: string;
  /** The whole position, for reporting a bot that fails. */
  position(): Position;
}

/** A game that has just ended. It can be asked only until the next begins. */
export interface FinishedGame {
  /** By index in `bots`. A view needs a bot of the user's own at the table, and a record a `recorded` plan. */
  placeOf(bot: number): number;
  viewOf(bot: number): View;
  record(): RoundRecord;
}

/** How many games in a row share a deal: one for each rotation of the seats, unless every bot is the same. */
export function gamesPerDeal(bots: readonly string[]): number {
  return new Set(bots).size === 1 ? 1 : bots.length;
}

/** Plays a plan's games. Each depends on the seed and its number alone, so they can be shared out in any way. */
export class Simulation implements FinishedGame {
  private readonly plan: Plan;
  private readonly core: Core;
  private readonly sight: Sight;
  /** By bot; null for one that needs a whole view. */
  private readonly policies: readonly (Policy | null)[];
  /** Null unless a policy remembers cards, and the rules give it any. */
  private readonly known: KnownCards | null;
  private readonly perDeal: number;
  private readonly deals: Rng;
  private readonly choices: Rng;
  private readonly shuffler = new Rng("");
  private readonly rng = new Rng("");
  /** The bot in seat 0; the others follow in order. */
  private rotation = 0;
  private largestAttack = 0;
  /** Of a game that is recorded. */
  private dealSeed = "";
  private moves: string[] | null = null;

  constructor(plan: Plan) {
    const compiled = compiledOf(plan.rules);
    const players = plan.bots.length;
    const fixed = {
      shuffle: (cards: number[], count: number, n: number) => shuffleInPlace(cards, count, this.dealSeed, n),
    };
    this.plan = plan;
    this.core = createCore(compiled, players, plan.recorded ? fixed : this.shuffler);
    this.known = plan.bots.includes("normal") && cardRolesOf(compiled)[0].reveals ? new KnownCards(players) : null;
    this.sight = new Sight(this.core, this.known, Stakes.of(plan.rules, players));
    this.policies = plan.bots.map((bot) => (isInstant(bot) ? POLICIES[bot] : null));
    this.perDeal = gamesPerDeal(plan.bots);
    this.deals = new Rng(`deals:${plan.seed}`);
    this.choices = new Rng(`bots:${plan.seed}`);
  }

  /** What the bots' moves have cost so far; see `Sight.work`. */
  get work(): number {
    return this.sight.work;
  }

  /** Plays games `from` up to `to`, pausing at each turn of a user's bot for its move. `from` must begin a deal. */
  *play(from: number, to: number, onGame?: (game: FinishedGame) => void): Generator<OwnTurn, Counts, TurnMove> {
    const { core, plan } = this;
    const counter = new GameCounter(plan.bots.length);
    for (let game = from; game < to; game++) {
      this.deal(game);
      for (let bot = this.playInstantBots(); bot !== NONE; bot = this.playInstantBots()) {
        const level = plan.bots[bot];
        const view = viewOf(plan.rules, core, core.turn, core.log!.events, { legal: !isLevel(level) });
        const seed = (this.rng.next() >>> 0).toString(36);
        const move = isLevel(level)
          ? chooseMove(view, { level, seed, playouts: plan.playouts })
          : yield { bot, game, view, seed, position: () => positionOf(core, this.dealSeed) };
        this.make(packMove(move));
      }
      counter.addGame(core, this.rotation, this.largestAttack);
      if ((game + 1) % this.perDeal === 0 || game + 1 === to) counter.closeDeal();
      onGame?.(this);
    }
    return counter.counts;
  }

  placeOf(bot: number): number {
    return this.core.placeOf(this.seatOf(bot));
  }

  viewOf(bot: number): View {
    return viewOf(this.plan.rules, this.core, this.seatOf(bot), this.core.log!.events);
  }

  record(): RoundRecord {
    const { rules, bots } = this.plan;
    return {
      format: RECORD_FORMAT,
      rules,
      deal: { players: bots.length, seed: this.dealSeed, starter: 0 },
      names: bots.map((_, seat) => bots[(seat + this.rotation) % bots.length]!),
      moves: this.moves!,
      places: placesOf(this.core),
    };
  }

  private seatOf(bot: number): number {
    return (bot - this.rotation + this.core.players) % this.core.players;
  }

  private deal(game: number): void {
    const { core, plan, known } = this;
    const deal = Math.floor(game / this.perDeal);
    this.shuffler.branch(this.deals, deal);
    this.rng.branch(this.choices, game);
    this.rotation = game % core.players;
    if (plan.recorded) {
      this.dealSeed = `${plan.seed}:${deal + 1}`;
      this.moves = [];
    }
    core.log = known !== null || this.policies.includes(null) ? new EventLog() : null;
    dealCore(core, 0);
    known?.copyFrom(new KnownCards(core.players));
    this.largestAttack = core.damage;
  }

  /** Plays until the round ends (NONE), or it is the turn of a bot that needs a view (its index). */
  private playInstantBots(): number {
    const { core, policies, sight, rng, rotation, known } = this;
    while (core.ended === null) {
      const turned = core.turn + rotation;
      const bot = turned < core.players ? turned : turned - core.players;
      const policy = policies[bot] ?? null;
      if (policy === null) return bot;
      known?.catchUp(core.log!.events);
      this.make(policy(sight, rng));
    }
    return NONE;
  }

  private make(move: number): void {
    const { core, moves } = this;
    moves?.push(formatSeatMove(core.turn, unpackMove(core, move)));
    step(core, move);
    if (core.damage > this.largestAttack) this.largestAttack = core.damage;
    if (core.exposed === NONE) return;
    // A forgotten call is always caught.
    const catcher = core.after(core.exposed);
    moves?.push(formatSeatMove(catcher, { type: "catch" }));
    makeCatch(core, catcher);
  }
}
