import { checkBotOptions, type Level } from "../bots/levels.ts";
import { InputError, isWhole, quote } from "../engine/errors.ts";
import { Round } from "../engine/round.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from "../engine/rules/rules.ts";
import { DEFAULT_GAMES, DEFAULT_SEED, MAX_GAMES } from "./simulation-limits.ts";
import { reportOf, type Report } from "./simulation-report.ts";
import { addTally, emptyTally } from "./simulation-tally.ts";
import { Simulation, type Plan } from "./simulation.ts";

const FORECAST_GAMES = 10_000;
/** In moves weighed, of which sets from two packs can make thousands in one turn. */
const FORECAST_WORK = 1_200_000;
const FORECAST_BATCH = 20;

export interface SimulateOptions {
  readonly rules?: RulesInput;
  /** A bot for each seat. They take each seat in turn. */
  readonly bots: readonly Level[];
  readonly games?: number;
  readonly seed?: string;
  /** The expert's budget for one move. */
  readonly playouts?: number;
}

/** Fills in the defaults. Throws an `InputError` if the rules can't be dealt to so many bots. */
export function planOf(options: Omit<SimulateOptions, "bots"> & Pick<Plan, "bots">): Plan {
  const { bots, games = DEFAULT_GAMES, seed = DEFAULT_SEED, playouts } = options;
  if (!isWhole(games, 1, MAX_GAMES)) {
    throw new InputError("bad-request", `games must be a whole number from 1 to ${MAX_GAMES}, not ${quote(games)}.`);
  }
  if (!Array.isArray(bots) || !isWhole(bots.length, MIN_PLAYERS, MAX_PLAYERS)) {
    throw new InputError("bad-request", `Name a bot for each of ${MIN_PLAYERS} to ${MAX_PLAYERS} seats.`);
  }
  const { rules } = Round.deal(options.rules ?? "classic", { players: bots.length, seed });
  return { rules, bots, games, seed, playouts };
}

/** Plays games between bots on this thread. `onecard simulate` gives the same report for the same seed. */
export function simulate(options: SimulateOptions): Report {
  const plan = planOf(options);
  for (const level of options.bots) checkBotOptions({ ...plan, level });
  return reportOf(plan.bots, new Simulation(plan).playAll(0, plan.games));
}

/**
 * How a rule set plays with so many players, all of them `normal` bots. It takes about half a second: where rounds
 * are long or intricate, fewer `games` are played.
 */
export function forecast(rules: RulesInput, players: number, games = FORECAST_GAMES): Report {
  const plan = planOf({ rules, bots: Array.from({ length: players }, () => "normal"), games });
  const simulation = new Simulation(plan);
  const tally = emptyTally(players);
  while (tally.games < games && simulation.work < FORECAST_WORK) {
    addTally(tally, simulation.playAll(tally.games, Math.min(games, tally.games + FORECAST_BATCH)));
  }
  return reportOf(plan.bots, tally);
}
