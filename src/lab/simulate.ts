import { checkBotOptions, type Level } from "../bots/levels.ts";
import { BotError, checkedMove, resultOf, type RoundResult, type TurnOptions } from "../bots/own-bot.ts";
import { InputError, isWhole, quote } from "../engine/errors.ts";
import { checkFirstTo } from "../engine/mechanisms/match.ts";
import type { Move } from "../engine/moves.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import { Round } from "../engine/round.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from "../engine/rules/rules.ts";
import type { View } from "../engine/view.ts";
import { addCounts, noCounts, type Counts } from "./simulation-counts.ts";
import { DEFAULT_GAMES, DEFAULT_SEED, MAX_GAMES } from "./simulation-limits.ts";
import { reportOf, type Report } from "./simulation-report.ts";
import { Simulation, type FinishedRound, type Plan } from "./simulation.ts";

const FORECAST_GAMES = 10_000;
/** In moves weighed, of which sets from two packs can make hundreds in one turn. */
const FORECAST_WORK = 1_200_000;
const FORECAST_BATCH = 20;

/** A bot of the caller's own: the view of its seat in, a move out. */
export interface BotFunction {
  (view: View, options: TurnOptions): Move | string;
  /** Told how each round ended, with its seat's last view. */
  onResult?: (view: View, result: RoundResult) => void;
}

export interface SimulateOptions {
  readonly rules?: RulesInput;
  /** A bot for each seat. They take each seat in turn. */
  readonly bots: readonly (Level | BotFunction)[];
  readonly games?: number;
  /** Makes each game a whole match, which takes `firstTo` wins unless the rules decide its length. */
  readonly matches?: boolean;
  readonly firstTo?: number;
  readonly seed?: string;
  /** The expert's budget for one move. */
  readonly playouts?: number;
  /** Takes each round's record. Games that are recorded are dealt by the fixed shuffle, and so are other games. */
  readonly onRecord?: (record: RoundRecord) => void;
}

/** Fills in the defaults. Throws an `InputError` if the rules can't be dealt to so many bots. */
export function planOf(options: Omit<SimulateOptions, "bots"> & Pick<Plan, "bots" | "recorded">): Plan {
  const { bots, games = DEFAULT_GAMES, seed = DEFAULT_SEED, playouts, recorded, matches } = options;
  if (!isWhole(games, 1, MAX_GAMES)) {
    throw new InputError("bad-request", `games must be a whole number from 1 to ${MAX_GAMES}, not ${quote(games)}.`);
  }
  if (!isWhole(bots.length, MIN_PLAYERS, MAX_PLAYERS)) {
    throw new InputError("bad-request", `Name a bot for each of ${MIN_PLAYERS} to ${MAX_PLAYERS} seats.`);
  }
  const { rules } = Round.deal(options.rules ?? "classic", { players: bots.length, seed });
  return { rules, bots, games, seed, playouts, recorded, firstTo: matches ? checkFirstTo(options.firstTo) : undefined };
}

/** A level is its own name. Different functions get different names, and none is a level's. */
function namesOf(bots: SimulateOptions["bots"]): string[] {
  return bots.map((bot) => {
    if (typeof bot !== "function") return bot;
    const namesakes = [...new Set(bots)].filter((other) => typeof other === "function" && other.name === bot.name);
    return `${bot.name || "function"}(${namesakes.length > 1 ? namesakes.indexOf(bot) + 1 : ""})`;
  });
}

/** Plays games `from` up to `to`, asking these functions for the moves of the bots that aren't levels. */
function playGames(simulation: Simulation, from: number, to: number, plan: Plan, options: SimulateOptions): Counts {
  const { bots, onRecord } = options;
  const onRound = (round: FinishedRound): void => {
    bots.forEach((bot, index) => {
      if (typeof bot !== "function" || bot.onResult === undefined) return;
      const view = round.viewOf(index);
      if (view) bot.onResult(view, resultOf(view));
    });
    onRecord?.(round.record());
  };
  const turns = simulation.play(from, to, { onRound });
  let next = turns.next();
  while (!next.done) {
    const { bot, view, seed, totals } = next.value;
    // The function gets a copy of all that its answer is checked against, so it may sort or empty what it likes.
    const copy = { ...view, hand: [...view.hand], sizes: [...view.sizes], discard: [...view.discard] };
    const answer: unknown = (bots[bot] as BotFunction)(copy, { seed, ...(totals && { totals: [...totals] }) });
    if (answer instanceof Promise) {
      throw new BotError(plan.bots[bot]!, "gave a promise, but only onecard simulate waits for an async bot");
    }
    next = turns.next(checkedMove(plan.bots[bot]!, view, answer));
  }
  return next.value;
}

/** Plays games between bots on this thread. `onecard simulate` gives the same report for the same seed. */
export function simulate(options: SimulateOptions): Report {
  const bots = Array.isArray(options.bots) ? namesOf(options.bots) : [];
  const plan = planOf({ ...options, bots, recorded: options.onRecord !== undefined });
  for (const bot of options.bots) checkBotOptions({ ...plan, level: typeof bot === "function" ? "normal" : bot });
  return reportOf(plan, playGames(new Simulation(plan), 0, plan.games, plan, options));
}

/**
 * How a rule set plays with so many players, all of them `normal` bots. It takes about half a second: where rounds
 * are long or intricate, fewer `games` are played.
 */
export function forecast(rules: RulesInput, players: number, games = FORECAST_GAMES): Report {
  const bots = Array.from({ length: players }, (): Level => "normal");
  const plan = planOf({ rules, bots, games });
  const simulation = new Simulation(plan);
  const counts = noCounts(players);
  while (counts.games < games && simulation.work < FORECAST_WORK) {
    const to = Math.min(games, counts.games + FORECAST_BATCH);
    addCounts(counts, playGames(simulation, counts.games, to, plan, { bots }));
  }
  return reportOf(plan, counts);
}
