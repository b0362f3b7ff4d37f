// Moves per CPU second in random games, beside the npm package uno-engine and beside the core of an earlier commit.
// docs/benchmarks.md gives the method.
import { parseArgs } from "node:util";
import { bundle, checkOut, ROOT } from "./checkout.ts";
import type * as Games from "./engine-games.ts";
import { compareBigHands } from "./engine-hands.ts";
import { cpuSeconds, runSimulate } from "./run-simulate.ts";

const LATEST_RELEASE = "905f458";
const WARM_UP_TURNS = 5;
const TURNS = 31;
const SECONDS_A_TURN = 0.05;
/** The compiler's choices differ from one copy of the code to the next by a few percent, so the cores get several. */
const COPIES = 3;
const SIMULATED_GAMES = 1_000_000;

const { values: flags } = parseArgs({ options: { against: { type: "string", default: LATEST_RELEASE } } });

/** Gives a way to load copies of a checkout's games. */
async function loaderOf(checkout: string, name: string): Promise<(copy: string) => Promise<typeof Games>> {
  const url = await bundle(`${checkout}/bench/engine-games.ts`, name, ["uno-engine"]);
  return (copy) => import(`${url}?${encodeURIComponent(copy)}`);
}

function speedOf(game: Games.Game): number {
  const start = cpuSeconds();
  let moves = 0;
  while (cpuSeconds() - start < SECONDS_A_TURN) for (let i = 0; i < 100; i++) moves += game();
  return moves / (cpuSeconds() - start);
}

function simulateSpeed(players: number): number {
  const run = runSimulate(["--bots", Array(players).fill("random").join(), "--games", String(SIMULATED_GAMES)]);
  return run.moves / run.cpuSeconds;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

const current = await loaderOf(ROOT, "current");
const checkout = checkOut(flags.against);
const earlier = await loaderOf(checkout, "earlier");

/** Search runs in a worker, where the core never reports events, so it gets copies of the code to itself here too. */
function cores(load: typeof current, players: number, rules?: "busy"): Promise<Games.Game[]> {
  const copies = Array.from({ length: COPIES }, (_, copy) => load(`${rules} ${players} ${copy}`));
  return Promise.all(copies.map(async (copy) => (await copy).coreGame(players, rules)));
}

const { unoGame, unoCounts, checkedGame } = await current("checked");
for (const players of [2, 4]) {
  unoCounts.moves = unoCounts.passes = 0;
  const rows: Record<string, Games.Game[]> = {
    "uno-engine": [unoGame(players)],
    [`core at ${flags.against}`]: await cores(earlier, players),
    core: await cores(current, players),
    "core, 13 more rules": await cores(current, players, "busy"),
    "Round, with events": [checkedGame(players)],
  };
  // They take turns, so that a busy moment hits all alike.
  const turns = Array.from({ length: WARM_UP_TURNS + TURNS }, () =>
    Object.values(rows).map((games) => median(games.map(speedOf))),
  ).slice(WARM_UP_TURNS);
  const speeds = Object.keys(rows).map((name, row) => ({ name, speed: median(turns.map((turn) => turn[row]!)) }));
  speeds.push({ name: "onecard simulate", speed: simulateSpeed(players) });
  const [uno, before] = speeds.map(({ speed }) => speed) as [number, number];
  const calls = 1 + unoCounts.passes / unoCounts.moves;

  console.log(`${players} players`);
  console.table(
    Object.fromEntries(
      speeds.map(({ name, speed }, row) => [
        name,
        {
          "moves per CPU second": Math.round(speed),
          "× uno-engine": Number((speed / uno).toFixed(1)),
          "× its calls": Number((speed / uno / (row === 0 ? 1 : calls)).toFixed(1)),
          "× the earlier core": Number((speed / before).toFixed(2)),
        },
      ]),
    ),
  );
}

await compareBigHands(checkout, flags.against);
