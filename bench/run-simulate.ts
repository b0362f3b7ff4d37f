import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Report } from "../src/lab/simulation-report.ts";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const PRINT_CPU = "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))";

if (!existsSync(CLI)) {
  console.error("Build the command first: npm run build:node");
  process.exit(2);
}

export function cpuSeconds({ user, system } = process.cpuUsage()): number {
  return (user + system) / 1e6;
}

/** Runs the built `onecard simulate`. The CPU time is that of the whole process: start-up and every thread. */
export function runSimulate(flags: readonly string[]): Report & { cpuSeconds: number } {
  const run = spawnSync(process.execPath, ["--import", PRINT_CPU, CLI, "simulate", "--json", ...flags], {
    encoding: "utf8",
  });
  if (run.status !== 0) throw new Error(run.stderr);
  return { ...JSON.parse(run.stdout), cpuSeconds: cpuSeconds(JSON.parse(run.stderr.trim().split("\n").at(-1)!)) };
}
