// The figures behind the practice pages.
//   npm run bench:practice -- [--only PATTERN] [--scale N]
// "levels" gives the ratings that src/lab/rating.ts holds. Run it again when the bots change.
import { parseArgs } from "node:util";
import { reportDaily, reportPuzzles } from "./practice/exercises.ts";
import { reportAccuracy, reportLevels } from "./practice/skill.ts";

const { values } = parseArgs({
  options: { only: { type: "string", default: "" }, scale: { type: "string", default: "1" } },
});
const scale = Number(values.scale);
if (!(scale > 0)) throw new Error("--scale multiplies the number of rounds, and must be above 0.");

const parts = { levels: reportLevels, accuracy: reportAccuracy, daily: reportDaily, puzzles: reportPuzzles };
for (const [name, report] of Object.entries(parts)) if (new RegExp(values.only).test(name)) report(scale);
