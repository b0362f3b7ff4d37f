import { isCard, PACK, rankOf } from "../cards.ts";
import { InputError } from "../errors.ts";
import { PRESETS } from "./presets.ts";
import { readRuleSet } from "./read-options.ts";
import { damageOf, effectOf, type Options, type RankOrCard, type Rules, type RulesInput } from "./rules.ts";

type CardMap<Value> = Readonly<Partial<Record<RankOrCard, Value>>>;

const resolved = new WeakSet<object>();
const resolvedPresets = new Map<string, Rules>();

/** Merges key by key, and drops entries that only say what holds anyway (`nothing`). */
function merge<Value>(base: CardMap<Value>, changes: CardMap<Value> = {}, nothing: Value): CardMap<Value> {
  const kept = Object.entries(base).filter(([name]) => !(isCard(name) && rankOf(name) in changes));
  const merged: CardMap<Value> = { ...Object.fromEntries(kept), ...changes };
  const overridesRank = (name: string): boolean => isCard(name) && (merged[rankOf(name)] ?? nothing) !== nothing;
  return Object.fromEntries(Object.entries(merged).filter(([name, value]) => value !== nothing || overridesRank(name)));
}

/** Options that are each valid but can't hold together. */
export type Conflict =
  { readonly type: "damage-and-effect"; readonly card: (typeof PACK)[number] } | { readonly type: "bankrupt-at-deal" };

export function conflictsOf(rules: Options): Conflict[] {
  const conflicts = PACK.filter((card) => damageOf(rules, card) > 0 && effectOf(rules, card) !== null).map(
    (card): Conflict => ({ type: "damage-and-effect", card }),
  );
  if (rules.bankruptAt > 0 && rules.handSize !== "auto" && rules.bankruptAt <= rules.handSize) {
    conflicts.push({ type: "bankrupt-at-deal" });
  }
  return conflicts;
}

function describeConflict(rules: Options, conflict: Conflict): string {
  if (conflict.type === "bankrupt-at-deal") {
    return `bankruptAt (${rules.bankruptAt}) must be above handSize (${rules.handSize}).`;
  }
  const { card } = conflict;
  const attack = card in rules.attacks ? card : rankOf(card);
  return `${card} would have both damage ${damageOf(rules, card)} and the effect "${effectOf(rules, card)!}": set attacks.${attack} to 0 or effects.${rankOf(card)} to "none".`;
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** A rule set with every option filled in, whether or not its options conflict. */
export function mergeRules(input: RulesInput): Rules {
  const { preset = "classic", ...changes } = readRuleSet(input);
  if (preset === null && !(changes.attacks && changes.effects)) {
    throw new InputError(
      "bad-rules",
      "Rules with an empty preset take nothing from one, so they must give attacks and effects; or name a preset.",
    );
  }
  // An option that resolved rules leave out was added after they were written, and classic keeps the old behaviour.
  const base: Options = preset === null ? { ...PRESETS.classic, attacks: {}, effects: {} } : PRESETS[preset];
  return {
    preset: null,
    ...base,
    ...changes,
    attacks: merge(base.attacks, changes.attacks, 0),
    effects: merge(base.effects, changes.effects, "none"),
    answers: merge(base.answers, changes.answers, "any"),
  };
}

/**
 * Validates a preset's name or a rule set and fills in every option.
 * Throws an `InputError` that names the wrong key or value, and the nearest right one.
 */
export function resolveRules(input: RulesInput = "classic"): Rules {
  const known = typeof input === "string" ? resolvedPresets.get(input) : resolved.has(input) && (input as Rules);
  if (known) return known;

  const rules = deepFreeze(mergeRules(input));
  const [conflict] = conflictsOf(rules);
  if (conflict) throw new InputError("bad-rules", describeConflict(rules, conflict));
  resolved.add(rules);
  if (typeof input === "string" && input in PRESETS) resolvedPresets.set(input, rules);
  return rules;
}
