import { chooseMove } from "../../src/bots/choose.ts";
import type { TurnMove } from "../../src/engine/moves.ts";
import type { RulesInput } from "../../src/engine/rules/rules.ts";
import { planOf } from "../../src/lab/simulate.ts";
import { addCounts, noCounts } from "../../src/lab/simulation-counts.ts";
import { reportOf, type Report } from "../../src/lab/simulation-report.ts";
import { Simulation, type OwnTurn } from "../../src/lab/simulation.ts";

/** A bot that is no level. It keeps count of the CPU time that it takes where it has a choice. */
export class Player {
  readonly name: string;
  milliseconds = 0;
  choices = 0;
  private readonly choose: (turn: OwnTurn) => TurnMove;

  constructor(name: string, choose: (turn: OwnTurn) => TurnMove) {
    this.name = `(${name})`;
    this.choose = choose;
  }

  get millisecondsPerChoice(): number {
    return this.milliseconds / this.choices;
  }

  move(turn: OwnTurn): TurnMove {
    const before = process.cpuUsage();
    const move = this.choose(turn);
    const { user, system } = process.cpuUsage(before);
    this.milliseconds += (user + system) / 1000;
    if (turn.view.legal.length > 1) this.choices++;
    return move;
  }
}

export function timedExpert(playouts?: number): Player {
  return new Player("expert", ({ view, seed, totals }) =>
    chooseMove(view, { level: "expert", seed, playouts, totals }),
  );
}

/** Plays so many rounds, or whole matches, under each of these rule sets, with the seats rotated over duplicate deals. */
export function playMatch(
  ruleSets: readonly RulesInput[],
  seats: readonly (string | Player)[],
  games: number,
  seed: string,
  matches = false,
): Report {
  const bots = seats.map((bot) => (typeof bot === "string" ? bot : bot.name));
  const plans = ruleSets.map((rules, index) => planOf({ rules, bots, games, matches, seed: `${seed} ${index}` }));
  const counts = noCounts(seats.length);
  for (const plan of plans) {
    const turns = new Simulation(plan).play(0, games);
    let next = turns.next();
    while (!next.done) next = turns.next((seats[next.value.bot] as Player).move(next.value));
    addCounts(counts, next.value);
  }
  return reportOf(plans[0]!, counts);
}
