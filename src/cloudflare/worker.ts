// The Worker, which passes each request to its table's object, or to the site's. The game's files never reach it.
import { ApiError, toApiError } from "../host/errors.ts";
import { socketTable } from "../host/sockets.ts";
import { isTableId } from "../protocol/links.ts";
import type { ServerMessage } from "../protocol/messages.ts";
import { logFailure, metered, siteOf, type Env } from "./environment.ts";

export { Site } from "./site-object.ts";
export { Table } from "./table-object.ts";

/** A browser can't read why a socket was refused, so it is let in and told. */
function refuseSocket({ body }: ApiError): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.addEventListener("message", () => server.close(1000));
  server.send(JSON.stringify({ type: "bye", ...body } satisfies ServerMessage));
  return new Response(null, { status: 101, webSocket: client });
}

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    const { pathname } = new URL(request.url);
    const table = /^\/api\/tables\/([^/]+)/.exec(pathname)?.[1] ?? "";
    const isSocket =
      socketTable(pathname) !== undefined && request.headers.get("upgrade")?.toLowerCase() === "websocket";
    try {
      if (isSocket && !isTableId(table)) throw new ApiError("no-such-table");
      return await metered(() => (isTableId(table) ? env.TABLES.getByName(table) : siteOf(env)).fetch(request));
    } catch (error) {
      const refusal = toApiError(error, logFailure);
      return isSocket
        ? refuseSocket(refusal)
        : Response.json(refusal.body, { status: refusal.status, headers: refusal.headers });
    }
  },
};
