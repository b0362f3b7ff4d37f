import { decodeText } from "../../../engine/decode.ts";
import { groupBy } from "../../../engine/group-by.ts";
import { parseRecords, RECORD_LIST_BYTES, RecordError } from "../../../engine/records/record-file.ts";
import { packRecord } from "../../../engine/records/record-link.ts";
import { ruleSetOf } from "../../../engine/rules/edits.ts";
import { RulesError, type RuleProblem } from "../../../engine/rules/problems.ts";
import { RULE_FILE_BYTES } from "../../../engine/rules/rule-file.ts";
import type { Options } from "../../../engine/rules/rules.ts";
import { cleanText } from "../../../table/names.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { nearestPreset } from "../../../text/nearest-preset.ts";
import { PROBLEM_WORDS } from "../../../text/problem-words.ts";
import { parseRuleFile } from "../../../text/rule-file.ts";
import { textNow } from "../../state/language.ts";
import { address, navigate } from "../../platform/navigation.ts";
import { bytesOf, isBackupFile, isRecordFile } from "./kind.ts";
import { toast } from "../../platform/toast.ts";
import { importReport, type ReportLine } from "./ImportReport.tsx";
import { cleanName, keepRules, twinsOf } from "../../state/save-rules.ts";
import { packRules } from "../../state/rule-link.ts";

async function linesOf(problems: readonly RuleProblem[], rules?: Options): Promise<ReportLine[]> {
  const words = await textNow(PROBLEM_WORDS);
  const inOrder = [...problems].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return groupBy(inOrder, ({ line }) => String(line)).map((ofLine) => {
    const [{ line, text = "" }] = ofLine;
    return {
      where: line === undefined ? undefined : words.line(line),
      text: cleanText(text),
      causes: [...new Set(ofLine.map((problem) => words.cause(problem, rules)))],
    };
  });
}

/** A record opens as a replay, with the offer to take its rules. */
async function openRecord(file: File): Promise<void> {
  const t = await textNow(EDITOR_MESSAGES);
  const [record] = parseRecords(await bytesOf(file, RECORD_LIST_BYTES)).slice(-1);
  if (record === undefined) return;
  const link = packRules({
    name: cleanName(record.rulesName ?? ""),
    ruleSet: ruleSetOf(nearestPreset(record.rules), record.rules),
  });
  navigate(`/replay/${packRecord(record)}`);
  toast(t("wasRecord"), { action: { label: t("takeRules"), run: () => navigate(`/rules?link=${link}`) } });
}

async function addRules(file: File): Promise<void> {
  const t = await textNow(EDITOR_MESSAGES);
  const { name, ruleSet, rules, warnings } = parseRuleFile(await bytesOf(file, RULE_FILE_BYTES));
  const [twin] = twinsOf(ruleSet);
  const fileName = cleanName(file.name.replace(/(.)\.\w+$/, "$1"));
  const saved = twin ?? keepRules({ name: cleanName(name ?? "") || fileName || t("defaultName"), ruleSet });
  const headline = t(twin ? "known" : "imported", { name: saved.name });
  importReport.set({ refused: false, headline, lines: await linesOf(warnings, rules) });
}

/** The offer to open a file without the lines that weren't understood, where nothing else is wrong with it. */
function leaveOut(file: File, error: unknown): (() => void) | undefined {
  const codes: readonly RuleProblem["code"][] = ["not-a-rule", "not-a-power", "no-colon", "unknown-option"];
  if (!(error instanceof RulesError) || !error.problems.every(({ code }) => codes.includes(code))) return undefined;
  const isKept = (index: number): boolean => !error.problems.some(({ line }) => line === index + 1);
  return () =>
    void bytesOf(file, RULE_FILE_BYTES).then((bytes) => {
      const lines = decodeText(bytes).split("\n");
      return importFile(new File([lines.map((line, index) => (isKept(index) ? line : "")).join("\n")], file.name));
    });
}

/** Adds a file's rules to the saved ones, and goes to their list, which tells how that went. */
export async function importFile(file: File): Promise<void> {
  if ((await isBackupFile(file)) && (await (await import("./open-backup.ts")).openBackup(file))) return;
  const t = await textNow(EDITOR_MESSAGES);
  try {
    if (await isRecordFile(file)) await openRecord(file);
    else
      await addRules(file).catch((error: unknown) => {
        if (error instanceof RulesError && error.problems[0]?.code === "record") return openRecord(file);
        throw error;
      });
  } catch (error) {
    const causes = error instanceof RecordError ? (await textNow(PROBLEM_WORDS)).record(error) : [];
    const lines = error instanceof RulesError ? await linesOf([...error.problems, ...error.warnings]) : [{ causes }];
    importReport.set({
      refused: true,
      headline: t("badFile", { name: cleanName(file.name) }),
      lines,
      onLeaveOut: leaveOut(file, error),
    });
  }
  if (!/^\/(rules|replay)/.test(address.get())) navigate("/rules");
}
