// The bots' figures in docs/benchmarks.md: how often they loop, their strength and pace, and what a choice costs.
//   npm run bench:bots -- [--seed S] [--scale N] [--playouts N] [--only PATTERN]
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Release } from "./bots/opponents.ts";
import type * as Rows from "./bots/rows.ts";
import { bundle, checkOut, FIRST_RELEASE, ROOT } from "./checkout.ts";

/** Each release's commit, and where it has `resolveRules`. */
const RELEASES = {
  first: [FIRST_RELEASE, "engine/resolve.ts"],
  latest: ["905f458", "engine/rules/resolve.ts"],
} as const;

const { values: flags } = parseArgs({
  options: {
    // No tuning and no trial has used this seed.
    seed: { type: "string", default: "unseen" },
    scale: { type: "string", default: "1" },
    playouts: { type: "string" },
    only: { type: "string", default: "" },
  },
});
const scale = Number(flags.scale);
if (!(scale > 0)) throw new Error("--scale multiplies the number of games, and must be above 0.");

/** Takes only the bots and the engine: the rest of a release needs packages that are no longer installed. */
async function loadRelease(which: keyof typeof RELEASES): Promise<Release> {
  const [commit, resolver] = RELEASES[which];
  const entry = `${checkOut(commit)}/src/bots-only.ts`;
  writeFileSync(
    entry,
    ["bots/choose.ts", "engine/round.ts", resolver].map((file) => `export * from "./${file}";\n`).join(""),
  );
  return import(await bundle(entry, `bots-${commit}`));
}

const { rowsOf } = (await import(await bundle(`${ROOT}bench/bots/rows.ts`, "bots"))) as typeof Rows;
const playouts = flags.playouts === undefined ? undefined : Number(flags.playouts);
const only = new RegExp(flags.only);
for (const { name, measure } of rowsOf({
  seed: flags.seed,
  scale,
  playouts,
  examples: `${ROOT}examples/rules`,
  loadRelease,
})) {
  if (!only.test(name)) continue;
  const { figures, target } = await measure();
  if (target?.met === false) process.exitCode = 1;
  const verdict = target ? `  [${target.text}: ${target.met ? "met" : "MISSED"}]` : "";
  console.log(`${name.padEnd(50)}${figures}${verdict}`);
}
