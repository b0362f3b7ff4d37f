import { chooseInstantMove } from "../bots/instant.ts";
import { CODE_LENGTHS } from "../protocol/links.ts";
import type { Admission, CodeTarget, IssuedCode, ListedTable } from "../protocol/messages.ts";
import { refuse, type Command, type Outcome, type Refused, type Request } from "../table/commands.ts";
import type { Entry } from "../table/entries.ts";
import { ONLINE_LOGIC } from "../table/online/decide.ts";
import { TableRunner } from "../table/runner.ts";
import { isInPlay, playerWithCode, playerWithKey, type PlayerId, type TableState } from "../table/state.ts";
import { ApiError, throwIfRefused } from "./errors.ts";
import { RateLimiter, TableSlots } from "./limiters.ts";
import { MINUTE, tableLimits } from "./limits.ts";
import { listingOf } from "./listing.ts";
import { within, type CodeKind, type Context, type Share, type TableId, type TablePorts } from "./ports.ts";
import { Presence } from "./presence.ts";
import { hashOf, newCode } from "./secrets.ts";
import { ViewDiff } from "./view-diff.ts";

/** A table that has reached its limit may store this much more, to finish its round. */
const TO_FINISH = 1.1;

/** The game itself bounds how many of these can be accepted, so a script may send them as fast as it likes. */
const UNLIMITED: ReadonlySet<Request["type"]> = new Set(["move", "nonce", "start", "ready", "leave"]);

/** A player, and the hash of the token that they ask with. */
export interface Holder {
  readonly player: PlayerId;
  readonly key: string;
}

/** A socket at a table. */
export interface Listener {
  /** Sends what has changed. */
  push(): void;
  tellTime(): void;
  reject(error: ApiError): void;
}

/** What can be asked of a table from another process. All that goes in and out is plain data. */
export type RemoteTable = Pick<HostedTable, "admit" | "holderOf">;

/** A site's tables. Each method rejects with `no-such-table` where there is none. */
export interface Tables {
  /** One that runs in this process, with everything in its log up to now. It stays in memory until its `release`. */
  acquire(id: TableId): Promise<HostedTable>;
  /** Resolves once the table is durable. */
  create(id: TableId, entries: readonly Entry[]): Promise<void>;
  /** Any table, wherever it runs. */
  reach<Result>(id: TableId, work: (table: RemoteTable) => Promise<Result>): Promise<Result>;
}

export async function useTable<Result>(
  tables: Pick<Tables, "acquire">,
  id: TableId,
  work: (table: HostedTable) => Result | Promise<Result>,
): Promise<Result> {
  const table = await tables.acquire(id);
  try {
    return await work(table);
  } finally {
    table.release();
  }
}

/** A table in memory, and everything that a client can ask of it, whether by HTTP or by socket. */
export class HostedTable {
  readonly id: TableId;
  readonly ports: TablePorts;
  /** Give it commands through `submit`. */
  readonly runner: TableRunner;
  readonly presence: Presence;
  readonly sockets: TableSlots;
  readonly requests: TableSlots;
  readonly listeners = new Set<Listener>();
  /** The sockets and requests that keep it in memory. */
  users = 0;
  usedAt: number;
  readonly #context: Context;
  readonly #players: Share;
  #watchers: Share | undefined;
  #rates: Record<"chats" | "changes", RateLimiter<PlayerId>> | undefined;
  #diff: ViewDiff | null = null;
  /** The listing that the directory has, as JSON; empty if that is unknown. */
  #announced: string;
  #announcing: Promise<void> = Promise.resolve();
  /** Why the last command failed, if that is for the players to know. */
  #failure: ApiError | null = null;

