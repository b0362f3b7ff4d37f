// The ways to a table: making one, its link, the list of open tables, and codes.
import { CODE_LENGTHS, parseCode } from "../protocol/links.ts";
import type { Admission, CodeTarget, ListedTable } from "../protocol/messages.ts";
import type { Command, Newcomer } from "../table/commands.ts";
import { openTable } from "../table/online/decide.ts";
import { randomHex, randomSecret } from "../table/random.ts";
import type { SettingsChange } from "../table/settings.ts";
import { ApiError } from "./errors.ts";
import type { Tables } from "./hosted-table.ts";
import { tableLimits } from "./limits.ts";
import { bestFirst } from "./listing.ts";
import type { Context, Directory, TableId } from "./ports.ts";
import { hashOf } from "./secrets.ts";

interface Device {
  /** The client's own, so that asking twice is harmless. */
  readonly token?: string;
  /** Whether the client is about to open a socket. */
  readonly socket?: boolean;
}

type Comer = Omit<Newcomer, "key"> & Device;

export class Admissions {
  readonly #context: Context;
  readonly #tables: Tables;
  readonly #directory: Directory;
  #lastSearch: Promise<unknown> = Promise.resolve();

  constructor(context: Context, tables: Tables, directory: Directory) {
    this.#context = context;
    this.#tables = tables;
    this.#directory = directory;
  }

  async create({ name, avatar, as, socket }: Comer, settings: SettingsChange, listed?: boolean): Promise<Admission> {
    const { clock, limits, openTables } = this.#context;
    const [id, token] = [randomHex(16), randomSecret()];
    const opened = openTable(
      { settings, listed, host: { name, avatar, as, key: hashOf(token) } },
      { now: clock.now(), limits: tableLimits(limits), newSecret: randomSecret, openTables },
    );
    if (!opened.ok) throw new ApiError(opened.code, opened.detail);
    if ((await this.#directory.storedBytes()) >= limits.totalMegabytes * 1e6) throw new ApiError("server-full");
    await this.#tables.create(id, opened.entries);
    return this.#admit(id, null, token, socket);
  }

  join(id: TableId, { name, avatar, as, token = randomSecret(), socket }: Comer): Promise<Admission> {
    return this.#admit(id, { type: "join", name, avatar, as, key: hashOf(token) }, token, socket);
  }

  async listed(fresh = false): Promise<ListedTable[]> {
    return this.#context.openTables === "off" ? [] : bestFirst(await this.#directory.listed(fresh));
  }

  /**
   * Sits at the best open table that has cards for a stranger, or opens one, if `checkMayCreate` doesn't throw. People
   * take turns, so that two who come together find each other.
   */
  joinAny(
    comer: Comer,
    settings: SettingsChange,
    avoid: readonly TableId[],
    checkMayCreate: () => void,
  ): Promise<Admission> {
    const stranger = { ...comer, as: "stranger" } as const;
    const search = this.#lastSearch.then(async () => {
      for (const { table } of await this.listed(true)) {
        if (avoid.includes(table)) continue;
        try {
          return await this.join(table, stranger);
        } catch (error) {
          if (!(error instanceof ApiError) || error.status >= 500) throw error;
        }
      }
      checkMayCreate();
      return this.create(stranger, settings, true);
    });
    this.#lastSearch = search.catch(() => undefined);
    return search;
  }

  /** With `look`, a seat's code isn't used up. */
  async redeem(
    typed: string,
    { token = randomSecret(), socket }: Device,
    look = false,
  ): Promise<Admission | CodeTarget> {
    const code = parseCode(typed) ?? "";
    const isSeatCode = code.length === CODE_LENGTHS.seat;
    const now = this.#context.clock.now();
    const found = await this.#directory.codes.find(
      isSeatCode ? "transfer" : "join",
      isSeatCode ? hashOf(code) : code,
      now,
    );
    if (found === null) throw new ApiError("bad-code");
    if (!isSeatCode) return { table: found.table };
    if (look) return this.#tables.reach(found.table, (table) => table.holderOf(found.code));
    return this.#admit(
      found.table,
      { type: "redeem-transfer", codeHash: found.code, key: hashOf(token) },
      token,
      socket,
    );
  }

  #admit(id: TableId, command: Command | null, token: string, socket?: boolean): Promise<Admission> {
    return this.#tables.reach(id, (table) => table.admit(command, token, socket));
  }
}
