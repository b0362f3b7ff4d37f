// One table in its object's SQLite. The free plan counts written rows, so a move is one row, and nothing has an index.
import type { Storage } from "cloudflare:workers";
import {
  SIZE_STEP_BYTES,
  type LogRow,
  type RecordRange,
  type Rows,
  type StoredBatch,
  type StoredRecord,
  type StoredSnapshot,
} from "../host/journal.ts";
import type { Leases, Person, TableId } from "../host/ports.ts";
import type { PlayerId } from "../table/state.ts";
import { metered } from "./environment.ts";

const FORMAT = 1;
const SCHEMA = "create table log (start integer primary key, at integer not null, entries text not null, record text)";
const BYTES = "length(cast(entries as blob)) + coalesce(length(cast(record as blob)), 0)";

interface Header {
  readonly format: number;
  readonly id: TableId;
}

/** The runtime holds back whatever an object sends until its writes are durable, so nothing here need wait for the disk. */
export class TableStorage implements Rows {
  /** Each waking reads the rows since the snapshot, and those are counted too. */
  readonly snapshotEvery = 50;
  /** When the last entry was written, once the table has been read. */
  activeAt = 0;
  readonly #storage: Storage;
  readonly #onSize: (bytes: number) => void;
  readonly #onError: (error: unknown) => void;

  /** `onSize` is told when the log has grown by a step. */
  constructor(storage: Storage, onSize: (bytes: number) => void, onError: (error: unknown) => void) {
    this.#storage = storage;
    this.#onSize = onSize;
    this.#onError = onError;
  }

  /** Undefined if there is no such table. Asking writes nothing, so a wrong link leaves no trace. */
  id(): TableId | undefined {
    const header = this.#storage.kv.get("table") as Header | undefined;
    if (header && header.format > FORMAT) throw new Error("This table was stored by a newer version of One Card.");
    return header?.id;
  }

  create({ table_id: id, at, entries }: LogRow): void {
    const { sql, kv } = this.#storage;
    this.#storage.transactionSync(() => {
      sql.exec(SCHEMA);
      sql.exec("insert into log values (0, ?, ?, null)", at, entries);
      kv.put("table", { format: FORMAT, id } satisfies Header);
    });
  }

  snapshot(): Promise<StoredSnapshot> {
    return metered(() => {
      const [last] = this.#storage.sql.exec<{ at: number }>("select at from log order by start desc limit 1").toArray();
      this.activeAt = last?.at ?? 0;
      return this.#snapshot();
    });
  }

  saveSnapshot(_: LogRow, snapshot: StoredSnapshot): void {
    metered(() => {
      const stepOf = ({ bytes }: StoredSnapshot): number => Math.floor(bytes / SIZE_STEP_BYTES);
      if (stepOf(snapshot) !== stepOf(this.#snapshot())) this.#onSize(snapshot.bytes);
      this.#storage.kv.put("snapshot", snapshot);
    }).catch(this.#onError);
  }

  async read(start: number): Promise<StoredBatch[]> {
    const query = `select start, ${BYTES} as bytes, entries from log where start >= ? order by start`;
    const rows = await this.#run<{ start: number; bytes: number; entries: string }>(query, start);
    return rows.map((row) => [row.start, row.bytes, JSON.parse(row.entries) as unknown[]]);
  }

  async append({ start, at, entries, record }: LogRow): Promise<number | null> {
    const query = `insert or ignore into log values (?, ?, ?, ?) returning ${BYTES} as bytes`;
    const [inserted] = await this.#run<{ bytes: number }>(query, start, at, entries, record);
    this.activeAt = at;
    return inserted?.bytes ?? null;
  }

  readonly records = ({ after = -1, offset = 0, limit }: RecordRange): Promise<StoredRecord[]> =>
    this.#run(
      "select start, record from log where start > ? and record is not null order by start limit ? offset ?",
      after,
      limit,
      offset,
    );

  /** When the lease of this player's last HTTP request ends. */
  leaseEnd(player: PlayerId): number {
    return this.#leaseEnds()[player] ?? 0;
  }

  /** The runtime keeps the sockets, so only requests have leases. They share one row, which sheds those that have ended. */
  readonly leases: Leases = {
    hold: () => Promise.resolve(),
    release: () => Promise.resolve(),
    forget: () => Promise.resolve(),
    isPresent: ({ player }: Person, now) => metered(() => this.leaseEnd(player) > now),
    extend: ({ player }, until) =>
      metered(() => {
        if (this.leaseEnd(player) >= until) return;
        const running = Object.entries(this.#leaseEnds()).filter(([, end]) => end > Date.now());
        this.#storage.kv.put("leases", { ...Object.fromEntries(running), [player]: until });
      }),
  };

  #leaseEnds(): Record<PlayerId, number> {
    return (this.#storage.kv.get("leases") ?? {}) as Record<PlayerId, number>;
  }

  #snapshot(): StoredSnapshot {
    return (this.#storage.kv.get("snapshot") as StoredSnapshot | undefined) ?? { snapshot: null, bytes: 0 };
  }

  #run<Row>(query: string, ...values: unknown[]): Promise<Row[]> {
    return metered(() => this.#storage.sql.exec<Row>(query, ...values).toArray());
  }
}
