import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { z } from "zod";
import { codeAnswer, recordsAnswer, viewAnswer } from "../../protocol/answers.ts";
import { httpView, type HttpView } from "../../protocol/http-view.ts";
import { botSchema, emptySchema, moveSchema, nonceSchema, requestSchema, waitSchema } from "../../protocol/schemas.ts";
import type { Request } from "../../table/commands.ts";
import { playerWithKey, type PlayerId } from "../../table/state.ts";
import { tableView } from "../../table/view.ts";
import type { Context } from "../context.ts";
import { identify, type TableService } from "../tables/table-service.ts";
import { ApiError, throwIfRefused } from "../errors.ts";
import { SECOND } from "../limits/limits.ts";
import { hashOf } from "../tables/secrets.ts";
import type { OpenTable } from "../tables/table-cache.ts";
import { ConnectionLimiter } from "../limits/limiters.ts";
import { addRoute, type Rates, type RouteRequest } from "./route.ts";

const LONG_POLL_MS = 25 * SECOND;

/** The hash of the request's token, if it has one. */
function keyOf({ headers: { authorization } }: RouteRequest): string | null {
  if (authorization === undefined) return null;
  const [scheme, token] = authorization.trim().split(/\s+/);
  // A proxy with a login of its own passes its header on.
  if (scheme?.toLowerCase() === "basic") return null;
  if (scheme?.toLowerCase() !== "bearer" || token === undefined) throw new ApiError("token-needed");
  return hashOf(token);
}

function viewFor({ runner }: OpenTable, player: PlayerId | null): HttpView {
  return httpView(tableView(runner.state, player));
}

/** Resolves when `seq` has passed `after`, the time is up, the client has gone or the node is closing. */
function waitForChange({ runner }: OpenTable, after: number, reply: FastifyReply, context: Context): Promise<void> {
  const { clock, closing } = context;
  if (runner.state.seq > after || closing.aborted || reply.raw.destroyed) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      unsubscribe();
      cancelTimer();
      closing.removeEventListener("abort", finish);
      resolve();
    };
    const unsubscribe = runner.subscribe(({ seq }) => {
      if (seq > after) finish();
    });
    const cancelTimer = clock.at(clock.now() + LONG_POLL_MS, finish);
    closing.addEventListener("abort", finish);
    reply.raw.once("close", finish);
  });
}

export function addTableRoutes(app: FastifyInstance, context: Context, service: TableService, rates: Rates): void {
  const { tables, presence } = service;
  const polls = new ConnectionLimiter(context.limits.socketsPerAddress);

  /** The token's player. The request keeps them present. */
  const authenticate = async (table: OpenTable, request: RouteRequest): Promise<PlayerId | null> => {
    const key = keyOf(request);
    if (key === null) return null;
    await presence.seen(table, identify(table, key));
    return identify(table, key);
  };

  const atTable = <Answer>(
    request: RouteRequest,
    work: (table: OpenTable, player: PlayerId | null) => Promise<Answer>,
  ): Promise<Answer> =>
    tables.use(request.params.table, async (table) => work(table, await authenticate(table, request)));

  const asPlayer = <Answer>(
    request: RouteRequest,
    work: (table: OpenTable, player: PlayerId) => Promise<Answer>,
  ): Promise<Answer> =>
    atTable(request, (table, player) => {
      if (player === null) throw new ApiError("token-needed");
      return work(table, player);
    });

  const addRequest = <Body>(
    path: string,
    summary: string,
    body: z.ZodType<Body>,
    read: (body: Body) => Request,
  ): void => {
    const url = `/api/tables/:table/${path}`;
    addRoute(app, { url, summary, body, answer: viewAnswer, token: "needed", rates: [rates.requests] }, (request) =>
      asPlayer(request, async (table, player) => {
        throwIfRefused(await service.request(table, player, read(request.body)));
        // After `leave`, the token has no player.
        return viewFor(table, playerWithKey(table.runner.state, keyOf(request) ?? "")?.id ?? null);
      }),
    );
  };

  addRequest("moves", "Make a move", moveSchema, (move) => ({ type: "move", ...move }));
  addRequest("nonce", "Give a nonce for the next deal", nonceSchema, (nonce) => ({ type: "nonce", ...nonce }));
  addRequest("bots", "Add a bot (host only)", botSchema, (bot) => ({ type: "add-bot", ...bot }));
  addRequest("start", "Deal the next round (host only)", emptySchema, () => ({ type: "start" }));
  addRequest("requests", "Anything a socket can ask for: chat, settings, seating", requestSchema, (request) => request);

  addRoute(
    app,
    {
      url: "/api/tables/:table",
      summary: "The player's view; without a token, a spectator's",
      query: waitSchema,
      answer: viewAnswer,
      token: "optional",
      rates: [rates.requests],
    },
    (request, reply) =>
      atTable(request, async (table, player) => {
        const { after } = request.query;
        if (after === undefined) return viewFor(table, player);
        const address = normalizeIP(request.ip);
        if (!polls.open(address)) throw new ApiError("too-fast", "This address has too many requests waiting.");
        await waitForChange(table, after, reply, context);
        polls.close(address);
        // The wait may have timed out just after a lost notification from another node.
        if (tables.shared && table.runner.state.seq <= after) await table.runner.catchUp();
        return viewFor(table, reply.raw.destroyed ? null : await authenticate(table, request));
      }),
  );

  addRoute(
    app,
    {
      url: "/api/tables/:table/records",
      summary: "The records of the finished rounds, oldest first",
      answer: recordsAnswer,
      token: "optional",
      rates: [rates.requests],
    },
    (request) => atTable(request, ({ id }) => context.store.records(id)),
  );

  const issuing = { body: emptySchema, answer: codeAnswer, rates: [rates.requests, rates.joins] };
  addRoute(
    app,
    { ...issuing, url: "/api/tables/:table/code", summary: "The table's short code", token: "optional" },
    (request) => atTable(request, (table) => service.tableCode(table)),
  );
  addRoute(
    app,
    { ...issuing, url: "/api/tables/:table/transfer", summary: "A code that moves this seat, once", token: "needed" },
    (request) => asPlayer(request, (table, player) => service.seatCode(table, player)),
  );
}
