// Everything a client can ask for, whether it comes by HTTP or by socket.
import { CODE_LENGTHS, parseCode } from "../../protocol/links.ts";
import type { Admission, CodeTarget, IssuedCode } from "../../protocol/messages.ts";
import type { AvatarId } from "../../table/avatars.ts";
import { refuse, type Command, type Newcomer, type Outcome, type Request } from "../../table/commands.ts";
import { openTable } from "../../table/decide.ts";
import { randomSecret } from "../../table/random.ts";
import type { SettingsChange } from "../../table/settings.ts";
import { playerWithCode, playerWithKey, type PlayerId } from "../../table/state.ts";
import type { Context } from "../context.ts";
import { ApiError, throwIfRefused } from "../errors.ts";
import { RateLimiter } from "../limits/limiters.ts";
import { MINUTE, tableLimits } from "../limits/limits.ts";
import type { CodeKind } from "../storage/codes.ts";
import type { TableId } from "../storage/database.ts";
import type { LoadedTable } from "./loaded-table.ts";
import type { Presence } from "./presence.ts";
import { hashOf, newCode, newTableId, newToken } from "./secrets.ts";
import type { TableCache } from "./table-cache.ts";
import { TableList } from "./table-list.ts";

/** The game itself bounds how many of these can be accepted, so a script may send them as fast as it likes. */
const UNLIMITED: ReadonlySet<Request["type"]> = new Set(["move", "nonce", "start", "ready", "leave"]);

interface JoinOptions {
  readonly avatar?: AvatarId;
  readonly as?: Newcomer["as"];
  /** The client's own, so that asking twice is harmless. */
  readonly token?: string;
  /** Whether the client is about to open a socket. */
  readonly socket?: boolean;
}

interface CreateOptions extends JoinOptions {
  readonly listed?: boolean;
}

interface SearchOptions extends JoinOptions {
  readonly avoid?: readonly TableId[];
  /** Throws if this client may not make a table. */
  readonly checkMayCreate: () => Promise<void>;
}

/** A player, and the hash of the token that they ask with. */
export interface Holder {
  readonly player: PlayerId;
  readonly key: string;
}

/** The player whose token has this hash. */
export function identify({ runner }: LoadedTable, key: string): PlayerId {
  const player = playerWithKey(runner.state, key);
  if (player === undefined) throw new ApiError("unknown-player");
  return player.id;
}

export class TableService {
  readonly #context: Context;
  readonly tables: TableCache;
  readonly presence: Presence;
  readonly list: TableList;
  readonly #chats: RateLimiter<string>;
  readonly #changes: RateLimiter<string>;
  #lastSearch: Promise<unknown> = Promise.resolve();

  constructor(context: Context, tables: TableCache, presence: Presence) {
    this.#context = context;
    this.tables = tables;
    this.presence = presence;
    this.list = new TableList(context, tables);
    this.#chats = new RateLimiter(context.limits.chatsPerMinute, MINUTE, context.clock);
    this.#changes = new RateLimiter(context.limits.changesPerMinute, MINUTE, context.clock);
  }

  async create(
    name: string,
    settings: SettingsChange,
    { avatar, as, socket, listed }: CreateOptions,
  ): Promise<Admission> {
    const { store, clock, limits, openTables, report } = this.#context;
    const [id, token] = [newTableId(), newToken()];
    const opened = openTable(
      { online: true, settings, listed, host: { name, avatar, as, key: hashOf(token) } },
      { now: clock.now(), limits: tableLimits(limits), newSecret: randomSecret, openTables },
    );
    if (!opened.ok) throw new ApiError(opened.code, opened.detail);
    await store.create(id, opened.entries);
    return this.tables.use(id, async (table) => {
      table.runner.wake();
      if (listed) await this.list.renew([table]).catch(report);
      return this.#admitted(table, token, socket);
    });
  }

