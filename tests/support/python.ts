import { spawnSync } from "node:child_process";

export const lacksPython = !process.env.CI && spawnSync("python3", ["--version"]).status !== 0;
if (lacksPython) process.stderr.write("Skipping the Python examples: python3 was not found.\n");
