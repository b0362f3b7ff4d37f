// The built server under load, beside a bare relay. docs/benchmarks.md explains the method.
import { Argument, Command } from "commander";
import { wholeNumber } from "../src/system/usage.ts";
import { hasPostgres } from "../tests/support/postgres.ts";
import { stopSitesOnInterrupt } from "../tests/support/site.ts";
import { measureDearest } from "./server/dearest.ts";
import { MOVES_PER_SECOND } from "./server/drive.ts";
import { measureFreePlan } from "./server/free-plan.ts";
import { printTable, whole } from "./server/markdown.ts";
import { measureRelay, measureSite } from "./server/moves.ts";
import { measureIdleSockets, measureWorstTable } from "./server/sockets.ts";
import { checkPlatform, machine } from "./server/usage.ts";

const SITES = {
  sqlite: { title: "SQLite", engine: "sqlite", tableCount: 1000 },
  few: { title: "SQLite", engine: "sqlite", tableCount: 100 },
  old: { title: "SQLite, 2,000 moves old", engine: "sqlite", tableCount: 100, age: 2000 },
  postgres: { title: "PostgreSQL, one node", engine: "postgres", tableCount: 1000 },
  nodes: { title: "PostgreSQL, two nodes", engine: "postgres", tableCount: 1000, nodeCount: 2 },
};
const PARTS = [...Object.keys(SITES), "relay", "idle", "worst", "dearest", "free-plan"];

const command = new Command("npm run bench:server --")
  .addArgument(new Argument("[parts...]", "what to measure").choices(PARTS).default(PARTS, "all"))
  .option("--seconds <n>", "how long each steady run lasts", wholeNumber(1, 600), 25)
  .option("--baseline <folder>", "a built checkout whose server is measured on SQLite beside this one")
  .parse();
const [parts] = command.processedArgs;
const { seconds, baseline } = command.opts();

async function measureMoves() {
  const runs = new Map();
  for (const [part, site] of Object.entries(SITES)) {
    if (!parts.includes(part) || (site.engine === "postgres" && !hasPostgres())) continue;
    console.error(`${site.title}, ${site.tableCount} tables`);
    const [figures, ofBaseline] = await measureSite({
      ...site,
      seconds,
      baseline: part === "sqlite" ? baseline : undefined,
    });
    if (runs.size === 0 && parts.includes("relay")) {
      const relay = { title: "bare `ws` relay", tableCount: site.tableCount, messageSize: figures.meanPush };
      console.error(`${relay.title}, ${relay.messageSize} bytes a message`);
      runs.set("relay", { ...relay, ...(await measureRelay({ ...relay, seconds })) });
    }
    runs.set(part, { ...site, ...figures });
    if (ofBaseline) runs.set("baseline", { ...site, title: "SQLite, the baseline", ...ofBaseline });
  }
  return runs;
}

function printMoves(runs) {
  const times = ({ cpu }, part) => (runs.has(part) ? (cpu / runs.get(part).cpu).toFixed(2) : "");
  const rows = [...runs.values()].map((run) => [
    run.title,
    whole(run.tableCount),
    whole(run.cpu) + (run.databaseCpu > 0 ? ` (database ${whole(run.databaseCpu)})` : ""),
    times(run, "relay"),
    times(run, "baseline"),
    `${run.p50.toFixed(1)} / ${run.p99.toFixed(1)}`,
    whole(run.medianPush),
    (run.disk / 1000).toFixed(1),
    whole(run.memory),
    whole(run.saturation),
  ]);
  const heading = [
    "CPU µs a move",
    "× relay",
    "× baseline",
    "p50 / p99 ms",
    "median push, bytes",
    "KB to disk a move",
    "peak MB a node",
  ];
  printTable([[`at ${MOVES_PER_SECOND} moves/s`, "tables", ...heading, "most moves/s"], ...rows]);
}

stopSitesOnInterrupt();
checkPlatform();
console.log(`${machine()}\n`);

const runs = await measureMoves();
if (runs.size > 0) printMoves(runs);
if (parts.includes("idle")) printTable(await measureIdleSockets(seconds));
if (parts.includes("worst")) printTable(await measureWorstTable(seconds));
if (parts.includes("dearest")) printTable(await measureDearest());
if (parts.includes("free-plan")) printTable(await measureFreePlan());
