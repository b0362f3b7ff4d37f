import { setTimeout as sleep } from "node:timers/promises";
import { openStore } from "../src/server/storage/store.ts";
import { query } from "../tests/support/postgres.ts";
import { withSqlite } from "../tests/support/sqlite.ts";
import { pick } from "./player.ts";

/** As if the last commits at each table had been acknowledged before they reached the disk. */
const LOSE_THE_TAIL = `
  delete from log where start > 10 and start > (select max(start) - 4 from log last where last.table_id = log.table_id);
  update game_tables set snapshot = null, snapshot_length = 0`;

const DROP_CONNECTIONS = `
  select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;

async function loseTheTail({ database, data }) {
  if (database) return query(database, LOSE_THE_TAIL);
  // Closing a store leaves all of its rows in the log.
  await (await openStore({ data })).close();
  await withSqlite(data, (file) => file.exec(LOSE_THE_TAIL));
}

async function restartNodes({ site, rng }, indexes, signal, meanwhile = () => sleep(rng.below(600))) {
  await Promise.all(indexes.map((index) => site.stopNode(index, signal)));
  await meanwhile();
  await Promise.all(indexes.map((index) => site.startNode(index)));
}

async function restartPostgres({ site, rng }, crash) {
  await site.postgres.halt({ crash });
  await sleep(rng.below(600));
  await site.postgres.start();
}

const anyNode = ({ site, rng }) => [rng.below(site.nodes.length)];
const everyNode = ({ site }) => [...site.nodes.keys()];
const someLines = ({ players, rng }) => players.filter(() => rng.below(3) === 0).map(({ line }) => line);

const ANYWHERE = {
  "kill -9 a node": (run) => restartNodes(run, anyNode(run), "SIGKILL"),
  "cut sockets": (run) => someLines(run).forEach((line) => line.cut()),
  async "lose answers, then cut"(run) {
    const lines = someLines(run);
    lines.forEach((line) => line.loseAnswers());
    await sleep(500);
    lines.forEach((line) => line.cut());
  },
  /** It wakes with old state, old timers and half-done work. */
  async "freeze a node"(run) {
    const { pid } = pick(run.rng, run.site.nodes);
    process.kill(pid, "SIGSTOP");
    await sleep(500 + run.rng.below(4000));
    process.kill(pid, "SIGCONT");
  },
};

const ON_NODE = { "drain a node": (run) => restartNodes(run, anyNode(run), "SIGTERM") };

const ON_WORKERD = {
  "evict some objects": ({ site, rng, tables }) =>
    Promise.all(tables.filter(() => rng.below(2) === 0).map(({ id }) => site.nodes[0].probe({ evict: id }))),
  async "use up the day's rows"({ site, rng }) {
    await site.nodes[0].probe({ exhaust: "rows written" });
    await sleep(200 + rng.below(1000));
    await site.nodes[0].probe({ exhaust: "" });
  },
};

const ON_POSTGRES = {
  "kill -9 every node": (run) => restartNodes(run, everyNode(run), "SIGKILL"),
  "restart PostgreSQL": (run) => restartPostgres(run, false),
  "crash PostgreSQL": (run) => restartPostgres(run, true),
  /** Moves resume at once, but the nodes miss each other's notifications until they listen again. */
  "drop PostgreSQL's connections": ({ site }) => query(site.database, DROP_CONNECTIONS),
};

const BROKEN_DURABILITY = {
  "kill -9 and lose the log's tail": (run) => restartNodes(run, everyNode(run), "SIGKILL", () => loseTheTail(run.site)),
};

const ON_A_SMALL_DISK = {
  /** Files have room to spare, so it lasts until a write has failed. Then a node may be stopped while it is still full. */
  async "fill the disk"({ site, rng, disk, counts }) {
    const failures = () => site.nodes.reduce((sum, node) => sum + node.output().split('"msg":"failure"').length, 0);
    const before = failures();
    disk.fill();
    for (let waited = 0; waited < 3000 && failures() === before; waited += 50) await sleep(50);
    if (failures() > before) counts["full disks that failed a write"]++;
    await sleep(rng.below(600));
    const signal = pick(rng, [null, "SIGTERM", "SIGKILL"]);
    const [index] = anyNode({ site, rng });
    if (signal) await site.stopNode(index, signal);
    disk.free();
    // PostgreSQL gives up if it can't write its own log.
    if (site.postgres && !(await site.postgres.answers())) await site.postgres.start();
    if (signal) await site.startNode(index);
  },
};

/** `[name, inflict]` pairs, dealt like cards, so that even a short run has one of each kind. */
export function planFaults({ engine, faults, breakDurability }, rng, disk) {
  const kinds = Object.entries(
    breakDurability
      ? BROKEN_DURABILITY
      : {
          ...ANYWHERE,
          ...(engine === "workerd" ? ON_WORKERD : ON_NODE),
          ...(engine === "postgres" && ON_POSTGRES),
          ...(disk && ON_A_SMALL_DISK),
        },
  );
  const plan = [];
  while (plan.length < faults) {
    const order = [...kinds.keys()];
    rng.shuffle(order, order.length);
    plan.push(...order.map((index) => kinds[index]));
  }
  return plan.slice(0, faults);
}
