// On SQLite, new rows wait in a ring of pages before they go into the log.
//
// The log is ordered by table, so a commit for ten tables would rewrite ten scattered pages and their parents: over
// 12 KB a move. Here a commit fills one or two slots of `log_tail`, and a table's rows move to the log together, usually
// when its round ends. Only this process writes to the file, so it keeps the index of what is waiting in memory.
import { CompiledQuery, sql, type Kysely } from "kysely";
import type { LogRow, StoredBatch } from "../../host/journal.ts";
import type { TableId } from "../../host/ports.ts";
import type { Database, Schema } from "./database.ts";
import { bytesOf, Log, type Place } from "./log.ts";
import { deleteSomeTables, type Idle } from "./retention.ts";

/** A slot fills a page. It is padded, since SQLite overwrites a row of the same size without touching any other page. */
const SLOT_CHARS = 4000;
const SLOTS = 3500;
/** A table's rows move to the log when they take so much, or when the first is so many slots old. */
const MOST_BYTES = 12_000;
const OLD_SLOTS = 3000;
/** So many old tables move with one commit, so that it stays quick. More do if the ring needs their slots. */
const OLD_TABLES_AT_ONCE = 4;

type Values = [table: TableId, start: number, length: number, at: number, due: number | null, string, string | null];

interface Slot {
  readonly position: number;
  rows: string;
}

interface Placed {
  readonly row: LogRow;
  readonly json: string;
  position: number;
}

/** One table's rows in the tail. */
interface Waiting {
  /** The position of the slot that has the first. */
  readonly since: number;
  /** Each row's `Values` as JSON, and a comma. As strings they would be a tenth of the heap, and slow its collections. */
  json: Buffer;
  bytes: number;
  length: number;
  at: number;
  dueAt: number | null;
}

function encode({ table_id, start, length, at, due_at, entries, record }: LogRow): string {
  return JSON.stringify([table_id, start, length, at, due_at, entries, record] satisfies Values);
}

function jsonOf(waiting: Waiting | undefined): string[] {
  return waiting === undefined ? [] : [waiting.json.toString("utf8", 0, waiting.bytes - 1)];
}

function decode([table_id, start, length, at, due_at, entries, record]: Values): LogRow {
  return { table_id, start, length, at, due_at, entries, record };
}

const WRITE_SLOT = `insert into log_tail values (?, ?, ?)
  on conflict (slot) do update set position = excluded.position, batches = excluded.batches`;

function moveToLog(db: Kysely<Schema>, rows: readonly string[]): Promise<unknown> {
  return sql`
    insert into log select value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6
    from json_each(${`[${rows.join()}]`})`.execute(db);
}

export class TailedLog extends Log {
  /** The oldest first. */
  readonly #waiting = new Map<TableId, Waiting>();
  /** The slot being filled: how many came before it, and its rows. */
  #slot: Slot = { position: 0, rows: "" };
  #writing: Promise<unknown> = Promise.resolve();

  /** Reads what the last process left in the tail. It writes nothing, so it works on a full disk. */
  static async open(database: Database): Promise<TailedLog> {
    const log = new TailedLog(database);
    const stored = await database.db
      .selectFrom("log_tail")
      .select(["position", "batches"])
      .orderBy("position")
      .execute();
    const slots = stored.map(({ position, batches }) => ({ position, rows: JSON.parse(batches) as Values[] }));
    const lengths = await log.lengths([...new Set(slots.flatMap(({ rows }) => rows.map(([table]) => table)))]);
    for (const { position, rows } of slots) {
      for (const row of rows.map(decode)) {
        // The others have reached the log already, or their table was deleted.
        if (row.start >= (lengths.get(row.table_id) ?? Infinity)) log.#note({ row, json: encode(row), position });
      }
    }
    log.#slot = { position: (stored.at(-1)?.position ?? -1) + 1, rows: "" };
    return log;
  }

