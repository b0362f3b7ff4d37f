// House rules drawn from the registry, so that a new mechanism is trained on and measured without a line here.
import { profileOf } from "../../src/bots/expert/rule-profile.ts";
import type { Rng } from "../../src/bots/rng.ts";
import { PACK, RANKS } from "../../src/engine/cards.ts";
import type { ValueSpec } from "../../src/engine/mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../../src/engine/descriptions/registry.ts";
import { compiledOf } from "../../src/engine/rules/compile.ts";
import { conflictsOf, mergeRules, resolveRules } from "../../src/engine/rules/resolve.ts";
import { dealSize, PRESET_NAMES, type Rules, type RuleSet } from "../../src/engine/rules/rules.ts";

/** How often an option differs from the preset's. Families change what cards do more often than anything else. */
const CHANGED = 0.15;
const CARDS_CHANGED = 0.6;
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

function anyValue(rng: Rng, spec: ValueSpec): unknown {
  if (spec.type === "map") return Object.fromEntries(someCards(rng).map((key) => [key, anyValue(rng, spec.entry)]));
  if (spec.type === "list")
    return spec.leastRanks ? RANKS.slice(rng.below(RANKS.length - spec.leastRanks)) : someCards(rng);
  const { choices, range } = spec;
  if (range === undefined || (choices.length > 0 && rng.below(3) === 0)) return pick(rng, choices);
  return range[0] + rng.below(Math.min(NUMBERS, range[1] - range[0] + 1));
}

/** A preset with a handful of changes, as a family of so many might play it. */
export function randomRules(rng: Rng, players: number): Rules {
  for (;;) {
    const changes = Object.entries(OPTION_SPECS)
      .filter(([, { group }]) => rng.fraction() < (group === "cards" ? CARDS_CHANGED : CHANGED))
      .map(([name, { values }]) => [name, anyValue(rng, values)]);
    const merged = mergeRules({ preset: pick(rng, PRESET_NAMES), ...Object.fromEntries(changes) } as RuleSet);
    if (conflictsOf(merged).length > 0 || dealSize(merged, players).stockSize < LEAST_STOCK) continue;
    const rules = resolveRules(merged);
    if (profileOf(compiledOf(rules), players).roundLength <= LONGEST_ROUND) return rules;
  }
}
