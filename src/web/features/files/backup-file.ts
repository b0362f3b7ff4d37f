import * as v from "valibot";
import { decodeText, isOver } from "../../../engine/decode.ts";
import { InputError, isObject } from "../../../engine/errors.ts";
import { mendJson, nestsTooDeeply } from "../../../engine/records/json-text.ts";
import { sha256Hex } from "../../../engine/shuffle.ts";
import { wholeIn } from "../../platform/schema.ts";
import { savedRules } from "../../state/saved-rules.ts";
import { envelope, readStored, type Declaration } from "../../platform/storage.ts";
import { PARTS, type Backup } from "./backup-parts.ts";
import { BACKUP_KIND, isBackup } from "./kind.ts";

const BACKUP_FORMAT = 2;
/** Some hundred thousand rounds. */
export const BACKUP_MEGABYTES = 400;
export const BACKUP_BYTES = BACKUP_MEGABYTES * 1024 * 1024;
/** Each is compared with every saved one. */
export const BACKUP_RULE_SETS = 2000;

export type BackupProblem = "empty" | "foreign" | "too-large" | "cut-off" | "damaged" | "changed" | "newer";

export class BackupError extends Error {
  readonly problem: BackupProblem;

  constructor(problem: BackupProblem) {
    super(`The backup can't be restored: ${problem}.`);
    this.problem = problem;
  }
}

/** It depends on the content alone, and not on how an editor lays it out, orders it or composes its letters. */
function checksumOf(parts: unknown): string {
  const ordered = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return sha256Hex(JSON.stringify(parts, ordered).normalize()).slice(0, 16);
}

/** In ASCII, which every code page and chat app leaves alone. */
export function formatBackup(backup: Backup): string {
  const parts = Object.fromEntries(PARTS.map(({ key, format }) => [key, { format, data: backup[key] }]));
  const json = JSON.stringify({ kind: BACKUP_KIND, format: BACKUP_FORMAT, checksum: checksumOf(parts), parts });
  return `${json.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}

function readText(file: Uint8Array | string): string {
  if (isOver(file, BACKUP_BYTES)) throw new BackupError("too-large");
  return decodeText(file).trim();
}

/** A note or a message may have words before and after it. */
function parseJson(text: string): unknown {
  const braced = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  if (nestsTooDeeply(braced)) throw new BackupError("damaged");
  try {
    return JSON.parse(braced);
  } catch {
    const { json, complete } = mendJson(braced);
    if (!complete || json === "") throw new BackupError("cut-off");
    return JSON.parse(json);
  }
}

function readPart(stored: unknown, store: Declaration<unknown>): unknown {
  const part = v.parse(envelope, stored);
  if (part.format > store.format) throw new BackupError("newer");
  if (store.schema === savedRules.schema && Array.isArray(part.data) && part.data.length > BACKUP_RULE_SETS)
    throw new BackupError("too-large");
  return readStored(store, part);
}

function readBackup(value: unknown): Backup {
  if (v.parse(v.object({ format: wholeIn(1, Infinity) }), value).format > BACKUP_FORMAT) throw new BackupError("newer");
  const { parts, checksum } = v.parse(
    v.object({ parts: v.record(v.string(), v.unknown()), checksum: v.unknown() }),
    value,
  );
  if (checksum !== checksumOf(parts)) throw new BackupError("changed");
  try {
    return Object.fromEntries(
      Object.entries(parts).map(([name, stored]) => {
        // Format 1 has one part that isn't named for its store.
        const part = PARTS.find(({ key }) => key === (name === "record" ? "device-records" : name));
        if (part === undefined) throw new BackupError("newer");
        return [part.key, readPart(stored, part)];
      }),
    );
  } catch (error) {
    // The checksum holds, so rules or rounds that can't be read use something that this version lacks.
    throw error instanceof InputError ? new BackupError("newer") : error;
  }
}

/** Reads all of a backup, or throws a `BackupError`. */
export function parseBackup(file: Uint8Array | string): Backup {
  const text = readText(file);
  if (text === "") throw new BackupError("empty");
  if (!isBackup(text)) throw new BackupError("foreign");
  try {
    return readBackup(parseJson(text));
  } catch (error) {
    throw error instanceof BackupError ? error : new BackupError("damaged");
  }
}
