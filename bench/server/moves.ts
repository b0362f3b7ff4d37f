// What a move costs, on each kind of site and on the relay.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { startSite } from "../../tests/support/site.ts";
import { measure, pace, playAhead, saturate } from "./drive.ts";
import { GameTable, openMany, RelayTable } from "./tables.ts";

/** About a round. Tables start at every point of one, so deals and records fall evenly in the run. */
const STAGGER_MOVES = 50;
const WARM_UP_MOVES = 20_000;

async function run(tables, processes, { seconds, age = 0 }) {
  try {
    const warmUp = Math.max(age, WARM_UP_MOVES / tables.length - STAGGER_MOVES / 2, 0);
    await playAhead(tables, (index) => warmUp + (index % STAGGER_MOVES));
    await pace(tables, seconds / 5);
    const figures = await measure(tables, processes, seconds);
    return { ...figures, saturation: await saturate(tables, seconds / 5) };
  } finally {
    for (const table of tables) table.close();
  }
}

/** `age` is how many moves each table has had before the run. */
export async function measureSite({ engine, nodeCount, tableCount, ...options }) {
  const site = await startSite({ engine, nodeCount });
  try {
    const tables = await openMany(tableCount, (number) => GameTable.open(site.nodes, number));
    return await run(tables, { pids: site.nodes.map(({ pid }) => pid), database: site.postgres?.pid() }, options);
  } finally {
    await site.stop();
  }
}

export async function measureRelay({ messageSize, tableCount, ...options }) {
  const relay = spawn(process.execPath, [fileURLToPath(new URL("relay.js", import.meta.url))]);
  process.once("exit", () => relay.kill());
  try {
    const url = `http://127.0.0.1:${Number(await once(relay.stdout, "data"))}`;
    const tables = await openMany(tableCount, (number) => RelayTable.open(url, number, messageSize));
    return await run(tables, { pids: [relay.pid] }, options);
  } finally {
    relay.kill();
  }
}
