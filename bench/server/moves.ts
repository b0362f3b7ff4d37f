// What a move costs, on each kind of site and on the relay.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { startSite } from "../../tests/support/site.ts";
import { measure, pace, playAhead, saturate } from "./drive.ts";
import { GameTable, openMany, RelayTable } from "./tables.ts";

/** About a round. Tables start at every point of one, so deals and records fall evenly in the run. */
const STAGGER_MOVES = 50;
const WARM_UP_MOVES = 20_000;

async function run(servers, { seconds, age = 0 }) {
  try {
    // They warm up together: V8 throws away the compiled code of one that stands idle meanwhile.
    await Promise.all(
      servers.map(({ tables }) => {
        const warmUp = Math.max(age, WARM_UP_MOVES / tables.length - STAGGER_MOVES / 2, 0);
        return playAhead(tables, (index) => warmUp + (index % STAGGER_MOVES));
      }),
    );
    for (const { tables } of servers) await pace(tables, 2);
    const figures = await measure(servers, seconds);
    for (const [index, { tables }] of servers.entries())
      figures[index].saturation = await saturate(tables, seconds / 5);
    return figures;
  } finally {
    for (const table of servers.flatMap(({ tables }) => tables)) table.close();
  }
}

/** Another checkout's server gets its own players, since they must speak its protocol and know its rules. */
async function partsOf(checkout) {
  const load = (file) => import(pathToFileURL(resolve(checkout, file)).href);
  return { ...(await load("tests/support/site.ts")), ...(await load("bench/server/tables.ts")) };
}

/** This checkout's figures, then the `baseline`'s. `age` is how many moves each table has had before the run. */
export async function measureSite({ engine, nodeCount, tableCount, baseline, ...options }) {
  const [sites, servers] = [[], []];
  try {
    for (const parts of [{ startSite, GameTable }, ...(baseline === undefined ? [] : [await partsOf(baseline)])]) {
      const site = await parts.startSite({ engine, nodeCount });
      sites.push(site);
      const tables = await openMany(tableCount, (number) => parts.GameTable.open(site.nodes, number));
      servers.push({ tables, pids: site.nodes.map(({ pid }) => pid), database: site.postgres?.pid() });
    }
    return await run(servers, options);
  } finally {
    await Promise.all(sites.map((site) => site.stop()));
  }
}

export async function measureRelay({ messageSize, tableCount, ...options }) {
  const relay = spawn(process.execPath, [fileURLToPath(new URL("relay.js", import.meta.url))]);
  process.once("exit", () => relay.kill());
  try {
    const url = `http://127.0.0.1:${Number(await once(relay.stdout, "data"))}`;
    const tables = await openMany(tableCount, (number) => RelayTable.open(url, number, messageSize));
    return (await run([{ tables, pids: [relay.pid] }], options))[0];
  } finally {
    relay.kill();
  }
}
