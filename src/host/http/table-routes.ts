import type { z } from "zod";
import { codeAnswer, errorAnswer, recordsAnswer, viewAnswer } from "../../protocol/answers.ts";
import { httpView } from "../../protocol/http-view.ts";
import {
  botSchema,
  emptySchema,
  moveSchema,
  nonceSchema,
  pageSchema,
  requestSchema,
  waitSchema,
} from "../../protocol/schemas.ts";
import type { Request } from "../../table/commands.ts";
import { playerWithKey, type PlayerId, type TableState } from "../../table/state.ts";
import { isShutOut, tableView } from "../../table/online/view.ts";
import { ApiError, throwIfRefused } from "../errors.ts";
import { useTable, type Holder, type HostedTable, type Tables } from "../hosted-table.ts";
import type { RecordRange } from "../journal.ts";
import { ConnectionLimiter } from "../limiters.ts";
import { SECOND } from "../limits.ts";
import { within, type Context, type Share, type Visit } from "../ports.ts";
import { hashOf } from "../secrets.ts";
import { route, type Call, type Rates, type Route } from "./route.ts";

const LONG_POLL_MS = 25 * SECOND;
const RECORDS_AT_ONCE = 10;
/** About what libraries spend on a request, at worst on each byte of its body, and on passing over a record. */
const REQUEST_MS = 0.3;
const BODY_MS_PER_BYTE = 0.00003;
const SKIP_MS_PER_RECORD = 0.0001;

/** A request that has been let in at a table. */
interface Caller {
  readonly table: HostedTable;
  /** The hash of its token, if it has one. */
  readonly key: string | null;
  readonly share: Share;
}

function keyIn(authorization: string | undefined): string | null {
  if (authorization === undefined) return null;
  const [scheme, token] = authorization.trim().split(/\s+/, 2);
  // A proxy with a login of its own passes its header on.
  if (scheme?.toLowerCase() === "basic") return null;
  if (scheme?.toLowerCase() !== "bearer" || token === undefined) throw new ApiError("token-needed");
  return hashOf(token);
}

function holderOf({ table, key }: Caller): Holder {
  if (key === null) throw new ApiError("token-needed");
  return { player: table.identify(key), key };
}

/** Throws if the table is locked to the caller. */
function checkMayLook({ table, key }: Caller): void {
  if (isShutOut(table.runner.state, key === null ? null : table.identify(key))) throw new ApiError("table-locked");
}

/** Resolves when `seq` has passed `after`, the time is up, the client has gone or the process is closing. */
function waitForChange(
  { runner }: HostedTable,
  after: number,
  visit: Visit,
  { clock, closing }: Context,
): Promise<void> {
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
    visit.whenAnswered(finish);
  });
}

/** A JSON array, read a few records at a time and no faster than the client and the table's share allow. */
function streamRecords({ table, share }: Caller, offset: number, limit: number): ReadableStream<Uint8Array> {
  let range: Partial<RecordRange> = { offset };
  let sent = 0;
  return new ReadableStream({
    async pull(stream) {
      const wanted = Math.min(RECORDS_AT_ONCE, limit - sent);
      const page = await within(share, () => table.ports.records({ ...range, limit: wanted }));
      const text = page.map(({ record }, index) => (sent + index > 0 ? `,${record}` : record)).join("");
      const isLast = page.length < wanted || sent + wanted === limit;
      share.spendTime(REQUEST_MS + (range.offset ?? 0) * SKIP_MS_PER_RECORD);
      share.spendBytes(text.length);
      stream.enqueue(new TextEncoder().encode(`${sent === 0 ? "[" : ""}${text}${isLast ? "]" : ""}`));
      if (isLast) stream.close();
      sent += wanted;
      range = { after: page.at(-1)?.start };
    },
  });
}

