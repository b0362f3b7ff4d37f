import { decodeText } from "../../../engine/decode.ts";

/** What a backup says that it is. It is one word, which no wrapping of lines can break. */
export const BACKUP_KIND = "onecard-backup";

const HEAD_BYTES = 4096;

export function isBackup(text: string): boolean {
  return new RegExp(String.raw`kind\W{1,9}${BACKUP_KIND}`).test(text);
}

async function headOf(file: File): Promise<string> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return decodeText(new Uint8Array(head));
}

export async function isBackupFile(file: File): Promise<boolean> {
  return isBackup(await headOf(file));
}

/** A record is known by its first fields, even if it is cut off or too large to be rules. */
export async function isRecordFile(file: File): Promise<boolean> {
  return /"format"\s*:\s*\d+\s*,\s*"rules"\s*:/.test(await headOf(file));
}
