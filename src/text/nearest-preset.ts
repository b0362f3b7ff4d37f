import { PACK } from "../engine/cards.ts";
import { OPTION_NAMES, OPTION_VALUES } from "../engine/mechanisms/registry.ts";
import { writtenPartsOf } from "../engine/parts/card-parts.ts";
import { remembered } from "../engine/remembered.ts";
import { PRESETS } from "../engine/rules/presets.ts";
import { PRESET_NAMES, type Options, type PresetName, type RuleSet } from "../engine/rules/rules.ts";

const PLAIN_OPTIONS = OPTION_NAMES.filter((option) => OPTION_VALUES[option].values.type !== "map");

function differ(a: unknown, b: unknown): boolean {
  return a !== b && JSON.stringify(a) !== JSON.stringify(b);
}

/** The options that differ, and a quarter for each card with another power. */
function distance(a: Options, b: Options, least: number): number {
  const options = PLAIN_OPTIONS.filter((option) => differ(a[option], b[option])).length;
  // The cards take far longer to compare.
  if (options >= least) return options;
  return options + PACK.filter((card) => differ(writtenPartsOf(a, card), writtenPartsOf(b, card))).length / 4;
}

/** Resolved rules don't say which preset they came from; this is the one they differ from least. */
export const nearestPreset = remembered((rules: Options): PresetName => {
  let nearest: PresetName = "classic";
  let least = Infinity;
  for (const name of PRESET_NAMES) {
    const apart = distance(rules, PRESETS[name], least);
    if (apart < least) [nearest, least] = [name, apart];
  }
  return nearest;
});

/** The preset that a rule set changes, given the rules that it resolves to. */
export function presetOf({ preset = "classic" }: RuleSet, rules: Options): PresetName {
  return preset ?? nearestPreset(rules);
}
