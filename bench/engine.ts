// Moves per CPU second in random games, beside the npm package uno-engine. docs/lab.md gives the method.
import uno from "uno-engine";
import { Rng } from "../src/bots/rng.ts";
import { createCore, dealCore } from "../src/engine/core/deal.ts";
import { declineMove, listPlays } from "../src/engine/core/legal.ts";
import { step } from "../src/engine/core/step.ts";
import { tablesOf } from "../src/engine/core/tables.ts";
import { resolveRules, Round } from "../src/index.ts";
import { cpuSeconds, runSimulate } from "./run-simulate.ts";

const TURNS = 5;
const SECONDS_A_TURN = 0.25;
const SIMULATED_GAMES = 600_000;

/** Plays one game, and returns its number of moves. */
type Game = () => number;

const rng = new Rng("bench");

function unoGame(players: number): Game {
  const game = new uno.Game(Array.from({ length: players }, (_, seat) => `Player ${seat}`));
  return () => {
    game.newGame();
    for (let moves = 1; ; moves++) {
      const player = game.currentPlayer;
      const plays = player.hand.filter((card) => card.matches(game.discardedCard));
      if (plays.length === 0) {
        game.draw();
        game.pass();
        // A draw and its pass are two calls, so they count as two moves, which favours uno-engine.
        moves++;
        continue;
      }
      const card = plays[rng.below(plays.length)]!;
      if (card.isWildCard()) card.color = uno.colors[rng.below(4)];
      game.play(card);
      if (player.hand.length === 0) return moves;
    }
  };
}

function coreGame(players: number): Game {
  const core = createCore(tablesOf(resolveRules("classic")), players, rng);
  const plays: number[] = [];
  return () => {
    dealCore(core, 0);
    while (core.ended === null) {
      const count = listPlays(core, plays);
      step(core, count === 0 ? declineMove(core) : plays[rng.below(count)]!);
    }
    return core.moves;
  };
}

function checkedGame(players: number): Game {
  let games = 0;
  return () => {
    let round = Round.deal("classic", { players, seed: `bench ${games++}` });
    let moves = 0;
    for (; !round.over; moves++) {
      const { legal } = round;
      const plays = legal.filter((move) => move.type === "play");
      round = round.play(plays.length === 0 ? legal[0]! : plays[rng.below(plays.length)]!);
      if (round.events.length === 0) throw new Error("A move caused no event.");
    }
    return moves;
  };
}

function speedOf(game: Game): number {
  const start = cpuSeconds();
  let moves = 0;
  while (cpuSeconds() - start < SECONDS_A_TURN) for (let i = 0; i < 200; i++) moves += game();
  return moves / (cpuSeconds() - start);
}

function simulateSpeed(players: number): number {
  const run = runSimulate(["--bots", Array(players).fill("random").join(), "--games", String(SIMULATED_GAMES)]);
  return run.moves / run.cpuSeconds;
}

console.log("players  what                     moves per CPU second   × uno-engine   target");
let missed = false;
for (const players of [2, 4]) {
  // They take turns, so that a busy moment hits all alike; the first turn only warms up.
  const games = [unoGame(players), coreGame(players), checkedGame(players)];
  const turns = Array.from({ length: TURNS + 1 }, () => games.map(speedOf)).slice(1);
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
    const figures = `${Math.round(speed).toLocaleString("en").padStart(20)}   ${ratio.toFixed(1).padStart(12)}`;
    console.log(`${String(players).padEnd(9)}${name.padEnd(25)}${figures}   ${verdict}`.trimEnd());
  }
}
process.exitCode = missed ? 1 : 0;
