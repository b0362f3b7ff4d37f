// Real clients play on real servers while things break. Afterwards the clients' notes are held against the records.
import { Command, Option } from "commander";
import { wholeNumber } from "../src/system/usage.ts";
import { hasPostgres } from "../tests/support/postgres.ts";
import { stopSitesOnInterrupt } from "../tests/support/site.ts";
import { hasWorkerd } from "../tests/support/workerd.ts";
import { CHECKS } from "./audit.ts";
import { runChaos } from "./run.ts";

const TITLES = {
  postgres: "PostgreSQL, two nodes",
  sqlite: "SQLite, one node",
  workerd: "Durable Objects, under workerd",
};
const EXAMPLES_SHOWN = 3;

const options = new Command("npm run chaos --")
  .description("Plays games on the built server through faults, and checks that nothing was lost or leaked.")
  .addOption(new Option("--only <kind>", "run on one kind of site, not all").choices(Object.keys(TITLES)))
  .option("--faults <n>", "how many faults, on each kind", wholeNumber(0, 10_000), 100)
  .option("--minutes <n>", "cause no more faults after this long", wholeNumber(1, 10_000))
  .option("--sites <n>", "share each kind's faults among so many sites at once", wholeNumber(1, 8), 1)
  .option("--tables <n>", "how many new tables play at each site", wholeNumber(1, 200), 8)
  .option("--seed <text>", "decides the faults and their order; deals and timing differ in every run", "1")
  .option("--break-durability", "drop the log's tail behind each killed server, to show that the checks can fail")
  .parse()
  .opts();

function report({ engine, faults, counts, seconds }, findings) {
  const kinds = [...new Set(faults)].sort().map((kind) => `${faults.filter((one) => one === kind).length} × ${kind}`);
  console.log(`${TITLES[engine]}: ${faults.length} faults in ${seconds} s, seed ${options.seed}`);
  console.log(`  ${kinds.join("; ")}`);
  console.log(
    `  ${Object.entries(counts)
      .map(([name, count]) => `${count} ${name}`)
      .join(", ")}`,
  );
  for (const [key, check] of Object.entries(CHECKS)) {
    const broken = findings.filter(([found]) => found === key);
    console.log(broken.length === 0 ? `  ok      ${check}` : `  FAILED  ${check}: broken ${broken.length} times`);
    for (const [, text] of broken.slice(0, EXAMPLES_SHOWN)) console.log(`            ${text}`);
  }
}

async function runSites(engine) {
  const { sites, faults, seed } = options;
  const started = Date.now();
  const results = await Promise.all(
    Array.from({ length: sites }, (_, site) => {
      const share = {
        engine,
        faults: Math.floor((faults + site) / sites),
        seed: site === 0 ? seed : `${seed}.${site}`,
      };
      return runChaos({ ...options, ...share }, (text) => console.error(`${engine} ${site + 1}: ${text}`));
    }),
  );
  const total = (name) => [name, results.reduce((sum, { counts }) => sum + counts[name], 0)];
  return {
    engine,
    seconds: Math.round((Date.now() - started) / 1000),
    faults: results.flatMap((result) => result.faults),
    counts: Object.fromEntries(Object.keys(results[0].counts).map(total)),
    audit: () =>
      results.flatMap(({ audit }, site) => audit().map(([check, text]) => [check, `site ${site + 1}, ${text}`])),
  };
}

stopSitesOnInterrupt();
// Each site, disk and database cleans up at exit.
process.setMaxListeners(0);
const engines = (options.only ? [options.only] : Object.keys(TITLES)).filter(
  (name) => (name !== "postgres" || hasPostgres()) && (name !== "workerd" || hasWorkerd()),
);
// A run mostly waits, so they share their time.
for (const result of await Promise.all(engines.map(runSites))) {
  const findings = result.audit();
  report(result, findings);
  if (findings.length > 0) process.exitCode = 1;
}
