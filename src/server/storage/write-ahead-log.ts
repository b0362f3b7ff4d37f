// Ties a write-ahead log to its database file.
//
// SQLite applies whatever log it finds beside a file, so the log that a crash left would undo, or corrupt, a backup that
// was copied over that file. Here each log begins by giving the database's header a new random stamp, and noting the old.
import { randomInt } from "node:crypto";
import { closeSync, existsSync, openSync, readSync, renameSync, rmSync } from "node:fs";
import { rollBack, type Connection } from "./sqlite-driver.ts";

/** Offsets, from https://sqlite.org/fileformat.html. The stamps are `user_version` and `application_id`. */
const HEADER = { journal: 18, stamp: 60, formerStamp: 68, bytes: 100 };
const FIRST_FRAME = { pageNumber: 32, page: 56 };
const WRITE_AHEAD = 2;

type Checkpoint = Readonly<Record<"busy" | "log" | "checkpointed", number>>;

/** Folds the log into the file, and begins the next. While a reader or a full disk is in the way, the old log goes on. */
export function beginNewLog(connection: Connection): void {
  try {
    const checkpoint = (mode: string): Checkpoint =>
      connection.prepare(`pragma wal_checkpoint(${mode})`).all()[0] as Checkpoint;
    // The second would wait for a backup that the first has found to be reading.
    const { log, checkpointed } = checkpoint("passive");
    if (checkpointed < log || checkpoint("restart").busy !== 0) return;
    const [{ user_version: former }] = connection.prepare("pragma user_version").all() as [{ user_version: number }];
    connection.exec(
      `begin immediate; pragma application_id = ${former}; pragma user_version = ${randomInt(1, 2 ** 31)}; commit`,
    );
  } catch {
    rollBack(connection);
  }
}

/** Zeros stand for what the file lacks. */
function startOf(file: string): Buffer {
  const start = Buffer.alloc(FIRST_FRAME.page + HEADER.bytes);
  if (!existsSync(file)) return start;
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, start);
    return start;
  } finally {
    closeSync(descriptor);
  }
}

function stampsIn(header: Buffer): number[] {
  return [header.readInt32BE(HEADER.stamp), header.readInt32BE(HEADER.formerStamp)];
}

function hasForeignLog(file: string): boolean {
  const [header, log] = [startOf(file), startOf(`${file}-wal`)];
  const firstPage = log.readUInt32BE(FIRST_FRAME.pageNumber);
  if (firstPage === 0) return false;
  // A backup has never had a log.
  if (header[HEADER.journal] !== WRITE_AHEAD) return true;
  // A log that another program began has no stamp.
  if (firstPage !== 1) return false;
  const [[stamp, former], logged] = [stampsIn(header), stampsIn(log.subarray(FIRST_FRAME.page))];
  // The file is as it was when the log began, or has had this log folded in.
  return stamp !== logged[1] && stamp !== logged[0] && former !== logged[0];
}

/** Call it before the file is opened, with its folder locked. Gives the log's new name, if it wasn't this file's. */
export function setForeignLogAside(file: string): string | null {
  if (!hasForeignLog(file)) return null;
  const aside = `${file}-wal.${Date.now()}.unused`;
  renameSync(`${file}-wal`, aside);
  rmSync(`${file}-shm`, { force: true });
  return aside;
}
