import { parseMove } from "../engine/notation.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { View } from "../engine/view.ts";
import type { Mistake } from "../lab/review.ts";
import { cleanText } from "../table/names.ts";
import { derive, type Localized } from "./messages.ts";
import { RECORDS_MESSAGES, type RecordsText } from "./compiled/records.ts";
import { HINT_WORDS } from "./hint-words.ts";
import { nearestPreset } from "./nearest-preset.ts";
import { RULE_WORDS } from "./rule-words.ts";
import { WORDS, type Words } from "./words.ts";

const NAME_LENGTH = 32;

export interface MistakeWords {
  readonly heading: string;
  readonly chosen: string;
  readonly better: string;
  readonly reason: string;
}

/** Records and their reviews in words, for web and terminal. */
export interface RecordWords {
  readonly t: RecordsText;
  readonly words: Words;
  /** Short, never empty and without control characters: a record may come from anyone. */
  readonly names: (record: RoundRecord) => string[];
  /** The name of the house rules or the preset, or else "House rules". */
  readonly rules: (record: RoundRecord) => string;
  /** `view` is the position that the move was made in. */
  readonly mistake: (mistake: Mistake, view: View, names: readonly string[]) => MistakeWords;
}

export function percent(share: number): number {
  return Math.round(share * 100);
}

export const RECORD_WORDS: Localized<RecordWords> = derive(
  [RECORDS_MESSAGES, WORDS, RULE_WORDS, HINT_WORDS],
  ([t, words, ruleWords, hints]) => ({
    t,
    words,
    names: (record) =>
      record.names.map(
        (name, seat) => Array.from(cleanText(name)).slice(0, NAME_LENGTH).join("") || t("seat", { seat: seat + 1 }),
      ),
    rules: ({ rules, rulesName = "" }) => cleanText(rulesName) || ruleWords.title(rules, nearestPreset(rules)),
    mistake(mistake, view, names) {
      const said = (move: string): string => words.move(parseMove(move), { view });
      return {
        heading: t("mistake", {
          number: mistake.index + 1,
          name: names[mistake.seat] ?? "",
          grade: t(`grade.${mistake.grade}`),
        }),
        chosen: t("played", { move: said(mistake.move) }),
        better: t("better", { move: said(mistake.better), points: percent(mistake.loss) }),
        reason: hints.reason(mistake, names),
      };
    },
  }),
);