  constructor(id: TableId, state: TableState, ports: TablePorts, context: Context) {
    const { clock, limits, openTables, report } = context;
    this.id = id;
    this.ports = ports;
    this.sockets = new TableSlots(limits.socketsPerTable);
    this.requests = new TableSlots(limits.socketsPerTable);
    this.usedAt = clock.now();
    this.#context = context;
    this.#players = ports.newShare();
    this.runner = new TableRunner(state, {
      logic: ONLINE_LOGIC,
      journal: ports.journal,
      think: (view, bot) => within(this.#players, () => ports.think(view, bot)),
      thinkAtOnce: chooseInstantMove,
      clock,
      limits: tableLimits(limits),
      openTables,
      shared: ports.shared,
      reachableSince: ports.reachableSince,
      onError: (error) => {
        this.#failure = error instanceof ApiError ? error : null;
        report(error);
      },
    });
    this.presence = new Presence(this, ports.leases, context);
    this.#announced = JSON.stringify(this.listing());
    this.runner.subscribe((after, before) => {
      // Waiting lets the mover's own patch go with its answer.
      if (this.listeners.size > 0) ports.soon(this.#push);
      if (after.listed || before.listed) void this.#announce();
    });
  }

  release(): void {
    this.users--;
    this.usedAt = this.#context.clock.now();
  }

  /** After an outage, or a step of the clock, restarts the table's clocks and sets the players'. */
  resume(): void {
    this.runner.resume();
    for (const listener of this.listeners) listener.tellTime();
  }

  /** Finishes the commands in hand, does no more duties, and tells its sockets why. */
  async close(reason: ApiError): Promise<void> {
    await this.runner.pause();
    await new Promise<void>((resolve) => this.ports.soon(resolve));
    for (const listener of [...this.listeners]) listener.reject(reason);
  }

  /** The player whose token has this hash. */
  identify(key: string): PlayerId {
    const player = playerWithKey(this.runner.state, key);
    if (player === undefined) throw new ApiError("unknown-player");
    return player.id;
  }

  /** Watchers have a share of their own, so that they can't slow the game. */
  shareOf(player: PlayerId | null): Share {
    const { state } = this.runner;
    const plays = player !== null && (state.seating.includes(player) || isInPlay(state, player));
    return plays ? this.#players : (this.#watchers ??= this.ports.newShare());
  }

  /** Null if nothing has happened since. */
  diffSince(shown: TableState): ViewDiff | null {
    const { state } = this.runner;
    if (shown === state) return null;
    if (this.#diff?.before !== shown || this.#diff.after !== state) this.#diff = new ViewDiff(shown, state);
    return this.#diff;
  }

  listing(): ListedTable | null {
    return listingOf(this.id, this.runner.state, this.#context.openTables);
  }

  async submit(command: Command): Promise<Outcome> {
    const outcome = this.#overLimit(command) ?? (await this.runner.submit(command));
    const isOverQuota = !outcome.ok && outcome.code === "unavailable" && this.#failure?.code === "over-quota";
    return isOverQuota ? refuse("over-quota") : outcome;
  }

  /** Resolves once the request is durable, or refused. */
  request({ player, key }: Holder, request: Request): Promise<Outcome> {
    const { clock, limits } = this.#context;
    if (!UNLIMITED.has(request.type)) {
      this.#rates ??= {
        chats: new RateLimiter(limits.chatsPerMinute, MINUTE, clock),
        changes: new RateLimiter(limits.changesPerMinute, MINUTE, clock),
      };
      const rate = this.#rates[request.type === "say" || request.type === "react" ? "chats" : "changes"];
      if (!rate.take(player)) return Promise.resolve(refuse("too-fast"));
    }
    const outcome = this.submit({ type: "request", player, key, request });
    return request.type === "list" || request.type === "lock" ? outcome.finally(() => this.#announcing) : outcome;
  }

  /** Lets this token in by a command. With none, it is that of the table's maker, and the table is new. */
  async admit(command: Command | null, token: string, socketFollows = false): Promise<Admission> {
    const outcome = command === null ? ({ ok: true } as const) : await this.submit(command);
    if (command === null) this.runner.wake();
    // A stranger who is refused may have been sent by a listing that is out of date.
    const mayBeUnknown =
      command === null ? this.runner.state.listed : "as" in command && command.as === "stranger" && !outcome.ok;
    if (mayBeUnknown) this.#announced = "";
    try {
      throwIfRefused(outcome);
      const player = this.identify(hashOf(token));
      await this.presence.seen(player, socketFollows);
      return { table: this.id, token, player };
    } finally {
      await this.#announce();
    }
  }

  /** Whose seat a code gives. */
  holderOf(codeHash: string): Promise<CodeTarget> {
    const holder = playerWithCode(this.runner.state, codeHash, this.#context.clock.now());
    if (holder === undefined) return Promise.reject(new ApiError("bad-code"));
    return Promise.resolve({ table: this.id, player: holder.id, name: holder.name });
  }

  /** The same code while it has half its time left, so that everyone at the table reads out the same one. */
  async tableCode(): Promise<IssuedCode> {
    const { clock, limits } = this.#context;
    const lifeMs = limits.codeMinutes * MINUTE;
    const latest = await this.ports.directory.codes.latest("join", this.id, clock.now());
    if (latest === null || latest.expiresAt - clock.now() < lifeMs / 2) return this.#issue("join", lifeMs);
    return { code: latest.code, expiresAt: latest.expiresAt };
  }

  async seatCode({ player, key }: Holder): Promise<IssuedCode> {
    const issued = await this.#issue("transfer", this.#context.limits.transferMinutes * MINUTE);
    throwIfRefused(await this.submit({ type: "offer-transfer", player, key, codeHash: hashOf(issued.code) }));
    return issued;
  }

  async #issue(kind: CodeKind, lifeMs: number): Promise<IssuedCode> {
    const { clock } = this.#context;
    for (;;) {
      const code = newCode(kind === "join" ? CODE_LENGTHS.table : CODE_LENGTHS.seat);
      const expiresAt = clock.now() + lifeMs;
      const stored = { kind, code: kind === "join" ? code : hashOf(code), table: this.id, expiresAt };
      if (await this.ports.directory.codes.add(stored, clock.now())) return { code, expiresAt };
    }
  }

  readonly #push = (): void => {
    for (const listener of this.listeners) listener.push();
    // Kept until the next move, it would outlive the young generation, and cost more to collect than to make.
    this.#diff = null;
  };

  /** Resolves once the directory has the table's listing, or has failed to take it. */
  #announce(): Promise<void> {
    const listing = this.listing();
    const json = JSON.stringify(listing);
    if (json === this.#announced) return this.#announcing;
    this.#announced = json;
    return (this.#announcing = this.#announcing
      .then(() => this.ports.directory.list(this.id, listing))
      .catch((error: unknown) => {
        this.#announced = "";
        this.#context.report(error);
      }));
  }

  /** Anyone can always go. With that a table's duties end too, so they need no check. */
  #overLimit(command: Command): Refused | null {
    const { tableKilobytes } = this.#context.limits;
    const type = command.type === "request" ? command.request.type : command.type;
    if (type === "leave" || (command.type === "presence" && !command.present)) return null;
    const most = tableKilobytes * 1000 * (type === "move" || type === "presence" ? TO_FINISH : 1);
    if (this.ports.journal.bytes() < most) return null;
    return refuse("table-limit", `This table has stored the ${tableKilobytes} KB that it may: make a new one.`);
  }
}
