import { isCard, rankOf } from "../cards.ts";
import { leavesLengthOpen } from "../mechanisms/match.ts";
import type { CardMap, Conflict } from "../mechanisms/mechanism.ts";
import { DEFAULTS, MECHANISMS, OPTION_NAMES, OPTION_VALUES } from "../mechanisms/registry.ts";
import { compiledOf } from "./compile.ts";
import { endlessConflicts } from "./endless.ts";
import { PRESETS } from "./presets.ts";
import { RulesError, type RuleProblem } from "./problems.ts";
import { readRuleSet } from "./read-options.ts";
import type { Options, Rules, RuleSet, RulesInput } from "./rules.ts";

const resolved = new WeakSet<object>();
/** By a preset's name or by their JSON. Equal rules are one object, so that what is worked out from them is shared. */
const lately = new Map<string, Rules>();
const MOST_REMEMBERED = 100;

/** Merges key by key, and drops entries that only say what holds anyway (`nothing`). */
function merge(base: CardMap<unknown>, changes: CardMap<unknown> = {}, nothing: unknown): CardMap<unknown> {
  const kept = Object.entries(base).filter(([name]) => !(isCard(name) && rankOf(name) in changes));
  const merged: CardMap<unknown> = { ...Object.fromEntries(kept), ...changes };
  const matters = (value: unknown): boolean => value !== undefined && JSON.stringify(value) !== JSON.stringify(nothing);
  return Object.fromEntries(
    Object.entries(merged).filter(([name, value]) => matters(value) || (isCard(name) && matters(merged[rankOf(name)]))),
  );
}

function contradictionsOf(rules: Options): Conflict[] {
  return MECHANISMS.flatMap((mechanism) => mechanism.conflicts?.(rules, () => compiledOf(rules)) ?? []);
}

/** Why these rules can't be played: options that contradict each other, or else that no round could end. */
export function conflictsOf(rules: Options): Conflict[] {
  const conflicts = contradictionsOf(rules);
  return conflicts.length > 0 ? conflicts : endlessConflicts(rules);
}

export function problemOf({ message, phrase }: Conflict): RuleProblem {
  return { code: "conflict", message, phrase };
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** A rule set with every option filled in, whether or not its options conflict. */
export function mergeRules(input: RulesInput): Rules {
  const { preset = "classic", ...changes } = readRuleSet(input);
  if (preset === null && !(changes.attacks && changes.effects)) {
    const message =
      "Rules with an empty preset take nothing from one, so they must give attacks and effects; or name a preset.";
    throw new RulesError([{ code: "no-preset", message, option: "preset" }]);
  }
  return withChanges(preset === null ? DEFAULTS : PRESETS[preset], changes);
}

/** The rules with these options, which are valid, merged into them. */
export function withChanges(base: Options, changes: Partial<Options>): Rules {
  const options = OPTION_NAMES.map((name) => {
    const { values } = OPTION_VALUES[name];
    if (values.type !== "map") return [name, changes[name] ?? base[name]];
    return [name, merge(base[name] as CardMap<unknown>, changes[name] as CardMap<unknown>, values.nothing)];
  });
  return { preset: null, ...Object.fromEntries(options) } as Rules;
}

function checked(rules: Rules): Rules {
  const conflicts = contradictionsOf(deepFreeze(rules));
  if (conflicts.length > 0) throw new RulesError(conflicts.map(problemOf));
  resolved.add(rules);
  return rules;
}

/**
 * Validates a preset's name or a rule set and fills in every option.
 * Throws an `InputError` that names the wrong key or value, and a right one if that is close.
 * It lets through rules under which no round can end, because tables, saves and records may hold such.
 */
export function resolveRules(input: RulesInput = "classic"): Rules {
  const known = typeof input === "string" ? input in PRESETS && lately.get(input) : resolved.has(input) && input;
  if (known) return known as Rules;

  const merged = mergeRules(input);
  const json = JSON.stringify(merged);
  const rules = lately.get(json) ?? checked(merged);
  if (lately.size >= MOST_REMEMBERED) lately.clear();
  lately.set(json, rules);
  if (typeof input === "string") lately.set(input, rules);
  return rules;
}

/** As `resolveRules`, and it refuses rules under which no round can end, unless they were resolved before. */
export function resolveNewRules(input: RulesInput = "classic"): Rules {
  const rules = resolveRules(input);
  const conflicts = typeof input === "string" || input.preset === null ? [] : endlessConflicts(rules);
  if (conflicts.length > 0) throw new RulesError(conflicts.map(problemOf));
  return rules;
}

/** A rule set from when a target counted only points. One that lay idle in it mustn't begin to count wins. */
export function withPointsTargetOnly(stored: RuleSet): RuleSet {
  if (stored.target === undefined) return stored;
  const rules = mergeRules(stored);
  if (rules.scoring !== "wins" || leavesLengthOpen(rules)) return stored;
  return Object.fromEntries(Object.entries(stored).filter(([option]) => option !== "target"));
}

/** Resolved rules from an earlier version, with the options that came later. */
export function withLaterOptions(rules: Rules): Rules {
  return OPTION_NAMES.every((name) => name in rules) ? rules : { ...{ preset: null }, ...DEFAULTS, ...rules };
}
