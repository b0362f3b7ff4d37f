import { chooseMove } from "../../src/bots/choose.ts";
import { POLICIES } from "../../src/bots/instant.ts";
import { isInstant, type Level } from "../../src/bots/levels.ts";
import { Sight } from "../../src/bots/perception/sight.ts";
import { Rng } from "../../src/bots/rng.ts";
import { NONE } from "../../src/engine/core/bits.ts";
import { packMove } from "../../src/engine/core/convert.ts";
import { createCore, dealCore } from "../../src/engine/core/deal.ts";
import type { Core } from "../../src/engine/core/state.ts";
import { makeCatch, step } from "../../src/engine/core/step.ts";
import { EventLog } from "../../src/engine/events.ts";
import { compiledOf } from "../../src/engine/rules/compile.ts";
import type { Rules } from "../../src/engine/rules/rules.ts";
import { viewOf } from "../../src/engine/view.ts";

/** A way out is looked for from the position after so many moves, with so many tries. */
const STUCK_AT = 2000;
const TRIES = 20;

/** Counts the rounds between bots of one level that go round in circles. */
export class LoopCount {
  rounds = 0;
  /** Rounds in which a seat with a choice stood in the same position, every hand included, for the third time. */
  circled = 0;
  /** Rounds that ran to the move limit, and those of them that `random` bots could have finished. */
  atLimit = 0;
  hadWayOut = 0;
  longest = 0;
  private readonly level: Level;
  private readonly playouts: number;
  private readonly rng: Rng;

  constructor(level: Level, playouts: number, seed: string) {
    this.level = level;
    this.playouts = playouts;
    this.rng = new Rng(`loops:${seed}`);
  }

  play(rules: Rules, players: number): void {
    const { level, playouts, rng } = this;
    const core = createCore(compiledOf(rules), players, rng);
    const sight = new Sight(core);
    const visits = new Map<string, number>();
    let stuck = core;
    let circled = false;
    core.log = isInstant(level) ? null : new EventLog();
    for (dealCore(core, 0); core.ended === null;) {
      if (core.moves === STUCK_AT) stuck = core.clone();
      if (core.shuffles > 0 && sight.listCandidates([]) > 1) {
        const position = [
          core.hands,
          core.top,
          core.demand,
          core.waiting,
          core.turn,
          core.direction,
          core.damage,
          core.step.name,
        ].join();
        visits.set(position, (visits.get(position) ?? 0) + 1);
        circled ||= visits.get(position) === 3;
      }
      if (isInstant(level)) {
        step(core, POLICIES[level](sight, rng));
      } else {
        const view = viewOf(rules, core, core.turn, core.log!.events, { legal: false });
        step(core, packMove(core, chooseMove(view, { level, playouts, seed: `${rng.next()}` })));
      }
      if (core.exposed !== NONE) makeCatch(core, core.after(core.exposed));
    }
    this.rounds++;
    this.circled += Number(circled);
    this.longest = Math.max(this.longest, core.moves);
    if (core.ended !== "move-limit") return;
    this.atLimit++;
    this.hadWayOut += Number(Array.from({ length: TRIES }).some(() => this.finishes(stuck.clone())));
  }

  private finishes(core: Core): boolean {
    const sight = new Sight(core);
    for (core.moves = 0; core.ended === null;) step(core, POLICIES.random(sight, this.rng));
    return core.ended !== "move-limit";
  }
}
