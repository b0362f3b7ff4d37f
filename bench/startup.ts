// How long `onecard --help` takes to start, as a multiple of a bare `node -e 0` in the same run.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { packagePath } from "../src/system/package-path.ts";

const TARGET = 2;
const WARM_UP_RUNS = 3;

const { values } = parseArgs({ options: { runs: { type: "string", default: "60" } } });
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1) throw new Error("--runs takes a whole number above 0.");

const cli = packagePath("dist/cli.js");
const commands = [
  { name: "node -e 0", args: ["-e", "0"] },
  { name: "onecard --help", args: [cli, "--help"] },
  { name: "onecard play --help", args: [cli, "play", "--help"] },
].map((command) => ({ ...command, times: [] as number[] }));

// These slow every start of Node, the bare one too, which would flatter the ratio.
const env = { ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined };

function milliseconds(args: readonly string[]): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", env });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed; is the project built?\n${stderr}`);
  return performance.now() - start;
}

function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

// The commands take turns, so that a busy moment slows them alike.
for (let run = -WARM_UP_RUNS; run < runs; run++) {
  for (const { args, times } of commands) {
    const time = milliseconds(args);
    if (run >= 0) times.push(time);
  }
}

const [bare, help] = commands;
const ratioOf = (times: readonly number[]): number => median(times.map((time, run) => time / bare.times[run]));
console.table(
  Object.fromEntries(
    commands.map(({ name, times }) => [
      name,
      {
        "median ms": Math.round(median(times)),
        "fastest ms": Math.round(Math.min(...times)),
        "× bare node": Number(ratioOf(times).toFixed(2)),
      },
    ]),
  ),
);
const met = ratioOf(help.times) <= TARGET;
console.log(`${runs} runs each on Node ${process.version}. --help within ${TARGET}×: ${met ? "met" : "missed"}.`);
process.exitCode = met ? 0 : 1;
