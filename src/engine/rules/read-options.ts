// Checks a rule set's keys and values, and gives them their proper spelling. It stops at the first mistake.
import type { RankOrCard } from "../cards.ts";
import { isObject, quote } from "../errors.ts";
import { oneOf, type MapSpec } from "../mechanisms/mechanism.ts";
import { OPTION_NAMES, OPTION_VALUES } from "../mechanisms/registry.ts";
import { readPower } from "./read-parts.ts";
import {
  below,
  cardNamed,
  didYouMean,
  fold,
  nearest,
  readValue,
  refuse,
  refuseCard,
  refuseValue,
  tidy,
  type OtherNames,
  type Place,
} from "./read-values.ts";
import { PRESET_NAMES, type RuleSet } from "./rules.ts";

export { cardNamed, flagNamed, fold, type OtherNames } from "./read-values.ts";

/** The version of the rule file format. A rule set without a `format` is of this one. */
export const RULES_FORMAT = 2;
export const READABLE_FORMATS = [1, RULES_FORMAT];

const KEYS = ["preset", ...OPTION_NAMES, "format", "name", "$schema"] as const;
export type Key = (typeof KEYS)[number];

function readCardMap(place: Place, value: unknown, { entry: spec }: MapSpec): object {
  if (!isObject(value)) refuseValue(place, value, "a map from ranks or cards to values");
  const map: Partial<Record<RankOrCard, unknown>> = {};
  for (const [key, entry] of Object.entries(value)) {
    const name = cardNamed(key, place.names) ?? refuseCard(below(place, key), key);
    if (name in map) refuse("twice", below(place, key), `${place.where} gives ${name} twice.`);
    const at = below(place, key, name);
    map[name] = spec.type === "scalar" && spec.orParts ? readPower(at, entry, spec) : readValue(at, entry, spec);
  }
  // In one order, so that the same rules are the same JSON however they were written.
  return Object.fromEntries(Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function readOption(option: Key, value: unknown, names?: OtherNames): unknown {
  const place = { option, where: option, path: [], names };
  switch (option) {
    case "preset":
      return value === null ? null : readValue(place, value, oneOf(...PRESET_NAMES));
    case "format":
      if (Number(tidy(value)) > RULES_FORMAT) {
        const message = `These rules have format ${quote(value)}, which needs a newer One Card: this one reads format ${RULES_FORMAT}.`;
        refuse("newer", place, message);
      }
      return readValue(place, value, oneOf(...READABLE_FORMATS));
    case "name":
    case "$schema":
      return typeof value === "string" || typeof value === "number" || value === null
        ? value
        : refuseValue(place, value, "text");
    default: {
      const { values } = OPTION_VALUES[option];
      return values.type === "map" ? readCardMap(place, value, values) : readValue(place, value, values);
    }
  }
}

const BY_FOLDED_KEY = new Map(KEYS.map((key) => [fold(key), key]));

export function keyNamed(name: string, names?: OtherNames): Key | undefined {
  if (KEYS.includes(name as Key)) return name as Key;
  const folded = fold(name);
  return BY_FOLDED_KEY.get(folded) ?? (names?.("option", folded) as Key | undefined);
}

/** The option that an unknown name may be a slip for. */
export function optionNear(name: string): string | undefined {
  return nearest(name, KEYS);
}

/** The key that a name stands for, unless it is unknown or among those `read`. */
export function readKey(name: string, read: ReadonlyMap<Key, unknown>, names?: OtherNames): Key {
  const option = keyNamed(name, names);
  if (option === undefined) {
    const suggestion = optionNear(name);
    refuse("unknown-option", {}, `There is no option ${quote(name)}${didYouMean(suggestion)}.`, name, suggestion);
  }
  if (read.has(option)) refuse("twice", { option }, `The option ${option} is given twice.`);
  return option;
}

/** A rule file's `name`, `format` and `$schema` are left out. */
export function ruleSetFrom(read: ReadonlyMap<Key, unknown>): RuleSet {
  return Object.fromEntries([...read].filter(([key]) => key === "preset" || key in OPTION_VALUES));
}

export function readRuleSet(input: unknown, names?: OtherNames): RuleSet {
  const written = typeof input === "string" ? { preset: input } : input;
  if (!isObject(written))
    refuse("not-a-map", {}, `Rules are a preset's name or a map of options, not ${quote(input)}.`);
  const read = new Map<Key, unknown>();
  for (const [name, value] of Object.entries(written)) {
    if (value === undefined) continue;
    const option = readKey(name, read, names);
    read.set(option, readOption(option, value, names));
  }
  return ruleSetFrom(read);
}
