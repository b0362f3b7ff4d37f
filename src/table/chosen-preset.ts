import type { PresetName, RuleSet } from "../engine/rules/rules.ts";
import type { Settings } from "./settings.ts";

/** Pesten players agree at the start which card lets them play again. */
export const PESTEN_AGAIN = {
  seven: { preset: "pesten" },
  king: { preset: "pesten", effects: { "7": "none", K: "again" } },
  both: { preset: "pesten", effects: { K: "again" } },
} as const satisfies Record<string, RuleSet>;

/** The preset that these rules are, as the picker offers it; null for house rules. */
export function chosenPreset({ ruleSet, rulesName }: Pick<Settings, "ruleSet" | "rulesName">): PresetName | null {
  const offered = [{ preset: ruleSet.preset }, ...Object.values(PESTEN_AGAIN)];
  const isOffered = offered.some((choice) => JSON.stringify(choice) === JSON.stringify(ruleSet));
  return rulesName === "" && isOffered ? (ruleSet.preset ?? null) : null;
}
