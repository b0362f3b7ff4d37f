import { cpuTime, diskWrites, memory } from "./usage.ts";

export const MOVES_PER_SECOND = 500;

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

/** The figures of one steady run. `pids` are the servers, and `database` is PostgreSQL's first process, if any. */
export async function measure(tables, { pids, database = null }, seconds) {
  const sizes = [];
  const used = () => ({
    servers: cpuTime(pids),
    database: database === null ? 0 : cpuTime([database]),
    disk: diskWrites([...pids, database]),
  });
  for (const table of tables) table.onPush = (size) => sizes.push(size);
  const before = used();
  const delays = await pace(tables, seconds);
  const after = used();
  for (const table of tables) table.onPush = () => {};

  const databaseCpu = (after.database - before.database) / delays.length;
  return {
    cpu: (after.servers - before.servers) / delays.length + databaseCpu,
    databaseCpu,
    disk: (after.disk - before.disk) / delays.length,
    p50: quantile(delays, 0.5),
    p99: quantile(delays, 0.99),
    medianPush: quantile(sizes, 0.5),
    meanPush: Math.round(sizes.reduce((sum, size) => sum + size, 0) / sizes.length),
    memory: Math.max(...pids.map((pid) => memory(pid, "VmHWM"))),
  };
}
