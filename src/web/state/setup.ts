import * as v from "valibot";
import type { Level } from "../../bots/levels.ts";
import { resolveRules } from "../../engine/rules/resolve.ts";
import { MAX_PLAYERS, MIN_PLAYERS, PRESET_NAMES } from "../../engine/rules/rules.ts";
import { knownAvatar } from "../../table/avatars.ts";
import { SETTINGS, type SetupSettings } from "../../table/setting-specs.ts";
import { changeSettings, DEFAULT_SETTINGS, type SettingsChange } from "../../table/settings.ts";
import { suggestedPreset, type Language } from "../../text/languages.ts";
import { presetOf } from "../../text/nearest-preset.ts";
import { useLanguage } from "./language.ts";
import { flag, readBy, wholeIn } from "../platform/schema.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";
import type { Person } from "./start.ts";
import { fromFormat1, playableRuleSet, savedRules, useSavedRules } from "./saved-rules.ts";
import { presetChoice, savedChoice, type ChosenRules } from "./chosen-rules.ts";

export const OFFERED_LEVELS = ["easy", "normal", "hard", "expert"] as const satisfies Level[];

/** The choices on the first screen, kept for next time. */
export interface Setup extends SetupSettings {
  /** Null until rules are picked; then the language suggests them. */
  readonly rules: ChosenRules | null;
  readonly bots: number;
  readonly level: Level;
  /** The other people who share this device. */
  readonly guests: readonly Person[];
  /** Guests who were taken off the list, and come back with their names when it grows again. */
  readonly absent: readonly Person[];
}

export type ChosenSetup = Setup & { readonly rules: ChosenRules };

export const SETUP_SETTINGS = SETTINGS.flatMap(([name, { inSetup }]) => (inSetup ? [name] : []));

function setupSettingsIn(values: object): SetupSettings {
  return Object.fromEntries(SETUP_SETTINGS.map((name) => [name, (values as SettingsChange)[name]])) as SetupSettings;
}

/** What a new table is opened with. */
export function settingsOf(setup: ChosenSetup): SettingsChange {
  return { ...setupSettingsIn(setup), rules: setup.rules.ruleSet, rulesName: setup.rules.rulesName };
}

export function botRange(guests: number): { min: number; max: number } {
  return { min: Math.max(0, MIN_PLAYERS - 1 - guests), max: MAX_PLAYERS - 1 - guests };
}

export function withBotsInRange(setup: Setup): Setup {
  const { min, max } = botRange(setup.guests.length);
  return { ...setup, bots: Math.min(max, Math.max(min, setup.bots)) };
}

const chosenRules = v.object({ ruleSet: playableRuleSet, rulesName: v.string(), id: v.optional(v.string()) });
const people = v.fallback(
  v.array(v.object({ name: v.string(), avatar: v.optional(readBy(knownAvatar)), helper: flag(false) })),
  [],
);

const schema: v.GenericSchema<unknown, Setup> = v.pipe(
  v.object({
    ...Object.fromEntries(SETUP_SETTINGS.map((name) => [name, v.optional(v.unknown())])),
    rules: v.fallback(v.nullable(chosenRules), null),
    bots: v.fallback(wholeIn(0, MAX_PLAYERS), 3),
    level: v.fallback(v.picklist(OFFERED_LEVELS), "normal"),
    guests: people,
    absent: people,
  }),
  v.transform((setup) =>
    withBotsInRange({ ...setup, ...setupSettingsIn(changeSettings(DEFAULT_SETTINGS, setupSettingsIn(setup))) }),
  ),
);

export const savedSetup = createStore({
  key: "setup",
  format: 2,
  initial: v.parse(schema, {}),
  schema,
  upgrade: (setup) => ({ ...setup, rules: setup.rules && fromFormat1(setup.rules) }),
});

export function changeSetup(change: Partial<Setup>): void {
  savedSetup.set(withBotsInRange({ ...savedSetup.get(), ...change }));
}

/** The rules that a link names: a preset, or saved ones by their id. */
export function choiceNamed(wanted: string): ChosenRules | undefined {
  const preset = PRESET_NAMES.find((name) => name === wanted);
  const saved = savedRules.get().find(({ id }) => id === wanted);
  return preset ? presetChoice(preset) : saved && savedChoice(saved);
}

/** Saved house rules as they are now. Once deleted they fall back to their preset. */
function currentRules(chosen: ChosenRules | null, language: Language): ChosenRules {
  if (chosen?.id === undefined) return chosen ?? presetChoice(suggestedPreset(language));
  const saved = savedRules.get().find(({ id }) => id === chosen.id);
  return saved ? savedChoice(saved) : presetChoice(presetOf(chosen.ruleSet, resolveRules(chosen.ruleSet)));
}

export function setupNow(language: Language): ChosenSetup {
  const setup = savedSetup.get();
  return { ...setup, rules: currentRules(setup.rules, language) };
}

export function useSetup(): ChosenSetup {
  useSignal(savedSetup);
  useSavedRules();
  return setupNow(useLanguage());
}

export function playersIn({ guests, bots }: Setup): number {
  return 1 + guests.length + bots;
}
