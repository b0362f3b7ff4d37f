import { isCard, PACK } from "../engine/cards.ts";
import { isObject } from "../engine/errors.ts";
import { OPTION_NAMES, OPTION_SPECS } from "../engine/mechanisms/registry.ts";
import { PRESETS } from "../engine/rules/presets.ts";
import {
  damageOf,
  effectOf,
  MAIN_PRESETS,
  PRESET_NAMES,
  type Options,
  type PresetName,
  type RuleSet,
} from "../engine/rules/rules.ts";

/** The options that differ, and a quarter for each card with another power. */
function distance(a: Options, b: Options): number {
  const options = OPTION_NAMES.filter(
    (option) => OPTION_SPECS[option].values.type !== "map" && JSON.stringify(a[option]) !== JSON.stringify(b[option]),
  );
  const cards = PACK.filter(
    (card) => damageOf(a, card) !== damageOf(b, card) || effectOf(a, card) !== effectOf(b, card),
  );
  return options.length + cards.length / 4;
}

/** Whether the rules use a later option, a size by players or a single card's effect, which release 1 didn't have. */
function isLater(rules: Options): boolean {
  const later = OPTION_NAMES.some((option) => {
    const { added, values, default: usual } = OPTION_SPECS[option];
    const value = (rules as Partial<Options>)[option] ?? usual;
    return added ? JSON.stringify(value) !== JSON.stringify(usual) : values.type === "scalar" && isObject(value);
  });
  return later || Object.keys(rules.effects).some(isCard);
}

/** So near `blank`, rules that release 1 could play are taken for it all the same. */
const NEARLY_BLANK = 4;

const known = new WeakMap<Options, PresetName>();

/**
 * Resolved rules don't say which preset they came from; this is the one they differ from least. Rules that release 1
 * could play stay with its presets, so that their call doesn't change.
 */
export function nearestPreset(rules: Options): PresetName {
  let nearest = known.get(rules);
  if (nearest === undefined) {
    const names: readonly PresetName[] =
      isLater(rules) || distance(rules, PRESETS.blank) <= NEARLY_BLANK ? PRESET_NAMES : MAIN_PRESETS;
    nearest = names.reduce((best, name) =>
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
