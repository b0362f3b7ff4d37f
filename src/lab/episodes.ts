// Many rounds side by side, in each of which a learner plays one seat against bots, an action at a time.
import { checkBotOptions, type Level } from "../bots/levels.ts";
import { Rng } from "../bots/rng.ts";
import { InputError, isObject, isWhole, quote } from "../engine/errors.ts";
import type { TurnMove } from "../engine/moves.ts";
import type { RulesInput } from "../engine/rules/rules.ts";
import type { View } from "../engine/view.ts";
import { ACTIONS, firstDecision, nextDecision, observe, OBSERVATION_SIZE, type Decision } from "./encoding.ts";
import { planOf } from "./simulate.ts";
import { Simulation, type OwnTurn, type Plan } from "./simulation.ts";

const MOST_AT_ONCE = 10_000;
const LEARNER = "learner";
/** So many rounds in a row may end before the learner's first turn. */
const MOST_REDEALS = 1000;

/** A row for each episode. */
export interface Steps {
  readonly observations: Uint8ClampedArray;
  readonly masks: Uint8Array;
  /** 1 for an episode that has just been won, -1 for one that has just ended otherwise, and 0 while it goes on. */
  readonly rewards: number[];
  /** The episodes that have just been lost by an action that the mask forbade. */
  readonly illegal: number[];
}

class Episode {
  view!: View;
  decision!: Decision;
  reward = 0;
  readonly #simulation: Simulation;
  readonly #players: number;
  readonly #seats: Rng;
  #turns!: Generator<OwnTurn, unknown, TurnMove>;
  #deals = 0;

  constructor(plan: Plan) {
    this.#simulation = new Simulation(plan);
    this.#players = plan.bots.length;
    this.#seats = new Rng(`seats:${plan.seed}`);
    this.#deal();
  }

  /** Tells whether the action was allowed. After the end, any action deals the next round. */
  step(action: number): boolean {
    if (this.reward !== 0) {
      this.#deal();
    } else if (!this.decision.allowed.includes(action)) {
      this.reward = -1;
      return false;
    } else {
      this.decision = nextDecision(this.view, this.decision, action);
      if (this.decision.move !== null) this.#reach(this.#turns.next(this.decision.move));
    }
    return true;
  }

  #deal(): void {
    for (let tries = 0; tries < MOST_REDEALS; tries++) {
      // A simulation plays each deal from every seat. A learner gets one of those, so it never sees a deal twice.
      const game = this.#players * this.#deals++ + this.#seats.below(this.#players);
      this.#turns = this.#simulation.play(game, game + 1);
      this.#reach(this.#turns.next());
      if (this.reward === 0) return;
    }
    throw new InputError("bad-rules", "Under these rules, rounds end before the learner has a turn.");
  }

  #reach(next: IteratorResult<OwnTurn, unknown>): void {
    this.view = next.done ? this.#simulation.viewOf(0)! : next.value.view;
    this.decision = firstDecision(this.view);
    this.reward = !next.done ? 0 : this.#simulation.placeOf(0) === 1 ? 1 : -1;
  }
}

function refuse(message: string): never {
  throw new InputError("bad-request", message);
}

export class Episodes {
  readonly #episodes: Episode[];

  /** `setup` has `rules`, `opponents`, `count` and `seed`, each of which may be left out. */
  constructor(setup: unknown) {
    if (!isObject(setup)) refuse(`episodes must be an object, not ${quote(setup)}.`);
    const { rules, opponents = ["normal"], count = 1, seed = "" } = setup;
    if (!isWhole(count, 1, MOST_AT_ONCE))
      refuse(`count must be a whole number from 1 to ${MOST_AT_ONCE}, not ${quote(count)}.`);
    if (!Array.isArray(opponents)) refuse(`opponents must be a list of levels, not ${quote(opponents)}.`);
    const levels = opponents as Level[];
    for (const level of levels) checkBotOptions({ level, seed: seed as string });
    const plan = planOf({ rules: rules as RulesInput, bots: [LEARNER, ...levels], seed: seed as string });
    this.#episodes = Array.from(
      { length: count },
      (_, index) => new Episode({ ...plan, seed: `${plan.seed}:${index}`, bareViews: true }),
    );
  }

  /** Takes an action in each episode. Without actions it only looks. */
  step(actions?: unknown): Steps {
    const episodes = this.#episodes;
    const isAction = (action: unknown): boolean => isWhole(action, 0, ACTIONS.length - 1);
    if (
      actions !== undefined &&
      !(Array.isArray(actions) && actions.length === episodes.length && actions.every(isAction))
    ) {
      refuse(`actions must be a list of ${episodes.length} whole numbers from 0 to ${ACTIONS.length - 1}.`);
    }
    const observations = new Uint8ClampedArray(episodes.length * OBSERVATION_SIZE);
    const masks = new Uint8Array(episodes.length * ACTIONS.length);
    const illegal: number[] = [];
    episodes.forEach((episode, index) => {
      if (actions !== undefined && !episode.step((actions as number[])[index]!)) illegal.push(index);
      observe(episode.view, episode.decision, observations.subarray(index * OBSERVATION_SIZE));
      // A learner that picks by the mask needs something to pick on the step that only deals.
      const allowed = episode.reward === 0 ? episode.decision.allowed : [ACTIONS.indexOf("done")];
      for (const action of allowed) masks[index * ACTIONS.length + action] = 1;
    });
    return { observations, masks, rewards: episodes.map(({ reward }) => reward), illegal };
  }
}
