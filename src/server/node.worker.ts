// A node's thread, from opening the database to closing it. See launch.ts.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData, type MessagePort } from "node:worker_threads";
import { quote } from "../engine/errors.ts";
import { UsageError } from "../system/usage.ts";
import { explainForbiddenPort, sharedUrl, trustProxies } from "./addresses.ts";
import type { Instruction, NodeSettings, Report, Stop } from "./launch.ts";
import { createLog, errorLogger } from "./monitoring.ts";
import { startServer } from "./server.ts";
import { openStore } from "./storage/store.ts";

const parent = parentPort as MessagePort;
let settings = workerData as NodeSettings;
const log = createLog(settings.logLevel);

/** One sentence for what the host can fix; null for any other error. */
function explain(error: unknown): string | null {
  if (error instanceof UsageError) return error.message;
  const { code, syscall, port, address, hostname } = error as NodeJS.ErrnoException &
    Partial<{ port: number; address: string; hostname: string }>;
  if (syscall !== "listen" && syscall !== "getaddrinfo") return null;
  const flag = port === settings.metrics?.port ? "--metrics-port" : "--port";
  if (code === "EADDRINUSE") return `Port ${quote(port)} is taken by another program: choose another with ${flag}.`;
  if (code === "EACCES") return explainForbiddenPort(port ?? 0, flag);
  return `Can't listen on ${quote(hostname ?? address)}: it is not an address of this computer.`;
}

function followUntilStopped(): Promise<Stop> {
  return new Promise((resolve) => {
    parent.on("message", function follow(instruction: Instruction) {
      if ("publicUrl" in instruction) {
        settings = { ...settings, ...instruction };
      } else {
        parent.off("message", follow);
        resolve(instruction);
      }
    });
  });
}

async function serve(): Promise<void> {
  const store = await openStore({ ...settings, onError: errorLogger(log), onNotice: (sentence) => log.warn(sentence) });
  try {
    const server = await startServer({
      ...settings,
      store,
      log,
      publicUrl: (port) => sharedUrl(settings, port),
      proxies: trustProxies(settings.proxies),
      bots: { threads: settings.botThreads },
    });
    const { port, metricsPort } = server;
    log.info({ host: settings.host, port, metricsPort, storage: store.database.description }, "listening");
    parent.postMessage({ port, storage: store.database.description } satisfies Report);

    const { signal, drainMs, forGood } = await followUntilStopped();
    log.info({ signal }, "draining");
    server.drain();
    await sleep(drainMs);
    await server.close(forGood);
  } finally {
    await store.close();
  }
  log.info("stopped");
}

await serve().catch((error: unknown) => {
  const problem = explain(error);
  if (problem === null) throw error;
  parent.postMessage({ problem } satisfies Report);
});
// This ends only the thread, without waiting for the timers of refusals.
process.exit();
