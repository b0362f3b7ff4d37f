import { existsSync } from "node:fs";
import { lookUpCode, tableRecords } from "../../client/api.ts";
import { parseRecords, readRecord, RECORD_LIST_BYTES } from "../../engine/records/record-file.ts";
import { unpackRecord } from "../../engine/records/record-link.ts";
import type { RoundRecord } from "../../engine/records/record.ts";
import { parseLink, type Link } from "../../protocol/links.ts";
import { readUpTo } from "../../system/files.ts";
import { UsageError, valueOf } from "../../system/usage.ts";
import type { Language } from "../../text/languages.ts";
import { RECORD_WORDS, type RecordWords } from "../../text/record-words.ts";

export interface RoundFlag {
  readonly round?: number;
}

async function recordsOfTable(link: Link): Promise<RoundRecord[]> {
  const { table } = "table" in link ? link : valueOf(await lookUpCode(link.base, link.code));
  const records: unknown = valueOf(await tableRecords(link.base, table));
  if (!Array.isArray(records) || records.length === 0) throw new UsageError("No round has ended at this table yet.");
  return records.map(readRecord);
}

function tableAt(source: string): Link | null {
  return existsSync(source) ? null : parseLink(source);
}

async function recordsAt(source: string): Promise<RoundRecord[]> {
  const linked = /^https?:\/\/[^#]*#\/replay\/(.*)/s.exec(source)?.[1];
  if (linked !== undefined) return [unpackRecord(linked)];
  const table = tableAt(source);
  return table ? recordsOfTable(table) : parseRecords(await readUpTo(source, RECORD_LIST_BYTES));
}

/** The records in a file, a replay link or a table's link; with `--round`, just that one. */
export async function loadRecords(source: string, { round }: RoundFlag): Promise<RoundRecord[]> {
  const records = await recordsAt(source);
  if (round === undefined) return records;
  if (round <= records.length) return records.slice(round - 1, round);
  throw new UsageError(
    `There is no round ${round}: the ${tableAt(source) ? "table" : "file"} holds ${records.length}.`,
  );
}

/** The one record that is meant. Of a table, that is its last round. */
export async function loadRecord(source: string, flags: RoundFlag): Promise<RoundRecord> {
  const records = await loadRecords(source, flags);
  const last = records.at(-1);
  if (last !== undefined && (records.length === 1 || tableAt(source))) return last;
  throw new UsageError(`The file holds ${records.length} rounds: pick one with --round.`);
}

/** One record's words in one language. */
export interface RecordText {
  readonly told: RecordWords;
  readonly names: readonly string[];
  readonly title: string;
}

export async function loadRecordText(record: RoundRecord, language: Language): Promise<RecordText> {
  const told = await RECORD_WORDS.load(language);
  const names = told.names(record);
  const title = told.t("title", { rules: told.rules(record), names: names.join(", "), count: record.moves.length });
  return { told, names, title };
}