export function tableRoutes(context: Context, tables: Tables, rates: Rates): Route[] {
  const polls = new ConnectionLimiter(context.limits.socketsPerAddress);
  /** The views of the state that was asked for last. Waiting requests all ask at once, when the game moves on. */
  let built: { readonly state?: TableState; readonly views: Map<PlayerId | null, string> } = { views: new Map() };

  /** The request holds one of the table's places until its answer has been sent, and keeps its player present. */
  const atTable = <Answer>(call: Call, work: (caller: Caller) => Answer | Promise<Answer>): Promise<Answer> =>
    useTable(tables, call.table, async (table) => {
      const key = keyIn(call.header("authorization"));
      const player = key === null ? null : table.identify(key);
      if (!table.requests.open(player)) throw new ApiError("too-fast", "This table has too many requests waiting.");
      call.visit.whenAnswered(() => table.requests.close(player));
      const share = table.shareOf(player);
      const bodyBytes = Math.min(Number(call.header("content-length") ?? 0), context.limits.messageBytes);
      await within(share, () => share.spendTime(REQUEST_MS + bodyBytes * BODY_MS_PER_BYTE));
      if (player !== null) await table.presence.seen(player);
      return work({ table, key, share });
    });

  /** The token is looked up last, since it may have lost its player meanwhile, as after `leave`. */
  const viewFor = ({ table: { runner }, key, share }: Caller): Promise<string> =>
    within(share, () => {
      const { state } = runner;
      const player = playerWithKey(state, key ?? "")?.id ?? null;
      if (built.state !== state) built = { state, views: new Map() };
      const json = built.views.get(player) ?? JSON.stringify(httpView(tableView(state, player)));
      built.views.set(player, json);
      share.spendBytes(json.length);
      return json;
    });

  const asking = <Body>(path: string, summary: string, body: z.ZodType<Body>, read: (body: Body) => Request): Route =>
    route({
      url: `/api/tables/:table/${path}`,
      summary,
      body,
      answer: viewAnswer,
      token: "needed",
      rates: [rates.requests],
      handle: (call) =>
        atTable(call, async (caller) => {
          throwIfRefused(await caller.table.request(holderOf(caller), read(call.body)));
          return viewFor(caller);
        }),
    });
  const issuing = { body: emptySchema, answer: codeAnswer, rates: [rates.requests, rates.joins] };

  return [
    asking("moves", "Make a move", moveSchema, (move) => ({ type: "move", ...move })),
    asking("nonce", "Give a nonce for the next deal", nonceSchema, (nonce) => ({ type: "nonce", ...nonce })),
    asking("bots", "Add a bot (host only)", botSchema, (bot) => ({ type: "add-bot", ...bot })),
    asking("start", "Deal the next round (host only)", emptySchema, () => ({ type: "start" })),
    asking("requests", "Anything a socket can ask for: chat, settings, seating", requestSchema, (request) => request),
    route({
      url: "/api/tables/:table",
      summary: "The player's view. Without a token it has no hand or chat, and at a locked table nothing",
      query: waitSchema,
      answer: viewAnswer,
      token: "optional",
      rates: [rates.requests],
      handle: (call) =>
        atTable(call, async (caller) => {
          const [{ table, key }, { after }, { visit }] = [caller, call.query, call];
          if (after === undefined) return viewFor(caller);
          if (!polls.open(visit.address)) throw new ApiError("too-fast", "This address has too many requests waiting.");
          const client = { isGone: false };
          visit.whenAnswered(() => (client.isGone = true));
          await waitForChange(table, after, visit, context);
          polls.close(visit.address);
          if (client.isGone) return {};
          // The wait may have timed out just after a lost notification from another process.
          if (table.ports.shared && table.runner.state.seq <= after) await table.runner.catchUp();
          if (key !== null) await table.presence.seen(table.identify(key));
          return viewFor(caller);
        }),
    }),
    route({
      url: "/api/tables/:table/records",
      summary: "The records of the finished rounds, oldest first. A locked table asks for a token",
      query: pageSchema,
      answer: recordsAnswer,
      token: "optional",
      rates: [rates.requests],
      handle: (call) =>
        atTable(call, (caller) => {
          checkMayLook(caller);
          return streamRecords(caller, call.query.offset ?? 0, call.query.limit ?? Infinity);
        }),
    }),
    route({
      ...issuing,
      url: "/api/tables/:table/code",
      summary: "The table's short code, which leads where its link does",
      token: "optional",
      handle: (call) => atTable(call, ({ table }) => table.tableCode()),
    }),
    route({
      ...issuing,
      url: "/api/tables/:table/transfer",
      summary: "A code that moves this seat, once",
      token: "needed",
      handle: (call) => atTable(call, (caller) => caller.table.seatCode(holderOf(caller))),
    }),
    route({
      url: "/api/tables/:table/socket",
      summary: "The table's WebSocket: see docs/protocol.md",
      answer: errorAnswer,
      handle() {
        throw new ApiError("bad-request", "This is a WebSocket's address. A proxy must pass the Upgrade header on.");
      },
    }),
  ];
}