  override append(batches: LogRow[]): Promise<boolean[]> {
    return this.#exclusively(async () => {
      const lengths = await this.lengths(batches.map((row) => row.table_id));
      // A table's first row here wins, as it would against the log's key.
      const results = batches.map(({ table_id, start }) => lengths.get(table_id) === start && lengths.delete(table_id));
      await this.#commit(batches.filter((_, index) => results[index]));
      return results;
    });
  }

  override async read(places: Place[]): Promise<StoredBatch[][]> {
    // Taken first, since they may move to the log meanwhile.
    const waiting = places.map(({ table_id }) => jsonOf(this.#waiting.get(table_id)).join());
    return (await super.read(places)).map((logged, index) => {
      const from = Math.max(places[index]?.start ?? 0, (logged.at(-1)?.[0] ?? -1) + 1);
      const rows = (JSON.parse(`[${waiting[index] ?? ""}]`) as Values[]).map(decode);
      const later = rows.filter(({ start }) => start >= from);
      return [
        ...logged,
        ...later.map((row): StoredBatch => [row.start, bytesOf(row), JSON.parse(row.entries) as unknown[]]),
      ];
    });
  }

  override async lengths(tables: readonly TableId[]): Promise<Map<TableId, number>> {
    const known = new Map<TableId, number>();
    for (const table of tables) {
      const length = this.#waiting.get(table)?.length;
      if (length !== undefined) known.set(table, length);
    }
    const others = tables.filter((table) => !known.has(table));
    return others.length === 0 ? known : new Map([...known, ...(await super.lengths(others))]);
  }

  override async due(time: number, limit: number): Promise<Schema["duties"][]> {
    const due = (await super.due(time, limit + this.#waiting.size)).filter(
      ({ table_id }) => !this.#waiting.has(table_id),
    );
    for (const [table_id, { dueAt }] of this.#waiting)
      if (dueAt !== null && dueAt <= time) due.push({ table_id, due_at: dueAt });
    return due.sort((a, b) => a.due_at - b.due_at).slice(0, limit);
  }

  override deleteIdle(idle: Idle): Promise<TableId[]> {
    return this.#exclusively(async () => {
      const recent = [...this.#waiting].filter(([, { at }]) => at >= idle.since).map(([table]) => table);
      const deleted = await deleteSomeTables(this.database, idle, recent);
      if (deleted.length === 0) return deleted;
      for (const table of deleted) this.#waiting.delete(table);
      // On a quiet server, their chat could stay in the ring for years.
      const [oldest] = this.#waiting.values();
      await this.database.db
        .deleteFrom("log_tail")
        .where("position", "<", oldest?.since ?? this.#slot.position + 1)
        .execute();
      return deleted;
    });
  }

  override flush(): Promise<void> {
    return this.#exclusively(async () => {
      await this.database.db.transaction().execute(async (db) => {
        await moveToLog(db, [...this.#waiting.values()].flatMap(jsonOf));
        await db.deleteFrom("log_tail").execute();
      });
      this.#waiting.clear();
    });
  }

  #exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#writing.then(work);
    this.#writing = result.catch(() => undefined);
    return result;
  }

  /** Makes the rows durable in one transaction. Memory changes only if that works. */
  async #commit(rows: readonly LogRow[]): Promise<void> {
    const moving = new Set<TableId>();
    const added = rows.map((row) => ({ row, json: encode(row), position: 0 }));
    for (const { row, json } of added) {
      const isLong = (this.#waiting.get(row.table_id)?.bytes ?? 0) >= MOST_BYTES || json.length > SLOT_CHARS / 2;
      // Records are read from the log alone.
      if (isLong || row.record !== null) moving.add(row.table_id);
    }
    this.#addOldTables(moving, added.length);

    const staying = added.filter(({ row }) => !moving.has(row.table_id));
    const slots = this.#fill(staying);
    const moved = [...moving].flatMap((table) => jsonOf(this.#waiting.get(table)));
    for (const { row, json } of added) if (moving.has(row.table_id)) moved.push(json);
    const write = async (db: Kysely<Schema>): Promise<void> => {
      if (moved.length > 0) await moveToLog(db, moved);
      for (const { position, rows } of slots) {
        await db.executeQuery(
          CompiledQuery.raw(WRITE_SLOT, [position % SLOTS, position, `[${rows}]`.padEnd(SLOT_CHARS)]),
        );
      }
    };
    // One statement is atomic by itself, and most commits are one.
    const { db } = this.database;
    await (moved.length === 0 && slots.length === 1 ? write(db) : db.transaction().execute(write));

    this.#slot = slots.at(-1) ?? this.#slot;
    for (const table of moving) this.#waiting.delete(table);
    for (const row of staying) this.#note(row);
  }

  /** A commit takes no more slots than it has rows. */
  #addOldTables(moving: Set<TableId>, rows: number): void {
    let added = 0;
    for (const [table, { since }] of this.#waiting) {
      const age = this.#slot.position - since;
      if (age + rows < SLOTS && (age < OLD_SLOTS || added++ >= OLD_TABLES_AT_ONCE)) return;
      moving.add(table);
    }
  }

  /** Gives each row its position, and returns the slots to write. */
  #fill(rows: readonly Placed[]): Slot[] {
    const slots: Slot[] = [];
    let slot = { ...this.#slot };
    for (const row of rows) {
      if (slot.rows.length + row.json.length + 3 > SLOT_CHARS) slot = { position: slot.position + 1, rows: "" };
      if (slots.at(-1) !== slot) slots.push(slot);
      slot.rows += slot.rows === "" ? row.json : `,${row.json}`;
      row.position = slot.position;
    }
    return slots;
  }

  #note({ row: { table_id, length, at, due_at: dueAt }, json, position }: Placed): void {
    const waiting = this.#waiting.get(table_id) ?? {
      since: position,
      json: Buffer.alloc(0),
      bytes: 0,
      length,
      at,
      dueAt,
    };
    const bytes = waiting.bytes + Buffer.byteLength(json) + 1;
    if (bytes > waiting.json.length) waiting.json = Buffer.concat([waiting.json], bytes + SLOT_CHARS);
    waiting.json.write(`${json},`, waiting.bytes);
    this.#waiting.set(table_id, Object.assign(waiting, { bytes, length, at, dueAt }));
  }
}
