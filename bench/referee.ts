// Moves a second through `onecard referee`, a request for each, beside a process that only echoes the same requests.
// docs/benchmarks.md gives the method.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { RefereeAnswer } from "../src/lab/referee.ts";
import { ROOT } from "./checkout.ts";

const WARM_UP_MOVES = 20_000;
const MOVES = 20_000;

/** Plays so many rounds side by side, each waiting for its answer before its next request. */
async function movesPerSecond(args: readonly string[], rounds: number): Promise<number> {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  let deals = 0;
  const ask = (round: number, move?: string): void => {
    const next = move === undefined ? { deal: { players: 2, seed: `${deals++}` } } : { moves: [move] };
    child.stdin.write(`${JSON.stringify({ keep: `${round}`, view: "turn", brief: true, ...next })}\n`);
  };
  for (let round = 0; round < rounds; round++) ask(round);
  let answers = 0;
  let start = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    const { legal, refused, error } = JSON.parse(line) as Partial<RefereeAnswer> & { error?: string };
    if (error ?? refused) throw new Error(line);
    ask(answers++ % rounds, legal?.[0]);
    if (answers === WARM_UP_MOVES) start = performance.now();
    if (answers === WARM_UP_MOVES + MOVES) break;
  }
  const seconds = (performance.now() - start) / 1000;
  child.stdin.destroy();
  child.kill();
  return MOVES / seconds;
}

for (const rounds of [1, 32]) {
  const referee = await movesPerSecond([`${ROOT}dist/cli.js`, "referee"], rounds);
  const echo = await movesPerSecond(["-e", "process.stdin.pipe(process.stdout)"], rounds);
  console.log(`${rounds} at once: ${referee.toFixed(0)} moves a second, ${(referee / echo).toFixed(2)}× an echo's`);
}
