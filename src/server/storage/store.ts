import type { Pool } from "pg";
import type { RoundRecord } from "../../engine/records/record.ts";
import type { Entry } from "../../table/entries.ts";
import type { Journal } from "../../table/runner.ts";
import type { PlayerId, TableState } from "../../table/state.ts";

export type TableId = string;

/** A person at a table. */
export interface Attendee {
  readonly table: TableId;
  readonly player: PlayerId;
}

/** Who is present, across nodes. A person is present while any of their leases runs. */
export interface Leases {
  /**
   * This node has a socket of theirs. The lease runs until `release`, or until this node stops calling `renew`.
   * If a `hold` or a `release` rejects, the next `renew` makes it good.
   */
  hold(who: Attendee): Promise<void>;
  /** This node has no socket of theirs left. */
  release(who: Attendee): Promise<void>;
  /** A lease that belongs to no node and runs until a time, as after an HTTP request. It is never shortened. */
  extend(who: Attendee, until: number): Promise<void>;
  /** This node's heartbeat, first due before any `hold`. If the node was taken for dead, its leases come back. */
  renew(until: number): Promise<void>;
  isPresent(who: Attendee, now: number): Promise<boolean>;
  /** Those whose last lease has ended. They are listed, on every node, until `forget`. */
  lapsed(now: number, limit: number): Promise<Attendee[]>;
  /** Drops their ended leases, once the table's log says that they have gone. */
  forget(who: Attendee, now: number): Promise<void>;
}

/** `join` codes are read aloud; `transfer` codes, which move a seat, are stored as hashes. */
export type CodeKind = "join" | "transfer";

export interface Code {
  readonly kind: CodeKind;
  readonly code: string;
  readonly table: TableId;
  readonly expiresAt: number;
}

/** Short codes that lead to a table until they expire. */
export interface Codes {
  /** False if the code is in use: pick another. */
  add(code: Code, now: number): Promise<boolean>;
  find(kind: CodeKind, code: string, now: number): Promise<Code | null>;
  /** The table's code that lasts longest. */
  latest(kind: CodeKind, table: TableId, now: number): Promise<Code | null>;
}

/** Everything a server keeps. Times are epoch ms from the caller. Any call may reject, and none hangs. */
export interface Store {
  /** For Socket.IO's adapter. It is null on SQLite, where no other node can write. */
  readonly pool: Pool | null;
  /** Where the data is, without any password. */
  readonly description: string;
  readonly leases: Leases;
  readonly codes: Codes;

  /** Resolves once the table is durable. */
  create(table: TableId, entries: readonly Entry[]): Promise<void>;
  /** From the latest snapshot and the entries after it; null if there is no such table. */
  load(table: TableId): Promise<TableState | null>;
  /** Appends, and reads, made at about the same time share one statement and resolve together. */
  journal(table: TableId): Journal;
  /** How many entries each log has, for catching up after a lost notice. Deleted tables are left out. */
  lengths(tables: readonly TableId[]): Promise<Map<TableId, number>>;
  /** The records of finished rounds, oldest first. */
  records(table: TableId): Promise<RoundRecord[]>;
  /** Tables with a duty at or before this time, the most overdue first. */
  due(time: number, limit: number): Promise<TableId[]>;
  /** Deletes expired codes, and tables with no entry since `idleSince` and nobody present. Returns those tables. */
  deleteOld(idleSince: number, now: number): Promise<TableId[]>;

  /** Rejects if the database doesn't answer. */
  ping(): Promise<void>;
  /** Finishes the writes in hand. Close Socket.IO first: its adapter holds one of the pool's connections. */
  close(): Promise<void>;
}

export interface StoreOptions {
  /** The folder for the SQLite file, made if need be. */
  readonly data: string;
  /** A `postgres://` URL, used instead of the folder. */
  readonly database?: string;
  /** Told of failures that no caller is waiting for, such as a dropped idle connection. */
  readonly onError?: (error: unknown) => void;
}

/** A database that can't be used. The message is one sentence for the host, and holds no password. */
export class StorageError extends Error {}
