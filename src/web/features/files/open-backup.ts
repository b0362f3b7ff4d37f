import { parseRecords } from "../../../engine/records/record-file.ts";
import { address, navigate } from "../../platform/navigation.ts";
import { createSignal } from "../../platform/signal.ts";
import { BACKUP_BYTES, BackupError, parseBackup, type BackupProblem } from "./backup-file.ts";
import { askForPersistence } from "../../platform/persistence.ts";
import { restore, type Restored } from "./backup-parts.ts";
import { bytesOf } from "./kind.ts";

/** How the last attempt to restore went. */
export const outcome = createSignal<Restored | BackupProblem | "unreadable" | "full" | null>(null);

async function isRulesOrRecord(bytes: Uint8Array): Promise<boolean> {
  const { parseRuleFile } = await import("../../../text/rule-file.ts");
  const checks = [() => parseRecords(bytes).length, () => Object.keys(parseRuleFile(bytes).ruleSet).length];
  return checks.some((count) => {
    try {
      return count() > 0;
    } catch {
      return false;
    }
  });
}

async function attempt(file: File): Promise<ReturnType<typeof outcome.get>> {
  // A file in a cloud drive may not be there to read.
  const bytes = await bytesOf(file, BACKUP_BYTES).catch(() => null);
  if (bytes === null) return "unreadable";
  try {
    const restored = await restore(parseBackup(bytes));
    askForPersistence();
    return restored ?? "full";
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    return error.problem === "foreign" && (await isRulesOrRecord(bytes)) ? null : error.problem;
  }
}

/** Restores a backup, and goes to the page that tells how that went. False for rules or a record, which it leaves. */
export async function openBackup(file: File): Promise<boolean> {
  outcome.set(null);
  outcome.set(await attempt(file));
  if (outcome.get() === null) return false;
  if (address.get() !== "/backup") navigate("/backup");
  return true;
}
