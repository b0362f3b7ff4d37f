// One table's Durable Object. Between events it may hibernate, which empties its memory, so each event begins by waking it.
import { DurableObject, type ObjectState, type ServerSocket } from "cloudflare:workers";
import { chooseMove } from "../bots/choose.ts";
import { ApiError } from "../host/errors.ts";
import { HostedTable, useTable, type RemoteTable, type Tables } from "../host/hosted-table.ts";
import { firstRow, journalOn } from "../host/journal.ts";
import { DAY, keepMs, MINUTE, SECOND } from "../host/limits.ts";
import type { Context, Directory, Share, TableId } from "../host/ports.ts";
import { Sockets, socketTable } from "../host/sockets.ts";
import { nextDuty } from "../table/online/duties.ts";
import type { Entry } from "../table/entries.ts";
import type { Think } from "../table/runner.ts";
import { hasStandings } from "../table/standings.ts";
import { hasPresence, type PlayerId } from "../table/state.ts";
import { AlarmClock } from "./alarm-clock.ts";
import { ask, contextOf, logFailure, metered, reply, siteOf, type Env, type TableCalls } from "./environment.ts";
import { ObjectSockets } from "./object-sockets.ts";
import { BUILD, routesOf } from "./serve.ts";
import { TableStorage } from "./table-storage.ts";

/** A table looks for dead sockets after a minute, then ever less often, and not at all once it has been quiet for an hour. */
const WATCH = { firstMs: MINUTE, untilMs: 60 * MINUTE };
/** A duty that is this overdue on waking means that the table couldn't be reached. */
const LATE_MS = 10 * SECOND;

/** An object has no neighbours to share with. */
const WHOLE_SHARE: Share = { run: (job) => job(), spendTime: () => undefined, spendBytes: () => undefined };

/** It waits a moment, so that the move before goes out first. */
const think: Think = (view, bot) => new Promise((resolve) => setTimeout(resolve, 10)).then(() => chooseMove(view, bot));

/** Those who are present with no socket: by a request's lease, or because the object lost their socket when it ended. */
function withoutSocket({ runner, presence }: HostedTable): PlayerId[] {
  return runner.state.players
    .filter((player) => hasPresence(player) && player.present && !presence.hasSocket(player.id))
    .map(({ id }) => id);
}

export class Table extends DurableObject<Env> implements TableCalls {
  readonly #clock: AlarmClock;
  readonly #context: Context;
  readonly #storage: TableStorage;
  readonly #directory: Directory;
  readonly #sockets: ObjectSockets;
  readonly #tables: Tables;
  #serve: ((request: Request) => Promise<Response>) | undefined;
  #loading: Promise<HostedTable> | null = null;
  #waking: Promise<void> | null = null;
  /** Null until it is loaded, and where there is no such table. */
  #loaded: { readonly table: HostedTable; readonly closer: AbortController } | null = null;
  #reachableSince = -Infinity;

