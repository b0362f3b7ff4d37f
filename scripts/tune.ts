// Makes the weights in src/bots/weights. Each part starts from nothing, but learns with the help of the others as they
// are: the networks play against `normal`, and `normal` learns from the networks. So each run is a new generation.
//   npm run tune                  everything
//   npm run tune -- normal        or duel, or crowd (the expert's two networks), and then perhaps a number of games
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { formatWeights } from "../src/bots/expert/network.ts";
import type { Company } from "./tune/arena.ts";
import { trainNetwork } from "./tune/network.ts";
import { tuneNormal } from "./tune/normal.ts";

type Progress = (done: number) => void;

function networkSource(company: Company, games: number, progress: Progress): string {
  return `export const ${company.toUpperCase()}_WEIGHTS = "${formatWeights(trainNetwork(company, games, progress))}";`;
}

const JOBS: Record<string, { games: number; source: (games: number, progress: Progress) => string }> = {
  normal: {
    games: 100_000,
    source: (games, progress) => {
      const duel = tuneNormal("duel", games / 2, progress);
      const crowd = tuneNormal("crowd", games / 2, (done) => progress(games / 2 + done));
      return `export const NORMAL_WEIGHTS = ${JSON.stringify({ duel, crowd })};`;
    },
  },
  duel: { games: 700_000, source: (games, progress) => networkSource("duel", games, progress) },
  crowd: { games: 600_000, source: (games, progress) => networkSource("crowd", games, progress) },
};

const [only, gamesText] = process.argv.slice(2);
if ((only !== undefined && !(only in JOBS)) || (gamesText !== undefined && !/^[1-9]\d*$/.test(gamesText))) {
  console.error(`Usage: npm run tune -- [${Object.keys(JOBS).join("|")} [games]]`);
  process.exit(2);
}

for (const [name, job] of Object.entries(JOBS).filter(([name]) => name === (only ?? name))) {
  const games = Number(gamesText ?? job.games);
  let tenths = 0;
  const source = job.source(games, (done) => {
    if (done >= (games * (tenths + 1)) / 10) console.error(`${name}: ${++tenths * 10}%`);
  });
  const filepath = `src/bots/weights/${name}.ts`;
  const text = `// Made by \`npm run tune -- ${name} ${games}\`.\n${source}`;
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
