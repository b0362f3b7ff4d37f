// Files in the user's data folder.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { randomHex } from "../table/random.ts";
import { fileError } from "../system/files.ts";

/** Only its owner can read the file, and a crash leaves the old text or the new, never half of it. */
export function writePrivately(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, text, { mode: 0o600 });
    renameSync(draft, path);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Null if there is no such file. */
export function readIfThere(path: string): string | null {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (isAbsent(error)) return null;
    throw fileError("read", path, error);
  }
}

function isAbsent(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
}

/** Renames a file that can't be used, and returns its new path. */
export function setAside(path: string): string {
  const aside = `${path}.${randomHex(3)}.damaged`;
  try {
    renameSync(path, aside);
  } catch (error) {
    throw fileError("write", aside, error);
  }
  return aside;
}

export function removeIfThere(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    if (!isAbsent(error)) throw fileError("write", path, error);
  }
}

export interface StoredFile {
  readonly path: string;
  readonly writtenAt: Date;
}

/** A folder's JSON files, the latest first. */
export function filesIn(folder: string): StoredFile[] {
  try {
    return readdirSync(folder)
      .filter((name) => name.endsWith(".json"))
      .map((name) => ({ path: join(folder, name), writtenAt: statSync(join(folder, name)).mtime }))
      .sort((a, b) => b.writtenAt.getTime() - a.writtenAt.getTime());
  } catch (error) {
    if (isAbsent(error)) return [];
    throw fileError("read", folder, error);
  }
}
