// Files in the user's data folder.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { randomHex } from "../table/random.ts";
import { fileError, onFile } from "../system/files.ts";

/** Only its owner can read the file, and a crash leaves the old text or the new, never half of it. */
export function writePrivately(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  onFile("write", path, () => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, text, { mode: 0o600 });
    renameSync(draft, path);
  });
}

/** As `onFile`, but null if there is no such file. */
function ifThere<Result>(verb: "read" | "write", path: string, operation: () => Result): Result | null {
  try {
    return operation();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return null;
    throw fileError(verb, path, error);
  }
}

/** Empty if there is no such file. */
export function readIfThere(path: string): string {
  return ifThere("read", path, () => readFileSync(path, "utf8")) ?? "";
}

/** Renames a file that can't be used, and returns its new path. */
export function setAside(path: string): string {
  const aside = `${path}.${randomHex(3)}.damaged`;
  onFile("write", aside, () => renameSync(path, aside));
  return aside;
}

export function removeIfThere(path: string): void {
  ifThere("write", path, () => rmSync(path));
}

export interface StoredFile {
  readonly path: string;
  readonly writtenAt: Date;
}

/** A folder's JSON files, the latest first. */
export function filesIn(folder: string): StoredFile[] {
  const fileOf = (name: string): StoredFile => ({
    path: join(folder, name),
    writtenAt: statSync(join(folder, name)).mtime,
  });
  const files = ifThere("read", folder, () =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".json") ? fileOf(name) : [])),
  );
  return (files ?? []).sort((a, b) => b.writtenAt.getTime() - a.writtenAt.getTime());
}
