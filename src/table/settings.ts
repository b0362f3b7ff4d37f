import { InputError, isWhole } from "../engine/errors.ts";
import { readRuleSet } from "../engine/rules/read-options.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import type { Rules, RuleSet, RulesInput } from "../engine/rules/rules.ts";
import { cleanText } from "./names.ts";

type SettingValue = number | string | boolean;

export type SettingSpec = {
  readonly default: SettingValue;
  /** For the API's description. */
  readonly description: string;
  /** Its name after the terminal's `set`. */
  readonly command: string;
  /** It would change a round or match under its players' hands. */
  readonly fixedInRound?: boolean;
  /** It is chosen on the web's first screen, and kept there for the next game. */
  readonly inSetup?: boolean;
  /** The values that the web offers, where that is not all of them. */
  readonly offered?: readonly number[];
  /** It has to do with the call, so rules without one have no use for it. */
  readonly ofCall?: boolean;
  /** It counts only while other settings have these values. */
  readonly needs?: Readonly<Record<string, SettingValue>>;
} & ({ readonly range: readonly [min: number, max: number] } | { readonly choices: readonly SettingValue[] });

/** Every setting besides the rules. Its words are the messages `home.setting.<name>`. */
export const SETTING_SPECS = {
  turnSeconds: {
    range: [0, 600],
    default: 0,
    description: "The turn clock; 0 is off.",
    command: "clock",
    offered: [0, 10, 20, 30, 60],
  },
  firstTo: {
    range: [1, 99],
    default: 3,
    description: "A match goes to the first with so many wins.",
    command: "first-to",
    fixedInRound: true,
    inSetup: true,
  },
  // `window`: call with the card, or within `callSeconds`. `race`: a play's `!` is dropped, and there is no window.
  callStyle: {
    choices: ["window", "race"],
    default: "window",
    description: "Whether a missed call has a window, or is raced for.",
    command: "call",
    fixedInRound: true,
    inSetup: true,
    ofCall: true,
  },
  callSeconds: {
    range: [1, 5],
    default: 1,
    description: "The call window.",
    command: "call-seconds",
    fixedInRound: true,
    inSetup: true,
    ofCall: true,
    needs: { callStyle: "window" },
  },
  paceMs: {
    range: [0, 10_000],
    default: 1100,
    description: "How long a bot takes over a move.",
    command: "pace",
    offered: [2200, 1100, 600, 200],
  },
  allowHelper: {
    choices: [true, false],
    default: true,
    description: "Whether players may turn on helper mode.",
    command: "helper",
  },
} as const satisfies Record<string, SettingSpec>;

type Specs = typeof SETTING_SPECS;
export type SettingName = keyof Specs;
export type MatchSettings = {
  readonly [Name in SettingName]: Specs[Name] extends { choices: readonly (infer Choice)[] } ? Choice : number;
};
export type SetupSettings = {
  readonly [Name in SettingName as Specs[Name] extends { inSetup: true } ? Name : never]: MatchSettings[Name];
};

export const SETTINGS = Object.entries(SETTING_SPECS) as readonly (readonly [SettingName, SettingSpec])[];
export const FIXED_IN_ROUND = SETTINGS.flatMap(([name, { fixedInRound }]) => (fixedInRound ? [name] : []));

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
    rules: ruleSet === null ? settings.rules : resolveRules(ruleSet),
    rulesName: Array.from(cleanText(rulesName)).slice(0, RULES_NAME_LENGTH).join(""),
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

export const DEFAULT_LIMITS: TableLimits = {
  nameLength: 24,
  chatLength: 300,
  people: 60,
  awayMs: 30_000,
  transferMs: 5 * 60_000,
};
