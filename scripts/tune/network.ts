import { CERTAIN, Evaluator } from "../../src/bots/expert/evaluator.ts";
import { Inputs, sigmoid } from "../../src/bots/expert/network.ts";
import { OPPONENT_MODELS } from "../../src/bots/expert/opponent-models.ts";
import { VoidTracker } from "../../src/bots/expert/void-tracker.ts";
import { Rng } from "../../src/bots/rng.ts";
import { dealCore } from "../../src/engine/core/deal.ts";
import { step } from "../../src/engine/core/step.ts";
import { MAX_PLAYERS } from "../../src/engine/rules/rules.ts";
import { arenas, isDecided, type Arena, type Company } from "./arena.ts";
import { Learner } from "./learner.ts";

const FIRST_RATE = 0.002;
/** How often the learner makes a move that it doesn't think best. */
const CURIOSITY = 0.08;
/** How much of a move's target comes from what really followed, and not from the next estimate. */
const HINDSIGHT = 0.6;
/** A longer game counts as lost, or the learner would find that it can put off losing for ever. */
const MOST_DECISIONS = 100;

/** A move made in practice. */
class Decision {
  readonly position = new Inputs();
  readonly move = new Inputs();
  /** The chance of winning with the best move. */
  chance = 0;
  wasBest = true;
  wasCertain = false;

  make(judge: Evaluator, style: number, rng: Rng): number {
    const count = judge.rate(style);
    const chosen = rng.fraction() < CURIOSITY ? rng.below(count) : judge.best;
    this.chance = sigmoid(judge.logits[judge.best]!);
    this.wasBest = chosen === judge.best;
    this.wasCertain = Math.abs(judge.logits[chosen]!) >= CERTAIN;
    judge.features.ofPosition(style, this.position);
    if (!this.wasCertain) judge.features.ofMove(judge.moves[chosen]!, this.move);
    return judge.moves[chosen]!;
  }
}

/** Learns each move's chance of winning, from nothing, by playing against the three styles: Q-learning with λ-returns. */
export function trainNetwork(company: Company, games: number, progress: (done: number) => void): Float32Array {
  const rng = new Rng(`tune:network:${company}`);
  const anyArena = arenas(company, rng);
  const learner = new Learner(rng);
  const networks = { duel: learner.network, crowd: learner.network };
  const [notes, blank] = [new VoidTracker(MAX_PLAYERS), new VoidTracker(MAX_PLAYERS)];
  const judges = new Map<Arena, Evaluator>();
  const decisions = Array.from({ length: MOST_DECISIONS }, () => new Decision());

  for (let game = 0; game < games; game++) {
    const arena = anyArena(rng);
    const { core, sight } = arena;
    const judge = judges.get(arena) ?? new Evaluator(sight, notes, arena, networks);
    judges.set(arena, judge);
    const style = rng.below(OPPONENT_MODELS.length);
    notes.copyFrom(blank);
    dealCore(core, rng.below(core.players));

    let made = 0;
    while (!isDecided(core, 0) && made < MOST_DECISIONS) {
      const move =
        core.turn === 0 ? decisions[made++]!.make(judge, style, rng) : OPPONENT_MODELS[style]!.policy(sight, rng);
      notes.see(sight, move);
      step(core, move);
    }

    const rate = FIRST_RATE * (1 - game / games);
    let target = isDecided(core, 0) ? core.shareOf(0, 1) : 0;
    while (made > 0) {
      const { position, move, chance, wasBest, wasCertain } = decisions[--made]!;
      if (!wasCertain) learner.nudge(position, move, rate * (target - learner.chanceOf(position, move)));
      target = chance + (wasBest ? HINDSIGHT * (target - chance) : 0);
    }
    progress(game + 1);
  }
  return learner.network.weights;
}
