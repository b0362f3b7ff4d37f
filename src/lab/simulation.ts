import { chooseMove } from "../bots/choose.ts";
import { POLICIES } from "../bots/instant.ts";
import { isInstant, isLevel } from "../bots/levels.ts";
import { Sight } from "../bots/perception/sight.ts";
import type { Policy } from "../bots/policies/policy.ts";
import { Rng } from "../bots/rng.ts";
import { NONE } from "../engine/core/bits.ts";
import { packMove } from "../engine/core/convert.ts";
import { createCore, dealCore } from "../engine/core/deal.ts";
import type { Core } from "../engine/core/state.ts";
import { makeCatch, step } from "../engine/core/step.ts";
import { EventLog } from "../engine/events.ts";
import type { TurnMove } from "../engine/moves.ts";
import { positionOf, type Position } from "../engine/position.ts";
import { tablesOf } from "../engine/rules/compile.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { viewOf, type View } from "../engine/view.ts";
import { Scorer, type Tally } from "./simulation-tally.ts";

export interface Plan {
  readonly rules: Rules;
  /** One for each seat: a level, or any other name for a guest, which is a bot from outside. */
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly playouts?: number;
}

/** A guest's turn. Its answer must be legal. */
export interface GuestTurn {
  /** The guest's index in `bots`. */
  readonly bot: number;
  readonly game: number;
  readonly view: View;
  /** For the guest's own randomness. It tells nothing of the deal. */
  readonly seed: string;
  /** The whole position, for reporting a guest that fails. */
  position(): Position;
}

/** How many games in a row share a deal: one for each rotation of the seats, unless every bot is the same. */
export function gamesPerDeal(bots: readonly string[]): number {
  return new Set(bots).size === 1 ? 1 : bots.length;
}

/** Plays a plan's games. Each depends on the seed and its number alone, so they can be shared out in any way. */
export class Simulation {
  private readonly plan: Plan;
  private readonly core: Core;
  private readonly sight: Sight;
  /** By bot; null for one that needs a whole view. */
  private readonly policies: readonly (Policy | null)[];
  private readonly perDeal: number;
  private readonly deals: Rng;
  private readonly choices: Rng;
  private readonly shuffler = new Rng("");
  private readonly rng = new Rng("");
  /** The bot in seat 0; the others follow in order. */
  private rotation = 0;
  private largestAttack = 0;

  constructor(plan: Plan) {
    this.plan = plan;
    this.core = createCore(tablesOf(plan.rules), plan.bots.length, this.shuffler);
    this.sight = new Sight(this.core);
    this.policies = plan.bots.map((bot) => (isInstant(bot) ? POLICIES[bot] : null));
    this.perDeal = gamesPerDeal(plan.bots);
    this.deals = new Rng(`deals:${plan.seed}`);
    this.choices = new Rng(`bots:${plan.seed}`);
  }

  /** How many moves the bots have weighed so far. */
  get work(): number {
    return this.sight.work;
  }

  /** Plays games `from` up to `to`, pausing at each guest's turn for its move. `from` must begin a deal. */
  *play(from: number, to: number): Generator<GuestTurn, Tally, TurnMove> {
    const { core, plan } = this;
    const scorer = new Scorer(plan.bots.length);
    for (let game = from; game < to; game++) {
      this.deal(game);
      for (let bot = this.playInstantBots(); bot !== NONE; bot = this.playInstantBots()) {
        const view = viewOf(plan.rules, core, core.turn, core.log!.events);
        const seed = (this.rng.next() >>> 0).toString(36);
        const level = plan.bots[bot];
        const move = isLevel(level)
          ? chooseMove(view, { level, seed, playouts: plan.playouts })
          : yield { bot, game, view, seed, position: () => positionOf(core, "") };
        this.make(packMove(move));
      }
      scorer.addGame(core, this.rotation, this.largestAttack);
      if ((game + 1) % this.perDeal === 0 || game + 1 === to) scorer.closeDeal();
    }
    return scorer.tally;
  }

  /** As `play`, where there are no guests. */
  playAll(from: number, to: number): Tally {
    const result = this.play(from, to).next();
    if (!result.done) throw new Error(`Nobody answers for the guest ${this.plan.bots[result.value.bot]!}.`);
    return result.value;
  }

  private deal(game: number): void {
    this.shuffler.branch(this.deals, Math.floor(game / this.perDeal));
    this.rng.branch(this.choices, game);
    this.rotation = game % this.core.players;
    this.core.log = this.policies.includes(null) ? new EventLog() : null;
    dealCore(this.core, 0);
    this.largestAttack = this.core.damage;
  }

  /** Plays until the round ends (NONE), or it is the turn of a bot that needs a view (its index). */
  private playInstantBots(): number {
    const { core, policies, sight, rng, rotation } = this;
    while (core.ended === null) {
      const turned = core.turn + rotation;
      const bot = turned < core.players ? turned : turned - core.players;
      const policy = policies[bot] ?? null;
      if (policy === null) return bot;
      this.make(policy(sight, rng));
    }
    return NONE;
  }

  private make(move: number): void {
    const { core } = this;
    step(core, move);
    if (core.damage > this.largestAttack) this.largestAttack = core.damage;
    // A forgotten call is always caught.
    if (core.exposed !== NONE) makeCatch(core, core.after(core.exposed));
  }
}
