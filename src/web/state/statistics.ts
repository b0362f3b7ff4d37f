import * as v from "valibot";
import { LEVELS } from "../../bots/levels.ts";
import { PRESET_NAMES } from "../../engine/rules/rules.ts";
import type { TakenBack } from "../../table/local-save.ts";
import type { TableView } from "../../table/view.ts";
import { whole } from "../platform/schema.ts";
import { createStore } from "../platform/storage.ts";

/** Named house rules are counted together. */
export const RULE_GROUPS = [...PRESET_NAMES, "house"] as const;

export const COUNTS = ["rounds", "roundsWon", "matches", "matchesWon", "streak", "bestStreak"] as const;

const rowSchema = v.object({
  rules: v.picklist(RULE_GROUPS),
  level: v.picklist(LEVELS),
  ...v.entriesFromList(COUNTS, whole),
});

/** The counts under one group of rules, against one level. */
export type LevelStatistics = v.InferOutput<typeof rowSchema>;
export const statisticsSchema = v.array(rowSchema);

export const statistics = createStore({ key: "own-record", format: 1, initial: [], schema: statisticsSchema });

/** Counts a round that has just ended, if one person played it against bots and took no move back; and says where. */
export function countRound(
  { players, settings, round, champions, me }: TableView,
  takenBack: TakenBack,
): Pick<LevelStatistics, "rules" | "level"> | null {
  if (takenBack === "round") return null;
  const level = players.find(({ bot }) => bot !== null)?.bot;
  if (!level || me === null || round?.seat == null || players.filter(({ bot }) => bot === null).length > 1) return null;

  const rules = (settings.rulesName === "" ? settings.ruleSet.preset : null) ?? "house";
  const rows = statistics.get();
  const before = rows.find((row) => row.rules === rules && row.level === level);
  const won = round.places?.[round.seat] === 1;
  const plus = (count: (typeof COUNTS)[number], applies = true): number => (before?.[count] ?? 0) + Number(applies);
  const streak = won ? plus("streak") : 0;
  const after: LevelStatistics = {
    rules,
    level,
    rounds: plus("rounds"),
    roundsWon: plus("roundsWon", won),
    matches: plus("matches", takenBack === null && champions.length > 0),
    matchesWon: plus("matchesWon", takenBack === null && champions.includes(me)),
    streak,
    bestStreak: Math.max(streak, before?.bestStreak ?? 0),
  };
  statistics.set([...rows.filter((row) => row !== before), after]);
  return { rules, level };
}
