import { isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { Logger } from "pino";
import { quote } from "../engine/errors.ts";
import { baseOf, isLoopback } from "../protocol/links.ts";
import { homeAddresses, trustProxies, type Proxies } from "../server/addresses.ts";
import { SECOND, type Limits } from "../server/limits/limits.ts";
import { createLog, errorLogger } from "../server/monitoring.ts";
import { startServer, type RunningServer } from "../server/server.ts";
import { openStore, type Store } from "../server/storage/store.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { UsageError } from "../system/usage.ts";

export interface ServeFlags extends Limits {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly data?: string;
  readonly database?: string;
  readonly publicUrl?: string;
  readonly password?: string;
  readonly open?: boolean;
  readonly trustProxy?: string | true;
  readonly logLevel?: string;
  readonly metricsPort?: number;
  readonly metricsHost: string;
  readonly drainSeconds: number;
  readonly botThreads?: number;
}

const PRIVATE_RANGES = ["loopback", "linklocal", "uniquelocal"];
const EVERY_ADDRESS = ["0.0.0.0", "::"];

function readProxies(flag: ServeFlags["trustProxy"]): Proxies {
  if (flag === undefined) return trustProxies([]);
  if (flag === true || /^(?:1|true|yes|on)$/i.test(flag)) return trustProxies(PRIVATE_RANGES);
  try {
    return trustProxies(flag.split(",").map((range) => range.trim()));
  } catch {
    throw new UsageError(`--trust-proxy takes addresses or ranges such as 10.0.0.0/8, not ${quote(flag)}.`);
  }
}

function readPublicUrl(flag: string | undefined): string | null {
  const base = flag === undefined ? null : baseOf(flag);
  if (flag !== undefined && base === null) {
    throw new UsageError(`--public-url takes an address such as https://cards.example.org, not ${quote(flag)}.`);
  }
  return base;
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** One sentence for what the host can fix; any other error as it is. */
function explain(error: unknown, { metricsPort }: ServeFlags): unknown {
  const { code, syscall, port, address, hostname } = error as NodeJS.ErrnoException &
    Partial<{ port: number; address: string; hostname: string }>;
  if (syscall !== "listen" && syscall !== "getaddrinfo") return error;
  const flag = port === metricsPort ? "--metrics-port" : "--port";
  if (code === "EADDRINUSE")
    return new UsageError(`Port ${quote(port)} is taken by another program: choose another with ${flag}.`);
  if (code === "EACCES")
    return new UsageError(`You may not listen on port ${quote(port)}: choose one above 1023 with ${flag}.`);
  return new UsageError(`Can't listen on ${quote(hostname ?? address)}: it is not an address of this computer.`);
}

async function announce(own: string, shared: string | null, flags: ServeFlags, store: Store): Promise<void> {
  process.stdout.write(`One Card is at ${own}\n`);
  if (shared !== null) {
    process.stdout.write(`${flags.publicUrl === undefined ? "On your network" : "For others"} it is at ${shared}\n`);
  }
  if (flags.lan && shared !== null) {
    const { toString } = (await import("qrcode")).default;
    process.stdout.write(
      `${await toString(shared, { type: process.stdout.isTTY ? "terminal" : "utf8", small: true })}\n`,
    );
  } else if (flags.lan) {
    process.stderr.write("This computer is on no network, so no other device can reach it yet.\n");
  }
  if (!process.stderr.isTTY) return;
  const hint = shared === null && isLoopback(own) ? " Add --lan to play with phones on your network." : "";
  process.stderr.write(`Tables are stored in ${store.description}. Ctrl-C stops the server.${hint}\n`);
}

/** Resolves at the first signal. A second one ends the process at once, as it would have without us. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    const stop = (signal: NodeJS.Signals): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve(signal);
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}

async function shutDown(
  server: RunningServer,
  signal: NodeJS.Signals,
  drainSeconds: number,
  log: Logger,
): Promise<void> {
  log.info({ signal }, "draining");
  server.drain();
  if (signal === "SIGTERM") await sleep(drainSeconds * SECOND);
  await server.close();
}

/**
 * A table's state lives until its next move, which is just long enough to count as old. Left alone, V8 lets such garbage
 * reach four times the live heap, and has several threads share young collections that are too small to be worth it.
 */
function tuneHeap(): void {
  setFlagsFromString("--heap-growing-percent=100");
  setFlagsFromString("--no-parallel-scavenge");
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { port, lan, database, metricsPort } = flags;
  const host = flags.host ?? (lan ? "0.0.0.0" : "127.0.0.1");
  const proxies = readProxies(flags.trustProxy);
  const givenUrl = readPublicUrl(flags.publicUrl);
  const listensEverywhere = EVERY_ADDRESS.includes(host);
  // Asked each time, since a laptop moves between networks.
  const publicUrl = (bound: number): string | null => {
    if (givenUrl !== null || !lan) return givenUrl;
    const address = listensEverywhere ? homeAddresses()[0] : host;
    return address === undefined ? null : urlOf(address, bound);
  };
  const log = createLog(flags.logLevel ?? (process.stderr.isTTY ? "warn" : "info"));

  tuneHeap();
  let store: Store | undefined;
  try {
    store = await openStore({ data: flags.data ?? defaultDataFolder(), database, onError: errorLogger(log) });
    const server = await startServer({
      host,
      port,
      store,
      log,
      limits: flags,
      publicUrl,
      proxies,
      password: flags.password === "" ? undefined : flags.password,
      metrics: metricsPort === undefined ? undefined : { host: flags.metricsHost, port: metricsPort },
      bots: { threads: flags.botThreads },
    });
    const stopped = stopSignal();
    const own = urlOf(listensEverywhere ? "127.0.0.1" : host, server.port);
    log.info({ host, port: server.port, metricsPort: server.metricsPort, storage: store.description }, "listening");
    await announce(own, publicUrl(server.port), flags, store);
    // Without a browser, the printed address is enough.
    if (flags.open)
      await (await import("open")).default(own).then(
        (child) => child.on("error", () => undefined),
        () => undefined,
      );
    await shutDown(server, await stopped, flags.drainSeconds, log);
  } catch (error) {
    throw explain(error, flags);
  } finally {
    await store?.close();
  }
  log.info("stopped");
}
