// What the host asks of a runtime: storage, timers and connections. Any call may reject, and none hangs.
import type { ErrorCode, ListedTable } from "../protocol/messages.ts";
import type { Clock, Think } from "../table/runner.ts";
import type { OpenTables } from "../table/settings.ts";
import type { PlayerId } from "../table/state.ts";
import type { RecordRange, StoredRecord, TableJournal } from "./journal.ts";
import type { Limits } from "./limits.ts";

export type TableId = string;

/** What every part of the host works with. */
export interface Context {
  readonly clock: Clock;
  readonly limits: Limits;
  readonly openTables: OpenTables;
  /** Aborted when this process starts to shut down. */
  readonly closing: AbortSignal;
  /** Logs a failure. */
  readonly report: (error: unknown) => void;
  /** These two keep count, for metrics. */
  readonly refused: (code: ErrorCode) => void;
  readonly flooded: () => void;
}

/** A WebSocket. */
export interface Channel {
  send(text: string): void;
  /** With `abruptly`, it reads no more of what is on its way. */
  close(abruptly: boolean): void;
}

/** What a runtime knows of an HTTP request, besides the request itself. */
export interface Visit {
  /** The client's address, as limits count it. */
  readonly address: string;
  /** The base of links, for this client. */
  base(): string;
  /** Calls back once the answer has been sent, or never will be. */
  whenAnswered(callback: () => void): void;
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

/** What a site keeps about all its tables together. */
export interface Directory {
  readonly codes: Codes;
  /** Told how a table stands in the list whenever that changes; null takes it off. */
  list(table: TableId, listing: ListedTable | null): Promise<void>;
  /** The open tables, in any order. Unless `fresh`, they may be a moment old. */
  listed(fresh: boolean): Promise<readonly ListedTable[]>;
  /** About what all the tables take. */
  storedBytes(): Promise<number>;
}

/** A person at a table. */
export interface Person {
  readonly table: TableId;
  readonly player: PlayerId;
}

/** Who is present, other than by a socket of this process. */
export interface Leases {
  /** This process has a socket of theirs, until `release`. */
  hold(who: Person): Promise<void>;
  release(who: Person): Promise<void>;
  /** They are present until this time at least. */
  extend(who: Person, until: number): Promise<void>;
  isPresent(who: Person, now: number): Promise<boolean>;
  /** The table's log says that they have gone. */
  forget(who: Person, now: number): Promise<void>;
}

/** A part of a process's time and bandwidth. It runs jobs in order, and holds them back while it is used up. */
export interface Share {
  /** The job must not throw. */
  run(job: () => void): void;
  /** For work that can't be timed, because a library does it. */
  spendTime(ms: number): void;
  spendBytes(bytes: number): void;
}

/** Only the part of `work` before its first `await` is timed. */
export function within<Result>(share: Share, work: () => Result | Promise<Result>): Promise<Result> {
  return new Promise((resolve) => share.run(() => resolve(new Promise<Result>((done) => done(work())))));
}

/** What one table runs on. */
export interface TablePorts {
  readonly journal: TableJournal;
  readonly records: (range: RecordRange) => Promise<StoredRecord[]>;
  readonly leases: Leases;
  readonly directory: Pick<Directory, "codes" | "list">;
  readonly think: Think;
  /** Whether other processes write to the same log. */
  readonly shared: boolean;
  /** When the last outage ended. */
  readonly reachableSince: () => number;
  readonly newShare: () => Share;
  /** Calls back just in time for an append to join the next commit. The callback must not throw. */
  readonly beforeCommit: (callback: () => void) => void;
  /** Calls back once the promises in hand have settled. */
  readonly soon: (callback: () => void) => void;
}
