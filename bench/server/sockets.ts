// Sockets that do nothing, and sockets that misbehave.
import { setTimeout as sleep } from "node:timers/promises";
import { requestFrame } from "../../tests/support/frames.ts";
import { startSite } from "../../tests/support/site.ts";
import { pace, playAhead, quantile } from "./drive.ts";
import { whole } from "./markdown.ts";
import { Seat } from "./seat.ts";
import { GameTable, openMany, SEATS } from "./tables.ts";
import { cpuTime, memory } from "./usage.ts";

const IDLE_SOCKETS = 10_000;
const NEIGHBOURS = 100;
const FLOOD_MESSAGES = 2000;
/** Longer than a missed heartbeat (40 s) and a closing handshake that gets no answer (30 s) together. */
const LONGEST_WAIT_MS = 90_000;

async function withTables(count, work) {
  const site = await startSite({ engine: "sqlite" });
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
  return withTables(IDLE_SOCKETS / SEATS, async ({ node, tables, empty }) => {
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

/** Resolves to the time in ms after which the server dropped the socket, or to null if it didn't. */
async function dropped({ socket }) {
  const start = performance.now();
  const closed = new Promise((resolve) => socket.once("close", () => resolve(performance.now() - start)));
  return Promise.race([closed, sleep(LONGEST_WAIT_MS, null, { ref: false })]);
}

function flood(seat) {
  const result = dropped(seat);
  for (let id = 0; id < FLOOD_MESSAGES; id++) seat.socket.send(requestFrame(id, { type: "ready" }));
  return result;
}

/** It writes now and then, since that is the only way for it to find out that it has been dropped. */
async function stopReading(seat) {
  seat.socket.pause();
  const timer = setInterval(() => seat.socket.ping(), 250);
  return dropped(seat).finally(() => clearInterval(timer));
}

/** What rude watchers at one table do to the delay at the others. */
export function measureRudeClients(seconds) {
  console.error("rude clients");
  return withTables(NEIGHBOURS + 1, async ({ node, tables: [theirs, ...others] }) => {
    const watch = () => new Seat(node.url, theirs.id).ready;
    const habits = {
      nobody: async () => [],
      async "a flood each second"() {
        const times = [];
        for (let second = 0; second < seconds; second++)
          times.push((await Promise.all([flood(await watch()), sleep(1000)]))[0]);
        return times;
      },
      "20 that stop reading": () => Promise.all(Array.from({ length: 20 }, async () => stopReading(await watch()))),
    };

    await playAhead(others, () => 100);
    const rows = [["at one table", "dropped", "after, ms", `p50 / p99 ms at ${NEIGHBOURS} others`]];
    for (const [name, habit] of Object.entries(habits)) {
      const [times, delays] = await Promise.all([habit(), pace(others, seconds), pace([theirs], seconds, 20)]);
      const drops = times.filter((time) => time !== null);
      rows.push([
        name,
        times.length > 0 ? `${drops.length} of ${times.length}` : "",
        drops.length > 0 ? whole(quantile(drops, 0.5)) : "",
        [0.5, 0.99].map((share) => quantile(delays, share).toFixed(1)).join(" / "),
      ]);
    }
    return rows;
  });
}
