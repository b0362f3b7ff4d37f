// The one object that all tables share. It makes them, and keeps their codes, listings and sizes. No move passes through it.
import { DurableObject, type ObjectState } from "cloudflare:workers";
import { ApiError } from "../host/errors.ts";
import type { Tables } from "../host/hosted-table.ts";
import { MOST_LOOKED_AT } from "../host/listing.ts";
import type { Code, Codes, Directory, TableId } from "../host/ports.ts";
import { isTableId } from "../protocol/links.ts";
import type { ListedTable } from "../protocol/messages.ts";
import { systemClock } from "../table/runner.ts";
import { ask, contextOf, metered, reply, type Env, type SiteCalls } from "./environment.ts";
import { routesOf } from "./serve.ts";

/** Format 1. Without rowids a row is written once, and not again in an index. */
const SCHEMA = `
  create table if not exists codes (
    kind text, code text, table_id text not null, expires_at integer not null, primary key (kind, code)) without rowid;
  create table if not exists listings (table_id text primary key, listing text not null, at integer not null) without rowid;
  create table if not exists sizes (table_id text primary key, bytes integer not null) without rowid`;
const FORMAT = 1;
/** What an object's database takes before its log has grown. */
const NEW_TABLE_BYTES = 50_000;

const CODES =
  "select kind, code, table_id as 'table', expires_at as expiresAt from codes where kind = ? and expires_at > ?";

export class Site extends DurableObject<Env> implements SiteCalls {
  readonly #serve: (request: Request) => Promise<Response>;
  /** The sum of `sizes`, while this object stays in memory. */
  #bytes: number | null = null;

  readonly #codes: Codes = {
    add: async ({ kind, code, table, expiresAt }, now) => {
      await this.#run("delete from codes where expires_at <= ?", now);
      return (
        (await this.#run("insert or ignore into codes values (?, ?, ?, ?) returning 1", kind, code, table, expiresAt))
          .length > 0
      );
    },
    find: async (kind, code, now) => (await this.#run<Code>(`${CODES} and code = ?`, kind, now, code))[0] ?? null,
    latest: async (kind, table, now) =>
      (await this.#run<Code>(`${CODES} and table_id = ? order by expires_at desc`, kind, now, table))[0] ?? null,
  };

  readonly #directory: Directory = {
    codes: this.#codes,
    list: async (table, listing) => {
      if (listing === null) await this.#run("delete from listings where table_id = ?", table);
      else
        await this.#run("insert or replace into listings values (?, ?, ?)", table, JSON.stringify(listing), Date.now());
    },
    listed: async () => {
      const rows = await this.#run<{ listing: string }>(
        "select listing from listings order by at desc limit ?",
        MOST_LOOKED_AT,
      );
      return rows.map(({ listing }) => JSON.parse(listing) as ListedTable);
    },
    storedBytes: async () =>
      (this.#bytes ??= (await this.#run<{ bytes: number }>("select total(bytes) as bytes from sizes"))[0]?.bytes ?? 0),
  };

  constructor(state: ObjectState, env: Env) {
    super(state, env);
    const tables: Tables = {
      // The Worker sends this object only what names no table.
      acquire: () => Promise.reject(new ApiError("no-such-table")),
      create: async (id, entries) => {
        await this.#noteSize(id, NEW_TABLE_BYTES);
        await ask(() => env.TABLES.getByName(id).create(id, entries));
      },
      reach: (id, work) => {
        if (!isTableId(id)) return Promise.reject(new ApiError("no-such-table"));
        return work({
          admit: (...values) => ask(() => env.TABLES.getByName(id).admit(...values)),
          holderOf: (...values) => ask(() => env.TABLES.getByName(id).holderOf(...values)),
        });
      },
    };
    this.#serve = routesOf(env, contextOf(env, systemClock), { tables, directory: this.#directory });
  }

  fetch(request: Request): Promise<Response> {
    return this.#serve(request);
  }

  add(...values: Parameters<Codes["add"]>): ReturnType<SiteCalls["add"]> {
    return reply(() => this.#codes.add(...values));
  }

  find(...values: Parameters<Codes["find"]>): ReturnType<SiteCalls["find"]> {
    return reply(() => this.#codes.find(...values));
  }

  latest(...values: Parameters<Codes["latest"]>): ReturnType<SiteCalls["latest"]> {
    return reply(() => this.#codes.latest(...values));
  }

  list(table: TableId, listing: ListedTable | null): ReturnType<SiteCalls["list"]> {
    return reply(() => this.#directory.list(table, listing));
  }

  noteSize(table: TableId, bytes: number | null): ReturnType<SiteCalls["noteSize"]> {
    return reply(() => this.#noteSize(table, bytes));
  }

  async #noteSize(table: TableId, bytes: number | null): Promise<void> {
    const [before] = await this.#run<{ bytes: number }>("select bytes from sizes where table_id = ?", table);
    if (bytes === null) {
      await this.#run("delete from sizes where table_id = ?", table);
      await this.#directory.list(table, null);
    } else {
      await this.#run("insert or replace into sizes values (?, ?)", table, bytes);
    }
    if (this.#bytes !== null) this.#bytes += (bytes ?? 0) - (before?.bytes ?? 0);
  }

  #run<Row>(query: string, ...values: unknown[]): Promise<Row[]> {
    const { sql, kv } = this.ctx.storage;
    return metered(() => {
      if (kv.get("format") === undefined) {
        sql.exec(SCHEMA);
        kv.put("format", FORMAT);
      }
      return sql.exec<Row>(query, ...values).toArray();
    });
  }
}
