import { effectOf, type PresetName, type Rules, type RuleSet } from "../../engine/rules/rules.ts";
import { chosenPreset, PESTEN_AGAIN } from "../../table/chosen-preset.ts";
import type { Settings } from "../../table/settings.ts";

export { chosenPreset, PESTEN_AGAIN };

/** A table's `Settings` will do. `id` is that of saved house rules. */
export type ChosenRules = Pick<Settings, "ruleSet" | "rulesName"> & { readonly id?: string };

export function presetChoice(preset: PresetName): ChosenRules {
  return { ruleSet: { preset }, rulesName: "" };
}

export function savedChoice({ id, name, ruleSet }: { id: string; name: string; ruleSet: RuleSet }): ChosenRules {
  return { id, ruleSet, rulesName: name };
}

export function pestenAgainOf(rules: Rules): keyof typeof PESTEN_AGAIN {
  if (effectOf(rules, "KS") !== "again") return "seven";
  return effectOf(rules, "7S") === "again" ? "both" : "king";
}
