import { cpuTime, diskWrites, memory } from "./usage.ts";

export const MOVES_PER_SECOND = 500;
/** In this time each of 1,000 tables has a move. */
const TURN_SECONDS = 2;

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** Plays `movesAt(index)` moves at each table, as fast as they are answered. */
export async function playAhead(tables, movesAt) {
  await Promise.all(
    tables.map(async (table, index) => {
      for (let moves = 0; moves < movesAt(index); moves++) await table.move();
    }),
  );
}

/** Moves a second when every table plays as fast as it is answered. */
export async function saturate(tables, seconds) {
  const start = performance.now();
  let moves = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (; performance.now() - start < seconds * 1000; moves++) await table.move();
    }),
  );
  return (moves * 1000) / (performance.now() - start);
}

/**
 * Plays at a steady rate, each move at the table that has waited longest. Returns each move's delay in ms, from when
 * it was due until all four seats had it, so a server that falls behind can't hide by slowing the players down.
 */
export async function pace(tables, seconds, rate = MOVES_PER_SECOND) {
  const idle = [...tables];
  const delays = [];
  const start = performance.now();
  let begun = 0;
  let timer;
  await new Promise((resolve, reject) => {
    timer = setInterval(() => {
      while (begun < seconds * rate && idle.length > 0) {
        const due = start + (begun * 1000) / rate;
        if (due > performance.now()) break;
        const table = idle.shift();
        begun++;
        table.move(() => delays.push(performance.now() - due)).then(() => idle.push(table), reject);
      }
      if (begun >= seconds * rate && idle.length === tables.length) resolve();
    }, 1);
  }).finally(() => clearInterval(timer));
  return delays;
}

/** One steady stretch. `pids` are the servers, and `database` is PostgreSQL's first process, if any. */
async function stretch({ tables, pids, database = null }, seconds, tally) {
  const used = () => [cpuTime(pids), database === null ? 0 : cpuTime([database]), diskWrites([...pids, database])];
  for (const table of tables) table.onPush = (size) => tally.sizes.push(size);
  const before = used();
  tally.delays = tally.delays.concat(await pace(tables, seconds));
  tally.used = used().map((now, index) => tally.used[index] + now - before[index]);
  for (const table of tables) table.onPush = () => {};
}

/** The figures of each of these servers. They take turns, so that a slow moment of the machine falls on all alike. */
export async function measure(servers, seconds) {
  const tallies = servers.map(() => ({ sizes: [], delays: [], used: [0, 0, 0] }));
  for (let left = seconds; left > 0; left -= TURN_SECONDS) {
    for (const [index, server] of servers.entries())
      await stretch(server, Math.min(left, TURN_SECONDS), tallies[index]);
  }
  return tallies.map(({ sizes, delays, used }, index) => {
    const [serverCpu, databaseCpu, disk] = used.map((total) => total / delays.length);
    return {
      cpu: serverCpu + databaseCpu,
      databaseCpu,
      disk,
      p50: quantile(delays, 0.5),
      p99: quantile(delays, 0.99),
      medianPush: quantile(sizes, 0.5),
      meanPush: Math.round(sizes.reduce((sum, size) => sum + size, 0) / sizes.length),
      memory: Math.max(...servers[index].pids.map((pid) => memory(pid, "VmHWM"))),
    };
  });
}
