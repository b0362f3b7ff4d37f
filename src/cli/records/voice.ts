import type { RoundRecord } from "../../engine/record.ts";
import { cleanText } from "../../table/names.ts";
import type { Translate } from "../../text/catalogue.ts";
import type en from "../../text/catalogues/records/en.ts";
import { RECORDS_MESSAGES } from "../../text/catalogues/records/index.ts";
import type { Language } from "../../text/languages.ts";
import { nearestPreset } from "../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../text/rule-words.ts";
import { WORDS, type Words } from "../../text/words.ts";

const NAME_LENGTH = 32;

/** What it takes to tell of one record in one language. */
export interface Voice {
  readonly t: Translate<typeof en>;
  readonly words: Words;
  /** Safe for a terminal: a record may come from anyone. */
  readonly names: readonly string[];
  readonly title: string;
}

export async function voiceFor(record: RoundRecord, language: Language): Promise<Voice> {
  const [t, words, ruleWords] = await Promise.all([
    RECORDS_MESSAGES.load(language),
    WORDS.load(language),
    RULE_WORDS.load(language),
  ]);
  const names = record.names.map(
    (name, seat) => Array.from(cleanText(name)).slice(0, NAME_LENGTH).join("") || t("seat", { seat }),
  );
  const rules = ruleWords.title(record.rules, nearestPreset(record.rules));
  return { t, words, names, title: t("title", { rules, names: names.join(", "), count: record.moves.length }) };
}