  /** Sits at the best open table, or opens one. People take turns, so that two who come together find each other. */
  joinAny(name: string, settings: SettingsChange, options: SearchOptions): Promise<Admission> {
    const search = this.#lastSearch.then(async () => {
      for (const { table } of await this.list.get({ fresh: true })) {
        if (options.avoid?.includes(table)) continue;
        try {
          return await this.join(table, name, { ...options, as: "stranger" });
        } catch (error) {
          if (!(error instanceof ApiError) || error.code === "unavailable") throw error;
        }
      }
      await options.checkMayCreate();
      return this.create(name, settings, { ...options, as: "stranger", listed: true });
    });
    this.#lastSearch = search.catch(() => undefined);
    return search;
  }

  join(id: TableId, name: string, { avatar, as, token = newToken(), socket }: JoinOptions): Promise<Admission> {
    return this.#admit(id, token, { type: "join", name, avatar, as, key: hashOf(token) }, socket);
  }

  /** Resolves once the request is durable, or refused. */
  request(table: LoadedTable, { player, key }: Holder, request: Request): Promise<Outcome> {
    if (!UNLIMITED.has(request.type)) {
      const limiter = request.type === "say" || request.type === "react" ? this.#chats : this.#changes;
      if (!limiter.take(`${table.id}:${player}`)) return Promise.resolve(refuse("too-fast"));
    }
    const outcome = table.submit({ type: "request", player, key, request });
    if (request.type !== "list" && request.type !== "lock") return outcome;
    return outcome.finally(() => this.list.renew([table]).catch(this.#context.report));
  }

  /** The same code while it has half its time left, so that everyone at the table reads out the same one. */
  async tableCode({ id }: LoadedTable): Promise<IssuedCode> {
    const { store, clock, limits } = this.#context;
    const lifeMs = limits.codeMinutes * MINUTE;
    const latest = await store.codes.latest("join", id, clock.now());
    if (latest === null || latest.expiresAt - clock.now() < lifeMs / 2) return this.#issue("join", id, lifeMs);
    return { code: latest.code, expiresAt: latest.expiresAt };
  }

  async seatCode(table: LoadedTable, { player, key }: Holder): Promise<IssuedCode> {
    const issued = await this.#issue("transfer", table.id, this.#context.limits.transferMinutes * MINUTE);
    throwIfRefused(await table.submit({ type: "offer-transfer", player, key, codeHash: hashOf(issued.code) }));
    return issued;
  }

  async redeem(
    typed: string,
    { token = newToken(), socket, look }: JoinOptions & { readonly look?: boolean },
  ): Promise<Admission | CodeTarget> {
    const { store, clock } = this.#context;
    const code = parseCode(typed) ?? "";
    const isSeatCode = code.length === CODE_LENGTHS.seat;
    const found = await store.codes.find(
      isSeatCode ? "transfer" : "join",
      isSeatCode ? hashOf(code) : code,
      clock.now(),
    );
    if (found === null) throw new ApiError("bad-code");
    if (!isSeatCode) return { table: found.table };
    if (look) {
      const holder = await this.tables.use(found.table, ({ runner }) =>
        playerWithCode(runner.state, found.code, clock.now()),
      );
      if (holder === undefined) throw new ApiError("bad-code");
      return { table: found.table, player: holder.id, name: holder.name };
    }
    const command: Command = { type: "redeem-transfer", codeHash: found.code, key: hashOf(token) };
    return this.#admit(found.table, token, command, socket);
  }

  async #issue(kind: CodeKind, table: TableId, lifeMs: number): Promise<IssuedCode> {
    const { store, clock } = this.#context;
    for (;;) {
      const code = newCode(kind === "join" ? CODE_LENGTHS.table : CODE_LENGTHS.seat);
      const expiresAt = clock.now() + lifeMs;
      const stored = { kind, code: kind === "join" ? code : hashOf(code), table, expiresAt };
      if (await store.codes.add(stored, clock.now())) return { code, expiresAt };
    }
  }

  #admit(id: TableId, token: string, command: Command, socket?: boolean): Promise<Admission> {
    return this.tables.use(id, async (table) => {
      throwIfRefused(await table.submit(command));
      return this.#admitted(table, token, socket);
    });
  }

  async #admitted(table: LoadedTable, token: string, socket?: boolean): Promise<Admission> {
    const player = identify(table, hashOf(token));
    await this.presence.seen(table, player, socket);
    return { table: table.id, token, player };
  }
}
