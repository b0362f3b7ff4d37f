// The host's routes and sockets, and the web game, on Node's HTTP server.
import { createServer, type IncomingMessage, type Server, type ServerOptions, type ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { routePath } from "hono/route";
import { ApiError } from "../../host/errors.ts";
import { addApi, createApp, type Parts } from "../../host/http/app.ts";
import { SECOND } from "../../host/limits.ts";
import type { Visit } from "../../host/ports.ts";
import { Sockets } from "../../host/sockets.ts";
import type { Proxies } from "../addresses.ts";
import type { NodeContext } from "../context.ts";
import { ignoreOtherUpgrades, isWebSocket, limitPipelining, refuseMalformed, whenAnswered } from "./connections.ts";
import { OwnSite } from "./own-site.ts";
import { addWebGame, type WebGame } from "./web.ts";
import { acceptWebSockets } from "./web-sockets.ts";

interface NodeVisit extends Visit {
  readonly response: ServerResponse;
}

const OPTIONS = {
  requestTimeout: 30 * SECOND,
  // Longer than a load balancer keeps an idle connection.
  keepAliveTimeout: 72 * SECOND,
  requireHostHeader: false,
  shouldUpgradeCallback: isWebSocket,
} as ServerOptions;
/** Ends an answer that nobody reads. It outlasts a long poll. */
const STALLED_MS = 60 * SECOND;

export function createHttpServer(context: NodeContext, parts: Parts, web: WebGame, proxies: Proxies): Server {
  const { log, closing } = context;
  const ownSite = new OwnSite(proxies, parts.site.publicUrl);
  const app = createApp<NodeVisit>(context, () => ownSite.publicUrl()?.startsWith("https:") ?? false);
  app.use(async (call, next) => {
    const [{ response }, start] = [call.env, performance.now()];
    ownSite.check(response.req);
    await next();
    if (closing.aborted) response.setHeader("connection", "close");
    if (!log.isLevelEnabled("debug")) return;
    // The route's pattern, since its address would give a table's link away.
    const ms = Math.round(performance.now() - start);
    log.debug({ method: call.req.method, route: routePath(call), status: call.res.status, ms }, "request");
  });
  addApi(app, context, parts);
  addWebGame(app, web);

  const visitOf = (response: ServerResponse): NodeVisit => ({
    response,
    address: proxies.addressOf(response.req),
    base: () => ownSite.baseFor(response.req),
    whenAnswered: (callback) => whenAnswered(response, callback),
  });
  const listener = getRequestListener(
    (request, { outgoing }) => app.fetch(request, visitOf(outgoing as ServerResponse)),
    {
      hostname: "localhost",
      errorHandler: () =>
        Response.json(new ApiError("bad-request", "The address can't be read.").body, { status: 400 }),
    },
  );
  const server = createServer(OPTIONS, (request, response) => void listener(request, response));
  server.setTimeout(STALLED_MS).on("clientError", refuseMalformed);
  acceptWebSockets(server, context, new Sockets(context, parts.tables, web.build), (request: IncomingMessage) => {
    ownSite.check(request);
    return proxies.addressOf(request);
  });
  ignoreOtherUpgrades(server);
  limitPipelining(server);
  return server;
}
