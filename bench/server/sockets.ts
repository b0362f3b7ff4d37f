// Sockets that do nothing, and a table that misbehaves.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createTable } from "../../src/client/api.ts";
import { ROOM_FOR_LOAD, startSite, valueOf } from "../../tests/support/site.ts";
import { pace, playAhead, quantile } from "./drive.ts";
import { HABITS } from "./habits.ts";
import { whole } from "./markdown.ts";
import { Seat } from "./seat.ts";
import { GameTable, openMany, SEATS } from "./tables.ts";
import { cpuTime, memory } from "./usage.ts";

const IDLE_SOCKETS = 10_000;
const NEIGHBOURS = 100;
const DEFAULT_LIMITS = Object.fromEntries(Object.keys(ROOM_FOR_LOAD).map((name) => [name, undefined]));

async function withTables(count, env, work) {
  const site = await startSite({ engine: "sqlite", env });
  const [node] = site.nodes;
  const empty = memory(node.pid);
  let tables = [];
  try {
    tables = await openMany(count, (number) => GameTable.open(site.nodes, number));
    return await work({ node, tables, empty });
  } finally {
    for (const table of tables) table.close();
    await site.stop();
  }
}

/** Seated players in dealt rounds, who only answer heartbeats. */
export function measureIdleSockets(seconds) {
  console.error(`${IDLE_SOCKETS} idle sockets`);
  return withTables(IDLE_SOCKETS / SEATS, {}, async ({ node, tables, empty }) => {
    const before = cpuTime([node.pid]);
    await sleep(seconds * 2000);
    const share = (cpuTime([node.pid]) - before) / (seconds * 2e6);
    const open = tables.flatMap(({ seats }) => seats).filter((seat) => seat.open).length;
    const used = memory(node.pid);
    return [
      ["idle sockets", `open after ${seconds * 2} s`, "MB", "MB with none", "KB a socket", "share of a core"],
      [IDLE_SOCKETS, open, used, empty, ((used - empty) * 1000) / IDLE_SOCKETS]
        .map(whole)
        .concat(`${(share * 100).toFixed(1)}%`),
    ];
  });
}

/** How long the host of a table waits for an easy bot's answer, in ms, each time. */
async function waitForBot(node, seconds) {
  const { table, token } = valueOf(
    await createTable(node.url, { name: "Mina", settings: { paceMs: 0, rules: { callPenalty: 0 } } }),
  );
  const seat = await new Seat(node.url, table, token).ready;
  await seat.request({ type: "add-bot", level: "easy" });
  const waits = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(100)) {
    if (seat.view.status !== "playing") await seat.request({ type: "start" });
    else if (seat.view.round.legal.length > 0) await seat.move();
    const [start, { seq, round }] = [performance.now(), seat.view];
    if (round.turn === round.seat || round.places !== null) continue;
    await new Promise((resolve) => (seat.onPush = () => seat.view.seq > seq && resolve()));
    waits.push(performance.now() - start);
  }
  seat.socket.terminate();
  return waits;
}

/** It is a process of its own, and a nice one, so that its work isn't taken for the server's delay. */
async function startOffender(node, habit) {
  const child = fork(fileURLToPath(new URL("offender.ts", import.meta.url)), [node.url, habit]);
  const kill = () => child.kill();
  process.once("exit", kill);
  const exited = once(child, "exit");
  const hear = () =>
    Promise.race([once(child, "message"), exited.then(() => Promise.reject(new Error(`"${habit}" failed.`)))]);
  await hear();
  setPriority(child.pid, 19);
  return async () => {
    child.send("stop");
    const [summary] = await hear();
    process.off("exit", kill);
    kill();
    return summary;
  };
}

/** What one table's worst habits do to the delay at the others, under the default limits. */
export async function measureWorstTable(seconds) {
  const rows = [];
  for (const habit of Object.keys(HABITS)) {
    console.error(`at one table: ${habit}`);
    await withTables(NEIGHBOURS, DEFAULT_LIMITS, async ({ node, tables }) => {
      await playAhead(tables, (index) => 50 + index / 2);
      await waitForBot(node, 1);
      const quiet = await pace(tables, seconds / 2);
      const stop = await startOffender(node, habit);
      const before = cpuTime([node.pid]);
      const [delays, waits] = await Promise.all([pace(tables, seconds / 2), waitForBot(node, seconds / 2)]);
      const busy = (cpuTime([node.pid]) - before) / (seconds / 2) / 1e4;
      const [calm, p99] = [quiet, delays].map((list) => quantile(list, 0.99));
      rows.push([
        habit,
        await stop(),
        `${whole(busy)}%`,
        ...[calm, p99, p99 / calm].map((one) => one.toFixed(1)),
        whole(Math.max(...waits)),
      ]);
    });
  }
  return [
    ["at one table", "it got", "server's CPU", "quiet p99 ms", "p99 ms", "× quiet", "longest wait for a bot, ms"],
    ...rows,
  ];
}
