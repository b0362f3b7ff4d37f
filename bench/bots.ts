// The tables of docs/bots.md: the bots' strength, their pace, and what an expert's move costs.
//   npm run bench:bots -- [--seed S] [--scale N] [--only PATTERN]
import { parseArgs } from "node:util";
import type { Release } from "./bots/opponents.ts";
import type * as Rows from "./bots/rows.ts";
import { bundle, checkOut, FIRST_RELEASE, ROOT } from "./checkout.ts";

const { values: flags } = parseArgs({
  options: {
    // No tuning and no trial has used this seed.
    seed: { type: "string", default: "strength table" },
    scale: { type: "string", default: "1" },
    only: { type: "string", default: "" },
  },
});
const scale = Number(flags.scale);
if (!(scale > 0)) throw new Error("--scale multiplies the number of games, and must be above 0.");

const { rowsOf } = (await import(await bundle(`${ROOT}bench/bots/rows.ts`, "bots"))) as typeof Rows;
const loadRelease = async (): Promise<Release> =>
  import(await bundle(`${checkOut(FIRST_RELEASE)}/src/index.ts`, "release"));

const only = new RegExp(flags.only);
for (const { name, measure } of rowsOf({ seed: flags.seed, scale, loadRelease })) {
  if (!only.test(name)) continue;
  const { figures, target } = await measure();
  if (target?.met === false) process.exitCode = 1;
  const verdict = target ? `  [${target.text}: ${target.met ? "met" : "MISSED"}]` : "";
  console.log(`${name.padEnd(50)}${figures}${verdict}`);
}
