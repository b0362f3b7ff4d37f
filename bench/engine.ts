// Moves per CPU second in random games, beside the npm package uno-engine. docs/lab.md gives the method.
import { fileURLToPath } from "node:url";
import { build } from "tsdown";
import type * as Games from "./engine-games.ts";
import { cpuSeconds, runSimulate } from "./run-simulate.ts";

const WARM_UP_TURNS = 5;
const TURNS = 21;
const SECONDS_A_TURN = 0.08;
const SIMULATED_GAMES = 1_000_000;

// The engine is measured as it ships, in one bundle: calls from module to module are slower.
const bundle = new URL("../.cache/bench/engine-games.mjs", import.meta.url);
await build({
  config: false,
  entry: fileURLToPath(new URL("engine-games.ts", import.meta.url)),
  outDir: fileURLToPath(new URL(".", bundle)),
  deps: { neverBundle: ["uno-engine"] },
  dts: false,
  logLevel: "error",
});
// Search runs in a worker, where the core never reports events, so it gets a copy of the code to itself here too.
const { coreGame }: typeof Games = await import(`${bundle.href}?search`);
const { unoGame, unoCounts, checkedGame }: typeof Games = await import(bundle.href);

function speedOf(game: Games.Game): number {
  const start = cpuSeconds();
  let moves = 0;
  while (cpuSeconds() - start < SECONDS_A_TURN) for (let i = 0; i < 200; i++) moves += game();
  return moves / (cpuSeconds() - start);
}

function simulateSpeed(players: number): number {
  const run = runSimulate(["--bots", Array(players).fill("random").join(), "--games", String(SIMULATED_GAMES)]);
  return run.moves / run.cpuSeconds;
}

console.log("players  what                     moves per CPU second   × uno-engine   counting its passes   target");
let missed = false;
for (const players of [2, 4]) {
  // They take turns, so that a busy moment hits all alike.
  unoCounts.moves = unoCounts.passes = 0;
  const games = [unoGame(players), coreGame(players), checkedGame(players)];
  const turns = Array.from({ length: WARM_UP_TURNS + TURNS }, () => games.map(speedOf)).slice(WARM_UP_TURNS);
  const median = (index: number): number => turns.map((turn) => turn[index]!).sort((a, b) => a - b)[TURNS >> 1]!;
  const rows = [
    { name: "uno-engine", speed: median(0), target: 0 },
    { name: "core", speed: median(1), target: 15 },
    { name: "Round, with events", speed: median(2), target: 1 },
    { name: "onecard simulate", speed: simulateSpeed(players), target: 10 },
  ];
  for (const { name, speed, target } of rows) {
    const ratio = speed / median(0);
    missed ||= ratio < target;
    const verdict = target === 0 ? "" : `${target}× ${ratio < target ? "MISSED" : "met"}`;
    const byCalls = target === 0 ? "" : (ratio / (1 + unoCounts.passes / unoCounts.moves)).toFixed(1);
    const figures = `${Math.round(speed).toLocaleString("en").padStart(20)}   ${ratio.toFixed(1).padStart(12)}`;
    console.log(
      `${String(players).padEnd(9)}${name.padEnd(25)}${figures}   ${byCalls.padStart(19)}   ${verdict}`.trimEnd(),
    );
  }
}
process.exitCode = missed ? 1 : 0;
