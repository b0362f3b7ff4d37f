import { StorageError } from "./store.ts";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EEXIST: "a file has that name",
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "its host name is unknown",
  EAI_AGAIN: "its host name is unknown",
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}

/** One sentence, such as "Can't write to /data: the disk is full." */
export function failure(action: string, error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const cause = CAUSES[codeOf(error)] ?? (error as Error).message.replace(/\s+/g, " ").replace(/\.$/, "");
  return new StorageError(`Can't ${action}: ${cause}.`);
}
