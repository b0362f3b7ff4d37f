// A record for a player to look at, whose faults are told in their language.
import { RecordError } from "../../engine/records/record-file.ts";
import type { RoundRecord } from "../../engine/records/record.ts";
import { firstIllegalMove } from "../../engine/records/verify.ts";
import { printWarning } from "../../system/files.ts";
import { chosenLanguage, type LanguageFlag } from "../../system/language-option.ts";
import { CheckFailed, UsageError } from "../../system/usage.ts";
import { PROBLEMS_MESSAGES } from "../../text/compiled/problems.ts";
import { PROBLEM_WORDS } from "../../text/problem-words.ts";
import { loadRecord, type RoundFlag } from "./load.ts";

export async function openRecord(source: string, flags: RoundFlag & LanguageFlag): Promise<RoundRecord> {
  const language = chosenLanguage(flags);
  const words = await PROBLEM_WORDS.load(language);
  try {
    const record = await loadRecord(source, flags);
    words.notices(record).forEach(printWarning);
    return record;
  } catch (error) {
    // In English the error's own sentence says more: it has the fields' names.
    throw error instanceof RecordError && language !== "en" ? new UsageError(words.record(error).join(" ")) : error;
  }
}

export async function checkMoves(record: RoundRecord, flags: LanguageFlag): Promise<void> {
  const illegal = firstIllegalMove(record);
  if (illegal === null) return;
  const language = chosenLanguage(flags);
  const t = await PROBLEMS_MESSAGES.load(language);
  throw new CheckFailed(language === "en" ? illegal.message : t("notice.move", { number: illegal.number }));
}
