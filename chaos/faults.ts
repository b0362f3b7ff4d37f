import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";
import { query } from "../tests/support/postgres.ts";
import { pick } from "./player.ts";

/** As if the last commits at each table had been acknowledged before they reached the disk. */
const LOSE_THE_TAIL = `
  delete from log where start > 10 and start > (select max(start) - 4 from log last where last.table_id = log.table_id);
  update game_tables set snapshot = null, snapshot_length = 0`;

const DROP_CONNECTIONS = `
  select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;

async function loseTheTail({ database, data }) {
  if (database) return query(database, LOSE_THE_TAIL);
  const file = new Libsql(join(data, "onecard.db"));
  file.exec(LOSE_THE_TAIL);
  file.close();
}

async function restartNodes({ site, rng }, indexes, signal, meanwhile = () => sleep(rng.below(1500))) {
  await Promise.all(indexes.map((index) => site.stopNode(index, signal)));
  await meanwhile();
  await Promise.all(indexes.map((index) => site.startNode(index)));
}

async function restartPostgres({ site, rng }, crash) {
  await site.postgres.halt({ crash });
  await sleep(rng.below(1000));
  await site.postgres.start();
}

const anyNode = ({ site, rng }) => [rng.below(site.nodes.length)];
const everyNode = ({ site }) => [...site.nodes.keys()];
const someLines = ({ players, rng }) => players.filter(() => rng.below(3) === 0).map(({ line }) => line);

const ANYWHERE = {
  "kill -9 a node": (run) => restartNodes(run, anyNode(run), "SIGKILL"),
  "drain a node": (run) => restartNodes(run, anyNode(run), "SIGTERM"),
  "cut sockets": (run) => someLines(run).forEach((line) => line.cut()),
  async "lose answers, then cut"(run) {
    const lines = someLines(run);
    lines.forEach((line) => line.loseAnswers());
    await sleep(500);
    lines.forEach((line) => line.cut());
  },
};

const ON_POSTGRES = {
  "kill -9 every node": (run) => restartNodes(run, everyNode(run), "SIGKILL"),
  "restart PostgreSQL": (run) => restartPostgres(run, false),
  "crash PostgreSQL": (run) => restartPostgres(run, true),
  /** Moves resume at once, but the nodes miss each other's notifications until they listen again. */
  "drop PostgreSQL's connections": ({ site }) => query(site.database, DROP_CONNECTIONS),
  /** It wakes with old state, old timers and half-done work. */
  async "freeze a node"(run) {
    const { pid } = pick(run.rng, run.site.nodes);
    process.kill(pid, "SIGSTOP");
    await sleep(500 + run.rng.below(4000));
    process.kill(pid, "SIGCONT");
  },
};

const BROKEN_DURABILITY = {
  "kill -9 and lose the log's tail": (run) => restartNodes(run, everyNode(run), "SIGKILL", () => loseTheTail(run.site)),
};

/** `[name, inflict]` pairs, dealt like cards, so that even a short run has one of each kind. */
export function planFaults({ engine, faults, breakDurability }, rng) {
  const kinds = Object.entries(
    breakDurability ? BROKEN_DURABILITY : { ...ANYWHERE, ...(engine === "postgres" && ON_POSTGRES) },
  );
  const plan = [];
  while (plan.length < faults) {
    const order = [...kinds.keys()];
    rng.shuffle(order, order.length);
    plan.push(...order.map((index) => kinds[index]));
  }
  return plan.slice(0, faults);
}
