import { defaultDataFolder } from "../system/data-folder.ts";
import { StorageError } from "../server/storage/store.ts";
import { backUp, copyToPostgres, type Transferred } from "../server/storage/transfer.ts";
import { UsageError } from "../system/usage.ts";

async function report(verb: string, transfer: Promise<Transferred>): Promise<void> {
  try {
    const { tables, to } = await transfer;
    process.stdout.write(`${verb} ${tables} ${tables === 1 ? "table" : "tables"} to ${to}\n`);
  } catch (error) {
    throw error instanceof StorageError ? new UsageError(error.message) : error;
  }
}

export function runBackup(destination: string, data = defaultDataFolder()): Promise<void> {
  return report("Backed up", backUp(data, destination));
}

export function runCopy(url: string, data = defaultDataFolder()): Promise<void> {
  return report("Copied", copyToPostgres(data, url));
}
