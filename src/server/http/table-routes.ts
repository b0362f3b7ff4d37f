import { Readable } from "node:stream";
import type { FastifyInstance, FastifyReply } from "fastify";
import { z } from "zod";
import { codeAnswer, recordsAnswer, viewAnswer } from "../../protocol/answers.ts";
import { httpView } from "../../protocol/http-view.ts";
import { botSchema, emptySchema, moveSchema, nonceSchema, requestSchema, waitSchema } from "../../protocol/schemas.ts";
import type { Request } from "../../table/commands.ts";
import { playerWithKey, type PlayerId, type TableState } from "../../table/state.ts";
import { tableView } from "../../table/view.ts";
import type { Proxies } from "../addresses.ts";
import type { Context } from "../context.ts";
import { identify, type Holder, type TableService } from "../tables/table-service.ts";
import { ApiError, throwIfRefused } from "../errors.ts";
import { SECOND } from "../limits/limits.ts";
import type { Share } from "../limits/share.ts";
import type { RecordRange } from "../storage/journal.ts";
import { hashOf } from "../tables/secrets.ts";
import type { LoadedTable } from "../tables/loaded-table.ts";
import { ConnectionLimiter } from "../limits/limiters.ts";
import { whenAnswered } from "./connections.ts";
import { addRoute, type Rates, type RouteRequest } from "./route.ts";

const LONG_POLL_MS = 25 * SECOND;
const RECORDS_AT_ONCE = 10;
/** About what libraries spend on a request, at worst on each byte of its body, and on passing over a record. */
const REQUEST_MS = 0.3;
const BODY_MS_PER_BYTE = 0.00003;
const SKIP_MS_PER_RECORD = 0.0001;

const count = z
  .string()
  .regex(/^\d{1,9}$/, "must be a whole number")
  .transform(Number)
  .optional();
const pageSchema = z.object({
  offset: count.describe("How many records to leave out at the start."),
  limit: count.describe("The most records to give; by default all."),
});

/** The hash of the request's token, if it has one. */
function keyOf({ headers: { authorization } }: RouteRequest): string | null {
  if (authorization === undefined) return null;
  const [scheme, token] = authorization.trim().split(/\s+/, 2);
  // A proxy with a login of its own passes its header on.
  if (scheme?.toLowerCase() === "basic") return null;
  if (scheme?.toLowerCase() !== "bearer" || token === undefined) throw new ApiError("token-needed");
  return hashOf(token);
}

/** Builds each view once for all who ask within a moment, as waiting requests do when the game moves on. */
class ViewCache {
  #views = new WeakMap<TableState, Map<PlayerId | null, Buffer>>();
  #inUse = false;

  json(state: TableState, player: PlayerId | null): Buffer {
    if (!this.#inUse) setTimeout(() => ([this.#views, this.#inUse] = [new WeakMap(), false]), SECOND).unref();
    this.#inUse = true;
    const views = this.#views.get(state) ?? new Map<PlayerId | null, Buffer>();
    const json = views.get(player) ?? Buffer.from(JSON.stringify(httpView(tableView(state, player))));
    this.#views.set(state, views.set(player, json));
    return json;
  }
}

/** Resolves when `seq` has passed `after`, the time is up, the client has gone or the node is closing. */
function waitForChange({ runner }: LoadedTable, after: number, reply: FastifyReply, context: Context): Promise<void> {
  const { clock, closing } = context;
  if (runner.state.seq > after || closing.aborted) return Promise.resolve();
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
    whenAnswered(reply.raw, finish);
  });
}

/** A request that has been let in at a table. */
interface Caller {
  readonly table: LoadedTable;
  readonly player: PlayerId | null;
  readonly share: Share;
}

