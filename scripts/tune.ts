// Trains the weights in src/bots/weights further. Each part learns
// with the help of the others as they were at the start: the networks play against `normal`, and it learns from them.
//   npm run tune           everything
//   npm run tune normal    or duel, or crowd (the expert's two networks), and then perhaps a number of games
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { IMPATIENCE } from "../src/bots/expert/analyse.ts";
import { formatWeights, parseWeights } from "../src/bots/expert/network.ts";
import { Rng } from "../src/bots/rng.ts";
import { CROWD_WEIGHTS } from "../src/bots/weights/crowd.ts";
import { DUEL_WEIGHTS } from "../src/bots/weights/duel.ts";
import { Learner } from "./tune/learner.ts";
import { MODELLED, playingBy, trainNetwork, type Opponents } from "./tune/network.ts";
import { tuneNormal } from "./tune/normal.ts";
import { practiceTables, type TableSize } from "./tune/practice-tables.ts";
import { pick } from "./tune/random-rules.ts";

type Progress = (done: number) => void;

const FIRST_RATE = 0.0015;

function networkSource(size: TableSize, games: number, onProgress: Progress): string {
  const rng = new Rng(`tune:network:${size}`);
  const learner = new Learner(parseWeights(size === "duel" ? DUEL_WEIGHTS : CROWD_WEIGHTS));
  const itself = playingBy({ duel: learner, crowd: learner, impatience: IMPATIENCE });
  const [greedy, random, normal] = MODELLED;
  // A table of its own kind is too slow to practise against often.
  const opponents = [
    random!,
    greedy!,
    greedy!,
    normal!,
    normal!,
    ...Array<Opponents>(size === "duel" ? 4 : 1).fill(itself),
  ];
  const players = { anyTable: practiceTables(size, rng), anyOpponents: () => pick(rng, opponents) };
  trainNetwork(learner, { games, rate: FIRST_RATE, impatience: IMPATIENCE, ...players, onProgress }, rng);
  return `export const ${size.toUpperCase()}_WEIGHTS = "${formatWeights(learner.weights)}";`;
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
  crowd: { games: 700_000, source: (games, progress) => networkSource("crowd", games, progress) },
};

const [only, gamesText] = process.argv.slice(2);
if ((only !== undefined && !(only in JOBS)) || (gamesText !== undefined && !/^[1-9]\d*$/.test(gamesText))) {
  console.error(`Usage: npm run tune [${Object.keys(JOBS).join("|")} [games]]`);
  process.exit(2);
}

for (const [name, job] of Object.entries(JOBS).filter(([name]) => name === (only ?? name))) {
  const games = Number(gamesText ?? job.games);
  let tenths = 0;
  const source = job.source(games, (done) => {
    if (done >= (games * (tenths + 1)) / 10) console.error(`${name}: ${++tenths * 10}%`);
  });
  const filepath = `src/bots/weights/${name}.ts`;
  const text = `// Made by \`npm run tune ${name}\`.\n${source}`;
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
