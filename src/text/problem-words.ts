// Why a rule file or a record was refused, and what is amiss with one that opened, in the editor's words.
import { isCard, type Rank } from "../engine/cards.ts";
import { UNREADABLE } from "../engine/decode.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type ValueSpec } from "../engine/mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../engine/descriptions/registry.ts";
import { EFFECTS, OPTION_NAMES } from "../engine/mechanisms/registry.ts";
import type { RecordError, RecordFault } from "../engine/records/record-file.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import { verifyRecord } from "../engine/records/verify.ts";
import { PRESETS } from "../engine/rules/presets.ts";
import type { RuleProblem } from "../engine/rules/problems.ts";
import { READABLE_FORMATS } from "../engine/rules/read-options.ts";
import { withChanges } from "../engine/rules/resolve.ts";
import { PRESET_NAMES, type Options } from "../engine/rules/rules.ts";
import { cleanText } from "../table/names.ts";
import { EDITOR_MESSAGES } from "./compiled/editor.ts";
import { PROBLEMS_MESSAGES } from "./compiled/problems.ts";
import { listIn } from "./grammar.ts";
import { derive, type Localized } from "./messages.ts";
import { RULE_WORDS } from "./rule-words.ts";
import { WORDS } from "./words.ts";

export interface ProblemWords {
  /** The cause of a problem or a warning, without its line. A warning needs the rules that it is about. */
  readonly cause: (problem: RuleProblem, rules?: Options) => string;
  /** "Line 3" */
  readonly line: (line: number) => string;
  /** A headline, and then the particulars. */
  readonly record: (error: RecordError) => string[];
  /** What to tell on opening a record; nothing if it is sound, or has a move that isn't allowed. */
  readonly notices: (record: RoundRecord) => string[];
}

export const PROBLEM_WORDS: Localized<ProblemWords> = derive(
  [PROBLEMS_MESSAGES, EDITOR_MESSAGES, RULE_WORDS, WORDS],
  ([t, editor, ruleWords, words], language) => {
    const labelOf = (option: string): string => (editor.has(option) ? editor.lookup(option) : option);

    /** The values that an option takes, by the names that the editor gives them, which a file may use too. */
    function valuesOf(option: string, spec: ValueSpec): string[] {
      if (spec.type === "map") return [t("takes.map")];
      if (spec.type === "list") return [t("takes.list")];
      if (spec.type === "several") return [spec.word, ...spec.choices.map(String)];
      const choices = spec.choices.map((choice) => {
        const effect = option === "effects" ? EFFECTS.find((name) => name === choice) : undefined;
        if (effect) return words.effect(effect);
        if (editor.has(`${option}.${choice}`)) return editor.lookup(`${option}.${choice}`);
        return typeof choice === "boolean"
          ? t(`takes.${choice}`)
          : choice === "none"
            ? editor("power.none")
            : String(choice);
      });
      return [...choices, ...(spec.range ? [t("takes.range", { min: spec.range[0], max: spec.range[1] })] : [])];
    }

    function takes({ option = "", path = [] }: RuleProblem): string[] {
      if (option === "preset") return PRESET_NAMES.map(words.preset);
      const name = OPTION_NAMES.find((known) => known === option);
      if (name === undefined) return option === "format" ? READABLE_FORMATS.map(String) : [t("takes.text")];
      const { values } = OPTION_SPECS[name];
      return valuesOf(name, values.type === "map" && path.length > 0 ? values.entry : values);
    }

    const cause: ProblemWords["cause"] = (problem, rules = PRESETS.classic) => {
      const { code, option = "", found = "", suggestion, phrase, fix } = problem;
      const values = {
        option: labelOf(option),
        found:
          code !== "not-in-pack" ? cleanText(found) : isCard(found) ? words.card(found) : words.rank(found as Rank),
        takes: code === "bad-value" ? listIn(language, "disjunction", takes(problem)) : "",
        min: MIN_PLAYERS,
        max: MAX_PLAYERS,
      };
      const changes = fix ? ruleWords.changes(withChanges(rules, fix), rules) : [];
      const sentences = [
        code === "not-a-power" && found !== "" && t("unknown-word", values),
        t.has(code) && t.lookup(code, values),
        phrase && ruleWords.phrase(rules, phrase),
        suggestion !== undefined && t("suggestion", { suggestion }),
        changes.length > 0 && t("fix", { changes: changes.join(" ") }),
      ];
      return sentences.filter(Boolean).join(" ");
    };

    function particulars(fault: RecordFault): string[] {
      if (fault.type === "rules") return [t("record.rules"), ...fault.problems.map((problem) => cause(problem))];
      if (fault.type === "move") return [t("record.move", { number: fault.number })];
      return [
        "field" in fault
          ? t(`record.${fault.type}`, { part: t.lookup(`part.${fault.field}`) })
          : t(`record.${fault.type}`),
      ];
    }

    return {
      cause,
      line: (line) => t("line", { line }),
      record: ({ problem, fault }) => [t(`record.${problem}`), ...(fault ? particulars(fault) : [])],
      notices(record) {
        const verdict = verifyRecord({ ...record, proof: undefined });
        const type = verdict.ok ? null : verdict.type;
        const unreadable = [...record.names, record.rulesName ?? ""].some((name) => name.includes(UNREADABLE));
        return [
          ...(type === "unfinished" || type === "places" ? [t(`notice.${type}`)] : []),
          ...(unreadable ? [t("unreadable-letters")] : []),
        ];
      },
    };
  },
);