export function addTableRoutes(
  app: FastifyInstance,
  context: Context,
  service: TableService,
  rates: Rates,
  { addressOf }: Proxies,
): void {
  const { tables, presence } = service;
  const polls = new ConnectionLimiter(context.limits.socketsPerAddress);
  const views = new ViewCache();

  /** The request holds one of the table's places until its answer has been sent, and keeps its player present. */
  const atTable = <Answer>(
    request: RouteRequest,
    reply: FastifyReply,
    work: (caller: Caller) => Promise<Answer>,
  ): Promise<Answer> =>
    tables.use(request.params.table, async (table) => {
      const key = keyOf(request);
      const player = key === null ? null : identify(table, key);
      if (!table.requests.open(player)) throw new ApiError("too-fast", "This table has too many requests waiting.");
      whenAnswered(reply.raw, () => table.requests.close(player));
      const share = table.shareOf(player);
      await share.call(() =>
        share.spendTime(REQUEST_MS + Number(request.headers["content-length"] ?? 0) * BODY_MS_PER_BYTE),
      );
      if (player !== null) await presence.seen(table, player);
      return work({ table, player: key === null ? null : identify(table, key), share });
    });

  const asPlayer = <Answer>(
    request: RouteRequest,
    reply: FastifyReply,
    work: (caller: Caller, holder: Holder) => Promise<Answer>,
  ): Promise<Answer> =>
    atTable(request, reply, (caller) => {
      const [{ player }, key] = [caller, keyOf(request)];
      if (player === null || key === null) throw new ApiError("token-needed");
      return work(caller, { player, key });
    });

  /** The token is looked up last, since it may have lost its player meanwhile, as after `leave`. */
  const viewFor = ({ table: { runner }, share }: Caller, request: RouteRequest): Promise<Buffer> =>
    share.call(() => {
      const json = views.json(runner.state, playerWithKey(runner.state, keyOf(request) ?? "")?.id ?? null);
      share.spendBytes(json.length);
      return json;
    });

  /** A JSON array, read a few records at a time and no faster than the client and the table's share allow. */
  async function* recordsOf({ table, share }: Caller, offset: number, limit: number): AsyncGenerator<string> {
    let range: Partial<RecordRange> = { offset };
    for (let sent = 0; ;) {
      const wanted = Math.min(RECORDS_AT_ONCE, limit - sent);
      const page = await share.call(() => context.store.records(table.id, { ...range, limit: wanted }));
      const text = page.map(({ record }, index) => (sent + index > 0 ? `,${record}` : record)).join("");
      const isLast = page.length < wanted || sent + wanted === limit;
      share.spendTime(REQUEST_MS + (range.offset ?? 0) * SKIP_MS_PER_RECORD);
      share.spendBytes(text.length);
      yield `${sent === 0 ? "[" : ""}${text}${isLast ? "]" : ""}`;
      if (isLast) return;
      sent += wanted;
      range = { after: page.at(-1)?.start };
    }
  }

  const addRequest = <Body>(
    path: string,
    summary: string,
    body: z.ZodType<Body>,
    read: (body: Body) => Request,
  ): void => {
    const url = `/api/tables/:table/${path}`;
    addRoute(
      app,
      { url, summary, body, answer: viewAnswer, token: "needed", rates: [rates.requests] },
      (request, reply) =>
        asPlayer(request, reply, async (caller, holder) => {
          throwIfRefused(await service.request(caller.table, holder, read(request.body)));
          return viewFor(caller, request);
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
      atTable(request, reply, async (caller) => {
        const [{ table }, { after }, key] = [caller, request.query, keyOf(request)];
        if (after === undefined) return viewFor(caller, request);
        const address = addressOf(request.raw);
        if (!polls.open(address)) throw new ApiError("too-fast", "This address has too many requests waiting.");
        await waitForChange(table, after, reply, context);
        polls.close(address);
        if (request.socket.destroyed) return {};
        // The wait may have timed out just after a lost notification from another node.
        if (tables.shared && table.runner.state.seq <= after) await table.runner.catchUp();
        if (key !== null) await presence.seen(table, identify(table, key));
        return viewFor(caller, request);
      }),
  );

  addRoute(
    app,
    {
      url: "/api/tables/:table/records",
      summary: "The records of the finished rounds, oldest first",
      query: pageSchema,
      answer: recordsAnswer,
      token: "optional",
      rates: [rates.requests],
    },
    (request, reply) =>
      atTable(request, reply, (caller) => {
        const { offset = 0, limit = Infinity } = request.query;
        return Promise.resolve(Readable.from(recordsOf(caller, offset, limit), { objectMode: false }));
      }),
  );

  const issuing = { body: emptySchema, answer: codeAnswer, rates: [rates.requests, rates.joins] };
  addRoute(
    app,
    { ...issuing, url: "/api/tables/:table/code", summary: "The table's short code", token: "optional" },
    (request, reply) => atTable(request, reply, ({ table }) => service.tableCode(table)),
  );
  addRoute(
    app,
    { ...issuing, url: "/api/tables/:table/transfer", summary: "A code that moves this seat, once", token: "needed" },
    (request, reply) => asPlayer(request, reply, ({ table }, holder) => service.seatCode(table, holder)),
  );
}
