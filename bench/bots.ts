// The strength table of docs/bots.md, and what an expert's move costs.
//   npm run bench:bots -- [--seed S] [--workers N] [--only TEXT]
import { parseArgs } from "node:util";
import { chooseMove, PRESET_NAMES, Round } from "../src/index.ts";
import { cpuSeconds, runSimulate } from "./run-simulate.ts";

const INSTANT_GAMES = 40_000;
const TIMED_GAMES = 12;
const MOVE_LIMIT_MS = 100;

const { values: flags } = parseArgs({
  options: {
    // No tuning and no trial has used this seed.
    seed: { type: "string", default: "strength table" },
    workers: { type: "string" },
    only: { type: "string", default: "" },
  },
});

/** The first bot must reach the target; without one, its whole interval must be above an equal share. */
type Match = readonly [rules: string, bots: string, games: number, target?: number];

const MATCHES: readonly Match[] = [
  ["classic", "expert,greedy", 1400, 0.78],
  ["classic", "expert,random", 1400, 0.83],
  ["classic", "expert,greedy,greedy,greedy", 2400, 0.32],
  ["classic", "expert,random,random,random", 2400, 0.36],
  ["classic", "normal,greedy", INSTANT_GAMES, 0.66],
  ["classic", "normal,easy", INSTANT_GAMES],
  ...PRESET_NAMES.map((rules): Match => [rules, "expert,normal", 400]),
  ...PRESET_NAMES.slice(1).map((rules): Match => [rules, "normal,greedy", INSTANT_GAMES]),
];

const percent = (share: number): string => (100 * share).toFixed(1);
let missed = false;

function print(name: string, figures: string, target: string, met: boolean): void {
  missed ||= !met;
  console.log(`${name.padEnd(44)}${figures.padEnd(44)}${target.padEnd(14)}${met ? "met" : "MISSED"}`);
}

for (const [rules, bots, games, target] of MATCHES) {
  const name = `${rules.padEnd(12)} ${bots}`;
  if (!name.includes(flags.only)) continue;
  const workers = flags.workers === undefined ? [] : ["--workers", flags.workers];
  const report = runSimulate([
    "--rules",
    rules,
    "--bots",
    bots,
    "--games",
    String(games),
    "--seed",
    flags.seed,
    ...workers,
  ]);
  const { rate, low, high } = report.bots[0]!;
  const figures = `${percent(rate)}% (${percent(low)} to ${percent(high)}) of ${games} games`;
  if (target === undefined) print(name, figures, "above equal", low > 1 / report.bots.length);
  else print(name, figures, `${percent(target)}%`, rate >= target);
}

for (const players of [2, 4]) {
  const name = `${"classic".padEnd(12)} an expert's move, ${players} players`;
  if (!name.includes(flags.only)) continue;
  const times: number[] = [];
  for (let game = 0; game < TIMED_GAMES; game++) {
    for (let round = Round.deal("classic", { players, seed: `${flags.seed} ${game}` }); !round.over;) {
      const view = round.view(round.turn);
      const level = round.turn === 0 ? "expert" : "normal";
      const start = cpuSeconds();
      const move = chooseMove(view, { level, seed: `${game} ${view.moves}` });
      if (level === "expert" && view.legal.length > 1) times.push(1000 * (cpuSeconds() - start));
      round = round.play(move);
    }
  }
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  print(name, `${mean.toFixed(1)} ms of CPU where it has a choice`, `under ${MOVE_LIMIT_MS} ms`, mean < MOVE_LIMIT_MS);
}
process.exitCode = missed ? 1 : 0;
