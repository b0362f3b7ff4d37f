import { Evaluator, type Judgement } from "../../src/bots/expert/evaluator.ts";
import { Memory } from "../../src/bots/expert/memory.ts";
import { Sight } from "../../src/bots/perception/sight.ts";
import { Rng } from "../../src/bots/rng.ts";
import { createCore, dealCore } from "../../src/engine/core/deal.ts";
import type { Core } from "../../src/engine/core/state.ts";
import { compiledOf } from "../../src/engine/rules/compile.ts";
import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { dealSize, PRESET_NAMES, type Rules } from "../../src/engine/rules/rules.ts";
import { pick, randomRules } from "./random-rules.ts";

export type TableSize = "duel" | "crowd";

const RANDOM_RULE_SETS = 300;
const CROWDS = [3, 3, 4, 4, 4, 4, 4, 5, 6];
/** The shares of the games under the default rules, and under any preset. The rest have random rules. */
const DEFAULT_SHARE = 0.35;
const PRESET_SHARE = 0.35;

/** Plays practice games under one rule set. The learner has seat 0. */
export class PracticeTable {
  readonly core: Core;
  readonly sight: Sight;
  private readonly packs: number;
  private readonly memory: Memory;
  private readonly blank: Memory;
  private readonly evaluators = new Map<Judgement, Evaluator>();

  constructor(rules: Rules, players: number, shuffler: Rng) {
    this.core = createCore(compiledOf(rules), players, shuffler);
    this.memory = new Memory(players);
    this.blank = new Memory(players);
    this.sight = new Sight(this.core, this.memory.known);
    this.packs = dealSize(rules, players).packs;
  }

  /** Whether the learner's fight for first place is over. */
  get decided(): boolean {
    return this.core.ended !== null || this.core.outCount > 0 || !this.core.isIn(0);
  }

  evaluatorFor(judgement: Judgement): Evaluator {
    const evaluator = this.evaluators.get(judgement) ?? new Evaluator(this.sight, this.memory, this.packs, judgement);
    this.evaluators.set(judgement, evaluator);
    return evaluator;
  }

  deal(rng: Rng): void {
    this.memory.resume(this.blank, this.core, this.sight.roles.reveals);
    dealCore(this.core, rng.below(this.core.players));
  }

  play(move: number): void {
    this.memory.play(this.core, this.sight, move);
  }
}

/** Gives tables at random. Their random rules come from a seed that no benchmark uses. */
export function practiceTables(size: TableSize, rng: Rng): () => PracticeTable {
  const setUp = new Rng(`practice:${size}`);
  const counts = size === "duel" ? [2] : CROWDS;
  const under = (rules: Rules): PracticeTable[] => counts.map((players) => new PracticeTable(rules, players, rng));
  const usual = under(resolveRules());
  const presets = PRESET_NAMES.flatMap((name) => under(resolveRules(name)));
  const random = Array.from({ length: RANDOM_RULE_SETS }, () => {
    const players = pick(setUp, counts);
    return new PracticeTable(randomRules(setUp, players), players, rng);
  });
  return () => {
    const luck = rng.fraction();
    return pick(rng, luck < DEFAULT_SHARE ? usual : luck < DEFAULT_SHARE + PRESET_SHARE ? presets : random);
  };
}
