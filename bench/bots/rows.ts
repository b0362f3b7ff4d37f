import { readdirSync, readFileSync } from "node:fs";
import { randomRules } from "../../scripts/tune/random-rules.ts";
import { IMPATIENCE } from "../../src/bots/expert/analyse.ts";
import type { Level } from "../../src/bots/levels.ts";
import { Rng } from "../../src/bots/rng.ts";
import { MAIN_PRESETS, PRESET_NAMES } from "../../src/engine/rules/presets.ts";
import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { readRuleFile } from "../../src/engine/rules/rule-file.ts";
import { dealSize, type Rules, type RulesInput } from "../../src/engine/rules/rules.ts";
import { Z_95 } from "../../src/lab/statistics.ts";
import { THIS_VERSION, timeBigHands } from "./big-hand.ts";
import { networkDuel } from "./curve.ts";
import { LoopCount } from "./loops.ts";
import { Player, playMatch, timedExpert } from "./match.ts";
import { allSeeing, bestResponse, expertAtCostOf, releasedExpert, STYLES, type Release } from "./opponents.ts";

const INSTANT_GAMES = 10_000;
const RANDOM_RULE_SETS = 100;
const LOOP_RULE_SETS = 500;
const LOOP_TABLES = [2, 4, 6, 10];
/** The expert's budget has no bearing on how it leaves a circle, and its usual one would take an hour. */
const LOOP_PLAYOUTS = 100;
const RESPONSE_GAMES = 150_000;
const CHOICE_LIMIT_MS = 30;
const MOST_PACE = 1.25;

