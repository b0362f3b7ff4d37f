import { effectOf, type PresetName, type Rules, type RuleSet } from "../../engine/rules/rules.ts";
import type { Settings } from "../../table/settings.ts";

/** A table's `Settings` will do. `id` is that of saved house rules. */
export type ChosenRules = Pick<Settings, "ruleSet" | "rulesName"> & { readonly id?: string };

export function presetChoice(preset: PresetName): ChosenRules {
  return { ruleSet: { preset }, rulesName: "" };
}

export function savedChoice({ id, name, ruleSet }: { id: string; name: string; ruleSet: RuleSet }): ChosenRules {
  return { id, ruleSet, rulesName: name };
}

/** Null for house rules. */
export function chosenPreset({ ruleSet, rulesName }: ChosenRules): PresetName | null {
  return rulesName === "" ? (ruleSet.preset ?? null) : null;
}

/** Pesten players agree at the start which card lets them play again. */
export const PESTEN_AGAIN = {
  seven: { preset: "pesten" },
  king: { preset: "pesten", effects: { "7": "none", K: "again" } },
  both: { preset: "pesten", effects: { K: "again" } },
} as const satisfies Record<string, RuleSet>;

export function pestenAgainOf(rules: Rules): keyof typeof PESTEN_AGAIN {
  if (effectOf(rules, "KS") !== "again") return "seven";
  return effectOf(rules, "7S") === "again" ? "both" : "king";
}
