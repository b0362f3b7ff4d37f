import type { RoundRecord } from "../../engine/records/record.ts";
import type { Language } from "../../text/languages.ts";
import { RECORD_WORDS, type RecordWords } from "../../text/record-words.ts";

/** What it takes to tell of one record in one language. */
export interface Voice extends Pick<RecordWords, "t" | "words" | "mistake"> {
  readonly names: readonly string[];
  readonly title: string;
}

export async function voiceFor(record: RoundRecord, language: Language): Promise<Voice> {
  const told = await RECORD_WORDS.load(language);
  const names = told.names(record);
  const title = told.t("title", { rules: told.rules(record), names: names.join(", "), count: record.moves.length });
  return { ...told, names, title };
}
