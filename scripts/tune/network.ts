import type { Evaluator, Judgement } from "../../src/bots/expert/evaluator.ts";
import { Inputs } from "../../src/bots/expert/network.ts";
import { SKILLED_MODEL, OPPONENT_MODELS } from "../../src/bots/expert/opponent-models.ts";
import { Outlook } from "../../src/bots/perception/outlook.ts";
import type { Sight } from "../../src/bots/perception/sight.ts";
import type { Rng } from "../../src/bots/rng.ts";
import type { Learner } from "./learner.ts";
import type { PracticeTable } from "./practice-tables.ts";

/** How often the learner makes a move that it doesn't think best. */
const EXPLORATION = 0.08;
/** How much of a move's target comes from what really followed, and not from the next estimate. */
const LAMBDA = 0.6;
/** A longer game counts as lost, or the learner would find that it can put off losing for ever. */
const MOST_DECISIONS = 120;

/** Who the learner plays in one game: how they move, and the model that it takes them for. */
export interface Opponents {
  readonly model: number;
  readonly move: (table: PracticeTable, rng: Rng) => number;
}

export interface Course {
  readonly games: number;
  /** The first learning rate. It falls to nothing. */
  readonly rate: number;
  readonly impatience: Judgement["impatience"];
  readonly anyTable: () => PracticeTable;
  readonly anyOpponents: () => Opponents;
  readonly onProgress?: (games: number) => void;
}

export const MODELLED: readonly Opponents[] = OPPONENT_MODELS.map(({ policy }, model) => ({
  model,
  move: ({ sight }, rng) => policy(sight, rng),
}));

/** Opponents who make the network's first choice. */
export function playingBy(judgement: Judgement): Opponents {
  const move = (table: PracticeTable): number => {
    const evaluator = table.evaluatorFor(judgement);
    evaluator.rate(SKILLED_MODEL);
    return evaluator.moves[evaluator.best]!;
  };
  return { model: SKILLED_MODEL, move };
}

const outlook = new Outlook();

/** A move made in practice. */
class Decision {
  readonly position = new Inputs();
  readonly move = new Inputs();
  /** The chance of winning with the best move. */
  chance = 0;
  wasBest = true;
  wasSure = false;

  make(evaluator: Evaluator, sight: Sight, model: number, rng: Rng): number {
    const count = evaluator.rate(model);
    const { moves, chances, best, features } = evaluator;
    const chosen = rng.fraction() < EXPLORATION ? rng.below(count) : best;
    const move = moves[chosen]!;
    this.chance = chances[best]!;
    this.wasBest = chosen === best;
    this.wasSure = Number.isInteger(chances[chosen]);
    features.ofPosition(model, this.position);
    if (!this.wasSure) features.ofMove(move, outlook.of(sight, move), this.move);
    return move;
  }
}

/** Teaches the learner each move's chance of winning, by playing: Q-learning with λ-returns. */
export function trainNetwork(learner: Learner, course: Course, rng: Rng): void {
  const judgement = { duel: learner, crowd: learner, impatience: course.impatience };
  const decisions = Array.from({ length: MOST_DECISIONS }, () => new Decision());

  for (let game = 0; game < course.games; game++) {
    const table = course.anyTable();
    const opponents = course.anyOpponents();
    const { core, sight } = table;
    const evaluator = table.evaluatorFor(judgement);
    let made = 0;
    for (table.deal(rng); !table.decided && made < MOST_DECISIONS;) {
      table.play(
        core.turn === 0 ? decisions[made++]!.make(evaluator, sight, opponents.model, rng) : opponents.move(table, rng),
      );
    }

    const rate = course.rate * (1 - game / course.games);
    let target = table.decided ? core.shareOf(0, 1) : 0;
    while (made > 0) {
      const { position, move, chance, wasBest, wasSure } = decisions[--made]!;
      if (!wasSure) learner.nudge(position, move, rate * (target - learner.chanceOf(position, move)));
      target = chance + (wasBest ? LAMBDA * (target - chance) : 0);
    }
    course.onProgress?.(game + 1);
  }
}