  constructor(state: ObjectState, env: Env) {
    super(state, env);
    const report = (error: unknown): void => {
      if (error instanceof ApiError && error.code === "over-quota") void this.#unload(error);
      else logFailure(error);
    };
    const onlyAtSite = (): never => {
      throw new Error("Only the site's object does this.");
    };
    this.#clock = new AlarmClock(state.storage, report);
    this.#context = contextOf(env, this.#clock, report);
    this.#storage = new TableStorage(state.storage, (bytes) => void this.#noteSize(bytes).catch(report), report);
    this.#directory = {
      codes: {
        add: (...values) => ask(() => siteOf(env).add(...values)),
        find: onlyAtSite,
        latest: (...values) => ask(() => siteOf(env).latest(...values)),
      },
      list: (...values) => ask(() => siteOf(env).list(...values)),
      listed: onlyAtSite,
      storedBytes: onlyAtSite,
    };
    // The Worker sends this object only what names its table.
    this.#tables = {
      acquire: () => this.#acquire(),
      create: onlyAtSite,
      reach: (id, work) => useTable(this.#tables, id, work),
    };
    this.#sockets = new ObjectSockets(state, new Sockets(this.#context, this.#tables, BUILD));
  }

  fetch(request: Request): Promise<Response> {
    return this.#awake(() => {
      const table = socketTable(new URL(request.url).pathname);
      if (table !== undefined && request.headers.get("upgrade")?.toLowerCase() === "websocket")
        return this.#sockets.accept(request, table);
      this.#serve ??= routesOf(this.env, this.#context, { tables: this.#tables, directory: this.#directory });
      return this.#serve(request);
    });
  }

  webSocketMessage(webSocket: ServerSocket, message: string | ArrayBuffer): Promise<void> {
    return this.#awake(() => this.#sockets.received(webSocket, message));
  }

  webSocketClose(webSocket: ServerSocket): Promise<void> {
    return this.#awake(() => this.#sockets.closed(webSocket), webSocket);
  }

  webSocketError(webSocket: ServerSocket): Promise<void> {
    return this.webSocketClose(webSocket);
  }

  alarm(): Promise<void> {
    this.#clock.rang();
    return this.#awake(async () => {
      if ((await metered(() => this.#storage.id())) === undefined) return;
      // If it can't be loaded, this rejects, and the runtime rings again.
      const table = await this.#load();
      await Promise.all([
        ...withoutSocket(table).map((player) => table.presence.departIfGone(player)),
        ...table.presence.repair(),
      ]);
      const isAttended = table.runner.state.players.some((player) => hasPresence(player) && player.present);
      if (!isAttended && this.#keptUntil(table) <= Date.now()) await this.#delete();
    });
  }

  create(id: TableId, entries: readonly Entry[]): ReturnType<TableCalls["create"]> {
    return reply(async () => {
      this.#storage.create(firstRow(id, entries));
      await this.#load();
      // It has not slept, so there is nothing to restore, and its maker has lost no socket.
      this.#waking = Promise.resolve();
    });
  }

  admit(...values: Parameters<RemoteTable["admit"]>): ReturnType<TableCalls["admit"]> {
    return reply(() => this.#awake(async () => (await this.#load()).admit(...values)));
  }

  holderOf(codeHash: string): ReturnType<TableCalls["holderOf"]> {
    return reply(() => this.#awake(async () => (await this.#load()).holderOf(codeHash)));
  }

  async #awake<Result>(work: () => Result | Promise<Result>, closing?: ServerSocket): Promise<Result> {
    this.#clock.noteEvent();
    await (this.#waking ??= this.#wake(closing));
    if (this.#loaded === null) this.#waking = null;
    this.#sockets.dropSilent();
    try {
      return await work();
    } finally {
      this.#setAlarm();
    }
  }

  /** If the table can't be loaded, whatever asks for it is told why. */
  async #wake(closing?: ServerSocket): Promise<void> {
    await this.#sockets.restore(closing);
    const table = await this.#load().catch(() => null);
    if (table === null) return;
    const now = Date.now();
    const lostSockets = withoutSocket(table).some((player) => this.#storage.leaseEnd(player) <= now - LATE_MS);
    if (lostSockets || (nextDuty(table.runner.state)?.at ?? now) < now - LATE_MS) {
      this.#reachableSince = now;
      table.resume();
    }
    table.runner.wake();
  }

  async #acquire(): Promise<HostedTable> {
    const table = await this.#load();
    await table.runner.catchUp(0);
    table.users++;
    return table;
  }

  #load(): Promise<HostedTable> {
    return (this.#loading ??= metered(() => this.#read()).catch((error: unknown) => {
      this.#loading = null;
      throw error;
    }));
  }

  async #read(): Promise<HostedTable> {
    const id = this.#storage.id();
    const journal = journalOn(id ?? "", this.#storage);
    const state = id === undefined ? null : await journal.load();
    if (id === undefined || state === null) throw new ApiError("no-such-table");
    const closer = new AbortController();
    const table = new HostedTable(
      id,
      state,
      {
        journal,
        records: this.#storage.records,
        leases: this.#storage.leases,
        directory: this.#directory,
        think,
        shared: false,
        reachableSince: () => this.#reachableSince,
        newShare: () => WHOLE_SHARE,
        beforeCommit: (callback) => callback(),
        soon: (callback) => void setTimeout(callback, 0),
      },
      { ...this.#context, closing: closer.signal },
    );
    table.runner.subscribe(() => this.#setAlarm());
    this.#loaded = { table, closer };
    return table;
  }

  /** Nobody is logged as gone. The next event loads the table again. */
  async #unload(reason: ApiError): Promise<void> {
    const loaded = this.#loaded;
    this.#loaded = this.#loading = this.#waking = null;
    loaded?.closer.abort();
    await loaded?.table.close(reason);
  }

  #keptUntil({ runner }: HostedTable): number {
    return this.#storage.activeAt + keepMs(this.#context.limits, hasStandings(runner.state));
  }

  /** Besides its duties, a table wakes to see who has gone, and at last to delete itself. */
  #setAlarm(): void {
    const table = this.#loaded?.table;
    if (table === undefined) return;
    const [now, { state }] = [Date.now(), table.runner];
    const quietMs = now - this.#storage.activeAt;
    const isWatched =
      table.listeners.size > 1 || (table.listeners.size > 0 && state.listed) || nextDuty(state) !== null;
    const backBy = Math.max(now + SECOND, this.#reachableSince + this.#context.limits.leaseSeconds * SECOND);
    this.#clock.wakeBy(
      Math.min(
        this.#keptUntil(table) > now ? this.#keptUntil(table) : now + DAY,
        isWatched && quietMs < WATCH.untilMs ? now + Math.max(WATCH.firstMs, quietMs) : Infinity,
        ...withoutSocket(table).map((player) => Math.max(this.#storage.leaseEnd(player), backBy)),
      ),
    );
  }

  #noteSize(bytes: number | null): Promise<void> {
    return ask(() => siteOf(this.env).noteSize(this.#storage.id() ?? "", bytes));
  }

  async #delete(): Promise<void> {
    await this.#noteSize(null);
    await this.#unload(new ApiError("no-such-table"));
    await this.ctx.storage.deleteAll();
  }
}
