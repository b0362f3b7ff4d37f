import { decodeText } from "../../../engine/decode.ts";
import { InputError, isObject, isWhole } from "../../../engine/errors.ts";
import { mendJson, nestsTooDeeply } from "../../../engine/records/json-text.ts";
import { sha256Hex } from "../../../engine/shuffle.ts";
import { preferences } from "../../state/preferences.ts";
import type { Store } from "../../platform/storage.ts";
import { deviceRecords } from "../../state/device-records.ts";
import { keptRounds } from "../../state/history.ts";
import { savedRules } from "../../state/saved-rules.ts";
import { BACKUP_KIND, isBackup } from "./kind.ts";

const BACKUP_FORMAT = 1;
export const BACKUP_MEGABYTES = 16;
export const BACKUP_BYTES = BACKUP_MEGABYTES * 1024 * 1024;
/** Of rule sets, rounds or devices. */
export const BACKUP_ITEMS = 1000;

/** Each part is written as its store keeps it, so what opens a store's older formats opens older backups too. */
const STORES = { preferences, rules: savedRules, record: deviceRecords, history: keptRounds };
type Part = keyof typeof STORES;
const PARTS = Object.keys(STORES) as Part[];

export type Backup = { readonly [Name in Part]: ReturnType<(typeof STORES)[Name]["get"]> };

export type BackupProblem = "empty" | "foreign" | "too-large" | "cut-off" | "damaged" | "changed" | "newer" | "full";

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
  const parts = Object.fromEntries(PARTS.map((part) => [part, { format: STORES[part].format, data: backup[part] }]));
  const json = JSON.stringify({ kind: BACKUP_KIND, format: BACKUP_FORMAT, checksum: checksumOf(parts), parts });
  return `${json.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}

function readText(file: Uint8Array | string): string {
  try {
    return decodeText(file, { bytes: BACKUP_BYTES, refusal: "" }).trim();
  } catch (error) {
    throw error instanceof InputError ? new BackupError("too-large") : error;
  }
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

function checkFormat(value: unknown, newest: number): asserts value is Record<string, unknown> & { format: number } {
  if (!isObject(value) || !isWhole(value.format, 1, Infinity)) throw new BackupError("damaged");
  if (value.format > newest) throw new BackupError("newer");
}

function readPart(stored: unknown, { format, read }: Pick<Store<unknown>, "format" | "read">): unknown {
  checkFormat(stored, format);
  if (Array.isArray(stored.data) && stored.data.length > BACKUP_ITEMS) throw new BackupError("too-large");
  return read(stored.data, stored.format);
}

function readBackup(value: unknown): Backup {
  checkFormat(value, BACKUP_FORMAT);
  const { parts, checksum } = value;
  if (!isObject(parts)) throw new BackupError("damaged");
  if (checksum !== checksumOf(parts)) throw new BackupError("changed");
  try {
    return Object.fromEntries(PARTS.map((part) => [part, readPart(parts[part], STORES[part])])) as Backup;
  } catch (error) {
    // It is as it was written, so rules or rounds that can't be read use something that this version lacks.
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
