import { parseRecords, RECORD_LIST_BYTES } from "../../engine/records/record-file.ts";
import { unpackRecord } from "../../engine/records/record-link.ts";
import type { RoundRecord } from "../../engine/records/record.ts";
import { firstIllegalMove } from "../../engine/records/verify.ts";
import { readUpTo } from "../../system/files.ts";
import { CheckFailed, UsageError } from "../../system/usage.ts";
import type { Language } from "../../text/languages.ts";
import { RECORD_WORDS, type RecordWords } from "../../text/record-words.ts";

export interface RoundFlag {
  readonly round?: number;
}

/** The records in a file or a replay link; with `--round`, just that one. */
export async function loadRecords(source: string, { round }: RoundFlag): Promise<RoundRecord[]> {
  const linked = /^https?:\/\/[^#]*#\/replay\/(.*)/s.exec(source)?.[1];
  const records =
    linked === undefined ? parseRecords(await readUpTo(source, RECORD_LIST_BYTES)) : [unpackRecord(linked)];
  if (round === undefined) return records;
  if (round > records.length) throw new UsageError(`There is no round ${round}: the file holds ${records.length}.`);
  return records.slice(round - 1, round);
}

export async function loadRecord(source: string, flags: RoundFlag): Promise<RoundRecord> {
  const [record, ...more] = await loadRecords(source, flags);
  if (record === undefined || more.length > 0) {
    throw new UsageError(`The file holds ${more.length + 1} rounds: pick one with --round.`);
  }
  return record;
}

export function checkMoves(record: RoundRecord): void {
  const illegal = firstIllegalMove(record);
  if (illegal !== null) throw new CheckFailed(illegal);
}

/** One record's words in one language. */
export interface RecordText extends Pick<RecordWords, "t" | "words" | "mistake"> {
  readonly names: readonly string[];
  readonly title: string;
}

export async function loadRecordText(record: RoundRecord, language: Language): Promise<RecordText> {
  const told = await RECORD_WORDS.load(language);
  const names = told.names(record);
  const title = told.t("title", { rules: told.rules(record), names: names.join(", "), count: record.moves.length });
  return { ...told, names, title };
}
