// Puts a node together, starts it and stops it.
import { once, setMaxListeners } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Logger } from "pino";
import { ApiError } from "../host/errors.ts";
import type { Site } from "../host/http/site-routes.ts";
import { SECOND, withDefaults, type Limits } from "../host/limits.ts";
import { packagePath } from "../system/package-path.ts";
import { systemClock, type Clock } from "../table/runner.ts";
import type { OpenTables } from "../table/settings.ts";
import { trustProxies, type Proxies } from "./addresses.ts";
import type { NodeContext } from "./context.ts";
import { createHttpServer } from "./http/http-server.ts";
import { readWebGame } from "./http/web.ts";
import { errorLogger, Metrics } from "./monitoring.ts";
import { StorageError } from "./storage/database.ts";
import type { Store } from "./storage/store.ts";
import { BackgroundJobs } from "./tables/background-jobs.ts";
import { BotPool, type BotPoolOptions } from "./tables/bot-pool.ts";
import { TableCache } from "./tables/table-cache.ts";

/** How long a closing node waits for requests and sockets to finish. */
const SHUTDOWN_MS = 3 * SECOND;

export interface Endpoint {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
}

export interface ServerOptions extends Endpoint {
  /** The caller closes it, after the server. */
  readonly store: Store;
  readonly log: Logger;
  readonly limits?: Partial<Limits>;
  /** The base of shared links, given the port that the server got. */
  readonly publicUrl?: (port: number) => string | null;
  readonly password?: string;
  readonly openTables?: OpenTables;
  readonly proxies?: Proxies;
  readonly metrics?: Endpoint;
  readonly bots?: BotPoolOptions;
  readonly webRoot?: string;
  readonly clock?: Clock;
}

export interface RunningServer {
  readonly port: number;
  readonly metricsPort: number | null;
  /** From now on the node says that it isn't ready, but it still serves. */
  drain(): void;
  /**
   * Finishes running requests, and disconnects. Nobody is logged as gone: they have until their leases end to return.
   * With `forGood`, they are told not to try.
   */
  close(forGood?: boolean): Promise<void>;
}

function portOf(server: HttpServer): number {
  return (server.address() as AddressInfo | null)?.port ?? 0;
}

function createContext(options: ServerOptions, closing: AbortSignal): NodeContext {
  const { store, log, limits, openTables = "off", clock = systemClock } = options;
  const metrics = new Metrics();
  const logError = errorLogger(log);
  // Every long poll listens.
  setMaxListeners(0, closing);
  const report = (error: unknown): void => {
    metrics.errors.inc();
    logError(error);
  };
  return {
    store,
    log,
    clock,
    limits: withDefaults(limits),
    openTables,
    metrics,
    report,
    closing,
    refused: (code) => metrics.refusals.inc({ code }),
    flooded() {
      metrics.dropped.inc({ reason: "flood" });
      log.warn("dropped a socket that flooded");
    },
  };
}

async function checkDatabase({ store, report }: NodeContext): Promise<void> {
  await store.ping().catch((error: unknown) => {
    if (error instanceof StorageError) throw new ApiError("unavailable", error.message);
    report(error);
    throw new ApiError("unavailable", "The database doesn't answer.");
  });
}

/** Rejects with the system's error if it can't listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { proxies = trustProxies([]), publicUrl = () => null } = options;
  const closer = new AbortController();
  const context = createContext(options, closer.signal);
  const bots = new BotPool(context, options.bots);
  const tables = new TableCache(context, bots);
  const jobs = new BackgroundJobs(context, tables);
  const web = readWebGame(options.webRoot ?? packagePath("dist/web"));

  let draining = false;
  const site: Site = {
    build: web.build,
    password: options.password,
    publicUrl: () => publicUrl(portOf(server)),
    checkReady: () =>
      draining ? Promise.reject(new ApiError("unavailable", "The server is shutting down.")) : checkDatabase(context),
  };
  const server: HttpServer = createHttpServer(context, { site, tables, directory: tables.directory }, web, proxies);
  const metricsServer = options.metrics && context.metrics.createServer();

  // Node's own list leaves out those that became sockets.
  const connections = new Set<Socket>();
  server.on("connection", (connection: Socket) => {
    connections.add(connection.once("close", () => connections.delete(connection)));
  });

  const close = async (forGood = false): Promise<void> => {
    draining = true;
    closer.abort();
    await jobs.settled();
    await tables.close(forGood ? new ApiError("stopped") : new ApiError("unavailable", "The server is restarting."));
    const timer = setTimeout(() => {
      for (const connection of connections) connection.destroy();
    }, SHUTDOWN_MS);
    metricsServer?.close().closeAllConnections();
    await Promise.all([new Promise((resolve) => server.close(resolve)), bots.close()]);
    clearTimeout(timer);
  };

  try {
    await jobs.start();
    if (metricsServer) await once(metricsServer.listen(options.metrics), "listening");
    await once(server.listen({ host: options.host, port: options.port, backlog: 4096 }), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  return {
    port: portOf(server),
    metricsPort: metricsServer ? portOf(metricsServer) : null,
    drain: () => void (draining = true),
    close,
  };
}