export interface Settings {
  readonly seed: string;
  /** Multiplies the number of games. */
  readonly scale: number;
  /** The expert's budget, if not its usual one. */
  readonly playouts?: number;
  /** The folder of example rule files. */
  readonly examples: string;
  readonly loadRelease: (which: "first" | "latest") => Promise<Release>;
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

const percent = (share: number): string => (100 * share).toFixed(1);

function ruleSetsOf(name: string, seed: string): RulesInput[] {
  const rng = new Rng(`unseen rules:${seed}`);
  return name === "random" ? Array.from({ length: RANDOM_RULE_SETS }, () => randomRules(rng, 2)) : [name as RulesInput];
}

/** `rules` is a preset or "random", and then " matches" if a game is to be a whole match. */
function measureWins({ seed, scale }: Settings, rules: string, seats: Seats, games: number, least?: number): Measured {
  const [name, unit = "games"] = rules.split(" ");
  const ruleSets = ruleSetsOf(name!, seed);
  const deals = Math.ceil((games * scale) / ruleSets.length / seats.length);
  const report = playMatch(ruleSets, seats, deals * seats.length, seed, unit === "matches");
  const { rate, low, high } = report.bots[0]!;
  const times = seats.flatMap((seat) => (seat instanceof Player ? [seat.millisecondsPerChoice] : []));
  const cost = times.length > 0 ? `, ${times.map((time) => time.toFixed(1)).join(" and ")} ms a choice` : "";
  const figures = `${percent(rate)}% (${percent(low)} to ${percent(high)}) of ${report.games} ${unit}${cost}`;
  if (least === undefined) return { figures };
  const met = rate >= least && times.every((time) => time <= CHOICE_LIMIT_MS);
  return { figures, target: { text: `${percent(least)}%`, met } };
}

function usualLength(rules: string, players: number, seed: string): number {
  return playMatch([rules as RulesInput], Array<string>(players).fill("normal"), INSTANT_GAMES, seed).length.mean;
}

/** The moves in a round at this table, as a multiple of those at a table of `normal` bots. */
function measurePace({ seed, scale }: Settings, rules: string, seats: Seats, games: number): Measured {
  const usual = usualLength(rules, seats.length, seed);
  const report = playMatch([rules as RulesInput], seats, Math.ceil(games * scale), seed);
  const { mean, error, longest } = report.length;
  const figures =
    `${(mean / usual).toFixed(2)}× ± ${((Z_95 * error) / usual).toFixed(2)}: ` +
    `${mean.toFixed(0)} moves against ${usual.toFixed(0)}, longest ${longest}, in ${report.games} games`;
  return { figures, target: { text: `${MOST_PACE}×`, met: mean <= MOST_PACE * usual } };
}

function measureCurve({ seed, scale }: Settings, impatience: number): Measured {
  const games = Math.ceil(INSTANT_GAMES * scale);
  const { wins } = networkDuel([impatience, 0], games, seed);
  const pace = networkDuel([impatience, impatience], games / 2, seed).moves / usualLength("classic", 2, seed);
  const margin = Z_95 * Math.sqrt((wins * (1 - wins)) / games);
  return {
    figures: `${percent(wins)}% ± ${percent(margin)} of ${games} games against itself in no hurry; pace ${pace.toFixed(2)}×`,
  };
}

/** Every preset and example at each size of table that it can be dealt to, or random rule sets at one size each. */
function loopTables({ seed, examples }: Settings, which: "shipped" | "random"): (readonly [Rules, number])[] {
  if (which === "random") {
    const rng = new Rng(`looping rules:${seed}`);
    const sizes = Array.from({ length: LOOP_RULE_SETS }, (_, index) => LOOP_TABLES[index % LOOP_TABLES.length]!);
    return sizes.map((players) => [randomRules(rng, players, Infinity), players]);
  }
  const files = readdirSync(examples).map((name) => readRuleFile(readFileSync(`${examples}/${name}`)).rules);
  const threes = resolveRules({ preset: "pesten", effects: { 3: "others-draw" } });
  return [...PRESET_NAMES.map((name) => resolveRules(name)), ...files, threes]
    .flatMap((rules) => LOOP_TABLES.map((players) => [rules, players] as const))
    .filter(([rules, players]) => dealSize(rules, players).stockSize > 0);
}

const madeTables: Partial<Record<"shipped" | "random", ReturnType<typeof loopTables>>> = {};

function measureLoops(settings: Settings, which: "shipped" | "random", level: Level, roundsEach: number): Measured {
  const count = new LoopCount(level, LOOP_PLAYOUTS, settings.seed);
  const tables = (madeTables[which] ??= loopTables(settings, which));
  for (let round = 0; round < tables.length * roundsEach * settings.scale; round++)
    count.play(...tables[round % tables.length]!);
  const { rounds, atLimit, hadWayOut, circled, longest } = count;
  const figures =
    `of ${rounds} rounds at ${Math.min(rounds, tables.length)} tables, ${atLimit} reach the limit, ${hadWayOut} of them with a way out; ` +
    `${circled} meet a position three times; longest ${longest}`;
  return level === "greedy" ? { figures } : { figures, target: { text: "none with a way out", met: hadWayOut === 0 } };
}

async function measureBigHand({ scale, loadRelease }: Settings, level: Level, count: number): Promise<Measured> {
  const hands = Math.ceil(count * scale);
  const sets = timeBigHands(await loadRelease("latest"), { sets: true }, level, hands);
  const runs = timeBigHands(THIS_VERSION, { runs: true, runsTurn: true }, level, hands);
  const figures = `${(runs / sets).toFixed(2)}×: ${runs.toFixed(2)} ms with runs, ${sets.toFixed(2)} with the latest release's sets, ${hands} hands`;
  return { figures, target: { text: "1×", met: runs <= sets } };
}

export function rowsOf(settings: Settings): Row[] {
  const expert = (): Player => timedExpert(settings.playouts);
  const wins = (rules: string, bots: string, games: number, least?: number): Row => ({
    name: `wins ${rules} ${bots}`,
    measure: () => {
      const seats = bots.split(",").map((bot) => (bot === "expert" ? expert() : bot));
      return measureWins(settings, rules, seats, games, least);
    },
  });
  const unmodelled = (name: string, games: number, rival: () => Player): Row => ({
    name: `unmodelled classic expert,${name}`,
    measure: () => measureWins(settings, "classic", [expert(), rival()], games),
  });
  const pace = (rules: string, players: 2 | 4, games: number): Row => ({
    name: `pace ${rules} ${players} players`,
    measure: () => {
      const one = expert();
      return measurePace(settings, rules, players === 2 ? [one, one] : [one, one, one, "normal"], games);
    },
  });
  const loops = (which: "shipped" | "random", level: Level, roundsEach: number): Row => ({
    name: `loops ${which} ${level}`,
    measure: () => measureLoops(settings, which, level, roundsEach),
  });
  const ruleNames = [...PRESET_NAMES, "random"];

  return [
    ...(["greedy", "easy", "normal"] as const).flatMap((level) => [
      loops("shipped", level, 100),
      loops("random", level, 10),
    ]),
    ...(["hard", "expert"] as const).flatMap((level) => [loops("shipped", level, 1), loops("random", level, 1)]),
    ...ruleNames.map((rules) => wins(rules, "normal,greedy", INSTANT_GAMES, 0.58)),
    wins("classic", "easy,random", INSTANT_GAMES, 0.5),
    wins("classic", "normal,easy", INSTANT_GAMES, 0.5),
    wins("classic", "hard,normal", 600, 0.58),
    wins("classic", "expert,greedy", 400, 0.86),
    wins("classic", "expert,greedy,greedy,greedy", 800, 0.36),
    ...ruleNames.map((rules) =>
      wins(rules, "expert,normal", 400, /classic|pesten|makao|hundred|random/.test(rules) ? 0.65 : 0.58),
    ),
    wins("hundred-one matches", "expert,normal", 60, 0.65),
    {
      name: "release classic expert,first release's expert",
      measure: async () => {
        const rival = releasedExpert(await settings.loadRelease("first"));
        return measureWins(settings, "classic", [expertAtCostOf(rival), rival], 800, 0.52);
      },
    },
    ...MAIN_PRESETS.flatMap((rules) => [pace(rules, 2, 200), pace(rules, 4, 100)]),
    ...[0, 0.5, 1, 2].map((times) => ({
      name: `curve impatience ${times * IMPATIENCE}`,
      measure: () => measureCurve(settings, times * IMPATIENCE),
    })),
    { name: "big hand normal", measure: () => measureBigHand(settings, "normal", 2000) },
    { name: "big hand expert", measure: () => measureBigHand(settings, "expert", 30) },
    ...Object.entries(STYLES).map(([name, style]) => unmodelled(name, 100, style)),
    unmodelled("all-seeing", 60, allSeeing),
    unmodelled("best response", 300, () => bestResponse(RESPONSE_GAMES)),
  ];
}
