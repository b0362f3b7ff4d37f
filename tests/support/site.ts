import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { LIMITS, variableOf } from "../../src/host/limits.ts";
import { scratchFolder, serve } from "./cli.ts";
import { startPostgres } from "./postgres.ts";
import { isRunning } from "./processes.ts";
import { serveOnWorkerd } from "./workerd.ts";

/** A load test makes all its tables and sockets from one address, far faster than people would. */
export const ROOM_FOR_LOAD = {
  ONECARD_SOCKETS_PER_ADDRESS: "1000000",
  ONECARD_CONNECTS_PER_MINUTE: "1000000",
  ONECARD_TABLES_PER_MINUTE: "1000000",
  ONECARD_JOINS_PER_MINUTE: "1000000",
};

/** For tests of what a request does, where no rate or share should answer in its place. */
export const NO_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).flatMap(([name, { min }]) => (min === 0 ? [[name, 0]] : [])),
);

/** A node that takes longer to stop is killed, and reported. */
const LONGEST_STOP_MS = 60_000;

/** Limits as the environment gives them. */
export function variablesFor(limits) {
  return Object.fromEntries(Object.entries(limits).map(([name, value]) => [variableOf(name), `${value}`]));
}

/** The caller's own settings could name a database that matters. */
const WITHOUT_OWN_SETTINGS = Object.fromEntries(
  Object.keys(process.env).flatMap((name) => (name.startsWith("ONECARD_") ? [[name, undefined]] : [])),
);

/** Exiting, unlike dying of the signal, lets the nodes and the database be stopped. */
export function stopSitesOnInterrupt() {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
}

/** The value of a client's answer that must succeed. */
export function valueOf(answer) {
  if (!answer.ok) throw new Error(`The site refused: ${answer.message ?? answer.code}`);
  return answer.value;
}

function failureOf(node, what) {
  return new Error(`A node ${what}. Its last output:\n${node.output().slice(-3000)}`);
}

/**
 * Real `onecard serve` processes on a throwaway database that syncs to disk, or the site for Cloudflare
 * under the engine `workerd`. `env` goes to each of them.
 * The database is made in the folder `parent`, and `prepare` may fill it before any node starts.
 */
export async function startSite({ engine, nodeCount = 1, env = {}, cli, parent, prepare }) {
  const postgres = engine === "postgres" ? await startPostgres({ fsync: "on" }, parent) : null;
  const database = (await postgres?.createDatabase()) ?? null;
  const data = parent ? mkdtempSync(join(parent, "data-")) : scratchFolder();
  await prepare?.({ data, database });
  const options = {
    data,
    cli,
    args: database ? ["--database", database] : [],
    env: { ...WITHOUT_OWN_SETTINGS, ...ROOM_FOR_LOAD, ...env },
  };
  const start = (port) =>
    engine === "workerd" ? serveOnWorkerd({ ...options, port, probed: true }) : serve({ ...options, port });
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => start(0)));
  const killed = new Set();
  const earlierOutput = [];

  const killAll = () => Promise.all(nodes.map((node) => node.stop("SIGKILL")));
  process.once("exit", killAll);

  return {
    nodes,
    postgres,
    database,
    data,
    /** The nodes that have not been stopped. */
    living: () => nodes.filter((node) => !killed.has(node)),
    /** Everything that any node has printed. */
    output: () => [...earlierOutput, ...nodes.map((node) => node.output())].join("\n"),
    /** Throws if a node has ended by itself. */
    checkNodes() {
      const dead = this.living().find((node) => !isRunning(node.pid));
      if (dead) throw failureOf(dead, "ended by itself");
    },
    async stopNode(index, signal = "SIGKILL") {
      killed.add(nodes[index]);
      const impatient = setTimeout(() => nodes[index].stop("SIGKILL"), LONGEST_STOP_MS);
      const code = await nodes[index].stop(signal).finally(() => clearTimeout(impatient));
      if (signal !== "SIGKILL" && code !== 0) throw failureOf(nodes[index], `did not stop cleanly on ${signal}`);
    },
    /** Starts a stopped node again, on the port that it had. */
    async startNode(index) {
      earlierOutput.push(nodes[index].output());
      nodes[index] = await start(nodes[index].port);
    },
    async stop() {
      await killAll();
      process.off("exit", killAll);
      await postgres?.stop();
    },
  };
}
