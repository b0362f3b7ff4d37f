import { randomRules } from "../../scripts/tune/random-rules.ts";
import { Rng } from "../../src/bots/rng.ts";
import { MAIN_PRESETS, PRESET_NAMES, RELATED_PRESETS } from "../../src/engine/rules/presets.ts";
import type { RulesInput } from "../../src/engine/rules/rules.ts";
import { Z_95 } from "../../src/lab/statistics.ts";
import { Player, playMatch, timedExpert } from "./match.ts";
import { allSeeing, bestResponse, releasedExpert, STYLES, type Release } from "./opponents.ts";

const INSTANT_GAMES = 10_000;
const RANDOM_RULE_SETS = 100;
const RESPONSE_GAMES = 150_000;
const MOVE_LIMIT_MS = 100;
/** A table of experts at their full budget is too slow to measure under every preset. */
const PACE_PLAYOUTS = 200;

export interface Settings {
  readonly seed: string;
  /** Multiplies the number of games. */
  readonly scale: number;
  readonly loadRelease: () => Promise<Release>;
}

interface Measured {
  readonly figures: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export interface Row {
  readonly name: string;
  readonly measure: () => Measured | Promise<Measured>;
}

type Seats = readonly (string | Player)[];
/** The least share of the wins, and the most. */
type Range = readonly [least: number, most?: number];

const percent = (share: number): string => (100 * share).toFixed(1);

function ruleSetsOf(name: string, seed: string): RulesInput[] {
  const rng = new Rng(`unseen rules:${seed}`);
  return name === "random" ? Array.from({ length: RANDOM_RULE_SETS }, () => randomRules(rng, 2)) : [name as RulesInput];
}

function measureWins({ seed, scale }: Settings, rules: string, seats: Seats, games: number, range?: Range): Measured {
  const ruleSets = ruleSetsOf(rules, seed);
  const deals = Math.ceil((games * scale) / ruleSets.length / seats.length);
  const report = playMatch(ruleSets, seats, deals * seats.length, seed);
  const { rate, low, high } = report.bots[0]!;
  const times = seats.flatMap((seat) => (seat instanceof Player ? [seat.millisecondsPerChoice] : []));
  const cost = times.length > 0 ? `, ${times.map((time) => time.toFixed(0)).join(" and ")} ms a choice` : "";
  const figures = `${percent(rate)}% (${percent(low)} to ${percent(high)}) of ${report.games} games${cost}`;
  if (range === undefined) return { figures };
  const [least, most] = range;
  const met = rate >= least && rate <= (most ?? 1) && times.every((time) => time < MOVE_LIMIT_MS);
  return { figures, target: { text: most ? `${percent(least)} to ${percent(most)}%` : `${percent(least)}%`, met } };
}

/** The moves in a round at this table, as a multiple of those at a table of `normal` bots. */
function measurePace({ seed, scale }: Settings, rules: string, seats: Seats, games: number, most: number): Measured {
  const lengthAt = (table: Seats, count: number) => playMatch([rules as RulesInput], table, count, seed);
  const usual = lengthAt(Array<string>(seats.length).fill("normal"), INSTANT_GAMES).length.mean;
  const report = lengthAt(seats, Math.ceil(games * scale));
  const { mean, error, longest } = report.length;
  const figures =
    `${(mean / usual).toFixed(2)}× ± ${((Z_95 * error) / usual).toFixed(2)}: ` +
    `${mean.toFixed(0)} moves against ${usual.toFixed(0)}, longest ${longest}, in ${report.games} games`;
  return { figures, target: { text: `${most}×`, met: mean <= most * usual } };
}

export function rowsOf(settings: Settings): Row[] {
  const wins = (rules: string, bots: string, games: number, range?: Range): Row => ({
    name: `wins ${rules} ${bots}`,
    measure: () => {
      const seats = bots
        .split(",")
        .map((bot) => (bot === "expert" ? timedExpert() : bot === "all-seeing" ? allSeeing() : bot));
      return measureWins(settings, rules, seats, games, range);
    },
  });
  const unmodelled = (name: string, games: number, rivalOf: (expert: Player) => Player | Promise<Player>): Row => ({
    name: `unmodelled classic expert,${name}`,
    measure: async () => {
      const expert = timedExpert();
      return measureWins(settings, "classic", [expert, await rivalOf(expert)], games);
    },
  });
  const pace = (rules: string, players: 2 | 4, games: number, playouts?: number): Row => ({
    name: `pace ${rules} ${players} players${playouts ? `, ${playouts} playouts` : ""}`,
    measure: () => {
      const expert = timedExpert(playouts);
      return players === 2
        ? measurePace(settings, rules, [expert, expert], games, 1.5)
        : measurePace(settings, rules, [expert, expert, expert, "normal"], games, 1.2);
    },
  });

  return [
    wins("classic", "expert,greedy", 400, [0.84]),
    ...MAIN_PRESETS.map((rules) => wins(rules, "expert,normal", 600, [0.7])),
    ...[...RELATED_PRESETS, "random"].map((rules) => wins(rules, "expert,normal", 200, [0.58])),
    wins("classic", "hard,normal", 600, [0.6, 0.68]),
    ...[...PRESET_NAMES, "random"].map((rules) => wins(rules, "normal,greedy", INSTANT_GAMES, [0.5])),
    wins("classic", "normal,easy", INSTANT_GAMES, [0.5]),
    ...PRESET_NAMES.flatMap((rules) => [pace(rules, 2, 120, PACE_PLAYOUTS), pace(rules, 4, 160, PACE_PLAYOUTS)]),
    unmodelled("release", 300, async (expert) => releasedExpert(await settings.loadRelease(), expert)),
    ...Object.entries(STYLES).map(([name, style]) => unmodelled(name, 100, style)),
    unmodelled("all-seeing", 60, allSeeing),
    unmodelled("best response", 300, () => bestResponse(RESPONSE_GAMES)),
    ...["classic", "mau-mau", "prsi", "blank"].map((rules) => wins(rules, "all-seeing,normal", 100)),
    wins("classic", "expert,random", 200, [0.83]),
    wins("classic", "expert,greedy,greedy,greedy", 400, [0.32]),
    wins("classic", "expert,random,random,random", 400, [0.36]),
    pace("classic", 2, 60),
    pace("classic", 4, 60),
  ];
}
