// Tables come, play and go for a long time, while the server's memory is watched.
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command, Option } from "commander";
import { wholeNumber } from "../src/system/usage.ts";
import { freePort } from "../tests/support/processes.ts";
import { startSite, stopSitesOnInterrupt } from "../tests/support/site.ts";
import { quantile } from "./server/drive.ts";
import { printTable, whole } from "./server/markdown.ts";
import { GameTable } from "./server/tables.ts";
import { checkPlatform, machine, memory } from "./server/usage.ts";

const TABLES = 100;
const MOVE_MS = 1000;
const LONGEST_STAY_MOVES = 120;
const STRETCHES = 5;
/** How much more memory the last stretch may use than the second. The first is for warming up. */
const FLAT = 1.1;

const { minutes, database } = new Command("npm run soak --")
  .option("--minutes <n>", "how long it lasts", wholeNumber(1, 1440), 20)
  .addOption(new Option("--database <kind>").choices(["sqlite", "postgres"]).default("sqlite"))
  .parse()
  .opts();

checkPlatform();
stopSitesOnInterrupt();
const metricsPort = await freePort();
const site = await startSite({
  engine: database,
  // Short enough that tables leave memory in the first stretch already.
  env: { ONECARD_IDLE_SECONDS: "30", ONECARD_METRICS_PORT: `${metricsPort}` },
});
const totals = { tables: 0, moves: 0 };
let running = true;

/** Most tables are left in the middle of a round, without a word. */
async function visitTables(place) {
  await sleep((place * MOVE_MS) / TABLES);
  while (running) {
    const number = totals.tables++;
    const table = await GameTable.open(site.nodes, number);
    await table.seats[0].request({ type: "say", text: `Welcome to table ${number}` });
    for (let moves = (number * 37) % LONGEST_STAY_MOVES; running && moves >= 0; moves--) {
      await Promise.all([table.move(), sleep(MOVE_MS)]);
      totals.moves++;
    }
    table.close();
  }
}

async function sample() {
  const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  const metric = (name) => Number(new RegExp(`^${name} (.*)$`, "m").exec(text)[1]);
  return {
    resident: memory(site.nodes[0].pid),
    heap: metric("nodejs_heap_size_used_bytes") / 1e6,
    tables: metric("onecard_tables"),
  };
}

async function watch() {
  const stretches = [];
  const start = Date.now();
  for (let stretch = 1; stretch <= STRETCHES; stretch++) {
    const minute = (minutes * stretch) / STRETCHES;
    const samples = [];
    while (Date.now() < start + minute * 60_000) samples.push(await sleep(2000).then(sample));
    const at = (share, name) =>
      quantile(
        samples.map((one) => one[name]),
        share,
      );
    // The heap is at its lowest just after a collection, which shows what is really kept.
    stretches.push({ minute, ...totals, open: at(0.5, "tables"), resident: at(0.5, "resident"), heap: at(0, "heap") });
    console.error(`minute ${minute}: ${whole(stretches.at(-1).resident)} MB`);
  }
  running = false;
  return stretches;
}

const [stretches] = await Promise.all([watch(), ...Array.from({ length: TABLES }, (_, place) => visitTables(place))]);
await site.stop();

console.log(`${machine()}\n`);
printTable([
  ["until minute", "tables so far", "moves so far", "tables in memory", "median resident MB", "lowest heap MB"],
  ...stretches.map(({ minute, tables, moves, open, resident, heap }) => [
    `${minute}`,
    ...[tables, moves, open, resident].map(whole),
    heap.toFixed(1),
  ]),
]);
if (database === "sqlite") {
  console.log(`The database holds ${whole(statSync(join(site.data, "onecard.db")).size / totals.moves)} bytes a move.`);
}
const flat = ["resident", "heap"].every((name) => stretches.at(-1)[name] <= stretches[1][name] * FLAT);
console.log(flat ? "Memory is flat." : "Memory has grown.");
if (!flat) process.exitCode = 1;
