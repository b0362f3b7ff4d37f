// Puts a node together, starts it and stops it.
import { once, setMaxListeners } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Logger } from "pino";
import { baseOf } from "../protocol/links.ts";
import { packagePath } from "../system/package-path.ts";
import { systemClock, type Clock } from "../table/runner.ts";
import type { OpenTables } from "../table/settings.ts";
import { trustProxies, type Proxies } from "./addresses.ts";
import type { Context } from "./context.ts";
import { createApp } from "./http/app.ts";
import { ignoreOtherUpgrades, limitPipelining } from "./http/connections.ts";
import { createRates } from "./http/route.ts";
import { addHealthRoutes, addSiteRoutes, type Site } from "./http/site-routes.ts";
import { addTableRoutes } from "./http/table-routes.ts";
import { addWebGame, readWebGame } from "./http/web.ts";
import { SECOND, withDefaults, type Limits } from "./limits/limits.ts";
import { errorLogger, Metrics } from "./monitoring.ts";
import { syncCluster } from "./socket/cluster-sync.ts";
import { SocketServer } from "./socket/socket-server.ts";
import type { Store } from "./storage/store.ts";
import { BackgroundJobs } from "./tables/background-jobs.ts";
import { BotPool, type BotPoolOptions } from "./tables/bot-pool.ts";
import { Presence } from "./tables/presence.ts";
import { TableCache } from "./tables/table-cache.ts";
import { TableService } from "./tables/table-service.ts";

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
  /** Finishes running requests, and disconnects. Nobody is logged as gone: they have until their leases end to return. */
  close(): Promise<void>;
}

function portOf(server: HttpServer): number {
  return (server.address() as AddressInfo | null)?.port ?? 0;
}

function createContext(options: ServerOptions, closing: AbortSignal): Context {
  const { store, log, limits, openTables = "off", clock = systemClock } = options;
  const metrics = new Metrics();
  const logError = errorLogger(log);
  // Every long poll listens.
  setMaxListeners(0, closing);
  const report = (error: unknown): void => {
    metrics.errors.inc();
    logError(error);
  };
  return { store, log, clock, limits: withDefaults(limits), openTables, metrics, report, closing };
}

/** Rejects with the system's error if it can't listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, proxies = trustProxies([]), publicUrl = () => null } = options;
  const closer = new AbortController();
  const context = createContext(options, closer.signal);
  const bots = new BotPool(context, options.bots);
  const tables = new TableCache(context, bots);
  const presence = new Presence(context, tables);
  const service = new TableService(context, tables, presence);
  const jobs = new BackgroundJobs(context, service);
  const web = readWebGame(options.webRoot ?? packagePath("dist/web"));

  const app = await createApp(context, {
    https: publicUrl(0)?.startsWith("https:") ?? false,
    trustsProxy: proxies.trusts,
  });
  let draining = false;
  const site: Site = {
    build: web.build,
    password: options.password,
    publicUrl: () => publicUrl(portOf(app.server)),
    baseFor({ protocol, host, headers, socket }) {
      const prefix = proxies.trusts(socket.remoteAddress ?? "", 0) ? headers["x-forwarded-prefix"]?.toString() : "";
      return site.publicUrl() ?? baseOf(`${protocol}://${host}/${prefix ?? ""}`) ?? "";
    },
    isDraining: () => draining,
  };
  const rates = await createRates(app, context.limits, proxies);
  addHealthRoutes(app, context, site);
  addSiteRoutes(app, context, site, service, rates);
  addTableRoutes(app, context, service, rates, proxies);
  await addWebGame(app, web, site.baseFor);

  const sockets = new SocketServer(app.server, context, service, { build: web.build, addressOf: proxies.addressOf });
  ignoreOtherUpgrades(app.server);
  limitPipelining(app.server);
  if (store.pool !== null) await syncCluster(sockets.io, store.pool, tables, context);
  const metricsServer = options.metrics && context.metrics.createServer();

  // Node's own list leaves out those that became sockets.
  const connections = new Set<Socket>();
  app.server.on("connection", (connection) => {
    connections.add(connection.once("close", () => connections.delete(connection)));
  });

  const close = async (): Promise<void> => {
    draining = true;
    closer.abort();
    await jobs.settled();
    await tables.close();
    const timer = setTimeout(() => {
      for (const connection of connections) connection.destroy();
    }, SHUTDOWN_MS);
    metricsServer?.close().closeAllConnections();
    await Promise.all([sockets.close(), bots.close()]);
    clearTimeout(timer);
    await app.close();
  };

  try {
    await jobs.start();
    if (metricsServer) await once(metricsServer.listen(options.metrics), "listening");
    await app.ready();
    // Fastify's own listen would open a second server for "localhost", and that one would have no sockets.
    await once(app.server.listen({ host: options.host, port: options.port, backlog: 4096 }), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  return {
    port: portOf(app.server),
    metricsPort: metricsServer ? portOf(metricsServer) : null,
    drain: () => void (draining = true),
    close,
  };
}
