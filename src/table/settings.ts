import { InputError, isWhole } from "../engine/errors.ts";
import { readRuleSet } from "../engine/rules/read-options.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import type { Rules, RuleSet, RulesInput } from "../engine/rules/rules.ts";
import { cleanText } from "./names.ts";

export const CALL_STYLES = ["window", "race"] as const;

export interface Settings {
  /** The rules as the host gave them: a preset and its changes. */
  readonly ruleSet: RuleSet;
  readonly rules: Rules;
  /** The name of the house rules; empty if they have none. */
  readonly rulesName: string;
  /** A match goes to the first with so many wins. */
  readonly firstTo: number;
  /** The turn clock; 0 is off. */
  readonly turnSeconds: number;
  /** `window`: call with the card, or within `callSeconds`. `race`: a play's `!` is dropped, and there is no window. */
  readonly callStyle: (typeof CALL_STYLES)[number];
  readonly callSeconds: number;
  /** How long a bot takes over a move. */
  readonly paceMs: number;
  /** Whether players may turn on helper mode. */
  readonly allowHelper: boolean;
}

export type SettingsChange = Partial<Omit<Settings, "ruleSet" | "rules">> & { readonly rules?: RulesInput };

export const SETTING_RANGES = {
  firstTo: [1, 99],
  turnSeconds: [0, 600],
  callSeconds: [1, 5],
  paceMs: [0, 10_000],
} as const;

export const RULES_NAME_LENGTH = 60;

export const DEFAULT_SETTINGS: Settings = {
  ruleSet: { preset: "classic" },
  rules: resolveRules("classic"),
  rulesName: "",
  firstTo: 3,
  turnSeconds: 0,
  callStyle: "window",
  callSeconds: 1,
  paceMs: 1100,
  allowHelper: true,
};

/** Throws an `InputError` that names the wrong setting. */
export function changeSettings(settings: Settings, change: SettingsChange): Settings {
  const ruleSet = change.rules === undefined ? null : readRuleSet(change.rules);
  const rulesName = change.rulesName ?? (ruleSet === null ? settings.rulesName : "");
  const changed: Settings = {
    ruleSet: ruleSet ?? settings.ruleSet,
    rules: ruleSet === null ? settings.rules : resolveRules(ruleSet),
    rulesName: Array.from(cleanText(rulesName)).slice(0, RULES_NAME_LENGTH).join(""),
    firstTo: change.firstTo ?? settings.firstTo,
    turnSeconds: change.turnSeconds ?? settings.turnSeconds,
    callStyle: change.callStyle ?? settings.callStyle,
    callSeconds: change.callSeconds ?? settings.callSeconds,
    paceMs: change.paceMs ?? settings.paceMs,
    allowHelper: change.allowHelper ?? settings.allowHelper,
  };
  for (const [name, [min, max]] of Object.entries(SETTING_RANGES)) {
    if (!isWhole(changed[name as keyof typeof SETTING_RANGES], min, max)) {
      throw new InputError("bad-request", `${name} must be a whole number from ${min} to ${max}.`);
    }
  }
  if (!CALL_STYLES.includes(changed.callStyle))
    throw new InputError("bad-request", "callStyle must be window or race.");
  return changed;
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
  /** How long after leaving a person counts as away: a bot minds the seat, and the host role passes on. */
  readonly awayMs: number;
  /** How long a code that moves a seat to another device lasts. */
  readonly transferMs: number;
}

export const DEFAULT_LIMITS: TableLimits = {
  nameLength: 24,
  chatLength: 300,
  people: 60,
  awayMs: 30_000,
  transferMs: 5 * 60_000,
};
