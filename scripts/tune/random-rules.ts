// House rules drawn from the registry, so that a new mechanism or part is trained on and measured without a line here.
import { profileOf } from "../../src/bots/expert/rule-profile.ts";
import type { Rng } from "../../src/bots/rng.ts";
import { PACK, RANKS } from "../../src/engine/cards.ts";
import type { SettingValues, ValueSpec, WrittenPart } from "../../src/engine/mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../../src/engine/descriptions/registry.ts";
import { newPart, writePart } from "../../src/engine/parts/card-parts.ts";
import { CONDITION_SETTINGS, type PartSpec } from "../../src/engine/parts/part.ts";
import { PART_NAMES, PART_SPECS } from "../../src/engine/parts/registry.ts";
import { compiledOf } from "../../src/engine/rules/compile.ts";
import { conflictsOf, mergeRules, resolveRules } from "../../src/engine/rules/resolve.ts";
import { dealSize, PRESET_NAMES, type Rules, type RuleSet } from "../../src/engine/rules/rules.ts";

/** How often an option differs from the preset's. Families change what cards do more often than anything else. */
const CHANGED = 0.15;
const CARDS_CHANGED = 0.6;
const MOST_POWERS = 4;
/** How often a part's setting is not its default, and how often it has a condition. */
const SETTINGS_CHANGED = 0.4;
const CONDITIONAL = 0.08;
/** A number is one of the lowest of its range. */
const NUMBERS = 9;
/** No family keeps rules under which random play goes on longer than this, or that leave so few cards to draw. */
const LONGEST_ROUND = 150;
const LEAST_STOCK = 8;

export function pick<Item>(rng: Rng, items: readonly Item[]): Item {
  return items[rng.below(items.length)]!;
}

function someCards(rng: Rng): string[] {
  return Array.from({ length: 1 + rng.below(3) }, () => pick(rng, rng.below(6) === 0 ? PACK : [...RANKS, "X"]));
}

function anyValue(rng: Rng, spec: ValueSpec | SettingValues): unknown {
  if (spec.type === "map") return Object.fromEntries(someCards(rng).map((key) => [key, anyValue(rng, spec.entry)]));
  if (spec.type === "parts") return [[anyPart(rng, SIMPLE_PARTS)], [anyPart(rng, SIMPLE_PARTS)]];
  if (spec.type === "several")
    return rng.below(2) === 0 ? spec.word : spec.choices.slice(rng.below(2), 2 + rng.below(2));
  if (spec.type === "list" && spec.leastRanks) return RANKS.slice(rng.below(RANKS.length - spec.leastRanks));
  if (spec.type === "list") return spec.words && rng.below(2) === 0 ? [pick(rng, spec.words)] : someCards(rng);
  const { choices, range } = spec;
  if (range === undefined || (choices.length > 0 && rng.below(3) === 0)) return pick(rng, choices);
  return range[0] < 0
    ? (range[0] / (1 + rng.below(NUMBERS))) | 0
    : range[0] + rng.below(Math.min(NUMBERS, range[1] - range[0] + 1));
}

/** Those that can be in an option. */
const SIMPLE_PARTS = PART_NAMES.filter((name) => !PART_SPECS[name].branches && !PART_SPECS[name].ofFit);

function anyPart(rng: Rng, names = PART_NAMES): WrittenPart {
  const name = pick(rng, names);
  const changed = (specs: PartSpec<Record<string, unknown>>["settings"], share: number): [string, unknown][] =>
    Object.entries(specs)
      .filter(([, { values }]) => values.type === "parts" || rng.fraction() < share)
      .map(([setting, { values }]) => [setting, anyValue(rng, values)]);
  const settings = [
    ...changed(PART_SPECS[name].settings, SETTINGS_CHANGED),
    ...changed(CONDITION_SETTINGS, CONDITIONAL),
  ];
  return writePart({ ...newPart(name), ...Object.fromEntries(settings) });
}

/** The rules, with up to a few ranks given powers of one or two parts. A power that the rules refuse is left out. */
function withParts(rng: Rng, rules: Rules): Rules {
  let built = rules;
  for (let powers = rng.below(MOST_POWERS + 1); powers > 0; powers--) {
    const parts = Array.from({ length: 1 + rng.below(2) }, () => anyPart(rng));
    const tried = mergeRules({ ...built, effects: { ...built.effects, [pick(rng, [...RANKS, "X"])]: parts } });
    if (conflictsOf(tried).length === 0) built = tried;
  }
  return built;
}

/** A preset with a handful of changes, as a family of so many might play it. */
export function randomRules(rng: Rng, players: number, longestRound = LONGEST_ROUND): Rules {
  for (;;) {
    const changes = Object.entries(OPTION_SPECS)
      .filter(([, { group }]) => rng.fraction() < (group === "cards" ? CARDS_CHANGED : CHANGED))
      .map(([name, { values }]) => [name, anyValue(rng, values)]);
    const merged = mergeRules({ preset: pick(rng, PRESET_NAMES), ...Object.fromEntries(changes) } as RuleSet);
    if (conflictsOf(merged).length > 0 || dealSize(merged, players).stockSize < LEAST_STOCK) continue;
    const rules = resolveRules(withParts(rng, merged));
    if (longestRound === Infinity || profileOf(compiledOf(rules), players).roundLength <= longestRound) return rules;
  }
}
