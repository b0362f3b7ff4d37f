import { isLevel, type Level } from "../../bots/levels.ts";
import { isObject, isWhole } from "../../engine/errors.ts";
import { PRESET_NAMES } from "../../engine/rules/rules.ts";
import type { TakenBack } from "../../table/local-save.ts";
import type { TableView } from "../../table/view.ts";
import { createStore } from "../platform/storage.ts";

/** Named house rules are counted together. */
export const RULE_GROUPS = [...PRESET_NAMES, "house"] as const;
export type RuleGroup = (typeof RULE_GROUPS)[number];

export const COUNTS = ["rounds", "roundsWon", "matches", "matchesWon", "streak", "bestStreak"] as const;

export type RecordRow = Readonly<Record<(typeof COUNTS)[number], number>> & {
  readonly rules: RuleGroup;
  readonly level: Level;
};

function isRecordRow(data: unknown): data is RecordRow {
  return (
    isObject(data) &&
    RULE_GROUPS.includes(data.rules as RuleGroup) &&
    isLevel(data.level) &&
    COUNTS.every((count) => isWhole(data[count], 0, Infinity))
  );
}

export function readRows(data: unknown): readonly RecordRow[] {
  if (!Array.isArray(data) || !data.every(isRecordRow)) throw new TypeError("The own record is a list of rows.");
  return data;
}

export const ownRecord = createStore({ key: "own-record", format: 1, initial: [], read: readRows });

/** Counts a round that has just ended, if one person played it against bots and took no move back. */
export function countRound({ players, settings, round, champions, me }: TableView, takenBack: TakenBack): void {
  if (takenBack === "round") return;
  const level = players.find(({ bot }) => bot !== null)?.bot;
  if (!level || me === null || round?.seat == null || players.filter(({ bot }) => bot === null).length > 1) return;

  const rules = (settings.rulesName === "" ? settings.ruleSet.preset : null) ?? "house";
  const rows = ownRecord.get();
  const before = rows.find((row) => row.rules === rules && row.level === level);
  const won = round.places?.[round.seat] === 1;
  const plus = (count: (typeof COUNTS)[number], applies = true): number => (before?.[count] ?? 0) + Number(applies);
  const streak = won ? plus("streak") : 0;
  const after: RecordRow = {
    rules,
    level,
    rounds: plus("rounds"),
    roundsWon: plus("roundsWon", won),
    matches: plus("matches", takenBack === null && champions.length > 0),
    matchesWon: plus("matchesWon", takenBack === null && champions.includes(me)),
    streak,
    bestStreak: Math.max(streak, before?.bestStreak ?? 0),
  };
  ownRecord.set([...rows.filter((row) => row !== before), after]);
}
