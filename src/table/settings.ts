import { InputError, isWhole } from "../engine/errors.ts";
import { withoutIdleTarget } from "../engine/mechanisms/match.ts";
import { readRuleSet } from "../engine/rules/read-options.ts";
import { resolveNewRules, resolveRules, withLaterOptions, withPointsTargetOnly } from "../engine/rules/resolve.ts";
import type { Rules, RuleSet, RulesInput } from "../engine/rules/rules.ts";
import { cleanText } from "./names.ts";
import {
  FIXED_IN_ROUND,
  SETTINGS,
  type MatchSettings,
  type SettingName,
  type SettingSpec,
  type SettingValue,
} from "./setting-specs.ts";

export interface Settings extends MatchSettings {
  /** The rules as the host gave them: a preset and its changes. */
  readonly ruleSet: RuleSet;
  readonly rules: Rules;
  /** The name of the house rules; empty if they have none. */
  readonly rulesName: string;
}

export type SettingsChange = Partial<MatchSettings> & { readonly rules?: RulesInput; readonly rulesName?: string };

export const RULES_NAME_LENGTH = 60;

export const DEFAULT_SETTINGS: Settings = {
  ruleSet: { preset: "classic" },
  rules: resolveRules("classic"),
  rulesName: "",
  ...(Object.fromEntries(SETTINGS.map(([name, spec]) => [name, spec.default])) as MatchSettings),
};

function checked(name: SettingName, spec: SettingSpec, value: SettingValue): SettingValue {
  if ("range" in spec ? isWhole(value, ...spec.range) : spec.choices.includes(value)) return value;
  const wanted = "range" in spec ? `a whole number from ${spec.range.join(" to ")}` : spec.choices.join(" or ");
  throw new InputError("bad-request", `${name} must be ${wanted}.`);
}

/** Throws an `InputError` that names the wrong setting. */
export function changeSettings(settings: Settings, change: SettingsChange): Settings {
  const ruleSet = change.rules === undefined ? null : readRuleSet(change.rules);
  const rulesName = change.rulesName ?? (ruleSet === null ? settings.rulesName : "");
  return {
    ruleSet: ruleSet ?? settings.ruleSet,
    rules: ruleSet === null ? settings.rules : resolveNewRules(ruleSet),
    rulesName: Array.from(cleanText(rulesName.slice(0, 20 * RULES_NAME_LENGTH)))
      .slice(0, RULES_NAME_LENGTH)
      .join(""),
    ...(Object.fromEntries(
      SETTINGS.map(([name, spec]) => [name, checked(name, spec, change[name] ?? settings[name])]),
    ) as MatchSettings),
  };
}

/** Whether the two differ in the rules, or in a setting that is fixed during a round. */
export function changesFixedSetting(before: Settings, after: Settings): boolean {
  return (["rules", "rulesName", ...FIXED_IN_ROUND] as const).some(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
}

/** How long an exposed seat is safe from a catch. */
export function callWindowMs(settings: Settings): number {
  return settings.callStyle === "race" ? 0 : settings.callSeconds * 1000;
}

/** What whoever runs a table, not its host, decides. */
export interface TableLimits {
  readonly nameLength: number;
  readonly chatLength: number;
  /** Players and watchers together. */
  readonly people: number;
  /** How long after leaving a person counts as away: a bot plays for them, and the host role passes on. */
  readonly awayMs: number;
  /** How long a code that moves a seat to another device lasts. */
  readonly transferMs: number;
}

/** Who can reach a server's list of open tables. Among strangers, a listed table becomes public. */
export type OpenTables = "off" | "household" | "public";

export const DEFAULT_LIMITS: TableLimits = {
  nameLength: 24,
  chatLength: 300,
  people: 60,
  awayMs: 30_000,
  transferMs: 5 * 60_000,
};

/** How long the table must have waited for someone before the others may mark them idle. */
export function idleMs({ awayMs }: Pick<TableLimits, "awayMs">): number {
  return 2 * awayMs;
}

/** Stored settings, with the defaults of whatever came after they were written. */
export function upgradeSettings(stored: Settings): Settings {
  const rules = withoutIdleTarget(stored.rules);
  const settings = { ...DEFAULT_SETTINGS, ...stored, rules: withLaterOptions(rules) };
  return rules === stored.rules ? settings : { ...settings, ruleSet: withPointsTargetOnly(settings.ruleSet) };
}
