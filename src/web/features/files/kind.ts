import { decodeText } from "../../../engine/decode.ts";

/** What a backup says that it is. It is one word, which no wrapping of lines can break. */
export const BACKUP_KIND = "onecard-backup";

const HEAD_BYTES = 4096;

export function isBackup(text: string): boolean {
  return new RegExp(String.raw`kind\W{1,9}${BACKUP_KIND}`).test(text);
}

/** One byte more than the limit, so that a reader can tell a file that is too large. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

async function headOf(file: File): Promise<string> {
  const head = await bytesOf(file, HEAD_BYTES).catch(() => new Uint8Array());
  return decodeText(head);
}

export async function isBackupFile(file: File): Promise<boolean> {
  return isBackup(await headOf(file));
}

/** A record is known by its first fields, even if it is cut off or too large to be rules. */
export async function isRecordFile(file: File): Promise<boolean> {
  return /"format"\s*:\s*\d+\s*,\s*"rules"\s*:/.test(await headOf(file));
}
