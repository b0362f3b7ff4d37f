import { PACK } from "../engine/cards.ts";
import { OPTION_NAMES, OPTION_VALUES } from "../engine/mechanisms/registry.ts";
import { writtenPartsOf } from "../engine/parts/card-parts.ts";
import { PRESETS } from "../engine/rules/presets.ts";
import { PRESET_NAMES, type Options, type PresetName, type RuleSet } from "../engine/rules/rules.ts";

/** The options that differ, and a quarter for each card with another power. */
function distance(a: Options, b: Options): number {
  const options = OPTION_NAMES.filter(
    (option) => OPTION_VALUES[option].values.type !== "map" && JSON.stringify(a[option]) !== JSON.stringify(b[option]),
  );
  const cards = PACK.filter(
    (card) => JSON.stringify(writtenPartsOf(a, card)) !== JSON.stringify(writtenPartsOf(b, card)),
  );
  return options.length + cards.length / 4;
}

const known = new WeakMap<Options, PresetName>();

/** Resolved rules don't say which preset they came from; this is the one they differ from least. */
export function nearestPreset(rules: Options): PresetName {
  let nearest = known.get(rules);
  if (nearest === undefined) {
    nearest = PRESET_NAMES.reduce((best, name) =>
      distance(rules, PRESETS[name]) < distance(rules, PRESETS[best]) ? name : best,
    );
    known.set(rules, nearest);
  }
  return nearest;
}

/** The preset that a rule set changes, given the rules that it resolves to. */
export function presetOf({ preset = "classic" }: RuleSet, rules: Options): PresetName {
  return preset ?? nearestPreset(rules);
}
